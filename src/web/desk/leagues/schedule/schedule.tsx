import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ScheduleWeek } from "../../../../protocol/leagues/league.js";
import { MAX_WEEKS } from "../../../../protocol/limits.js";
import { useAnswer } from "../../../shared/api/use-answer.js";
import { dateText } from "../../../shared/sheet/reading.js";
import { ConfirmButton, DialogButton } from "../../../shared/ui/forms/dialog.js";
import { changedIn, useDraft } from "../../../shared/ui/forms/draft.js";
import { NumberField, SelectField, TextField, TicksField } from "../../../shared/ui/forms/fields.js";
import { Form, Problem } from "../../../shared/ui/forms/form.js";
import { matchTitle } from "../../../shared/ui/league-words.js";
import { Link } from "../../../shared/ui/route.js";
import { weekChoices, type Office } from "../office.js";
import { PairByStandings, TooFewTeams } from "../week.js";
import { WeekForm } from "./week-form.js";

function CalendarForm({
  office,
  weeks,
  onDone,
}: {
  office: Office;
  weeks: ScheduleWeek[];
  onDone: () => void;
}): JSX.Element {
  const { startDate, weeks: count, firstWeek, firstLane, holidays, positionRounds } = office.league;
  const before = { startDate, weeks: count, firstWeek, firstLane, holidays, positionRounds };
  const { draft, field } = useDraft(before);
  const nights = [...holidays, ...weeks.map(({ date }) => date)].sort();

  return (
    <Form
      action="Save"
      onSubmit={() =>
        office.change("PATCH /leagues/{id}/calendar", { id: office.id, body: changedIn(draft, before) }).then(onDone)
      }
    >
      <div class="field-row">
        <TextField label="Night of week 1" type="date" {...field("startDate")} />
        <NumberField label="Weeks" {...field("weeks")} min={1} max={MAX_WEEKS} />
        <NumberField label="First lane" {...field("firstLane")} min={1} />
        <NumberField
          label="First week kept here"
          hint="Above 1 to join in mid-season"
          {...field("firstWeek")}
          min={1}
          max={MAX_WEEKS}
        />
      </div>
      <TicksField
        label="Holidays: nights with no bowling"
        {...field("holidays")}
        choices={nights.map((date) => [date, dateText(date, { month: "short", day: "numeric" })] as const)}
      />
      <TicksField label="Position rounds" {...field("positionRounds")} choices={weekChoices(office.league)} />
      <p class="hint">A new first lane, or a change of position rounds, draws the weeks not yet begun again.</p>
    </Form>
  );
}

function RedrawButton({ office }: { office: Office }): JSX.Element {
  const [fromWeek, setFromWeek] = useState(office.league.nextWeek);
  return (
    <ConfirmButton
      label="Draw again"
      onConfirm={() => office.change("POST /leagues/{id}/schedule", { id: office.id, body: { fromWeek } })}
      fields={
        <SelectField
          label="From"
          name="fromWeek"
          value={fromWeek}
          onChange={setFromWeek}
          choices={weekChoices(office.league)}
        />
      }
    >
      A fresh round robin replaces the pairings, those set by hand too.
    </ConfirmButton>
  );
}

export function ScheduleTab({ office }: { office: Office }): JSX.Element {
  const { answer: weeks, error } = useAnswer("GET /leagues/{id}/schedule", { id: office.id }, office.version);
  if (!weeks) return <Problem message={error?.message} />;

  return (
    <>
      <div class="buttons">
        <DialogButton label="Dates, holidays and position rounds" class="primary" wide>
          {(close) => <CalendarForm office={office} weeks={weeks} onDone={close} />}
        </DialogButton>
        <RedrawButton office={office} />
      </div>
      {office.league.teams.length < 2 && <TooFewTeams office={office} />}
      {office.league.holidays.length > 0 && (
        <p class="muted">No bowling on {office.league.holidays.map((date) => dateText(date)).join("; ")}.</p>
      )}
      <ul class="records weeks">
        {weeks.map((week) => (
          <li key={week.week}>
            <span>
              <Link to={`${office.home}?week=${week.week}`}>Week {week.week}</Link>
              <small>{dateText(week.date)}</small>
            </span>
            <div class="pairings">
              {week.positionRound && <b>Position round</b>}
              {week.matches.map((match) => (
                <span key={match.id}>
                  <span class="muted">{match.lanes.join("–")}</span> {matchTitle(match)}
                </span>
              ))}
            </div>
            <div class="buttons">
              {week.positionRound && week.status === "upcoming" && <PairByStandings office={office} week={week.week} />}
              <DialogButton label="Edit" title={`Edit week ${week.week}`} wide>
                {(close) => <WeekForm office={office} week={week} onDone={close} />}
              </DialogButton>
            </div>
          </li>
        ))}
      </ul>
    </>
  );
}
