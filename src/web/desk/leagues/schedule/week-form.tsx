import type { JSX } from "preact";
import type { ScheduleWeek } from "../../../../protocol/leagues/league.js";
import { bind, changedIn, useDraft } from "../../../shared/ui/forms/draft.js";
import { NumberField, SelectField, TextField } from "../../../shared/ui/forms/fields.js";
import { Form } from "../../../shared/ui/forms/form.js";
import { pairFrom } from "../night/match-forms.js";
import { teamChoices, type Office } from "../office.js";

/** Moves one night, or sets its pairings by hand. */
export function WeekForm({
  office,
  week,
  onDone,
}: {
  office: Office;
  week: ScheduleWeek;
  onDone: () => void;
}): JSX.Element {
  const { league } = office;
  const pairs = Math.max(week.matches.length, Math.ceil(league.teams.length / 2));
  const pairings = Array.from({ length: pairs }, (_, index) => {
    const { lanes = [], sides = [] } = week.matches[index] ?? {};
    return {
      lanes: lanes[0] ?? league.firstLane + 2 * index,
      left: sides[0]?.teamId ?? "",
      right: sides[1]?.teamId ?? "",
    };
  });
  const before = { date: week.date, pairings };
  const { draft, field } = useDraft(before);
  const choices = [["", "Nobody"] as const, ...teamChoices(league)];

  async function save(): Promise<void> {
    const { date, pairings: edited } = changedIn(draft, before);
    const matches = edited
      ?.map(({ lanes, left, right }) => ({ lanes: pairFrom(lanes), teamIds: [left, right].filter(Boolean) }))
      .filter(({ teamIds }) => teamIds.length > 0);
    await office.change("PATCH /leagues/{id}/weeks/{week}", {
      id: office.id,
      week: week.week,
      body: { date, matches },
    });
    onDone();
  }

  return (
    <Form action="Save" onSubmit={save}>
      <TextField label="Date" type="date" {...field("date")} />
      {draft.pairings.map((pairing, index) => {
        const part = bind(
          pairing,
          (edited) => field("pairings").onChange(draft.pairings.with(index, edited)),
          `matches.${index}.`,
        );
        return (
          <div class="field-row" key={index} role="group" aria-label={`Match ${index + 1}`}>
            <NumberField label="Left lane" {...part("lanes")} min={1} />
            <SelectField label="Starts on the left" {...part("left")} choices={choices} />
            <SelectField label="Starts on the right" {...part("right")} choices={choices} />
          </div>
        );
      })}
      <p class="hint">A team that meets nobody has a bye.</p>
    </Form>
  );
}
