import type { JSX } from "preact";
import type { ScheduleWeek } from "../../../../protocol/leagues/league.js";
import type { WeekEdit } from "../../../../protocol/leagues/requests.js";
import { bind } from "../../../shared/ui/forms/draft.js";
import { useEdits } from "../../../shared/ui/forms/edits.js";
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
  const { draft, field, save } = useEdits({ date: week.date, pairings });
  const choices = [["", "Nobody"] as const, ...teamChoices(league)];

  const matchesOf = (rows?: typeof pairings): WeekEdit["matches"] =>
    rows
      ?.map(({ lanes, left, right }) => ({ lanes: pairFrom(lanes), teamIds: [left, right].filter(Boolean) }))
      .filter(({ teamIds }) => teamIds.length > 0);
  const submit = (): Promise<void> =>
    save((changes, seen) => {
      const was = { date: seen.date, matches: matchesOf(seen.pairings) };
      const body = { date: changes.date, matches: matchesOf(changes.pairings), was };
      return office.change("PATCH /leagues/{id}/weeks/{week}", { id: office.id, week: week.week, body });
    });

  return (
    <Form action="Save" onSubmit={() => submit().then(onDone)}>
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
      <p class="hint">
        A team that meets nobody has a bye. A team that joined later can be put in, to make the week up.
      </p>
    </Form>
  );
}
