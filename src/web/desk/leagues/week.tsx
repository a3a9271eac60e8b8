import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { ScheduleWeek } from "../../../protocol/leagues/league.js";
import type { ApiError } from "../../shared/api/client.js";
import { useAnswer } from "../../shared/api/use-answer.js";
import { dateText } from "../../shared/sheet/reading.js";
import { bowlingDay } from "../../shared/ui/days.js";
import { ConfirmButton } from "../../shared/ui/forms/dialog.js";
import { weekKindText } from "../../shared/ui/league-words.js";
import { Link } from "../../shared/ui/route.js";
import { askedWeek, WeekPicker } from "../../shared/ui/week-picker.js";
import type { Office } from "./office.js";
import { isDecider, PairDeciders } from "./season/pair-deciders.js";

/** Tonight's matches still have their sheets to be printed. */
const needsWork = ({ status, date }: ScheduleWeek["matches"][number]): boolean =>
  status === "partial" || status === "upcoming" || (status === "finished" && date === bowlingDay());

/** The second week of a double-header is due as soon as the first is over. */
const leadsOn = (week: ScheduleWeek, next: ScheduleWeek | undefined): boolean =>
  week.status === "finished" && next?.date === week.date;

/** The week that the address names, or else the one that needs work. It stays put when its last score is in. */
export function useWeek({ league, id, version }: Office): { week?: ScheduleWeek; error?: ApiError } {
  const { answer: weeks, error } = useAnswer("GET /leagues/{id}/schedule", { id }, version);
  const due = useRef<number>(undefined);
  const latest = weeks?.find(({ week }) => week === league.week);
  if (latest)
    due.current ??=
      latest.matches.some(needsWork) && !leadsOn(latest, weeks?.[league.week]) ? league.week : league.nextWeek;
  const named = (number: number | undefined): ScheduleWeek | undefined => weeks?.find(({ week }) => week === number);
  return { week: named(askedWeek()) ?? named(due.current), error };
}

export function WeekHeading({ office, week }: { office: Office; week: ScheduleWeek }): JSX.Element {
  return (
    <div class="title-row">
      <h2>
        Week {week.week}: {dateText(week.date, { dateStyle: "full" })}{" "}
        {weekKindText(week) && <span class="badge">{weekKindText(week)}</span>}
      </h2>
      <WeekPicker week={week.week} first={office.league.firstWeek} last={office.league.weeks} />
    </div>
  );
}

export function PairByStandings({ office, week }: { office: Office; week: number }): JSX.Element {
  return (
    <ConfirmButton
      label="Pair by standings"
      title={`Pair by standings: week ${week}`}
      onConfirm={() => office.change("POST /leagues/{id}/weeks/{week}/position-round", { id: office.id, week })}
    >
      First meets second, third meets fourth, and so on, as the teams stand now. Enter last week’s scores first.
    </ConfirmButton>
  );
}

export function TooFewTeams({ office }: { office: Office }): JSX.Element {
  return (
    <p>
      A schedule needs two teams. <Link to={`${office.home}/teams`}>Add teams</Link> or{" "}
      <Link to={`${office.home}/files`}>import a roster</Link>, and it draws itself.
    </p>
  );
}

export function NoMatches({ office, week }: { office: Office; week: ScheduleWeek }): JSX.Element {
  if (office.league.teams.length < 2) return <TooFewTeams office={office} />;
  if (isDecider(week)) {
    return (
      <div class="buttons">
        This week has no pairings yet. <PairDeciders office={office} week={week} />
      </div>
    );
  }
  return week.positionRound ? (
    <div class="buttons">
      This position round has no pairings yet. <PairByStandings office={office} week={week.week} />
    </div>
  ) : (
    <p>
      This week has no matches. Set them in the <Link to={`${office.home}/schedule`}>schedule</Link>.
    </p>
  );
}

/** Until a position round or a play-off is paired, it holds only the scores that were bowled ahead. */
export const awaitsPairings = (week: ScheduleWeek): boolean =>
  (week.positionRound || isDecider(week)) && week.matches.every(({ sides }) => sides.length < 2);
