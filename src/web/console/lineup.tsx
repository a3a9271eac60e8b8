import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Line, Sheet } from "../../protocol/sheets/sheet.js";
import { Warnings } from "../shared/recap/warnings.js";
import { ActionButton } from "../shared/ui/forms/action-button.js";
import { SelectField } from "../shared/ui/forms/fields.js";
import { Form } from "../shared/ui/forms/form.js";
import { asSomebody, PersonField, type Picked } from "../shared/ui/forms/person-field.js";
import { LineActions } from "./line-actions.js";
import { lineNamed, type Play } from "./play.js";
import { sideOfRecap, useRecapOf } from "./quick-lineup.js";

function sideNames(sheet: Sheet): string[] {
  return sheet.match ? sheet.match.sides.map(({ team }) => team) : sheet.lanes.map((lane) => `Lane ${lane}`);
}

/** The places in the order. A substitute shares the place of the bowler replaced, and moves with them. */
function placesOf(lines: Line[]): Line[][] {
  const slots = [...new Set(lines.map((line) => line.slot ?? line.id))];
  return slots.map((slot) => lines.filter((line) => (line.slot ?? line.id) === slot));
}

function Order({ play, lines, onChoose }: { play: Play; lines: Line[]; onChoose: (id: string) => void }): JSX.Element {
  const places = placesOf(lines);
  // Until one move is answered, the next would be made from the old order.
  const [moving, setMoving] = useState(false);

  async function raise(index: number): Promise<void> {
    const order = [...places];
    order.splice(index - 1, 0, ...order.splice(index, 1));
    const body = { lines: order.flat().map(({ id }) => id) };
    setMoving(true);
    await play.change("PUT /sheets/{id}/order", { body }).finally(() => setMoving(false));
  }

  return (
    <ol class="order">
      {places.map((place, index) => (
        <li key={place[0]!.id}>
          {place.map(({ id, name }) => (
            <button key={id} type="button" class="name" onClick={() => onChoose(id)}>
              {name}
            </button>
          ))}
          <ActionButton
            title={`Move ${place[0]!.name} up`}
            disabled={index === 0}
            paused={moving}
            onAct={() => raise(index)}
          >
            ↑
          </ActionButton>
          <ActionButton
            title={`Move ${place[0]!.name} down`}
            disabled={index === places.length - 1}
            paused={moving}
            onAct={() => raise(index + 1)}
          >
            ↓
          </ActionButton>
        </li>
      ))}
    </ol>
  );
}

function AddBowler({ play }: { play: Play }): JSX.Element {
  const [person, setPerson] = useState<Picked>({ name: "" });
  const [side, setSide] = useState<1 | 2>(1);
  const sides = sideNames(play.sheet).map((name, index) => [index === 0 ? 1 : 2, name] as const);

  async function add(): Promise<void> {
    await play.change("POST /sheets/{id}/lines", { body: { ...asSomebody(person), side } });
    setPerson({ name: "" });
  }

  return (
    <Form action={play.sheet.match ? "Add the pacer" : "Add bowler"} onSubmit={add}>
      <PersonField
        label={play.sheet.match ? "Pacer" : "Another bowler"}
        name="name"
        value={person}
        onChange={setPerson}
        unknown="Guest"
      />
      {sides.length > 1 && <SelectField label="With" name="side" value={side} onChange={setSide} choices={sides} />}
    </Form>
  );
}

function hintOn({ match, tournament }: Sheet): string {
  if (tournament) return "Choose a bowler who is late or leaving. Only the director can change who bowls.";
  return match
    ? "Choose a bowler who is late or absent, or whose place a substitute takes."
    : "Choose a bowler to skip, rename or remove.";
}

export function Lineup({ play, onClose }: { play: Play; onClose: () => void }): JSX.Element {
  const { sheet } = play;
  const [chosen, setChosen] = useState("");
  const recap = useRecapOf(sheet).answer;
  const line = lineNamed(sheet, chosen);
  if (line) return <LineActions play={play} line={line} onBack={() => setChosen("")} onDone={onClose} />;

  return (
    <>
      <p class="hint">{hintOn(sheet)}</p>
      {sheet.match ? (
        <div class="columns">
          {sideNames(sheet).map((team, index) => (
            <section key={team}>
              <h3>{team}</h3>
              <Order play={play} lines={sheet.lines.filter(({ side }) => side === index + 1)} onChoose={setChosen} />
              <Warnings warnings={recap ? (sideOfRecap(recap, sheet, index + 1)?.warnings ?? []) : []} />
            </section>
          ))}
        </div>
      ) : (
        <Order play={play} lines={sheet.lines} onChoose={setChosen} />
      )}
      {sheet.matchId && (
        <details>
          <summary>Add a pacer, whose score does not count</summary>
          <AddBowler play={play} />
        </details>
      )}
      {!sheet.match && !sheet.tournament && <AddBowler play={play} />}
    </>
  );
}
