import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Bowler, Merge, Merged } from "../../../protocol/bowlers/bowler.js";
import { api, type ApiError } from "../../shared/api/client.js";
import { Moves } from "../../shared/changes/moves.js";
import { SelectField, type Choice } from "../../shared/ui/forms/fields.js";
import { Form, objectTo, Problem } from "../../shared/ui/forms/form.js";
import { PersonField, type Picked } from "../../shared/ui/forms/person-field.js";

type Carried = NonNullable<Merge["carried"]>;

const CARRIED: Choice<Carried | "">[] = [
  ["", "Choose…"],
  ["kept", "Take those of the record to keep"],
  ["merged", "Take those of this record"],
  ["add", "Add them up: they are different games"],
];

/** Shows what a merge would move in every league as soon as the other record is picked. */
export function MergeForm({ bowler, onMerged }: { bowler: Bowler; onMerged: () => void }): JSX.Element {
  const [into, setInto] = useState<Picked>({ name: "" });
  const [carried, setCarried] = useState<Carried | "">("");
  const [question, setQuestion] = useState<string>();
  const [seen, setSeen] = useState<{ asked: string; merged?: Merged; error?: ApiError }>();
  const asked = `${into.bowlerId} ${carried}`;
  const { merged, error } = seen?.asked === asked ? seen : { merged: undefined, error: undefined };
  const send = (dryRun: boolean): Promise<Merged> =>
    api("POST /bowlers/{id}/merge", {
      id: bowler.id,
      query: { dryRun },
      body: { into: into.bowlerId!, carried: carried || undefined },
    });

  useEffect(() => {
    if (!into.bowlerId) return;
    send(true).then(
      (merged) => setSeen({ asked, merged }),
      (error: ApiError) =>
        error.code === "both_carry_figures" ? setQuestion(error.message) : setSeen({ asked, error }),
    );
  }, [asked]);

  function pick(picked: Picked): void {
    setInto(picked);
    setCarried("");
    setQuestion(undefined);
  }

  async function merge(): Promise<void> {
    if (!into.bowlerId) objectTo("into", "Pick the other record from the list.");
    if (question && !carried) objectTo("carried", "Say what becomes of the carried figures.");
    await send(false);
    onMerged();
  }

  return (
    <Form action="Merge the records" danger onSubmit={merge} waiting={Boolean(into.bowlerId) && !merged && !question}>
      <PersonField
        label="The record to keep"
        name="into"
        value={into}
        onChange={pick}
        unknown="Not picked"
        except={bowler.id}
      />
      <p>Every game of {bowler.name} goes to that record, and this one is no longer listed.</p>
      {question && (
        <SelectField
          label="Carried figures"
          hint={question}
          name="carried"
          value={carried}
          onChange={setCarried}
          choices={CARRIED}
        />
      )}
      <Problem message={error?.message} />
      {merged?.leagues.map(({ id, name, effects }) => (
        <section key={id}>
          <h3>In {name}</h3>
          <Moves effects={effects} />
        </section>
      ))}
      {merged && (
        <p class="hint">
          {merged.leagues.length > 0
            ? "It can be undone under the league’s History."
            : "This record is in no league, so the merge cannot be undone."}
        </p>
      )}
    </Form>
  );
}
