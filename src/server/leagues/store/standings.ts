// The standings of every week up to the latest. They follow from the season, and are written with it.
import type { Figures } from "../../../league/results/figures.js";
import type { Standings } from "../../../league/results/results.js";
import type { Db } from "../../platform/database/database.js";
import type { BowlerStanding, TeamStanding } from "../../platform/database/generated/client.js";
import { differenceOf, saveDifference } from "./difference.js";

export async function writeStandings(db: Db, before: Figures | undefined, after: Figures): Promise<void> {
  const leagueId = after.season.id;
  const latestBefore = before?.latestWeek ?? 0;
  const firstReached = Math.min(after.changedFrom, latestBefore + 1, after.latestWeek + 1);
  for (let week = firstReached; week <= Math.max(latestBefore, after.latestWeek); week++) {
    const [was, now] = [savedIn(before, week), savedIn(after, week)];
    await saveDifference(
      differenceOf(teamRows(leagueId, was), teamRows(leagueId, now), ({ teamId }) => teamId),
      (rows) =>
        db.teamStanding.deleteMany({ where: { leagueId, week, teamId: { in: rows.map((row) => row.teamId) } } }),
      (data) => db.teamStanding.createMany({ data }),
    );
    await saveDifference(
      differenceOf(bowlerRows(leagueId, was), bowlerRows(leagueId, now), ({ bowlerId }) => bowlerId),
      (rows) =>
        db.bowlerStanding.deleteMany({ where: { leagueId, week, bowlerId: { in: rows.map((row) => row.bowlerId) } } }),
      (data) => db.bowlerStanding.createMany({ data }),
    );
  }
}

function savedIn(figures: Figures | undefined, week: number): Standings | undefined {
  if (!figures || week < figures.season.firstWeek || week > figures.latestWeek) return undefined;
  return figures.standings(week);
}

function teamRows(leagueId: string, standings: Standings | undefined): TeamStanding[] {
  if (!standings) return [];
  return standings.teams.map(({ id, place, won, lost, unearned, scratchPins, handicapPins }) => {
    return { leagueId, week: standings.week, teamId: id, place, won, lost, unearned, scratchPins, handicapPins };
  });
}

function bowlerRows(leagueId: string, standings: Standings | undefined): BowlerStanding[] {
  if (!standings) return [];
  return standings.bowlers.map(({ id, games, pins, average, handicap }) => {
    return { leagueId, week: standings.week, bowlerId: id, games, pins, average, handicap };
  });
}
