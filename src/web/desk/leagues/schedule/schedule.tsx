import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MAX_WEEKS } from "../../../../protocol/limits.js";
import { useAnswer } from "../../../shared/api/use-answer.js";
import { dateText } from "../../../shared/sheet/reading.js";
import { ConfirmButton, DialogButton } from "../../../shared/ui/forms/dialog.js";
import { useEdits } from "../../../shared/ui/forms/edits.js";
import { numbered, NumberField, SelectField, TextField, TicksField } from "../../../shared/ui/forms/fields.js";
import { Form, Problem } from "../../../shared/ui/forms/form.js";
import { matchTitle, weekKindText } from "../../../shared/ui/league-words.js";
import { Link } from "../../../shared/ui/route.js";
import { weekChoices, type Office } from "../office.js";
import { canPair, PairDeciders } from "../season/pair-deciders.js";
import { awaitsPairings, PairByStandings, TooFewTeams } from "../week.js";
import { PrintedScheduleForm } from "./printed.js";
import { SpecialWeeksForm } from "./special-weeks.js";
import { WeekForm } from "./week-form.js";

const WEEK_MS = 7 * 24 * 60 * 60_000;

/** Every night of the season on the league's own day of the week, holidays included. */
function usualNights({ firstNight, everyWeeks, weeks, holidays }: Office["league"]): string[] {
  const nightAfter = (count: number): string =>
    new Date(Date.parse(firstNight) + count * everyWeeks * WEEK_MS).toISOString().slice(0, 10);
  const nights = Array.from({ length: weeks + holidays.length }, (_, count) => nightAfter(count));
  return [...new Set([...nights, ...holidays])].sort();
}

function CalendarForm({ office, onDone }: { office: Office; onDone: () => void }): JSX.Element {
  const {
    firstNight,
    everyWeeks,
    weeks: count,
    firstWeek,
    firstLane,
    holidays,
    doubleHeaders,
    positionRounds,
  } = office.league;
  const { field, save } = useEdits({
    firstNight,
    everyWeeks,
    weeks: count,
    firstWeek,
    firstLane,
    holidays,
    doubleHeaders,
    positionRounds,
  });
  const nights = usualNights(office.league).map(
    (date) => [date, dateText(date, { month: "short", day: "numeric" })] as const,
  );
  const submit = (): Promise<void> =>
    save(({ firstNight: startDate, ...changes }, was) =>
      office.change("PATCH /leagues/{id}/calendar", { id: office.id, body: { ...changes, startDate, was } }),
    );

  return (
    <Form action="Save" onSubmit={() => submit().then(onDone)}>
      <div class="field-row">
        <TextField label="First night" type="date" {...field("firstNight")} />
        <SelectField
          label="Bowls"
          {...field("everyWeeks")}
          choices={numbered(4, (weeks) => (weeks === 1 ? "Every week" : `Every ${weeks} weeks`))}
        />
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
      <TicksField label="Holidays: nights with no bowling" {...field("holidays")} choices={nights} />
      <TicksField label="Position rounds" {...field("positionRounds")} choices={weekChoices(office.league)} />
      <details open={doubleHeaders.length > 0}>
        <summary>Double-headers</summary>
        <TicksField label="Nights on which two weeks are bowled" {...field("doubleHeaders")} choices={nights} />
        <button type="button" onClick={() => field("doubleHeaders").onChange(nights.map(([date]) => date))}>
          Every night
        </button>
      </details>
      <p class="hint">
        A holiday moves every later week on by one night. To move one night alone, edit its week. A position round is
        put into the rotation, which then goes on where it left off.
      </p>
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
          {(close) => <CalendarForm office={office} onDone={close} />}
        </DialogButton>
        <DialogButton label="Play-offs, roll-offs and fun nights" wide>
          {(close) => <SpecialWeeksForm office={office} onDone={close} />}
        </DialogButton>
        <DialogButton label="Type or paste a schedule" wide>
          {(close) => <PrintedScheduleForm office={office} onDone={close} />}
        </DialogButton>
        <RedrawButton office={office} />
        <a class="button" href={`/print/leagues/${office.id}/schedule`}>
          Print
        </a>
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
              {weekKindText(week) && <b>{weekKindText(week)}</b>}
              {week.matches.map((match) => (
                <span key={match.id}>
                  <span class="muted">{match.lanes.join("–")}</span> {matchTitle(match)}{" "}
                  {match.status === "postponed" && <span class="badge">Postponed</span>}
                </span>
              ))}
            </div>
            <div class="buttons">
              {week.positionRound && (week.status === "upcoming" || awaitsPairings(week)) && (
                <PairByStandings office={office} week={week.week} />
              )}
              {canPair(week) && <PairDeciders office={office} week={week} />}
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
