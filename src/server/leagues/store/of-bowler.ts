// One bowler's part in their leagues, read from the rows that name them. Whole seasons would not fit in memory.
import type { Season } from "../../../league/season/season.js";
import type { BowlerLeague } from "../../../protocol/leagues/match.js";
import { DisciplineName } from "../../../protocol/fields.js";
import type { Reader } from "../../platform/database/database.js";
import type { League, Prisma } from "../../platform/database/generated/client.js";
import { loadWeeks, matchOfRow } from "./load.js";
import { StoredRules, StoredSpells } from "./stored-json.js";

export const leagueRowsOf = (db: Reader, bowlerId: string): Promise<League[]> =>
  db.league.findMany({ where: { members: { some: { id: bowlerId } } }, orderBy: { id: "asc" } });

/** Finds the matches in which a bowler has a line. */
export const matchesNaming = (bowlerId: string): Prisma.MatchWhereInput => ({
  sides: { array_contains: [{ lines: [{ bowlerId }] }] },
});

/** A league's weeks and rules, with only the matches in which the bowler has a line. */
export async function partOfSeason(
  db: Reader,
  { id: leagueId, discipline, rules }: League,
  bowlerId: string,
): Promise<Pick<Season, "id" | "discipline" | "weeks" | "rules" | "matches">> {
  const rows = await db.match.findMany({
    where: { leagueId, ...matchesNaming(bowlerId) },
    orderBy: [{ week: "asc" }, { lanes: "asc" }, { id: "asc" }],
  });
  return {
    id: leagueId,
    discipline: DisciplineName.parse(discipline),
    weeks: await loadWeeks(db, leagueId),
    rules: StoredRules.parse(rules),
    matches: rows.map(matchOfRow),
  };
}

/** Where the bowler stands in these leagues, by their saved standings. One whose standings are behind is left out. */
export async function savedStandingsOf(
  db: Reader,
  bowlerId: string,
  given: League[],
): Promise<Omit<BowlerLeague, "next">[]> {
  const leagues = given.filter(({ standingsBehindFrom }) => standingsBehindFrom === null);
  const members = await db.member.findMany({ where: { id: bowlerId } });
  const latest = leagues.map(({ id: leagueId, name, latestWeek: week }) => {
    const spells = StoredSpells.parse(members.find((member) => member.leagueId === leagueId)?.spells ?? []);
    return { leagueId, name, week, teamId: spells.findLast(({ fromWeek }) => fromWeek <= week)?.teamId ?? "" };
  });
  const standings = await db.bowlerStanding.findMany({
    where: { OR: latest.map(({ leagueId, week }) => ({ leagueId, week, bowlerId })) },
  });
  const teams = await db.team.findMany({
    where: { OR: latest.map(({ leagueId, week, teamId }) => ({ leagueId, id: teamId, fromWeek: { lte: week } })) },
  });
  const places = await db.teamStanding.findMany({
    where: { OR: latest.map(({ leagueId, week, teamId }) => ({ leagueId, week, teamId })) },
  });

  return latest.flatMap(({ leagueId, name }) => {
    const inLeague = (row: { leagueId: string }): boolean => row.leagueId === leagueId;
    const [standing, team, place] = [standings.find(inLeague), teams.find(inLeague), places.find(inLeague)];
    if (!standing) return [];
    const { games, average, handicap } = standing;
    const onTeam = { teamId: team?.id ?? null, team: (place && team?.name) ?? null, place: place?.place ?? null };
    return { leagueId, league: name, ...onTeam, games, average, handicap };
  });
}
