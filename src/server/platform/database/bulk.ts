// Writes many rows with one statement and one value. Prisma cannot update or upsert many rows that differ, and takes
// several times as long to insert them, all of which the lanes would wait for.
import type { Db } from "./database.js";
import type { Prisma } from "./generated/client.js";
import { quotedName } from "./sql.js";

export type Table = Prisma.ModelName;

type Columns<Name extends Table> = Prisma.TypeMap["model"][Name]["payload"]["scalars"];

/** A date goes as its ISO text, and JSON as it is. */
export type Row<Name extends Table> = {
  [Column in keyof Columns<Name>]?: Prisma.JsonValue extends Columns<Name>[Column]
    ? object | string | null
    : Date extends Columns<Name>[Column]
      ? string | null
      : Columns<Name>[Column];
};

const KEYS = {
  LeagueWeek: ["leagueId", "number"],
  Team: ["leagueId", "id"],
  Member: ["leagueId", "id"],
  Match: ["leagueId", "id"],
  Override: ["leagueId", "week", "bowlerId"],
  Adjustment: ["leagueId", "id"],
  RollOff: ["leagueId", "week", "scope"],
  TeamStanding: ["leagueId", "week", "teamId"],
  BowlerStanding: ["leagueId", "week", "bowlerId"],
  LeagueChange: ["id"],
  LedgerEntry: ["id"],
  Sheet: ["id"],
  TournamentPart: ["tournamentId", "kind", "key"],
} satisfies { [Name in Table]?: (keyof Columns<Name>)[] };

export type BulkTable = keyof typeof KEYS;

export const keyOf = <Name extends BulkTable>(table: Name, row: Row<Name>): string =>
  KEYS[table].map((column) => row[column as keyof typeof row]).join(" ");

const listOf = (columns: string[], prefix = ""): string => columns.map((name) => prefix + quotedName(name)).join(", ");

const given = (table: BulkTable): string => `jsonb_populate_recordset(NULL::"${table}", $1::text::jsonb) given`;

const sameKey = (table: BulkTable): string => `(${listOf(KEYS[table], "saved.")}) = (${listOf(KEYS[table], "given.")})`;

/** Every row must have the columns of the first. */
async function run(db: Db, rows: object[], statement: (columns: string[]) => string): Promise<void> {
  if (rows[0]) await db.$executeRawUnsafe(statement(Object.keys(rows[0])), JSON.stringify(rows));
}

const insertion = (table: BulkTable, columns: string[]): string =>
  `INSERT INTO "${table}" (${listOf(columns)}) SELECT ${listOf(columns)} FROM ${given(table)}
   ON CONFLICT (${listOf(KEYS[table])})`;

/** A row whose key is there already is passed over. */
export function insertRows<Name extends BulkTable>(db: Db, table: Name, rows: Row<Name>[]): Promise<void> {
  return run(db, rows, (columns) => `${insertion(table, columns)} DO NOTHING`);
}

export function upsertRows<Name extends BulkTable>(db: Db, table: Name, rows: Row<Name>[]): Promise<void> {
  return run(db, rows, (columns) => {
    return `${insertion(table, columns)} DO UPDATE SET (${listOf(columns)}) = ROW(${listOf(columns, "excluded.")})`;
  });
}

export function updateRows<Name extends BulkTable>(db: Db, table: Name, rows: Row<Name>[]): Promise<void> {
  return run(db, rows, (columns) => {
    const changes = `(${listOf(columns)}) = ROW(${listOf(columns, "given.")})`;
    return `UPDATE "${table}" saved SET ${changes} FROM ${given(table)} WHERE ${sameKey(table)}`;
  });
}

export function deleteRows<Name extends BulkTable>(db: Db, table: Name, rows: Row<Name>[]): Promise<void> {
  const keys = rows.map((row) => Object.fromEntries(KEYS[table].map((name) => [name, row[name as keyof typeof row]])));
  return run(db, keys, () => `DELETE FROM "${table}" saved USING ${given(table)} WHERE ${sameKey(table)}`);
}
