import { createContext, type JSX } from "preact";
import { useContext, useState } from "preact/hooks";
import type { Working } from "../../../protocol/money/views.js";
import { amountText, decimalsOf, placeInWords, readAmount, unitOf } from "../../../protocol/money/words.js";
import { Field } from "../ui/forms/fields.js";
import "./money.css";

export const Currency = createContext("USD");

/** Gives an amount as the centre writes it. */
export function useAmounts(): (cents: number) => string {
  const currency = useContext(Currency);
  return (cents) => amountText(cents, currency);
}

interface AmountProps {
  label: string;
  name: string;
  /** Null while it is empty, or cannot be read. */
  value: number | null;
  onChange: (cents: number | null) => void;
  hint?: string;
  optional?: boolean;
  signed?: boolean;
}

export function AmountField({ value, onChange, optional, signed, ...field }: AmountProps): JSX.Element {
  const currency = useContext(Currency);
  const written = (cents: number): string => (cents / unitOf(currency)).toFixed(decimalsOf(currency));
  const [typed, setTyped] = useState(value === null ? "" : written(value));
  // What was typed stays as it is, unless the value has been changed from outside.
  const text = readAmount(typed, currency) === value ? typed : value === null ? "" : written(value);

  function faultOf(now: string): string {
    const cents = readAmount(now, currency);
    if (now.trim() !== "" && cents === null) return `Type an amount, such as ${written(25 * unitOf(currency))}.`;
    return !signed && cents !== null && cents < 0 ? "An amount cannot be below zero." : "";
  }

  return (
    <Field {...field} class="amount">
      {(wiring) => (
        <input
          {...wiring}
          ref={(input) => input?.setCustomValidity(faultOf(text))}
          // A phone's pad of digits has no minus.
          inputMode={signed ? "text" : "decimal"}
          autocomplete="off"
          required={!optional}
          value={text}
          onInput={({ currentTarget }) => {
            setTyped(currentTarget.value);
            onChange(readAmount(currentTarget.value, currency));
          }}
        />
      )}
    </Field>
  );
}

export type Places = (number | null)[];

/** Those that were left empty at the end are not paid. */
export function placesFilled(places: Places): number[] {
  const last = places.map((cents) => cents !== null).lastIndexOf(true);
  return places.slice(0, last + 1).map((cents) => cents ?? 0);
}

interface PlacesProps {
  name: string;
  value: Places;
  onChange: (places: Places) => void;
  most: number;
}

/** There is always a box for one more place. */
export function PlacesField({ name, value, onChange, most }: PlacesProps): JSX.Element {
  const boxes = Array.from(
    { length: Math.max(value.length, Math.min(most, placesFilled(value).length + 1)) },
    (_, at) => value[at] ?? null,
  );
  return (
    <div class="amounts">
      {boxes.map((cents, index) => (
        <AmountField
          key={index}
          label={placeInWords(index + 1)}
          name={`${name}.${index}`}
          value={cents}
          onChange={(typed) => onChange(boxes.map((old, at) => (at === index ? typed : old)))}
          optional
        />
      ))}
    </div>
  );
}

/** The lines that an amount is the sum of. */
export function Sum({ lines, total }: { lines: Working; total?: Working[number] }): JSX.Element {
  const amount = useAmounts();
  const row = ({ what, cents }: Working[number], index?: number): JSX.Element => (
    <tr key={index}>
      <th scope="row">{what}</th>
      <td class="number">{amount(cents)}</td>
    </tr>
  );
  return (
    <table class="sum">
      <tbody>{lines.map(row)}</tbody>
      {total && <tfoot>{row(total)}</tfoot>}
    </table>
  );
}
