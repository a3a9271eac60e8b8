import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { LaneSummary } from "../../../protocol/lanes/lane.js";
import { MAX_BAKER_BOWLERS, MAX_GAMES, MAX_LINES_PER_LANE } from "../../../protocol/limits.js";
import type { Sheet } from "../../../protocol/sheets/sheet.js";
import { disciplineNames, disciplines, type DisciplineName } from "../../../protocol/sport.js";
import { api } from "../api/client.js";
import { useTopic } from "../live/hooks.js";
import { CheckField, numbered, SelectField, TextField } from "../ui/forms/fields.js";
import { Form, objectTo, Problem } from "../ui/forms/form.js";
import { asSomebody, PersonField, type Picked } from "../ui/forms/person-field.js";
import { InTheWay, sheetsOn, STILL_SHOWING } from "./in-the-way.js";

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

/** What is on the lanes. A console has one lane to offer, and need not hear every ball in the house. */
function useFloor(free: number[]): LaneSummary[] {
  const { view: centre } = useTopic(free.length > 1 ? "centre" : null);
  const { view: lane } = useTopic(free.length === 1 ? `lane:${free[0]!}` : null);
  return centre?.lanes ?? (lane ? [lane] : []);
}

export function StartForm({ free, first, onStarted, keyFor }: StartProps): JSX.Element {
  const [wanted, setLane] = useState(first);
  const [wantsPair, setPair] = useState(false);
  const [discipline, setDiscipline] = useState<DisciplineName>("tenpin");
  const [games, setGames] = useState(1);
  const [baker, setBaker] = useState(false);
  const [team, setTeam] = useState("");
  const [named, setNamed] = useState<Picked[]>([]);
  const [starting, setStarting] = useState(false);
  const floor = useFloor(free);

  const isEmpty = (number: number): boolean => sheetsOn(floor, [number]).length === 0;
  const lane = wanted ?? free.find(isEmpty) ?? free[0]!;
  const canPair = (wantsPair || free.includes(lane + 1)) && !baker;
  const lanes = wantsPair && canPair ? [lane, lane + 1] : [lane];
  const taken = lanes.find((number) => !free.includes(number));
  const offered = free.includes(lane) ? free : [...free, lane].sort((a, b) => a - b);
  const noteOn = (number: number): string =>
    !free.includes(number) ? " (taken)" : isEmpty(number) ? "" : STILL_SHOWING;
  const most = baker ? MAX_BAKER_BOWLERS : MAX_LINES_PER_LANE * lanes.length;
  // There is always an empty box for one more, so nobody has to ask for it.
  const rows = named.length < most ? [...named, { name: "" }] : named;

  function rename(index: number, person: Picked): void {
    const next = rows.map((old, at) => (at === index ? person : old));
    while (next[next.length - 1]?.name === "") next.pop();
    setNamed(next);
    // The lane on offer has been seen by now, so it must not change unasked.
    setLane(lane);
  }

  function chooseLane(number: number): void {
    setLane(number);
    if (!free.includes(number + 1)) setPair(false);
  }

  async function start(): Promise<void> {
    const people = named.filter(({ name }) => name.trim()).map(asSomebody);
    if (people.length === 0) objectTo("bowlers.0", "Name at least one bowler.");
    if (baker && people.length < 2) objectTo("bowlers.1", "A Baker team needs at least two bowlers.");
    const body = { lanes, discipline, games, bowlers: baker ? [{ name: team, baker: people }] : people };
    setStarting(true);
    try {
      // Sent even for a lane that is taken: after a lost answer, it is this party that took it.
      const { sheet } = await api("POST /sheets", { body }, { key: keyFor?.(lane) });
      onStarted?.(sheet);
    } catch (error) {
      setStarting(false);
      throw error;
    }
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
        {offered.length > 1 && (
          <SelectField
            label="Lane"
            name="lanes"
            value={lane}
            onChange={chooseLane}
            choices={offered.map((number) => [number, `${number}${noteOn(number)}`] as const)}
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
      {taken === undefined && <InTheWay sheets={sheetsOn(floor, lanes)} />}
      {taken !== undefined && !starting && <Problem message={`Lane ${taken} has just been taken. Choose another.`} />}
    </Form>
  );
}
