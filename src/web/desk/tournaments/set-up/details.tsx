import type { JSX } from "preact";
import { api } from "../../../shared/api/client.js";
import { disciplineChoices } from "../../../shared/sheet/start-form.js";
import { useEdits } from "../../../shared/ui/forms/edits.js";
import { NumberField, SelectField, TextField } from "../../../shared/ui/forms/fields.js";
import { Form } from "../../../shared/ui/forms/form.js";
import type { Office } from "../office.js";

/** What holds for every event. */
export function DetailsForm({ office: { id, tournament, reload } }: { office: Office }): JSX.Element {
  const { name, date, discipline, handicap } = tournament;
  const { draft, field, save } = useEdits({
    name,
    date,
    discipline,
    percent: String(handicap?.percent ?? ""),
    basis: handicap?.basis ?? null,
    max: handicap?.max ?? null,
  });
  const typed = draft.percent.trim();

  const submit = (): Promise<void> =>
    save(async ({ percent, basis, max, ...changes }) => {
      const wanted = typed ? { percent: Number(typed) || typed, basis: draft.basis!, max: draft.max } : null;
      const isEdited = [percent, basis, max].some((value) => value !== undefined);
      await api("PATCH /tournaments/{id}", { id, body: isEdited ? { ...changes, handicap: wanted } : changes });
      reload();
    });

  return (
    <Form action="Save" done="Saved." onSubmit={submit}>
      <TextField label="Tournament name" {...field("name")} />
      <div class="field-row">
        <TextField label="Date" type="date" {...field("date")} />
        <SelectField label="Discipline" {...field("discipline")} choices={disciplineChoices} />
      </div>
      <div class="field-row">
        <TextField label="Handicap %" hint="Empty is scratch." {...field("percent")} name="handicap.percent" optional />
        {typed && <NumberField label="Of the basis" {...field("basis")} name="handicap.basis" />}
        {typed && <NumberField label="At most" {...field("max")} name="handicap.max" optional />}
      </div>
    </Form>
  );
}
