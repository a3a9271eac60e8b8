import { nextWeekOf, weekOf, type Figures } from "../../league/results/figures.js";
import { weekStatus } from "../../league/results/standings.js";
import { positionRoundsOf, specialWeeksOf } from "../../league/schedule/plan.js";
import { pointsOnOffer } from "../../league/season/rules.js";
import type { Calendar } from "../../league/season/season.js";
import { DisciplineName } from "../../protocol/fields.js";
import type { League, LeagueSummary, ScheduleWeek } from "../../protocol/leagues/league.js";
import type { Reader } from "../platform/database/database.js";
import { dayOf } from "./store/load.js";
import { StoredCalendar } from "./store/stored-json.js";

export async function listLeagues(db: Reader): Promise<LeagueSummary[]> {
  const rows = await db.league.findMany({
    omit: {
      rules: true,
      places: true,
      setupVersion: true,
      firstLane: true,
      firstWeek: true,
      standingsBehindFrom: true,
      officers: true,
      certification: true,
      note: true,
    },
    include: { weeks: { where: { number: 1 }, select: { date: true } }, _count: { select: { weeks: true } } },
    orderBy: [{ locked: "asc" }, { name: "asc" }],
  });
  return rows.map(({ weeks, _count, latestWeek, discipline, calendar, ...league }) => ({
    ...league,
    ...usualNightsOf(StoredCalendar.parse(calendar)),
    discipline: DisciplineName.parse(discipline),
    weeks: _count.weeks,
    week: latestWeek,
    startDate: dayOf(weeks[0]!.date),
  }));
}

const usualNightsOf = ({ firstNight, everyWeeks }: Calendar): Pick<Calendar, "firstNight" | "everyWeeks"> => ({
  firstNight,
  everyWeeks,
});

/** A league's settings, with the rosters of one week. */
export function leagueView(figures: Figures, week = nextWeekOf(figures)): League {
  const { season, lookup } = figures;
  const { weeks, teams, members, matches, calendar, places, ...settings } = season;
  weekOf(season, week);
  return {
    ...settings,
    weeks: weeks.length,
    week: figures.latestWeek,
    nextWeek: nextWeekOf(figures),
    startDate: weekOf(season, 1).date,
    pointsOnOffer: pointsOnOffer(season.rules, season),
    ...calendar,
    doubleHeaders: calendar.doubleHeaders ?? [],
    positionRounds: positionRoundsOf(season),
    specialWeeks: specialWeeksOf(season),
    teams: teams.map(({ place, ...team }) => ({
      ...team,
      bowlers: lookup.roster(Math.max(week, team.fromWeek), team.id),
    })),
    substitutes: lookup.roster(week, null),
  };
}

export function scheduleView(figures: Figures): ScheduleWeek[] {
  return figures.season.weeks.map(({ number: week, ...night }) => ({
    week,
    ...night,
    status: weekStatus(figures.matches(week)),
    matches: figures.matches(week).map(({ id, date, lanes, sheetId, status, kind, occasion, sides }) => {
      return {
        id,
        date,
        lanes,
        sheetId,
        status,
        kind,
        occasion,
        sides: sides.map(({ teamId, team, points }) => ({ teamId, team, points })),
      };
    }),
  }));
}
