// These take several queries, so the league must be locked, or be read at one instant.
import { inOrder } from "../../../league/season/order.js";
import type { Match, Season } from "../../../league/season/season.js";
import { DisciplineName } from "../../../protocol/fields.js";
import type { Reader } from "../../platform/database/database.js";
import type { Match as MatchRow } from "../../platform/database/generated/client.js";
import { reject } from "../../platform/http/rejection.js";
import { StoredCalendar, StoredCarried, StoredRules, StoredScope, StoredSides, StoredSpells } from "./stored-json.js";

/** Prisma gives a date column as midnight in UTC. */
export const dayOf = (date: Date): string => date.toISOString().slice(0, 10);

function matchOfRow({ id, week, lanes, sheetId, sides, date, postponed }: MatchRow): Match {
  const match: Match = { id, week, lanes, sheetId, sides: StoredSides.parse(sides) };
  if (date) match.date = dayOf(date);
  if (postponed) match.postponed = true;
  return match;
}

export async function loadSeason(db: Reader, id: string): Promise<Season | undefined> {
  const row = await db.league.findUnique({ where: { id }, omit: { setupVersion: true, latestWeek: true } });
  if (!row) return undefined;
  // One after another: `include` would send them all at once down the transaction's one connection.
  const own = { where: { leagueId: id }, omit: { leagueId: true } } as const;
  const weeks = await db.leagueWeek.findMany({ ...own, orderBy: { number: "asc" } });
  const teams = await db.team.findMany(own);
  const members = await db.member.findMany({ ...own, include: { bowler: true } });
  const matches = await db.match.findMany({ where: own.where });
  const rollOffs = await db.rollOff.findMany(own);
  return inOrder({
    ...row,
    discipline: DisciplineName.parse(row.discipline),
    rules: StoredRules.parse(row.rules),
    calendar: StoredCalendar.parse(row.calendar),
    weeks: weeks.map((week) => ({ ...week, date: dayOf(week.date) })),
    teams: teams.map((team) => ({ ...team, carried: StoredCarried.parse(team.carried) })),
    members: members.map(({ bowler, spells, ...member }) => {
      return { ...member, name: bowler.name, spells: StoredSpells.parse(spells) };
    }),
    matches: matches.map(matchOfRow),
    overrides: await db.override.findMany(own),
    adjustments: await db.adjustment.findMany(own),
    rollOffs: rollOffs.map((rollOff) => ({ ...rollOff, scope: StoredScope.parse(rollOff.scope) })),
  });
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
