import type { JSX } from "preact";
import { AmountField } from "../../../shared/money/amounts.js";
import { bind } from "../../../shared/ui/forms/draft.js";
import { TextField } from "../../../shared/ui/forms/fields.js";

export interface NamedAmount {
  name: string;
  cents: number | null;
  /** Its name as it is saved. */
  was?: string;
}

interface ListProps {
  /** What one of them is, as "expense". */
  thing: string;
  name: string;
  value: NamedAmount[];
  onChange: (lines: NamedAmount[]) => void;
}

export function NamedAmounts({ thing, name, value, onChange }: ListProps): JSX.Element {
  return (
    <>
      {value.map((line, index) => {
        const field = bind(
          line,
          (edited) => onChange(value.map((old) => (old === line ? edited : old))),
          `${name}.${index}.`,
        );
        return (
          <div key={index} class="field-row named-amount">
            <TextField label={`Name of the ${thing}`} {...field("name")} />
            <AmountField label="Amount" {...field("cents")} />
            <button
              type="button"
              aria-label={`Remove ${line.name || thing}`}
              onClick={() => onChange(value.filter((old) => old !== line))}
            >
              ×
            </button>
          </div>
        );
      })}
      <div class="buttons">
        <button type="button" onClick={() => onChange([...value, { name: "", cents: null }])}>
          Add another {thing}
        </button>
      </div>
    </>
  );
}
