import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Standings } from "../../../../protocol/tournaments/views.js";
import { SelectField, TextField } from "../../../shared/ui/forms/fields.js";
import { Form } from "../../../shared/ui/forms/form.js";
import { raised } from "../../raised.js";

interface OverrideProps {
  standings: Standings["entries"];
  /** Who goes on, until the director says otherwise. */
  first: string[];
  onConfirm: (cut: { entryIds: string[]; reason: string }) => Promise<unknown>;
}

export function OverrideForm({ standings, first, onConfirm }: OverrideProps): JSX.Element {
  const [entryIds, setEntryIds] = useState(first);
  const [reason, setReason] = useState("");
  const byId = new Map(standings.map((one) => [one.id, one]));
  const going = new Set(entryIds);
  const others = standings
    .filter(({ id }) => !going.has(id))
    .map(({ id, name, total }) => [id, `${name}, ${total}`] as const);
  const raise = (index: number): void => setEntryIds(raised(entryIds, index));
  return (
    <Form action="Confirm this choice" waiting={entryIds.length === 0} onSubmit={() => onConfirm({ entryIds, reason })}>
      <ol class="records">
        {entryIds.map((id, index) => {
          const { name, total } = byId.get(id) ?? {};
          return (
            <li key={id}>
              <span>
                {index + 1}. <bdi>{name}</bdi>, {total}
              </span>
              <div class="buttons">
                <button
                  type="button"
                  aria-label={`Seed ${name} higher`}
                  disabled={index === 0}
                  onClick={() => raise(index)}
                >
                  ↑
                </button>
                <button
                  type="button"
                  aria-label={`Leave out ${name}`}
                  onClick={() => setEntryIds(entryIds.filter((one) => one !== id))}
                >
                  ×
                </button>
              </div>
            </li>
          );
        })}
      </ol>
      <SelectField
        label="Also goes on"
        name="entryIds"
        value=""
        onChange={(id) => id && setEntryIds([...entryIds, id])}
        choices={[["", "Choose an entry"], ...others]}
      />
      <TextField label="Reason" name="reason" hint="Everybody can read it." value={reason} onChange={setReason} />
    </Form>
  );
}
