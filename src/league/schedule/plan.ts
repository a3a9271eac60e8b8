import { refuse } from "../../scoring/refusal.js";
import { weekOf, type Figures } from "../results/figures.js";
import { amendRules, type GivenRules } from "../season/rules.js";
import { isOnLanes, newMember, newSeason, newTeam, type Season } from "../season/season.js";
import { checkHolidays, holidaysOf, planWeeks } from "./calendar.js";
import { drawSchedule, isBegun, type NewId } from "./schedule.js";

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
  holidays?: string[];
  positionRounds?: number[];
}

export const positionRoundsOf = (season: Season): number[] =>
  season.weeks.filter((week) => week.positionRound).map((week) => week.number);

/** Changes the dates and the shape of a season. Only weeks that the change reaches are drawn again. */
export function changeCalendar(season: Season, change: CalendarChange, newId: NewId): Season {
  const { firstWeek = season.firstWeek, firstLane = season.firstLane, weeks: count = season.weeks.length } = change;
  const positionRounds = change.positionRounds ?? positionRoundsOf(season).filter((week) => week <= count);
  const planned = { ...season, firstWeek, firstLane, weeks: replanWeeks(season, change, count, positionRounds) };
  for (const week of positionRounds) weekOf(planned, week);
  const isKept = ({ week }: { week: number }): boolean => week >= firstWeek && week <= count;
  const cut = season.matches.find((match) => !isKept(match) && isBegun(match));
  if (cut) refuse("week_begun", `Week ${cut.week} has scores, so it must stay in the season.`);
  const lastBegun = Math.max(0, ...season.matches.filter(isBegun).map((match) => match.week));
  const reached = [
    ...planned.weeks
      .filter((week, index) => week.positionRound !== season.weeks[index]?.positionRound)
      .map((w) => w.number),
    ...(firstWeek < season.firstWeek ? [firstWeek] : []),
    ...(firstLane === season.firstLane ? [] : [lastBegun + 1]),
  ];
  const trimmed: Season = {
    ...planned,
    matches: season.matches.filter(isKept),
    overrides: season.overrides.filter(({ week }) => week <= count),
  };
  return reached.length === 0 ? trimmed : drawSchedule(trimmed, Math.min(...reached), newId);
}

/** A night that was moved by hand keeps its date, unless the change shifts its week. */
function replanWeeks(season: Season, change: CalendarChange, count: number, positionRounds: number[]): Season["weeks"] {
  const oldStart = weekOf(season, 1).date;
  const oldHolidays = holidaysOf(season.weeks);
  const { startDate = oldStart, holidays = oldHolidays } = change;
  checkHolidays(startDate, change.holidays ?? []);
  const usual = planWeeks(oldStart, season.weeks.length, { holidays: oldHolidays });
  return planWeeks(startDate, count, { holidays, positionRounds }).map((week, index) =>
    week.date === usual[index]?.date ? { ...week, date: season.weeks[index]?.date ?? week.date } : week,
  );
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
  const weeks = planWeeks(startDate, count, { positionRounds: positionRoundsOf(season) });
  const format = { discipline, teamSize, gamesPerMatch, startTime, firstLane };
  return drawSchedule(
    newSeason({ ...format, id: newId(), name, rules, weeks, members, teams: [...teams.values()] }),
    1,
    newId,
  );
}
