import { refuse } from "../../scoring/refusal.js";
import { weekOf, type Figures } from "../results/figures.js";
import { lastWeekBegun } from "../season/dates.js";
import { amendRules, type GivenRules } from "../season/rules.js";
import { isOnLanes, newMember, newSeason, newTeam, type Calendar, type Season, type Week } from "../season/season.js";
import { isLeagueNight, planWeeks, weekly, withHolidays } from "./calendar.js";
import { isBegun, type NewId } from "./pairing.js";
import { drawOverPlaces, drawSchedule } from "./schedule.js";

type Settings = Partial<Pick<Season, "name" | "startTime" | "teamSize" | "gamesPerMatch" | "locked">>;

export function changeSettings(season: Season, { rules, ...settings }: Settings & { rules?: GivenRules }): Season {
  const changed = { ...season, ...settings };
  const reshaped = changed.teamSize !== season.teamSize || changed.gamesPerMatch !== season.gamesPerMatch;
  if (reshaped && season.matches.some(isBegun)) {
    refuse("season_begun", "The team size and the games in a match cannot change once there are scores.");
  }
  if (changed.locked && season.matches.some(isOnLanes)) {
    refuse("match_in_play", "A match is still on the lanes. Finish or close it before locking the season.");
  }
  if (!rules && !reshaped) return changed;
  const matches = reshaped
    ? season.matches.map((match) => ({ ...match, sides: match.sides.map((side) => ({ ...side, lines: [] })) }))
    : season.matches;
  return { ...changed, matches, rules: amendRules(season.rules, rules ?? {}, changed) };
}

export interface CalendarChange extends Partial<Pick<Season, "firstWeek" | "firstLane">> {
  startDate?: string;
  weeks?: number;
  everyWeeks?: number;
  holidays?: string[];
  positionRounds?: number[];
}

export const positionRoundsOf = (season: Season): number[] =>
  season.weeks.filter((week) => week.positionRound).map((week) => week.number);

/** Changes the dates and the shape of a season. Only weeks that the change reaches are drawn again. */
export function changeCalendar(season: Season, change: CalendarChange, newId: NewId): Season {
  const { firstWeek = season.firstWeek, firstLane = season.firstLane, weeks: count = season.weeks.length } = change;
  const positionRounds = change.positionRounds ?? positionRoundsOf(season).filter((week) => week <= count);
  const calendar = calendarAfter(season, change);
  const planned = {
    ...season,
    firstWeek,
    firstLane,
    calendar,
    weeks: replanWeeks(season, calendar, count, positionRounds),
  };
  checkBowledWeeksStay(season, planned);
  for (const week of positionRounds) weekOf(planned, week);
  const isKept = ({ week }: { week: number }): boolean => week >= firstWeek && week <= count;
  const cut = season.matches.find((match) => !isKept(match) && isBegun(match));
  if (cut) refuse("week_begun", `Week ${cut.week} has scores, so it must stay in the season.`);
  const reached = [
    ...planned.weeks
      .filter((week, index) => week.positionRound !== season.weeks[index]?.positionRound)
      .map((w) => w.number),
    ...(firstWeek < season.firstWeek ? [firstWeek] : []),
    ...(firstLane === season.firstLane ? [] : [lastWeekBegun(season) + 1]),
  ];
  const trimmed: Season = {
    ...planned,
    matches: season.matches.filter(isKept),
    overrides: season.overrides.filter(({ week }) => week <= count),
  };
  return reached.length === 0 ? trimmed : drawOverPlaces(trimmed, Math.min(...reached), newId);
}

function calendarAfter({ calendar, weeks }: Season, { startDate, everyWeeks, holidays }: CalendarChange): Calendar {
  // The date to which week 1 was moved says nothing of the league's own day.
  const isMovedNight = startDate === weeks[0]!.date && !isLeagueNight(calendar, startDate);
  const firstNight = startDate && !isMovedNight ? startDate : calendar.firstNight;
  const changed = { ...calendar, firstNight, everyWeeks: everyWeeks ?? calendar.everyWeeks };
  return withHolidays(changed, holidays ?? calendar.holidays.filter((date) => isLeagueNight(changed, date)));
}

/** A night that was moved by hand keeps its date, unless the change shifts its week. */
function replanWeeks(season: Season, calendar: Calendar, count: number, positionRounds: number[]): Week[] {
  const usual = planWeeks(season.calendar, season.weeks.length);
  return planWeeks(calendar, count, positionRounds).map((week, index) =>
    week.date === usual[index]?.date ? { ...week, date: season.weeks[index]!.date } : week,
  );
}

/** A new first night corrects every date. No other change to the calendar may move a week that has been bowled. */
export function checkBowledWeeksStay(before: Season, after: Season): void {
  const startsAnew =
    before.calendar.firstNight !== after.calendar.firstNight && before.weeks[0]!.date !== after.weeks[0]!.date;
  if (startsAnew) return;
  const moved = after.weeks
    .slice(0, lastWeekBegun(before))
    .find(({ number, date }) => date !== weekOf(before, number).date);
  if (!moved) return;
  const bowled = `Week ${moved.number} was bowled on ${weekOf(before, moved.number).date}, and this would move it to ${moved.date}.`;
  refuse("week_begun", `${bowled} If that night really moved, change its own date instead.`);
}

export function moveNight(season: Season, week: number, date: string): Season {
  const old = weekOf(season, week);
  return { ...season, weeks: season.weeks.with(week - 1, { ...old, date }) };
}

/** A new season with the same rules, teams and bowlers. Final averages become entering averages. */
export function nextSeason(
  figures: Figures,
  given: { name: string; startDate: string; weeks?: number },
  newId: NewId,
): Season {
  const { season } = figures;
  const { discipline, teamSize, gamesPerMatch, startTime, firstLane } = season;
  const { name, startDate, weeks: count = season.weeks.length } = given;
  const staying = season.teams.filter((team) => team.withdrawnFrom === null).sort((a, b) => a.number - b.number);
  const teams = new Map(
    staying.map((old, index) => [old.id, newTeam({ id: newId(), number: index + 1, name: old.name })]),
  );
  const members = figures
    .standings(season.weeks.length)
    .bowlers.map(({ id, name, average, group, teamId }, position) => {
      const team = teamId === null ? undefined : teams.get(teamId);
      const spells = team ? [{ fromWeek: 1, teamId: team.id, position }] : [];
      return newMember({ id, name, group, spells, enteringAverage: average });
    });
  const rules = { ...season.rules, splitAfterWeeks: season.rules.splitAfterWeeks.filter((week) => week < count) };
  const calendar = { ...weekly(startDate), everyWeeks: season.calendar.everyWeeks };
  const weeks = planWeeks(calendar, count, positionRoundsOf(season));
  const format = { discipline, teamSize, gamesPerMatch, startTime, firstLane };
  return drawSchedule(
    newSeason({ ...format, id: newId(), name, rules, calendar, weeks, members, teams: [...teams.values()] }),
    1,
    newId,
  );
}
