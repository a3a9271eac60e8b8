import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Bowler } from "../../../../protocol/bowlers/bowler.js";
import { searchNameOf } from "../../../../protocol/bowlers/names.js";
import { shortNameOf } from "../../../../protocol/bowlers/short-name.js";
import { MAX_NAME_LENGTH } from "../../../../protocol/limits.js";
import { api } from "../../api/client.js";
import { useAnswer } from "../../api/use-answer.js";
import { Namesake } from "../namesake.js";
import { usePausedText } from "../use-paused-text.js";
import { Field } from "./fields.js";
import { objectTo } from "./form.js";

const SUGGESTIONS = 6;

/** A name as typed, with an id once it has been picked from the known bowlers. */
export interface Picked {
  name: string;
  bowlerId?: string;
  /** Picked as somebody new, though a known bowler has the same name. */
  isNamesake?: boolean;
}

export const asSomebody = ({ name, bowlerId }: Picked): Partial<Picked> => (bowlerId ? { bowlerId } : { name });

/** A bowler who is shown as "Ada W." may be the Ada Whitfield that was typed. */
function namesakeOf(name: string, among: Bowler[]): Bowler | undefined {
  const forms = [name.trim(), shortNameOf(name.trim())].map(searchNameOf);
  return among.find((known) => forms.includes(searchNameOf(known.name)));
}

/** Stops a form that would give a known bowler a second record, with no average, because their name was only typed. */
export async function objectToDouble({ name, bowlerId, isNamesake }: Picked): Promise<void> {
  if (bowlerId || isNamesake) return;
  const known = namesakeOf(name, await api("GET /bowlers", { query: { search: name.trim() } }));
  if (!known) return;
  const called = searchNameOf(known.name) === searchNameOf(name.trim()) ? name.trim() : known.name.replace(/\.$/, "");
  objectTo("name", `The centre already has a bowler called ${called}. Pick from the list to say who this is.`);
}

interface PersonProps {
  label: string;
  name: string;
  value: Picked;
  onChange: (value: Picked) => void;
  /** What becomes of a name that is not picked from the list. */
  unknown: string;
  /** Such a name gets a record of its own, so the form calls `objectToDouble`. */
  enrols?: boolean;
  optional?: boolean;
  /** A bowler not to offer. */
  except?: string;
}

/** A name box that offers known bowlers. Nobody is matched by name alone: a bowler has to be picked. */
export function PersonField({
  value,
  onChange,
  unknown,
  enrols,
  optional,
  except,
  ...field
}: PersonProps): JSX.Element {
  const [open, setOpen] = useState(false);
  const [active, setActive] = useState(-1);
  const search = usePausedText(value.name.trim());
  const wanted = open && search ? { query: { limit: SUGGESTIONS, search } } : null;
  const known = useAnswer("GET /bowlers", wanted).answer ?? [];
  const found = known.filter(({ id }) => id !== except);
  const offers: Picked[] = found.map(({ id, name }) => ({ name, bowlerId: id }));
  if (enrols && namesakeOf(value.name, found)) offers.push({ name: value.name, isNamesake: true });

  function pick(offer: Picked): void {
    onChange(offer);
    setOpen(false);
  }

  function steer(event: KeyboardEvent): void {
    if (found.length === 0) return;
    const chosen = offers[active];
    if (event.key === "ArrowDown") setActive(Math.min(active + 1, offers.length - 1));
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
            aria-activedescendant={offers[active] && `${wiring.id}-${active}`}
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
            onFocus={() => setOpen(Boolean(enrols) && !value.bowlerId)}
            onBlur={() => setOpen(false)}
          />
          {value.name && <span class="who">{value.bowlerId ? "Known bowler" : unknown}</span>}
          <ul role="listbox" id={`${wiring.id}-list`} aria-label="Known bowlers" hidden={found.length === 0}>
            {offers.map((offer, index) => (
              <li
                key={offer.bowlerId ?? "new"}
                id={`${wiring.id}-${index}`}
                role="option"
                aria-selected={index === active}
                onMouseDown={(event) => event.preventDefault()}
                onClick={() => pick(offer)}
              >
                {found[index] ? (
                  <>
                    {offer.name} <Namesake bowler={found[index]} among={known} />
                  </>
                ) : (
                  "Somebody new, with the same name"
                )}
              </li>
            ))}
          </ul>
        </div>
      )}
    </Field>
  );
}
