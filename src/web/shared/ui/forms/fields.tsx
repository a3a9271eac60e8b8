import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import { Problem, useFaultBeside } from "./form.js";

interface FieldProps<Value> {
  label: string;
  /** The field's path in the request, by which the server's refusal finds it. */
  name: string;
  value: Value;
  onChange: (value: Value) => void;
  hint?: string;
  disabled?: boolean;
}

interface Wiring {
  id: string;
  name: string;
  disabled?: boolean;
  "aria-invalid": boolean;
  "aria-describedby": string;
}

interface FrameProps extends Pick<FieldProps<never>, "label" | "name" | "hint" | "disabled"> {
  class?: string;
  children: (wiring: Wiring) => ComponentChildren;
}

/** A control with its label, its hint and its error. */
export function Field({ label, name, hint, disabled, children, class: kind = "" }: FrameProps): JSX.Element {
  const id = useId();
  const fault = useFaultBeside(name);
  return (
    <div class={`field ${kind}`}>
      <label for={id}>{label}</label>
      {children({ id, name, disabled, "aria-invalid": Boolean(fault), "aria-describedby": `${id}-note` })}
      <div id={`${id}-note`}>{fault ? <Problem message={fault} /> : hint && <p class="hint">{hint}</p>}</div>
    </div>
  );
}

interface TextProps extends FieldProps<string> {
  type?: "text" | "date" | "time" | "search" | "email";
  optional?: boolean;
}

export function TextField({ value, onChange, type = "text", optional, ...field }: TextProps): JSX.Element {
  return (
    <Field {...field}>
      {(wiring) => (
        <input
          {...wiring}
          type={type as "text"}
          value={value}
          required={!optional}
          autocomplete="off"
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      )}
    </Field>
  );
}

export function TextAreaField({ value, onChange, rows, ...field }: FieldProps<string> & { rows: number }): JSX.Element {
  return (
    <Field {...field}>
      {(wiring) => (
        <textarea {...wiring} rows={rows} value={value} onInput={(event) => onChange(event.currentTarget.value)} />
      )}
    </Field>
  );
}

interface NumberProps extends FieldProps<number | null> {
  min?: number;
  max?: number;
  step?: number;
  optional?: boolean;
}

/** Its value is null while it is empty. */
export function NumberField({ value, onChange, min = 0, max, step, optional, ...field }: NumberProps): JSX.Element {
  return (
    <Field {...field} class="short">
      {(wiring) => (
        <input
          {...wiring}
          type="number"
          // Left to the browser while it has focus, which keeps a half-typed "-" or "0." as it is.
          ref={(input) => {
            if (input && input !== document.activeElement) input.value = String(value ?? "");
          }}
          min={min}
          max={max}
          step={step}
          required={!optional}
          onInput={({ currentTarget }) => onChange(currentTarget.value === "" ? null : currentTarget.valueAsNumber)}
        />
      )}
    </Field>
  );
}

export type Choice<Value> = readonly [value: Value, label: string];

interface SelectProps<Value> extends FieldProps<Value> {
  choices: readonly Choice<Value>[];
}

export function SelectField<Value>({ value, onChange, choices, ...field }: SelectProps<Value>): JSX.Element {
  return (
    <Field {...field}>
      {(wiring) => (
        <select
          {...wiring}
          value={String(value)}
          onChange={(event) => onChange(choices[event.currentTarget.selectedIndex]![0])}
        >
          {choices.map(([choice, label]) => (
            <option key={choice} value={String(choice)}>
              {label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

export function CheckField({ value, onChange, ...field }: FieldProps<boolean>): JSX.Element {
  return (
    <Field {...field} class="check">
      {(wiring) => (
        <input
          {...wiring}
          type="checkbox"
          checked={value}
          onChange={(event) => onChange(event.currentTarget.checked)}
        />
      )}
    </Field>
  );
}

interface TicksProps<Value> extends FieldProps<Value[]> {
  choices: readonly Choice<Value>[];
}

/** Any number of the choices, kept in their own order. */
export function TicksField<Value>({ label, name, value, onChange, choices }: TicksProps<Value>): JSX.Element {
  const all = choices.map(([choice]) => choice);
  const tick = (chosen: Value, ticked: boolean): void =>
    onChange(all.filter((one) => (one === chosen ? ticked : value.includes(one))));
  return (
    <fieldset class="ticks" name={name}>
      <legend>{label}</legend>
      {choices.map(([choice, words]) => (
        <CheckField
          key={choice}
          label={words}
          name="tick"
          value={value.includes(choice)}
          onChange={(ticked) => tick(choice, ticked)}
        />
      ))}
      <Problem message={useFaultBeside(name)} />
    </fieldset>
  );
}

/** The choices 1 to `count`. */
export function numbered(count: number, label: (number: number) => string = String): Choice<number>[] {
  return Array.from({ length: count }, (_, index) => [index + 1, label(index + 1)]);
}
