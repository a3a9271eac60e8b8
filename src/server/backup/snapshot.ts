import { refuse } from "../../scoring/refusal.js";
import { newId, type Database } from "../platform/database/database.js";
import { appliedMigrations, type Migration } from "../platform/database/migrations.js";
import { SCRATCH_PREFIX } from "../platform/database/scratch.js";
import { probeTables } from "../platform/database/soundness.js";
import { quotedName, sqlOf, type Sql } from "../platform/database/sql.js";
import { listOf, tablesOf } from "./tables.js";

export interface Table {
  name: string;
  /** How many blocks of 8 KB it had. */
  blocks: number;
  /** SQL for what a row's JSON takes up on disk, without fetching it. Null where it has none. */
  jsonBytes: string | null;
}

/** Every table as it stood at one instant. */
export interface Snapshot {
  takenAt: Date;
  /** Those that had made the tables. */
  migrations: Migration[];
  tables: Table[];
  query: Sql["query"];
  /** SQL for the rows that lay between two places on disk, each as the JSON `value`. */
  rowsOf(table: string, from: string, to: string): string;
}

/** Lends a snapshot to `read`. */
export type SnapshotSource = <T>(read: (snapshot: Snapshot) => Promise<T>) => Promise<T>;

const presentRows = (table: string, from: string, to: string): string =>
  `SELECT to_jsonb(t.*) AS value FROM ${quotedName(table)} t WHERE ctid >= '${from}' AND ctid < '${to}'`;

/** For a transaction that sees no other's changes. */
export async function snapshotWithin(sql: Sql): Promise<Snapshot> {
  const migrations = await appliedMigrations(sql);
  const names = await tablesOf(sql, migrations);
  if (names.length === 0) refuse("no_data", "There is no Pindeck data in that database.");
  await sql.script(`LOCK TABLE ${listOf(names)} IN ACCESS SHARE MODE`);
  await probeTables(sql);
  const tables = await sql.query<Table>(
    `SELECT relname::text AS name, (pg_relation_size(oid) / current_setting('block_size')::int)::int AS blocks,
       (SELECT string_agg(format('coalesce(pg_column_size(%I), 0)', attname), ' + ') FROM pg_attribute
        WHERE attrelid = pg_class.oid AND atttypid = 'jsonb'::regtype) AS "jsonBytes"
     FROM pg_class WHERE oid IN (SELECT to_regclass(unnest($1::text[]))) ORDER BY 1`,
    [names.map(quotedName)],
  );
  // Tables that were made since the transaction began would seem empty to it.
  if (tables.length < names.length) refuse("restored_meanwhile", "A restore was under way. Take the backup again.");
  return { takenAt: new Date(), migrations, tables, query: sql.query, rowsOf: presentRows };
}

function inOneTransaction(database: Database): SnapshotSource {
  return (read) => database.withSql(async (sql) => read(await snapshotWithin(sql)), "RepeatableRead");
}

/**
 * With one connection, a long transaction would keep every ball waiting. So the tables are read between balls. Rows
 * written since the snapshot are passed over, and a trigger keeps those that they replaced.
 */
function betweenBalls(database: Database): SnapshotSource {
  return async (read) => {
    const schema = `${SCRATCH_PREFIX}${newId()}`;
    const snapshot = await database.withSql((sql) => keepReplacedRows(sql, schema));
    const sql = sqlOf(database.prisma);
    try {
      return await read({ ...snapshot, query: sql.query });
    } finally {
      await sql.script(`DROP SCHEMA IF EXISTS ${schema} CASCADE`);
    }
  };
}

async function keepReplacedRows(sql: Sql, schema: string): Promise<Snapshot> {
  const snapshot = await snapshotWithin(sql);
  const [now] = await sql.query<{ id: string }>("SELECT pg_current_xact_id()::xid::text AS id");
  const isOld = (row: string): string => `age(${row}.xmin) > age('${now!.id}'::xid)`;
  const triggers = snapshot.tables.map(
    ({ name }) =>
      `CREATE TRIGGER ${schema} AFTER UPDATE OR DELETE ON ${quotedName(name)}
       FOR EACH ROW WHEN (${isOld("OLD")}) EXECUTE FUNCTION ${schema}.keep()`,
  );
  await sql.script(`
    CREATE SCHEMA ${schema};
    CREATE TABLE ${schema}.replaced (source text, place tid, value jsonb, PRIMARY KEY (source, place));
    CREATE FUNCTION ${schema}.keep() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
      INSERT INTO ${schema}.replaced VALUES (TG_TABLE_NAME, OLD.ctid, to_jsonb(OLD));
      RETURN NULL;
    END $$;
    ${triggers.join(";")}`);
  return {
    ...snapshot,
    rowsOf: (table, from, to) => `${presentRows(table, from, to)} AND ${isOld("t")} UNION ALL
      SELECT value FROM ${schema}.replaced WHERE source = '${table}' AND place >= '${from}' AND place < '${to}'`,
  };
}

export const snapshotsOf = (database: Database): SnapshotSource =>
  database.oneConnection ? betweenBalls(database) : inOneTransaction(database);
