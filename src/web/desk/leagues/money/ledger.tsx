import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { LedgerEntry } from "../../../../protocol/money/views.js";
import { api } from "../../../shared/api/client.js";
import { useSharedAnswer } from "../../../shared/api/use-shared-answer.js";
import { Sum, useAmounts } from "../../../shared/money/amounts.js";
import { dateText } from "../../../shared/sheet/reading.js";
import { ConfirmButton, DialogButton } from "../../../shared/ui/forms/dialog.js";
import { useDraft } from "../../../shared/ui/forms/draft.js";
import { CheckField, SelectField, TextField, type Choice } from "../../../shared/ui/forms/fields.js";
import { Problem } from "../../../shared/ui/forms/form.js";
import { PAGE, Pager } from "../../pager.js";
import { EntryForm } from "./entry-form.js";
import { holderChoices, type Treasury } from "./treasury.js";

const KINDS: Choice<LedgerEntry["kind"] | undefined>[] = [
  [undefined, "Every kind"],
  ["payment", "Payments"],
  ["refund", "Refunds"],
  ["charge", "One-off charges"],
  ["credit", "Credits"],
  ["income", "Other income"],
  ["expense", "Expenses and lineage"],
  ["deposit", "Deposits"],
  ["setting", "Settings"],
];

function Position({ treasury: { id, version } }: { treasury: Treasury }): JSX.Element | null {
  const { answer } = useSharedAnswer("GET /leagues/{id}/money/position", { id }, version);
  if (!answer) return null;
  const { week, inHand, inBank, balances, parts } = answer;
  const total = { what: "Held", cents: inHand + inBank };
  const held = [
    { what: "Cash and cheques in hand", cents: inHand },
    { what: "In the bank", cents: inBank },
  ];
  const whose = [
    ...parts.map(({ name, left }) => ({ what: name, cents: left })),
    { what: balances < 0 ? "Less what bowlers still owe" : "Paid ahead by bowlers", cents: balances },
  ];
  return (
    <div class="columns">
      <section class="panel">
        <h3>What the league holds</h3>
        <Sum lines={held} total={total} />
        {inHand < 0 && (
          <p class="caution">
            More has been banked or spent than came in. A payment is missing, or a deposit is too large.
          </p>
        )}
      </section>
      <section class="panel">
        <h3>What it is for, with the fees through week {week}</h3>
        <Sum lines={whose} total={total} />
      </section>
    </div>
  );
}

function EntryRow({ treasury: { id, reload }, entry }: { treasury: Treasury; entry: LedgerEntry }): JSX.Element {
  const { number, date, week, by, holder, text, cents, kind, reversedBy } = entry;
  const amount = useAmounts();
  const { draft, field } = useDraft({ note: "", bounced: false });
  const isCheque = entry.method === "cheque" && (kind === "payment" || kind === "income");
  return (
    <li class={reversedBy ? "reversed" : undefined}>
      <span>
        {holder && <bdi>{holder}: </bdi>}
        {text}
        <small>
          No. {number} · {dateText(date)} · {kind !== "setting" && `week ${week} · `}entered by <bdi>{by}</bdi>
          {reversedBy && " · reversed"}
        </small>
      </span>
      {kind !== "setting" && <b>{amount(cents)}</b>}
      <div class="buttons">
        {entry.reversible && (
          <ConfirmButton
            label="Reverse"
            title={`Reverse entry ${number}`}
            fields={
              <>
                <TextField label="Why" {...field("note")} optional />
                {isCheque && <CheckField label="It was banked, and has bounced" {...field("bounced")} />}
              </>
            }
            onConfirm={() =>
              api("POST /leagues/{id}/money/reversals", { id, body: { entryIds: [entry.id], ...draft } }).then(reload)
            }
          >
            The entry of {amount(cents)} stays in the ledger, and a new one cancels it.
          </ConfirmButton>
        )}
      </div>
    </li>
  );
}

export function LedgerPage({ treasury }: { treasury: Treasury }): JSX.Element {
  const { id, version, terms } = treasury;
  const [shown, setShown] = useState({ holder: "", kind: undefined as LedgerEntry["kind"] | undefined, offset: 0 });
  const { holder, kind, offset } = shown;
  const show = (wanted: Partial<typeof shown>): void => setShown({ ...shown, offset: 0, ...wanted });
  const query = { holder: holder || undefined, kind, offset, limit: PAGE + 1 };
  const { answer: entries, error } = useSharedAnswer("GET /leagues/{id}/money/ledger", { id, query }, version);
  return (
    <>
      <div class="title-row">
        <h2>Ledger</h2>
        <DialogButton label="New entry" class="primary">
          {(close) => <EntryForm treasury={treasury} close={close} />}
        </DialogButton>
      </div>
      <Position treasury={treasury} />
      <div class="narrow field-row">
        <SelectField
          label="Account"
          name="holder"
          value={holder}
          onChange={(chosen) => show({ holder: chosen })}
          choices={[["", "Every account"], ...holderChoices(terms)]}
        />
        <SelectField
          label="Kind"
          name="kind"
          value={kind}
          onChange={(chosen) => show({ kind: chosen })}
          choices={KINDS}
        />
      </div>
      <Problem message={error?.message} />
      <ul class="records ledger">
        {entries?.slice(0, PAGE).map((entry) => (
          <EntryRow key={entry.id} treasury={treasury} entry={entry} />
        ))}
      </ul>
      <Pager offset={offset} hasNext={(entries?.length ?? 0) > PAGE} onChange={(to) => show({ offset: to })} />
    </>
  );
}
