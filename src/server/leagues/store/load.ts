// These take several queries, so the league must be locked, or be read at one instant.
import type { Match, Season } from "../../../league/season/season.js";
import { DisciplineName } from "../../../protocol/fields.js";
import type { Reader } from "../../platform/database/database.js";
import type { Match as MatchRow } from "../../platform/database/generated/client.js";
import { reject } from "../../platform/http/rejection.js";
import { StoredCarried, StoredRules, StoredScope, StoredSides, StoredSpells } from "./stored-json.js";

/** Prisma gives a date column as midnight in UTC. */
export const dayOf = (date: Date): string => date.toISOString().slice(0, 10);

function matchOfRow({ id, week, lanes, sheetId, sides, date, postponed }: MatchRow): Match {
  const match: Match = { id, week, lanes, sheetId, sides: StoredSides.parse(sides) };
  if (date) match.date = dayOf(date);
  if (postponed) match.postponed = true;
  return match;
}

export async function loadSeason(db: Reader, id: string): Promise<Season | undefined> {
  const omit = { leagueId: true } as const;
  const row = await db.league.findUnique({
    where: { id },
    omit: { setupVersion: true, latestWeek: true },
    include: {
      weeks: { omit, orderBy: { number: "asc" } },
      teams: { omit, orderBy: [{ number: "asc" }, { fromWeek: "asc" }] },
      members: { omit, include: { bowler: true }, orderBy: { bowler: { name: "asc" } } },
      matches: { orderBy: [{ week: "asc" }, { lanes: "asc" }, { id: "asc" }] },
      overrides: { omit, orderBy: [{ week: "asc" }, { bowlerId: "asc" }] },
      adjustments: { omit, orderBy: [{ week: "asc" }, { id: "asc" }] },
      rollOffs: { omit, orderBy: [{ week: "asc" }, { scope: "asc" }] },
    },
  });
  if (!row) return undefined;
  return {
    ...row,
    discipline: DisciplineName.parse(row.discipline),
    rules: StoredRules.parse(row.rules),
    weeks: row.weeks.map((week) => ({ ...week, date: dayOf(week.date) })),
    teams: row.teams.map((team) => ({ ...team, carried: StoredCarried.parse(team.carried) })),
    members: row.members.map(({ bowler, spells, ...member }) => {
      return { ...member, name: bowler.name, spells: StoredSpells.parse(spells) };
    }),
    matches: row.matches.map(matchOfRow),
    rollOffs: row.rollOffs.map((rollOff) => ({ ...rollOff, scope: StoredScope.parse(rollOff.scope) })),
  };
}

/** Brings a season up to date when only scores have changed since, as when another server settled a game. */
export async function withNewerMatches(db: Reader, known: Season): Promise<Season | undefined> {
  const row = await db.league.findFirst({
    where: { id: known.id, setupVersion: { lte: known.version }, version: { gte: known.version } },
    select: { version: true, matches: { where: { version: { gt: known.version } } } },
  });
  if (!row) return undefined;
  const newer = new Map(row.matches.map((match) => [match.id, matchOfRow(match)]));
  return { ...known, version: row.version, matches: known.matches.map((match) => newer.get(match.id) ?? match) };
}

export async function leagueIdsOf(db: Reader, bowlerId: string): Promise<string[]> {
  const members = await db.member.findMany({ where: { id: bowlerId }, orderBy: { leagueId: "asc" } });
  return members.map(({ leagueId }) => leagueId);
}

export async function leagueOfMatch(db: Reader, id: string): Promise<string> {
  const match = await db.match.findFirst({ where: { id }, select: { leagueId: true } });
  return match?.leagueId ?? reject(404, "unknown_match", "There is no such match.");
}
