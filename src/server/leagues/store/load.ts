import type { Match, Season } from "../../../league/season/season.js";
import type { Db } from "../../platform/database/database.js";
import { Prisma } from "../../platform/database/generated/client.js";

type MatchRow = Omit<Match, "date" | "postponed"> & { date: string | null; postponed: boolean | null };

const matchOfRow = ({ date, postponed, ...match }: MatchRow): Match => ({
  ...match,
  ...(date && { date }),
  ...(postponed && { postponed }),
});

/** The rows of one of league `l`'s tables, as a JSON list. */
const listOf = (table: Prisma.ModelName, order: string, where = Prisma.empty): Prisma.Sql => Prisma.sql`(
  SELECT coalesce(jsonb_agg(to_jsonb(t) - 'leagueId' - 'version' ORDER BY ${Prisma.raw(order)}), '[]')
  FROM ${Prisma.raw(`"${table}"`)} t WHERE t."leagueId" = l.id ${where})`;

/** Reads a whole season in one statement, so that it is all of one version even outside a transaction. */
export async function loadSeason(db: Db, id: string): Promise<Season | undefined> {
  const [row] = await db.$queryRaw<{ season: string }[]>`
    SELECT (to_jsonb(l) - 'setupVersion' - 'latestWeek' || jsonb_build_object(
      'weeks', ${listOf("LeagueWeek", "number")},
      'teams', ${listOf("Team", `number, "fromWeek"`)},
      'matches', ${listOf("Match", "week, lanes, id")},
      'overrides', ${listOf("Override", `week, "bowlerId"`)},
      'adjustments', ${listOf("Adjustment", "week, id")},
      'rollOffs', ${listOf("RollOff", "week, scope")},
      'members', (
        SELECT coalesce(jsonb_agg(to_jsonb(m) - 'leagueId' || jsonb_build_object('name', b.name) ORDER BY b.name), '[]')
        FROM "Member" m JOIN "Bowler" b USING (id) WHERE m."leagueId" = l.id)
    ))::text AS season
    FROM "League" l WHERE l.id = ${id}`;
  if (!row) return undefined;
  const season: Omit<Season, "matches"> & { matches: MatchRow[] } = JSON.parse(row.season);
  return { ...season, matches: season.matches.map(matchOfRow) };
}

/** Brings a season up to date when only scores have changed since, as when another server settled a game. */
export async function withNewerMatches(db: Db, known: Season): Promise<Season | undefined> {
  const [row] = await db.$queryRaw<{ version: number; matches: string }[]>`
    SELECT version, ${listOf("Match", "id", Prisma.sql`AND t.version > ${known.version}`)}::text AS matches
    FROM "League" l WHERE l.id = ${known.id} AND ${known.version} BETWEEN l."setupVersion" AND l.version`;
  if (!row) return undefined;
  const rows: MatchRow[] = JSON.parse(row.matches);
  const newer = new Map(rows.map((match) => [match.id, matchOfRow(match)]));
  return { ...known, version: row.version, matches: known.matches.map((match) => newer.get(match.id) ?? match) };
}
