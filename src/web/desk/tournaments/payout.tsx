import type { JSX } from "preact";
import { placeInWords } from "../../../protocol/money/words.js";
import type { Payout } from "../../../protocol/tournaments/views.js";
import { api } from "../../shared/api/client.js";
import { useAnswer } from "../../shared/api/use-answer.js";
import { Sum, useAmounts } from "../../shared/money/amounts.js";
import { rankText } from "../../shared/tournament/words.js";
import { ActionButton } from "../../shared/ui/forms/action-button.js";
import { ConfirmButton } from "../../shared/ui/forms/dialog.js";
import { Problem } from "../../shared/ui/forms/form.js";
import type { Office } from "./office.js";
import { EditEventButton } from "./set-up/event-form.js";
import { entriesText } from "./words.js";

type Row = Payout["rows"][number];

const owedTo = ({ prizeCents, paidCents }: Row): number => prizeCents - paidCents;
const total = (rows: Row[], centsOf: (row: Row) => number): number => rows.reduce((sum, row) => sum + centsOf(row), 0);

function pay({ id, reload }: Office, rows: Row[], centsOf = owedTo): Promise<void> {
  const payments = rows.map((row) => ({
    entryId: row.entryId,
    kind: "prize" as const,
    cents: centsOf(row),
    was: row.paidCents,
  }));
  return api("POST /tournaments/{id}/payments", { id, body: { payments } }).finally(reload);
}

function Fund({ payout }: { payout: Payout }): JSX.Element {
  const { entries, feesDueCents, feesPaidCents, prizeFundCents, prizeListCents, rows } = payout;
  const spare = prizeFundCents - prizeListCents;
  return (
    <div class="columns">
      <section class="panel">
        <h2>Fees</h2>
        <Sum
          lines={[
            { what: `Due from ${entriesText(entries)}`, cents: feesDueCents },
            { what: "Taken", cents: feesPaidCents },
          ]}
          total={{ what: "Still to come", cents: feesDueCents - feesPaidCents }}
        />
      </section>
      <section class="panel">
        <h2>Prize fund</h2>
        <Sum
          lines={[
            { what: "The fees’ prize part", cents: prizeFundCents },
            { what: "The prize list", cents: prizeListCents },
          ]}
          total={{ what: spare < 0 ? "The fund is short by" : "Left in the fund", cents: Math.abs(spare) }}
        />
      </section>
      <section class="panel">
        <h2>Prizes</h2>
        <Sum
          lines={[
            { what: payout.final ? "Won" : "As it stands", cents: total(rows, (row) => row.prizeCents) },
            { what: "Paid out", cents: total(rows, (row) => row.paidCents) },
          ]}
          total={{ what: "Still to pay", cents: total(rows, (row) => Math.max(0, owedTo(row))) }}
        />
      </section>
    </div>
  );
}

function Prize({ office, row, final }: { office: Office; row: Row; final: boolean }): JSX.Element {
  const amount = useAmounts();
  const { name, place, prizeCents, paidCents, working, shares } = row;
  const owed = owedTo(row);
  const isPlain = working.every(({ what }) => place && what === placeInWords(place));
  return (
    <li aria-label={name}>
      <span>
        <b>{place ? rankText({ place, tied: row.tied }) : "No place"}</b> <bdi>{name}</bdi>
        {!isPlain && <small>{working.map(({ what, cents }) => `${what}: ${amount(cents)}`).join(" · ")}</small>}
        {shares.length > 1 && (
          <small>{shares.map((share) => `${share.name} ${amount(share.cents)}`).join(" · ")}</small>
        )}
        {paidCents > 0 && owed !== 0 && (
          <span class="owing">
            Was paid {amount(paidCents)}, which is now {amount(Math.abs(owed))} too {owed > 0 ? "little" : "much"}.
          </span>
        )}
      </span>
      <b>{amount(prizeCents)}</b>
      <div class="buttons">
        {owed === 0 && (
          <>
            <span class="done">Paid</span>
            <ConfirmButton
              label="Take back"
              title={`Take back the prize of ${name}`}
              onConfirm={() => pay(office, [row], () => -paidCents)}
            >
              Enters {amount(paidCents)} as given back, for a prize that was marked as paid by mistake.
            </ConfirmButton>
          </>
        )}
        {(owed < 0 || (owed > 0 && final)) && (
          <ActionButton onAct={() => pay(office, [row])}>
            {owed > 0 ? "Pay" : "Take back"} {amount(Math.abs(owed))}
          </ActionButton>
        )}
      </div>
    </li>
  );
}

export function PayoutTab({ office }: { office: Office }): JSX.Element {
  const { id, which, version, event } = office;
  const amount = useAmounts();
  const { answer: payout, error } = useAnswer("GET /tournaments/{id}/events/{event}/payout", which, version);
  if (!payout) return <Problem message={error?.message} />;
  const unpaid = payout.rows.filter((row) => owedTo(row) > 0);
  return (
    <>
      <Fund payout={payout} />
      <div class="buttons">
        {payout.final && unpaid.length > 1 && (
          <ConfirmButton label="Pay all" class="primary" onConfirm={() => pay(office, unpaid)}>
            Enters {amount(total(unpaid, owedTo))} as paid to {entriesText(unpaid.length)}.
          </ConfirmButton>
        )}
        <EditEventButton office={office} event={event} label="Change the prizes" />
        <a class="button" href={`/print/tournaments/${id}/payout?event=${event.id}`}>
          Payout slips
        </a>
      </div>
      {payout.prizeListCents === 0 && <p>This event has no prize list yet.</p>}
      {!payout.final && payout.rows.length > 0 && (
        <p class="caution">
          The event is not over, so these prizes may change and cannot be paid yet. To end it early, lock the
          tournament.
        </p>
      )}
      <ul class="records prizes">
        {payout.rows.map((row) => (
          <Prize key={row.entryId} office={office} row={row} final={payout.final} />
        ))}
      </ul>
    </>
  );
}
