// The standings of every week up to the latest. They follow from the season, and are written with it.
import type { Figures } from "../../../league/results/figures.js";
import type { Standings } from "../../../league/results/results.js";
import type { Db } from "../../platform/database/database.js";
import type { BowlerStanding, TeamStanding } from "../../platform/database/generated/client.js";
import { differenceOf } from "./difference.js";

export async function writeStandings(db: Db, before: Figures | undefined, after: Figures): Promise<void> {
  const leagueId = after.season.id;
  const latestBefore = before?.latestWeek ?? 0;
  const firstReached = Math.min(after.changedFrom, latestBefore + 1, after.latestWeek + 1);
  const teams: TeamStanding[] = [];
  const bowlers: BowlerStanding[] = [];
  for (let week = firstReached; week <= Math.max(latestBefore, after.latestWeek); week++) {
    const [was, now] = [savedIn(before, week), savedIn(after, week)];
    teams.push(...differenceOf(teamRows(leagueId, was), teamRows(leagueId, now), ({ teamId }) => teamId).added);
    bowlers.push(
      ...differenceOf(bowlerRows(leagueId, was), bowlerRows(leagueId, now), ({ bowlerId }) => bowlerId).added,
    );

    const [teamsGone, bowlersGone] = [idsGone(was?.teams, now?.teams), idsGone(was?.bowlers, now?.bowlers)];
    if (teamsGone.length > 0)
      await db.teamStanding.deleteMany({ where: { leagueId, week, teamId: { in: teamsGone } } });
    if (bowlersGone.length > 0)
      await db.bowlerStanding.deleteMany({ where: { leagueId, week, bowlerId: { in: bowlersGone } } });
  }
  await upsertStandings(db, teams, bowlers);
}

function idsGone(before: { id: string }[] = [], after: { id: string }[] = []): string[] {
  const staying = new Set(after.map(({ id }) => id));
  return before.map(({ id }) => id).filter((id) => !staying.has(id));
}

/** This is on the path of every ball that ends a game. Prisma cannot upsert many rows, and is five times slower without. */
async function upsertStandings(db: Db, teams: TeamStanding[], bowlers: BowlerStanding[]): Promise<void> {
  if (teams.length > 0) {
    await db.$executeRaw`
      INSERT INTO "TeamStanding" SELECT * FROM jsonb_populate_recordset(NULL::"TeamStanding", ${JSON.stringify(teams)}::text::jsonb)
      ON CONFLICT ("leagueId", week, "teamId") DO UPDATE SET place = excluded.place, won = excluded.won, lost = excluded.lost,
        unearned = excluded.unearned, "scratchPins" = excluded."scratchPins", "handicapPins" = excluded."handicapPins"`;
  }
  if (bowlers.length > 0) {
    await db.$executeRaw`
      INSERT INTO "BowlerStanding" SELECT * FROM jsonb_populate_recordset(NULL::"BowlerStanding", ${JSON.stringify(bowlers)}::text::jsonb)
      ON CONFLICT ("leagueId", week, "bowlerId") DO UPDATE SET games = excluded.games, pins = excluded.pins,
        average = excluded.average, handicap = excluded.handicap`;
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
