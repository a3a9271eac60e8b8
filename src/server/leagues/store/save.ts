import { isDeepStrictEqual } from "node:util";
import { differsOnlyInMatches, type Figures } from "../../../league/results/figures.js";
import type { Standings } from "../../../league/results/results.js";
import type { Db } from "../../platform/database/database.js";
import { Prisma } from "../../platform/database/generated/client.js";
import { runSteps, type Step } from "../../platform/database/steps.js";

/** One of a league's tables, with the columns of its key after `leagueId`. */
interface Table {
  name: Prisma.ModelName;
  key: string[];
  columns: object;
}

interface Difference {
  table: Table;
  written: object[];
  deleted: object[];
}

const table = (name: Prisma.ModelName, ...key: string[]): Table => ({
  name,
  key,
  columns: Prisma[`${name}ScalarFieldEnum`],
});

const leagues = table("League", "id");

const seasonTables = {
  weeks: table("LeagueWeek", "number"),
  teams: table("Team", "id"),
  members: table("Member", "id"),
  matches: table("Match", "id"),
  overrides: table("Override", "week", "bowlerId"),
  adjustments: table("Adjustment", "id"),
  rollOffs: table("RollOff", "week", "scope"),
};

const teamStandings = table("TeamStanding", "week", "teamId");
const bowlerStandings = table("BowlerStanding", "week", "bowlerId");

/** Writes the rows in which two states of a league differ, standings included, and answers whether there were any. */
export async function saveLeague(db: Db, before: Figures | undefined, after: Figures): Promise<boolean> {
  const steps = leagueSteps(before, after);
  if (steps.length > 0) await runSteps(db, steps);
  return steps.length > 0;
}

export function leagueSteps(before: Figures | undefined, after: Figures): Step[] {
  const { weeks, teams, members, matches, overrides, adjustments, rollOffs, version, ...settings } = after.season;
  const entered = (Object.keys(seasonTables) as (keyof typeof seasonTables)[])
    .map((part) => differenceOf(seasonTables[part], before?.season[part] ?? [], after.season[part]))
    .filter(({ written, deleted }) => written.length + deleted.length > 0);
  const sameSettings = before && isDeepStrictEqual({ ...before.season, ...settings }, before.season);
  if (sameSettings && entered.length === 0) return [];

  const setupMoved = !before || !differsOnlyInMatches(before.season, after.season);
  const league = { ...settings, version, setupVersion: version, latestWeek: after.latestWeek };
  return [
    upsert(leagues, [league], setupMoved ? [] : ["setupVersion"]),
    ...[...entered, ...standingDifferences(before, after)].flatMap((one) => stepsOf(one, settings.id, version)),
  ];
}

function differenceOf(table: Table, before: object[], after: object[]): Difference {
  if (before === after) return { table, written: [], deleted: [] };
  const keyOf = (row: object): string => table.key.map((column) => row[column as keyof object]).join(" ");
  const moved = (rows: object[], others: object[]): object[] => rows.filter((row, index) => row !== others[index]);
  const old = new Map(moved(before, after).map((row) => [keyOf(row), row]));
  const written = moved(after, before).filter((row) => {
    const was = old.get(keyOf(row));
    old.delete(keyOf(row));
    return !isDeepStrictEqual(was, row);
  });
  return { table, written, deleted: [...old.values()] };
}

/** Standings are kept for every week up to the latest. */
function standingDifferences(before: Figures | undefined, after: Figures): Difference[] {
  const from = Math.min(after.changedFrom, (before?.latestWeek ?? 0) + 1, after.latestWeek + 1);
  const [old, now] = [before, after].map(
    (figures) =>
      figures?.season.weeks
        .slice(Math.max(from, figures.season.firstWeek) - 1, figures.latestWeek)
        .map((week) => figures.standings(week.number)) ?? [],
  );
  const difference = (table: Table, rowsOf: (standings: Standings) => object[]): Difference => {
    const [was, is] = [old, now].map((weeks) => weeks?.flatMap(rowsOf) ?? []) as [object[], object[]];
    // Most rows are as they were and where they were, and this is the quick way to pass over them.
    return differenceOf(
      table,
      was,
      is.map((row, index) => (sameValues(row, was[index]) ? was[index]! : row)),
    );
  };
  return [difference(teamStandings, teamRows), difference(bowlerStandings, bowlerRows)];
}

function sameValues(row: object, other: object | undefined): boolean {
  if (!other) return false;
  for (const column in row) if (row[column as keyof object] !== other[column as keyof object]) return false;
  return true;
}

function teamRows({ week, teams }: Standings): object[] {
  return teams.map(({ id, place, won, lost, unearned, scratchPins, handicapPins }) => {
    return { week, teamId: id, place, won, lost, unearned, scratchPins, handicapPins };
  });
}

function bowlerRows({ week, bowlers }: Standings): object[] {
  return bowlers.map(({ id, games, pins, average, handicap }) => ({
    week,
    bowlerId: id,
    games,
    pins,
    average,
    handicap,
  }));
}

const quoted = (names: string[], prefix = ""): Prisma.Sql =>
  Prisma.raw(names.map((name) => `${prefix}"${name}"`).join());

function recordsOf({ name }: Table, rows: object[]): Prisma.Sql {
  return Prisma.sql`jsonb_populate_recordset(NULL::${quoted([name])}, ${JSON.stringify(rows)}::text::jsonb)`;
}

function stepsOf({ table, written, deleted }: Difference, leagueId: string, version: number): Prisma.Sql[] {
  const key = quoted(table.key);
  const stamped = written.map((row) => ({ ...row, leagueId, version }));
  const steps = written.length > 0 ? [upsert({ ...table, key: ["leagueId", ...table.key] }, stamped)] : [];
  if (deleted.length === 0) return steps;
  const gone = Prisma.sql`SELECT ${key} FROM ${recordsOf(table, deleted)}`;
  return [
    ...steps,
    Prisma.sql`DELETE FROM ${quoted([table.name])} WHERE "leagueId" = ${leagueId} AND (${key}) IN (${gone})`,
  ];
}

function upsert(table: Table, rows: object[], untouched: string[] = []): Prisma.Sql {
  const columns = Object.keys(table.columns).filter((column) => ![...table.key, ...untouched].includes(column));
  return Prisma.sql`
    INSERT INTO ${quoted([table.name])} SELECT * FROM ${recordsOf(table, rows)}
    ON CONFLICT (${quoted(table.key)}) DO UPDATE SET (${quoted(columns)}) = ROW(${quoted(columns, "excluded.")})`;
}
