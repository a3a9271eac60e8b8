import type { JSX } from "preact";
import { useDraft } from "../../../shared/ui/forms/draft.js";
import { TextAreaField } from "../../../shared/ui/forms/fields.js";
import { Form } from "../../../shared/ui/forms/form.js";
import type { Office } from "../office.js";

export function PrintedScheduleForm({ office, onDone }: { office: Office; onDone: () => void }): JSX.Element {
  const { draft, field } = useDraft({ text: "" });
  const { firstLane: lane, teams } = office.league;
  const take = (): Promise<unknown> => office.change("PUT /leagues/{id}/schedule", { id: office.id, body: draft });
  return (
    <Form action="Use this schedule" onSubmit={() => take().then(onDone)}>
      <p>Give a line for each week, with the teams’ numbers in pairs. The line of lanes can be left out.</p>
      <pre>{`Lanes  ${lane}-${lane + 1}  ${lane + 2}-${lane + 3}\n1      1-2  3-4\n2      3-1  4-2\n3      Position round`}</pre>
      <TextAreaField
        label="The schedule"
        hint={teams
          .filter(({ withdrawnFrom }) => !withdrawnFrom)
          .map(({ number, name }) => `${number} ${name}`)
          .join(", ")}
        rows={10}
        {...field("text")}
      />
    </Form>
  );
}
