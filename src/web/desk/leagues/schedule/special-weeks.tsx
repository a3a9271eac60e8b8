import type { JSX } from "preact";
import type { SpecialWeek } from "../../../../protocol/leagues/league.js";
import { MAX_WEEKS } from "../../../../protocol/limits.js";
import { disciplineChoices } from "../../../shared/sheet/start-form.js";
import { useEdits } from "../../../shared/ui/forms/edits.js";
import { NumberField, SelectField } from "../../../shared/ui/forms/fields.js";
import { Form } from "../../../shared/ui/forms/form.js";
import { WEEK_KINDS } from "../../../shared/ui/league-words.js";
import type { Office } from "../office.js";

const KINDS = Object.entries(WEEK_KINDS) as [SpecialWeek["kind"], string][];

export function SpecialWeeksForm({ office, onDone }: { office: Office; onDone: () => void }): JSX.Element {
  const { league } = office;
  const { draft, field, save } = useEdits({ specialWeeks: league.specialWeeks });
  const rows = draft.specialWeeks;
  const setRows = field("specialWeeks").onChange;
  const weeks = Math.max(league.weeks, ...rows.map(({ week }) => week));
  // A week that was only there for the play-offs goes with them.
  const isSpare = (week: number): boolean =>
    league.specialWeeks.some((one) => one.week === week) && !rows.some((one) => one.week === week);
  let length = weeks;
  while (isSpare(length) && length > league.week) length--;

  const submit = (): Promise<void> =>
    save((changes, was) =>
      office.change("PATCH /leagues/{id}/calendar", {
        id: office.id,
        body: { ...changes, weeks: length, was: { ...was, weeks: league.weeks } },
      }),
    );

  return (
    <Form action="Save" onSubmit={() => submit().then(onDone)}>
      <p class="hint">
        These weeks add nothing to the standings, and the rotation goes on after them. Each round of the play-offs needs
        a week. To bowl two on one day, save, and then change one week’s date in the schedule.
      </p>
      {rows.map((row, index) => {
        const { week, kind, discipline = league.discipline } = row;
        const name = `specialWeeks.${index}`;
        return (
          <div class="field-row special-week" key={index} role="group" aria-label={`Special week ${index + 1}`}>
            <NumberField
              label="Week"
              name={`${name}.week`}
              value={week}
              onChange={(to) => setRows(rows.with(index, { ...row, week: to ?? week }))}
              min={league.firstWeek}
              max={MAX_WEEKS}
            />
            <SelectField
              label="Is for"
              name={`${name}.kind`}
              value={kind}
              onChange={(to) => setRows(rows.with(index, { week, kind: to }))}
              choices={KINDS}
            />
            {kind === "fun" && (
              <SelectField
                label="Discipline"
                name={`${name}.discipline`}
                value={discipline}
                onChange={(to) =>
                  setRows(rows.with(index, { week, kind, discipline: to === league.discipline ? undefined : to }))
                }
                choices={disciplineChoices}
              />
            )}
            <button type="button" onClick={() => setRows(rows.toSpliced(index, 1))}>
              Remove
            </button>
          </div>
        );
      })}
      <div class="buttons">
        <button
          type="button"
          disabled={length >= MAX_WEEKS}
          onClick={() => setRows([...rows, { week: length + 1, kind: league.rules.playOffs ? "play-off" : "fun" }])}
        >
          Add a week
        </button>
      </div>
      {length !== league.weeks && <p role="status">The season will have {length} weeks.</p>}
    </Form>
  );
}
