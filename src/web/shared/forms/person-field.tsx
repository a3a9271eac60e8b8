import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Bowler } from "../../../protocol/bowler.js";
import { MAX_NAME_LENGTH } from "../../../protocol/limits.js";
import { Namesake } from "../namesake.js";
import { useAnswer } from "../use-answer.js";
import { Field } from "./fields.js";

const TYPING_PAUSE_MS = 150;
const SUGGESTIONS = 6;

/** A name as typed, with an id once it has been picked from the known bowlers. */
export interface Picked {
  name: string;
  bowlerId?: string;
}

export const asSomebody = ({ name, bowlerId }: Picked): Partial<Picked> => (bowlerId ? { bowlerId } : { name });

export function usePausedText(text: string): string {
  const [paused, setPaused] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setPaused(text), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  return paused;
}

interface PersonProps {
  label: string;
  name: string;
  value: Picked;
  onChange: (value: Picked) => void;
  /** What becomes of a name that is not picked from the list. */
  unknown: string;
  optional?: boolean;
  /** A bowler not to offer. */
  except?: string;
}

/** A name box that offers known bowlers. Nobody is matched by name alone: a bowler has to be picked. */
export function PersonField({ value, onChange, unknown, optional, except, ...field }: PersonProps): JSX.Element {
  const [open, setOpen] = useState(false);
  const [active, setActive] = useState(-1);
  const search = usePausedText(value.name.trim());
  const path = open && search ? `/bowlers?limit=${SUGGESTIONS}&search=${encodeURIComponent(search)}` : null;
  const found = useAnswer<Bowler[]>(path).answer?.filter(({ id }) => id !== except) ?? [];

  function pick({ id, name }: Bowler): void {
    onChange({ name, bowlerId: id });
    setOpen(false);
  }

  function steer(event: KeyboardEvent): void {
    if (found.length === 0) return;
    const chosen = found[active];
    if (event.key === "ArrowDown") setActive(Math.min(active + 1, found.length - 1));
    else if (event.key === "ArrowUp") setActive(Math.max(active - 1, -1));
    else if (event.key === "Escape") setOpen(false);
    else if (event.key === "Enter" && chosen) pick(chosen);
    else return;
    event.preventDefault();
  }

  return (
    <Field {...field} class="person">
      {(wiring) => (
        <div class="suggesting">
          <input
            {...wiring}
            role="combobox"
            aria-autocomplete="list"
            aria-expanded={found.length > 0}
            aria-controls={`${wiring.id}-list`}
            aria-activedescendant={found[active] && `${wiring.id}-${active}`}
            autocomplete="off"
            maxLength={MAX_NAME_LENGTH}
            required={!optional}
            value={value.name}
            onInput={(event) => {
              onChange({ name: event.currentTarget.value });
              setActive(-1);
              setOpen(true);
            }}
            onKeyDown={steer}
            onBlur={() => setOpen(false)}
          />
          {value.name && <span class="who">{value.bowlerId ? "Known bowler" : unknown}</span>}
          <ul role="listbox" id={`${wiring.id}-list`} aria-label="Known bowlers" hidden={found.length === 0}>
            {found.map((bowler, index) => (
              <li
                key={bowler.id}
                id={`${wiring.id}-${index}`}
                role="option"
                aria-selected={index === active}
                onMouseDown={(event) => event.preventDefault()}
                onClick={() => pick(bowler)}
              >
                {bowler.name} <Namesake bowler={bowler} among={found} />
              </li>
            ))}
          </ul>
        </div>
      )}
    </Field>
  );
}
