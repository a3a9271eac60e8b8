import type { ComponentChildren, JSX } from "preact";
import { bind, type Binder } from "../../../shared/ui/forms/draft.js";

interface ListProps<Item> {
  /** What one of them is, as "Stage". */
  thing: string;
  name: string;
  value: Item[];
  onChange: (items: Item[]) => void;
  blank: Item;
  least?: number;
  most?: number;
  children: (field: Binder<Item>, item: Item, index: number) => ComponentChildren;
}

/** A form's list of like things, each with its own fields. */
export function ListField<Item>({
  thing,
  name,
  value,
  onChange,
  blank,
  least = 0,
  most = Infinity,
  children,
}: ListProps<Item>): JSX.Element {
  const fieldOf = (item: Item, index: number): Binder<Item> =>
    bind(item, (edited) => onChange(value.map((old, at) => (at === index ? edited : old))), `${name}.${index}.`);
  return (
    <>
      {value.map((item, index) => (
        <fieldset key={index} class="form listed">
          <legend>
            {thing} {index + 1}
          </legend>
          {children(fieldOf(item, index), item, index)}
          {value.length > least && (
            <button
              type="button"
              class="quiet"
              aria-label={`Remove ${thing.toLowerCase()} ${index + 1}`}
              onClick={() => onChange(value.filter((_, at) => at !== index))}
            >
              Remove
            </button>
          )}
        </fieldset>
      ))}
      {value.length < most && (
        <div class="buttons">
          <button type="button" onClick={() => onChange([...value, blank])}>
            Add a {thing.toLowerCase()}
          </button>
        </div>
      )}
    </>
  );
}
