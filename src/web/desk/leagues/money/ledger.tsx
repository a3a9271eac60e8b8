import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { LedgerEntry } from "../../../../protocol/money/views.js";
import { api } from "../../../shared/api/client.js";
import { useSharedAnswer } from "../../../shared/api/use-shared-answer.js";
import { Sum, useAmounts } from "../../../shared/money/amounts.js";
import { dateText } from "../../../shared/sheet/reading.js";
import { ConfirmButton, DialogButton } from "../../../shared/ui/forms/dialog.js";
import { SelectField, TextField } from "../../../shared/ui/forms/fields.js";
import { Problem } from "../../../shared/ui/forms/form.js";
import { EntryForm } from "./entry-form.js";
import { holderChoices, type Treasury } from "./treasury.js";

const PAGE = 50;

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
  const [note, setNote] = useState("");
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
            fields={<TextField label="Why" name="note" value={note} onChange={setNote} optional />}
            onConfirm={() =>
              api("POST /leagues/{id}/money/reversals", { id, body: { entryIds: [entry.id], note } }).then(reload)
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
  const [{ holder, offset }, show] = useState({ holder: "", offset: 0 });
  const query = { holder: holder || undefined, offset, limit: PAGE };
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
      <div class="narrow">
        <SelectField
          label="Show"
          name="holder"
          value={holder}
          onChange={(chosen) => show({ holder: chosen, offset: 0 })}
          choices={[["", "Every entry"], ...holderChoices(terms)]}
        />
      </div>
      <Problem message={error?.message} />
      <ul class="records ledger">
        {entries?.map((entry) => (
          <EntryRow key={entry.id} treasury={treasury} entry={entry} />
        ))}
      </ul>
      <div class="buttons" hidden={offset === 0 && (entries?.length ?? 0) < PAGE}>
        <button type="button" disabled={offset === 0} onClick={() => show({ holder, offset: offset - PAGE })}>
          Newer
        </button>
        <button
          type="button"
          disabled={entries?.length !== PAGE}
          onClick={() => show({ holder, offset: offset + PAGE })}
        >
          Older
        </button>
      </div>
    </>
  );
}
