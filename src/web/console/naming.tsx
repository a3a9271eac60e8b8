import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Form } from "../shared/ui/forms/form.js";
import { asSomebody, PersonField, type Picked } from "../shared/ui/forms/person-field.js";
import { lineNamed, type Play } from "./play.js";

/** For a party that the desk has let in by head count. A box that is left empty keeps its number. */
export function Naming({ play, onDone }: { play: Play; onDone: () => void }): JSX.Element {
  // As they were at first: a name that is saved must not take its box away while others are still being sent.
  const [lines] = useState(() => play.sheet.lines.filter(({ unnamed }) => unnamed));
  const [typed, setTyped] = useState<Record<string, Picked>>({});

  async function save(): Promise<void> {
    for (const [line, person] of Object.entries(typed)) {
      const name = person.name.trim();
      const isNew = name !== "" && lineNamed(play.sheet, line)?.name !== name;
      if (isNew) await play.change("PATCH /sheets/{id}/lines/{line}", { line, body: asSomebody(person) });
    }
    onDone();
  }

  return (
    <Form class="panel naming" action="Start bowling" onSubmit={save}>
      <h2>Who is bowling?</h2>
      {lines.map(({ id, name }) => (
        <PersonField
          key={id}
          label={name}
          name={id}
          value={typed[id] ?? { name: "" }}
          onChange={(person) => setTyped({ ...typed, [id]: person })}
          unknown="Guest"
          optional
        />
      ))}
    </Form>
  );
}
