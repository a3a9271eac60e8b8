import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { League } from "../../../../protocol/leagues/league.js";
import { slotsOf } from "../../../../protocol/sport.js";
import { bind } from "../../../shared/ui/forms/draft.js";
import { numbered, SelectField, TextField } from "../../../shared/ui/forms/fields.js";
import { Form } from "../../../shared/ui/forms/form.js";
import { objectToDouble, PersonField, type Picked } from "../../../shared/ui/forms/person-field.js";
import type { RecapDraft, TypedLine } from "./recap-draft.js";

interface LineupProps {
  league: League;
  draft: RecapDraft;
  onChange: (draft: RecapDraft) => void;
  onDone: () => void;
}

function AddSubstitute({ league, draft, onChange, onDone }: LineupProps): JSX.Element {
  const [person, setPerson] = useState<Picked>({ name: "" });
  const [row, setRow] = useState(0);

  async function add(): Promise<void> {
    await objectToDouble(person);
    const { name, bowlerId = null } = person;
    const slot = draft.lines[row]?.slot ?? 1;
    const games = Array<string>(league.gamesPerMatch).fill("");
    onChange({
      ...draft,
      lines: draft.lines.toSpliced(row + 1, 0, { name, bowlerId, isNew: !bowlerId, slot, date: null, games }),
    });
    onDone();
  }

  return (
    <Form action="Add the substitute" onSubmit={add}>
      <div class="field-row">
        <PersonField label="Substitute" name="name" value={person} onChange={setPerson} unknown="New bowler" enrols />
        <SelectField
          label="In place of"
          name="slot"
          value={row}
          onChange={setRow}
          choices={draft.lines.map(({ name }, index) => [index, name] as const)}
        />
      </div>
      <p class="hint">
        Both keep a row. Type each game in the row of whoever bowled it, and leave the other blank. Anybody may sit a
        game out and come back in another position.
      </p>
    </Form>
  );
}

export function RecapLineup(props: LineupProps): JSX.Element {
  const { league, draft, onChange, onDone } = props;
  const hasSubstitute = draft.lines.length > slotsOf(league);
  const slotsByGame = ({ slots, games }: TypedLine): (number | null)[] => slots ?? games.map(() => null);
  const setLines = (lines: TypedLine[]): void => onChange({ ...draft, lines });

  return (
    <>
      <AddSubstitute {...props} />
      <ul class="records recap-lineup">
        {draft.lines.map((line, row) => {
          const field = bind(line, (edited) => setLines(draft.lines.with(row, edited)));
          return (
            <li key={row}>
              <div>
                <bdi>{line.name}</bdi>
                {draft.lines.some((other) => other !== line && other.slot === line.slot) && (
                  <button type="button" onClick={() => setLines(draft.lines.toSpliced(row, 1))}>
                    Remove
                  </button>
                )}
              </div>
              <SelectField label="Position" {...field("slot")} choices={numbered(slotsOf(league))} />
              <TextField
                label="Bowled early or late, on"
                type="date"
                name="date"
                value={line.date ?? ""}
                onChange={(date) => field("date").onChange(date || null)}
                optional
              />
              {hasSubstitute &&
                numbered(league.gamesPerMatch).map(([game]) => (
                  <SelectField
                    key={game}
                    label={`In game ${game}`}
                    name={`slots.${game}`}
                    value={line.slots?.[game - 1] ?? line.slot}
                    onChange={(slot) =>
                      field("slots").onChange(slotsByGame(line).with(game - 1, slot === line.slot ? null : slot))
                    }
                    choices={numbered(slotsOf(league))}
                  />
                ))}
            </li>
          );
        })}
      </ul>
      <div class="buttons">
        <button type="button" onClick={onDone}>
          Back to the scores
        </button>
      </div>
    </>
  );
}
