import { refuse } from "../../scoring/refusal.js";
import { weekOf, type Figures } from "../results/figures.js";
import { lastWeekBegun } from "../season/dates.js";
import { disciplineIn } from "../season/occasions.js";
import { amendRules } from "../season/resolve-rules.js";
import type { GivenRules } from "../season/rules.js";
import {
  isOnLanes,
  newMember,
  newSeason,
  newTeam,
  type Calendar,
  type Match,
  type Season,
  type Week,
} from "../season/season.js";
import { isLeagueNight, planWeeks, weekly, withNights, type SpecialWeek } from "./calendar.js";
import { isBegun, type NewId } from "./pairing.js";
import { drawOverPlaces, drawSchedule } from "./schedule.js";

type Settings = Partial<
  Pick<Season, "name" | "startTime" | "teamSize" | "gamesPerMatch" | "locked" | "officers" | "certification" | "note">
>;

export const FORMAT_STANDS = "A league cannot change to or from Scotch doubles or Baker once there are scores.";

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
  const isNewFormat = (rules?.format ?? season.rules.format) !== season.rules.format;
  if (isNewFormat && season.matches.some(isBegun)) refuse("season_begun", FORMAT_STANDS);
  const unlined = (match: Match): Match => ({
    ...match,
    sides: match.sides.map(({ partners, ...side }) => ({ ...side, lines: [] })),
  });
  const matches = reshaped || isNewFormat ? season.matches.map(unlined) : season.matches;
  return { ...changed, matches, rules: amendRules(season.rules, rules ?? {}, changed) };
}

export interface CalendarChange extends Partial<Pick<Season, "firstWeek" | "firstLane">> {
  startDate?: string;
  weeks?: number;
  everyWeeks?: number;
  holidays?: string[];
  doubleHeaders?: string[];
  positionRounds?: number[];
  specialWeeks?: SpecialWeek[];
}

export const positionRoundsOf = (season: Season): number[] =>
  season.weeks.filter((week) => week.positionRound).map((week) => week.number);

export const specialWeeksOf = ({ weeks }: Season): SpecialWeek[] =>
  weeks.flatMap(({ number: week, kind, discipline }) =>
    kind ? { week, kind, ...(discipline && { discipline }) } : [],
  );

/** Changes the dates and the shape of a season. Only weeks that the change reaches are drawn again. */
export function changeCalendar(season: Season, change: CalendarChange, newId: NewId): Season {
  const { firstWeek = season.firstWeek, firstLane = season.firstLane, weeks: count = season.weeks.length } = change;
  const positionRounds = change.positionRounds ?? positionRoundsOf(season).filter((week) => week <= count);
  const special = change.specialWeeks ?? specialWeeksOf(season).filter(({ week }) => week <= count);
  const calendar = calendarAfter(season, change);
  const planned = {
    ...season,
    firstWeek,
    firstLane,
    calendar,
    weeks: keepingMovedNights(season, planWeeks(calendar, count, positionRounds, special)),
  };
  checkBowledWeeksStay(season, planned);
  for (const week of [...positionRounds, ...special.map((one) => one.week)]) weekOf(planned, week);
  checkDisciplinesStay(season, planned);
  const isKept = ({ week }: { week: number }): boolean => week >= firstWeek && week <= count;
  const cut = season.matches.find((match) => !isKept(match) && isBegun(match));
  if (cut) refuse("week_begun", `Week ${cut.week} has scores, so it must stay in the season.`);
  const reached = [
    ...planned.weeks.filter((week, index) => !isOfSameKind(week, season.weeks[index])).map((w) => w.number),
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

const isOfSameKind = (week: Week, other?: Week): boolean =>
  week.positionRound === other?.positionRound && week.kind === other.kind;

export function checkDisciplinesStay(before: Season, after: Season): void {
  const { week } =
    before.matches.find((one) => isBegun(one) && disciplineIn(before, one.week) !== disciplineIn(after, one.week)) ??
    {};
  if (week) refuse("week_begun", `Week ${week} has scores, so its discipline cannot change.`);
}

function calendarAfter({ calendar, weeks }: Season, change: CalendarChange): Calendar {
  const { startDate, everyWeeks, holidays, doubleHeaders } = change;
  // The date to which week 1 was moved says nothing of the league's own day.
  const isMovedNight = startDate === weeks[0]!.date && !isLeagueNight(calendar, startDate);
  const firstNight = startDate && !isMovedNight ? startDate : calendar.firstNight;
  const changed = { ...calendar, firstNight, everyWeeks: everyWeeks ?? calendar.everyWeeks };
  const kept = (dates: string[] = []): string[] => dates.filter((date) => isLeagueNight(changed, date));
  return withNights(changed, holidays ?? kept(calendar.holidays), doubleHeaders ?? kept(calendar.doubleHeaders));
}

/** A night that was moved by hand keeps its date, unless the change shifts its week. */
function keepingMovedNights(season: Season, planned: Week[]): Week[] {
  const usual = planWeeks(season.calendar, season.weeks.length);
  return planned.map((week, index) =>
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
  const { discipline, teamSize, gamesPerMatch, startTime, firstLane, officers, certification } = season;
  const { name, startDate, weeks: count = season.weeks.length } = given;
  const staying = season.teams.filter((team) => team.withdrawnFrom === null).sort((a, b) => a.number - b.number);
  const teams = new Map(
    staying.map(({ id, name, division }, index) => [
      id,
      newTeam({ id: newId(), number: index + 1, name, ...(division && { division }) }),
    ]),
  );
  const members = figures
    .standings(season.weeks.length)
    .bowlers.map(({ id, name, average, pins, games, group, teamId }, position) => {
      const team = teamId === null ? undefined : teams.get(teamId);
      const spells = team ? [{ fromWeek: 1, teamId: team.id, position }] : [];
      return newMember({ id, name, group, spells, enteringAverage: games > 0 ? Math.floor(pins / games) : average });
    });
  const rules = { ...season.rules, splitAfterWeeks: season.rules.splitAfterWeeks.filter((week) => week < count) };
  const calendar = { ...weekly(startDate), everyWeeks: season.calendar.everyWeeks };
  const weeks = planWeeks(calendar, count, positionRoundsOf(season), specialWeeksOf(season));
  const format = { discipline, teamSize, gamesPerMatch, startTime, firstLane, officers, certification };
  return drawSchedule(
    newSeason({ ...format, id: newId(), name, rules, calendar, weeks, members, teams: [...teams.values()] }),
    1,
    newId,
  );
}
