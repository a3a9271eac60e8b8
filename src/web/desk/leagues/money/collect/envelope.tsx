import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Envelope } from "../../../../../protocol/money/views.js";
import { api } from "../../../../shared/api/client.js";
import { useAmounts } from "../../../../shared/money/amounts.js";
import { ActionButton } from "../../../../shared/ui/forms/action-button.js";
import { ConfirmButton, Dialog } from "../../../../shared/ui/forms/dialog.js";
import { useStored } from "../../../../shared/ui/use-stored.js";
import type { Payment, Treasury } from "../treasury.js";
import { ExceptionForm } from "./exception.js";

type Row = Envelope["rows"][number];

interface Draft {
  paid: number;
  exceptions: Record<string, Payment>;
}

interface CardProps {
  treasury: Treasury;
  week: number;
  envelope: Envelope;
  isBanked: boolean;
}

/** It keeps its height when it is taken in, so that the next team's button stays where it was. */
export function EnvelopeCard({ treasury: { id, reload }, week, envelope, isBanked }: CardProps): JSX.Element {
  const { teamId, team, number, rows, paid, entryIds } = envelope;
  const amount = useAmounts();
  // Exceptions outlast a visit to another page. They lapse once anybody has entered money for the envelope.
  const [drafts, changeDrafts] = useStored<Record<string, Draft | undefined>>("pindeck.envelopes", {});
  const [sentAt, setSentAt] = useState<Envelope>();
  const [asking, setAsking] = useState<Row>();
  const draft = drafts[`${teamId} ${week}`];
  const exceptions = draft?.paid === paid ? draft.exceptions : {};
  const setDraft = (next: Draft | undefined): void => changeDrafts((all) => ({ ...all, [`${teamId} ${week}`]: next }));
  const isIn = entryIds.length > 0;
  const paymentOf = (row: Row): Payment =>
    exceptions[row.id] ?? { cents: isIn ? 0 : row.usual, method: "cash", cheque: "" };
  const total = rows.reduce((cents, row) => cents + paymentOf(row).cents, 0);

  function except(row: Row, payment: Payment, forAll: boolean): void {
    const others = forAll ? rows.map((one) => [one.id, { ...payment, cents: paymentOf(one).cents }]) : [];
    setDraft({ paid, exceptions: { ...exceptions, ...Object.fromEntries(others), [row.id]: payment } });
    setAsking(undefined);
  }

  async function takeIn(): Promise<void> {
    const payments = rows
      .map((row) => ({ bowlerId: row.isTeam ? null : row.id, ...paymentOf(row) }))
      .filter(({ cents }) => cents > 0);
    await api("POST /leagues/{id}/money/weeks/{week}/envelopes", {
      id,
      week,
      body: { teamId, seenCents: paid, payments },
    }).finally(reload);
    setSentAt(envelope);
    setDraft(undefined);
  }

  const takeBack = (): Promise<void> =>
    api("POST /leagues/{id}/money/reversals", { id, body: { entryIds } }).then(reload);

  const isUsual = Object.keys(exceptions).length === 0;
  const takeWords = isUsual ? "All paid" : "Take in";
  return (
    <section class={`panel envelope ${isIn ? "in" : ""}`} aria-label={team} id={teamId}>
      <h3>
        {number}. <bdi>{team}</bdi>
      </h3>
      <div>
        {rows.map((row) => (
          <button key={row.id} type="button" class="payer" aria-haspopup="dialog" onClick={() => setAsking(row)}>
            <span>
              <bdi>{row.isTeam ? "The team itself" : row.name}</bdi>{" "}
              <Remarks row={row} isIn={isIn} exception={exceptions[row.id]} />
            </span>
            <b class={exceptions[row.id] ? "excepted" : undefined}>
              {amount(paymentOf(row).cents + (isIn ? row.paid : 0))}
            </b>
          </button>
        ))}
      </div>
      <div class="buttons">
        {sentAt === envelope ? (
          <b class="done">Taken in</b>
        ) : total > 0 ? (
          <ActionButton class="primary" onAct={takeIn}>
            {isIn ? "Add" : takeWords} {amount(total)}
          </ActionButton>
        ) : (
          <b class="done">{paid > 0 ? `Paid ${amount(paid)}` : "Nothing to take in"}</b>
        )}
        {isIn && (
          <ConfirmButton
            label="Take back"
            title={`Take back the envelope of ${team}`}
            class="quiet"
            onConfirm={takeBack}
          >
            Its payments for week {week} are reversed in the ledger, and you can enter it again.
            {isBanked && " This week’s money has been banked. If that sum was wrong too, take back the banking below."}
          </ConfirmButton>
        )}
      </div>
      {asking && (
        <Dialog title={`${asking.name} ${isIn ? "also paid" : "paid"}`} onClose={() => setAsking(undefined)}>
          <ExceptionForm
            row={asking}
            payment={paymentOf(asking)}
            onChoose={(payment, forAll) => except(asking, payment, forAll)}
          />
        </Dialog>
      )}
    </section>
  );
}

function Remarks({ row, isIn, exception }: { row: Row; isIn: boolean; exception?: Payment }): JSX.Element | null {
  const { arrears, usual, paid, fee, overLimit, cause, paidBy } = row;
  const amount = useAmounts();
  const behind = isIn ? arrears : arrears - usual;
  const remarks = [
    cause,
    exception && exception.method !== "cash" ? `${exception.method} ${exception.cheque}`.trim() : paidBy,
    behind > 0 && `${overLimit ? "over the limit, " : ""}${amount(behind)} behind`,
    paid > 0 && !isIn && `has paid ${amount(paid)}`,
    paid === 0 && usual < fee && "paid ahead",
  ].filter(Boolean);
  return remarks.length > 0 ? <small class={overLimit ? "owing" : undefined}>{remarks.join(" · ")}</small> : null;
}
