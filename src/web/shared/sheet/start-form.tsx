import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MAX_BAKER_BOWLERS, MAX_GAMES, MAX_LINES_PER_LANE } from "../../../protocol/limits.js";
import type { Sheet } from "../../../protocol/sheets/sheet.js";
import { disciplineNames, disciplines, type DisciplineName } from "../../../protocol/sport.js";
import { api } from "../api/client.js";
import { CheckField, numbered, SelectField, TextField } from "../ui/forms/fields.js";
import { Form, objectTo } from "../ui/forms/form.js";
import { asSomebody, PersonField, type Picked } from "../ui/forms/person-field.js";

export const disciplineChoices = disciplineNames.map((name) => [name, disciplines[name].title] as const);

interface StartProps {
  /** The lanes on which a game can start. */
  free: number[];
  /** The one to offer first. */
  first?: number;
  onStarted?: (sheet: Sheet) => void;
  /** The key to use on a lane, where that is not the page's own. */
  keyFor?: (lane: number) => string | undefined;
}

export function StartForm({ free, first, onStarted, keyFor }: StartProps): JSX.Element {
  const [wanted, setLane] = useState(first);
  const [wantsPair, setPair] = useState(false);
  const [discipline, setDiscipline] = useState<DisciplineName>("tenpin");
  const [games, setGames] = useState(1);
  const [baker, setBaker] = useState(false);
  const [team, setTeam] = useState("");
  const [named, setNamed] = useState<Picked[]>([]);

  const lane = free.find((number) => number === wanted) ?? free[0]!;
  const canPair = free.includes(lane + 1) && !baker;
  const lanes = wantsPair && canPair ? [lane, lane + 1] : [lane];
  const most = baker ? MAX_BAKER_BOWLERS : MAX_LINES_PER_LANE * lanes.length;
  // There is always an empty box for one more, so nobody has to ask for it.
  const rows = named.length < most ? [...named, { name: "" }] : named;

  function rename(index: number, person: Picked): void {
    const next = rows.map((old, at) => (at === index ? person : old));
    while (next[next.length - 1]?.name === "") next.pop();
    setNamed(next);
  }

  async function start(): Promise<void> {
    const people = named.filter(({ name }) => name.trim()).map(asSomebody);
    if (people.length === 0) objectTo("bowlers.0", "Name at least one bowler.");
    if (baker && people.length < 2) objectTo("bowlers.1", "A Baker team needs at least two bowlers.");
    const body = { lanes, discipline, games, bowlers: baker ? [{ name: team, baker: people }] : people };
    const { sheet } = await api("POST /sheets", { body }, { key: keyFor?.(lane) });
    onStarted?.(sheet);
  }

  return (
    <Form action="Start bowling" onSubmit={start}>
      {baker && <TextField label="Team name" name="team" value={team} onChange={setTeam} />}
      {rows.map((person, index) => (
        <PersonField
          key={index}
          label={`Bowler ${index + 1}`}
          name={`bowlers.${index}`}
          value={person}
          onChange={(picked) => rename(index, picked)}
          unknown="Guest"
          optional
        />
      ))}
      <div class="field-row">
        {free.length > 1 && (
          <SelectField
            label="Lane"
            name="lanes"
            value={lane}
            onChange={setLane}
            choices={free.map((number) => [number, String(number)] as const)}
          />
        )}
        <SelectField
          label="Discipline"
          name="discipline"
          value={discipline}
          onChange={setDiscipline}
          choices={disciplineChoices}
        />
        <SelectField label="Games" name="games" value={games} onChange={setGames} choices={numbered(MAX_GAMES)} />
      </div>
      {canPair && <CheckField label={`Use lane ${lane + 1} too`} name="pair" value={wantsPair} onChange={setPair} />}
      <CheckField
        label="Baker: one game, with the frames taken in turn"
        name="baker"
        value={baker}
        onChange={setBaker}
      />
    </Form>
  );
}
