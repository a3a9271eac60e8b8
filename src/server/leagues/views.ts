import { holidaysOf } from "../../league/calendar.js";
import { nextWeekOf, weekOf, type Figures } from "../../league/figures.js";
import { positionRoundsOf } from "../../league/plan.js";
import { pointsOnOffer } from "../../league/rules.js";
import { weekStatus } from "../../league/standings.js";
import type { DisciplineName } from "../../scoring/discipline.js";
import type { League, LeagueSummary, ScheduleWeek } from "../../protocol/league.js";
import type { Db } from "../database/database.js";

export async function listLeagues(db: Db): Promise<LeagueSummary[]> {
  const rows = await db.league.findMany({
    omit: { rules: true, setupVersion: true, firstLane: true, firstWeek: true },
    include: { weeks: { orderBy: { number: "asc" }, select: { date: true } } },
    orderBy: [{ locked: "asc" }, { name: "asc" }],
  });
  return rows.map(({ weeks, latestWeek, discipline, ...league }) => ({
    ...league,
    discipline: discipline as DisciplineName,
    weeks: weeks.length,
    week: latestWeek,
    startDate: weeks[0]!.date.toISOString().slice(0, 10),
  }));
}

/** A league's settings, with the rosters of one week. */
export function leagueView(figures: Figures, week = nextWeekOf(figures)): League {
  const { season, book } = figures;
  const { weeks, teams, members, matches, ...settings } = season;
  weekOf(season, week);
  return {
    ...settings,
    weeks: weeks.length,
    week: figures.latestWeek,
    nextWeek: nextWeekOf(figures),
    startDate: weekOf(season, 1).date,
    pointsOnOffer: pointsOnOffer(season.rules, season),
    holidays: holidaysOf(weeks),
    positionRounds: positionRoundsOf(season),
    teams: teams.map((team) => ({ ...team, bowlers: book.roster(Math.max(week, team.fromWeek), team.id) })),
    substitutes: book.roster(week, null),
  };
}

export function scheduleView(figures: Figures): ScheduleWeek[] {
  return figures.season.weeks.map(({ number: week, date, positionRound }) => ({
    week,
    date,
    positionRound,
    status: weekStatus(figures.matches(week)),
    matches: figures.matches(week).map(({ id, date, lanes, sheetId, status, sides }) => {
      return {
        id,
        date,
        lanes,
        sheetId,
        status,
        sides: sides.map(({ teamId, team, points }) => ({ teamId, team, points })),
      };
    }),
  }));
}
