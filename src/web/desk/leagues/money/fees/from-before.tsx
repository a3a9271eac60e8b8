import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { api } from "../../../../shared/api/client.js";
import { useAnswer } from "../../../../shared/api/use-answer.js";
import { AmountField } from "../../../../shared/money/amounts.js";
import { dateText } from "../../../../shared/sheet/reading.js";
import { DialogButton } from "../../../../shared/ui/forms/dialog.js";
import { SelectField } from "../../../../shared/ui/forms/fields.js";
import { Form, objectTo } from "../../../../shared/ui/forms/form.js";
import type { Treasury } from "../treasury.js";

function OpeningForm({
  treasury: { id, terms, league, reload },
  close,
}: {
  treasury: Treasury;
  close: () => void;
}): JSX.Element {
  // Only what was typed is sent, so two people can each do half of the league.
  const [typed, setTyped] = useState<Record<string, number | null>>({});
  const [bank, setBank] = useState<number | null>();
  const bowlers = terms.holders.filter(({ isTeam }) => !isTeam);

  async function save(): Promise<void> {
    const balances = Object.entries(typed).map(([bowlerId, cents]) => ({ bowlerId, cents: cents ?? 0 }));
    await api("PUT /leagues/{id}/money/opening-balances", {
      id,
      body: { balances, bankCents: bank === undefined ? undefined : (bank ?? 0) },
    });
    reload();
    close();
  }

  return (
    <Form action="Save the balances" onSubmit={save} onCancel={close}>
      <p>
        As things stood before week {league.firstWeek}. Type a debt with a minus, and leave those who were paid up
        empty.
      </p>
      <AmountField
        label="Money that the league held"
        hint="After its lineage and other bills. What is not the bowlers’ goes to the prize fund."
        name="bankCents"
        value={bank === undefined ? terms.openingBankCents || null : bank}
        onChange={setBank}
        optional
      />
      {[...new Set(bowlers.map(({ team }) => team))].map((team) => (
        <fieldset key={team} class="amounts">
          <legend>{team ?? "Substitutes"}</legend>
          {bowlers
            .filter((bowler) => bowler.team === team)
            .map(({ id: bowlerId, name, openingCents }) => (
              <AmountField
                key={bowlerId}
                label={name}
                name={bowlerId}
                value={bowlerId in typed ? typed[bowlerId]! : openingCents || null}
                onChange={(cents) => setTyped({ ...typed, [bowlerId]: cents })}
                optional
                signed
              />
            ))}
        </fieldset>
      ))}
    </Form>
  );
}

function CarryForm({ treasury: { id, reload } }: { treasury: Treasury }): JSX.Element {
  const leagues = useAnswer("GET /leagues", {}).answer?.filter((league) => league.id !== id) ?? [];
  const [fromLeagueId, setFrom] = useState("");
  const [carried, setCarried] = useState(0);

  async function carry(): Promise<void> {
    if (!fromLeagueId) objectTo("fromLeagueId", "Choose the earlier season.");
    setCarried((await api("POST /leagues/{id}/money/carry", { id, body: { fromLeagueId } })).carried);
    reload();
  }

  const choices = leagues.map(
    (league) => [league.id, `${league.name}, from ${dateText(league.firstNight, { dateStyle: "medium" })}`] as const,
  );
  return (
    <Form action="Carry them over" done={`Balances carried: ${carried}.`} onSubmit={carry}>
      <p>Each returning bowler’s debt or credit moves here. So does the fee, if this season has none yet.</p>
      <SelectField
        label="From"
        name="fromLeagueId"
        value={fromLeagueId}
        onChange={setFrom}
        choices={[["", "Choose…"], ...choices]}
      />
    </Form>
  );
}

export function FromBefore({ treasury }: { treasury: Treasury }): JSX.Element {
  const isAdmin = treasury.own.role === "admin";
  return (
    <section class="panel stack">
      <h2>Money from before</h2>
      <div class="buttons">
        <DialogButton label="Enter opening balances" wide>
          {(close) => <OpeningForm treasury={treasury} close={close} />}
        </DialogButton>
        {isAdmin && (
          <DialogButton label="Carry over last season’s balances">
            {() => <CarryForm treasury={treasury} />}
          </DialogButton>
        )}
      </div>
      {!isAdmin && <p class="hint">The centre’s desk can carry over the balances of a season that was kept here.</p>}
    </section>
  );
}
