import type { JSX } from "preact";
import type { Collection } from "../../../../../protocol/money/views.js";
import { api } from "../../../../shared/api/client.js";
import { AmountField, Sum, useAmounts } from "../../../../shared/money/amounts.js";
import { ConfirmButton, DialogButton } from "../../../../shared/ui/forms/dialog.js";
import { useDraft } from "../../../../shared/ui/forms/draft.js";
import { SelectField, TextField } from "../../../../shared/ui/forms/fields.js";
import { Form } from "../../../../shared/ui/forms/form.js";
import { METHODS, type Treasury } from "../treasury.js";

interface BankingProps {
  treasury: Treasury;
  collection: Collection;
}

function BankingForm({
  treasury: { id, reload },
  collection,
  close,
}: BankingProps & { close: () => void }): JSX.Element {
  const { week, inHand, lineage, lineageBy, toBank } = collection;
  const seen = { inHand, lineageToPay: lineage.toPay };
  const { draft, setDraft, field } = useDraft({
    seen,
    lineageCents: lineage.toPay,
    lineageBy,
    cheque: "",
    depositCents: toBank,
  });

  function setLineage(change: Partial<typeof draft>): void {
    const next = { ...draft, ...change };
    setDraft({
      ...next,
      depositCents: Math.max(0, draft.seen.inHand - (next.lineageBy === "cash" ? next.lineageCents : 0)),
    });
  }

  async function save(): Promise<void> {
    const body = { ...draft, cheque: draft.lineageBy === "cheque" ? draft.cheque : null };
    await api("POST /leagues/{id}/money/weeks/{week}/banking", { id, week, body }).finally(reload);
    close();
  }

  return (
    <Form action="Enter both" onSubmit={save} onCancel={close}>
      <div class="field-row">
        <AmountField
          label="Lineage paid"
          {...field("lineageCents")}
          onChange={(cents) => setLineage({ lineageCents: cents! })}
        />
        <SelectField
          label="By"
          {...field("lineageBy")}
          onChange={(by) => setLineage({ lineageBy: by })}
          choices={METHODS}
        />
        {draft.lineageBy === "cheque" && <TextField label="Cheque number" {...field("cheque")} optional />}
      </div>
      <AmountField label="Put in the bank" {...field("depositCents")} />
    </Form>
  );
}

function lineageWords({ lineage, lineageBy }: Collection): string {
  if (lineage.paid > 0 && lineage.toPay > 0) return "Lineage in the fees that has not been paid";
  return lineageBy === "cash" ? "Lineage to pay" : "Lineage to pay by cheque, since the cash does not cover it";
}

export function Banking({ treasury, collection }: BankingProps): JSX.Element {
  const { taken, lineage, cheques, banked, bankingIds, toBank, inHand } = collection;
  const { id, reload } = treasury;
  const amount = useAmounts();
  const came = [
    { what: "Cash taken in", cents: taken.cash },
    ...cheques,
    { what: "Banked already", cents: -banked },
    { what: "Paid out in cash", cents: inHand + banked - taken.cash - taken.cheque },
  ];
  return (
    <section class="panel stack narrow" aria-label="The night’s money">
      <h2>The night’s money</h2>
      <Sum
        lines={came.filter(({ cents }, index) => index === 0 || cents !== 0)}
        total={{ what: "To count", cents: inHand }}
      />
      {inHand < 0 && (
        <p class="caution">
          {amount(-inHand)} more was banked or paid out than this week has taken in. Enter the missing envelope, or take
          back the banking if that was wrong.
        </p>
      )}
      <Sum
        lines={[{ what: lineageWords(collection), cents: lineage.toPay }]}
        total={{ what: "To bank", cents: toBank }}
      />
      <p class="hint">
        This week’s fees hold {amount(lineage.charged)} of lineage
        {lineage.paid > 0 && `, and ${amount(lineage.paid)} has been paid`}.
        {taken.transfer > 0 && ` ${amount(taken.transfer)} came straight to the bank.`}
      </p>
      {lineage.toPay + toBank > 0 && (
        <DialogButton label="Pay the lineage and bank the rest" class="primary">
          {(close) => <BankingForm treasury={treasury} collection={collection} close={close} />}
        </DialogButton>
      )}
      {bankingIds.length > 0 && (
        <ConfirmButton
          label="Take back the banking"
          class="quiet"
          onConfirm={() =>
            api("POST /leagues/{id}/money/reversals", { id, body: { entryIds: bankingIds } }).then(reload)
          }
        >
          This week’s lineage and deposit are reversed in the ledger, and you can enter them again.
        </ConfirmButton>
      )}
    </section>
  );
}
