import type { JSX } from "preact";
import type { PotsNight } from "../../../../protocol/pots/views.js";
import { api } from "../../../shared/api/client.js";
import { useAmounts } from "../../../shared/money/amounts.js";
import { ActionButton } from "../../../shared/ui/forms/action-button.js";
import { ConfirmButton, DialogButton } from "../../../shared/ui/forms/dialog.js";
import { NewPotForm, PrizesForm } from "./pot-form.js";
import type { Stall } from "./stall.js";

type Pot = PotsNight["pots"][number];

const STATUS_WORDS: Record<Pot["status"], string> = {
  undrawn: "",
  short: "Prizes too high",
  playing: "Drawn",
  over: "Settled",
  "called-off": "Called off",
};

function PotCard({ stall: { reload }, pot }: { stall: Stall; pot: Pot }): JSX.Element {
  const { id, name, kind, status, sales, entryCents, prizes, seriesPrizes, sharesTakings, games, shortfall } = pot;
  const amount = useAmounts();
  const listed = (places: number[]): string => places.map(amount).join(", ");
  const each = { brackets: " a bracket", "high-game": " a game", eliminator: "", "mystery-doubles": " a pair" }[kind];
  const pays = [
    prizes.length > 0 && listed(prizes) + each,
    seriesPrizes.length > 0 && `${listed(seriesPrizes)} for the series`,
  ];
  const isDrawn = kind === "brackets" || kind === "mystery-doubles";
  return (
    <section class="panel pot" aria-label={name}>
      <h3>
        <bdi>{name}</bdi> {STATUS_WORDS[status] && <span class="badge">{STATUS_WORDS[status]}</span>}
      </h3>
      <p class="hint">
        {amount(entryCents)} an entry, on {games.length > 1 ? "games" : "game"} {games.join(", ")}. It pays{" "}
        {sharesTakings && "out all its takings, in the proportions of "}
        {pays.filter(Boolean).join(" and ")}.
      </p>
      <p>
        <b role="status">{status === "undrawn" ? sales : pot.working}.</b>
      </p>
      {shortfall && <p class="caution">{shortfall}</p>}
      <div class="buttons">
        {status === "undrawn" && (
          <ConfirmButton
            label={isDrawn ? "Draw" : "Close"}
            title={`${isDrawn ? "Draw" : "Close"} ${name}`}
            class="primary"
            onConfirm={() => api("POST /pots/{id}/draw", { id }).then(reload)}
          >
            {pot.filling?.brackets === 0 && <b>No bracket fills, so everybody will be refunded. </b>}
            {sales}. After this no entry can change{isDrawn && ", and those that do not fit are refunded"}.
          </ConfirmButton>
        )}
        {(status === "undrawn" || status === "short") && (
          <DialogButton label="Prizes" title={`Prizes of ${name}`}>
            {(close) => <PrizesForm pot={pot} reload={reload} close={close} />}
          </DialogButton>
        )}
        {status !== "called-off" && (
          <ConfirmButton
            label="Call off"
            title={`Call off ${name}`}
            class="quiet"
            onConfirm={() => api("POST /pots/{id}/call-off", { id }).then(reload)}
          >
            Every entry is refunded in full, and nobody wins it. This cannot be undone.
          </ConfirmButton>
        )}
      </div>
    </section>
  );
}

export function PotCards({ stall, night }: { stall: Stall; night: PotsNight }): JSX.Element {
  const { groups, closed, repeatable, pots } = night;
  return (
    <>
      <div class="pot-cards">
        {pots.map((pot) => (
          <PotCard key={pot.id} stall={stall} pot={pot} />
        ))}
      </div>
      {closed ? (
        <p class="caution">Entries have closed, since {closed}.</p>
      ) : (
        <div class="buttons">
          {repeatable.length > 0 && (
            <ActionButton class="primary" onAct={() => stall.repeat().then(stall.reload)}>
              Run the same as last time: {repeatable.join(", ")}
            </ActionButton>
          )}
          <DialogButton label="Add a pot" class={pots.length + repeatable.length === 0 ? "primary" : undefined}>
            {(close) => <NewPotForm stall={stall} groups={groups} close={close} />}
          </DialogButton>
        </div>
      )}
    </>
  );
}
