// These take several queries, so the league must be locked, be read at one instant, or have its version checked after.
import { inOrder } from "../../../league/season/order.js";
import type { Match, Season, Week } from "../../../league/season/season.js";
import { DisciplineName } from "../../../protocol/fields.js";
import type { Reader } from "../../platform/database/database.js";
import type { Match as MatchRow, Prisma } from "../../platform/database/generated/client.js";
import { reject } from "../../platform/http/rejection.js";
import {
  StoredCalendar,
  StoredCarried,
  StoredRules,
  StoredScope,
  StoredSides,
  StoredSpells,
  StoredStake,
  StoredWeekKind,
} from "./stored-json.js";

/** Prisma gives a date column as midnight in UTC. */
export const dayOf = (date: Date): string => date.toISOString().slice(0, 10);

export function matchOfRow({ id, week, lanes, sheetId, sides, date, postponed, stake }: MatchRow): Match {
  const match: Match = { id, week, lanes, sheetId, sides: StoredSides.parse(sides) };
  if (date) match.date = dayOf(date);
  if (postponed) match.postponed = true;
  if (stake) match.stake = StoredStake.parse(stake);
  return match;
}

const MATCHES_A_PAGE = 60;

/** Runs one step of a long read. */
type Pace = <T>(step: () => Promise<T>) => Promise<T>;

export async function loadWeeks(db: Reader, leagueId: string): Promise<Week[]> {
  const rows = await db.leagueWeek.findMany({
    where: { leagueId },
    omit: { leagueId: true },
    orderBy: { number: "asc" },
  });
  return rows.map(({ kind, discipline, ...week }) => ({
    ...week,
    date: dayOf(week.date),
    ...(kind && { kind: StoredWeekKind.parse(kind) }),
    ...(discipline && { discipline: DisciplineName.parse(discipline) }),
  }));
}

async function loadMatches(db: Reader, leagueId: string, pace: Pace, only: Prisma.MatchWhereInput): Promise<Match[]> {
  const matches: Match[] = [];
  for (;;) {
    const where = { ...only, leagueId, id: { gt: matches.at(-1)?.id } };
    const page = await pace(async () =>
      (await db.match.findMany({ where, orderBy: { id: "asc" }, take: MATCHES_A_PAGE })).map(matchOfRow),
    );
    matches.push(...page);
    if (page.length < MATCHES_A_PAGE) return matches;
  }
}

/** `only` leaves out the other matches. */
export async function loadSeason(
  db: Reader,
  id: string,
  pace: Pace = (step) => step(),
  only: Prisma.MatchWhereInput = {},
): Promise<Season | undefined> {
  const omit = { setupVersion: true, latestWeek: true, standingsBehindFrom: true } as const;
  const row = await db.league.findUnique({ where: { id }, omit });
  if (!row) return undefined;
  // One after another: `include` would send them all at once down the transaction's one connection.
  const own = { where: { leagueId: id }, omit: { leagueId: true } } as const;
  const weeks = await loadWeeks(db, id);
  const teams = await db.team.findMany(own);
  const members = await pace(() => db.member.findMany({ ...own, include: { bowler: true } }));
  const matches = await loadMatches(db, id, pace, only);
  const rollOffs = await db.rollOff.findMany(own);
  return inOrder({
    ...row,
    discipline: DisciplineName.parse(row.discipline),
    rules: StoredRules.parse(row.rules),
    calendar: StoredCalendar.parse(row.calendar),
    weeks,
    teams: teams.map(({ division, ...team }) => ({
      ...team,
      carried: StoredCarried.parse(team.carried),
      ...(division && { division }),
    })),
    members: members.map(({ bowler, spells, ...member }) => {
      return { ...member, name: bowler.name, spells: StoredSpells.parse(spells) };
    }),
    matches,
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
