import { refuse } from "../../scoring/refusal.js";
import type { Sql } from "../platform/database/database.js";
import { migrate, readMigrations, type Migration } from "../platform/database/migrations.js";
import { migrationsOf, readBackup, refuseDamaged, type BackupSource, type Header, type Page } from "./format.js";
import { enumsOf, quotedName, tablesOf } from "./tables.js";

/** Reads a backup through, so that a bad one is refused before any database is touched. */
export async function checkBackup(source: BackupSource, known = readMigrations()): Promise<Header> {
  const header = await readBackup(source);
  migrationsOf(header, known);
  return header;
}

async function dropIfUnused(sql: Sql, known: Migration[]): Promise<void> {
  const tables = await tablesOf(sql, known);
  const all = tables.map(quotedName).join(", ");
  await sql.script(`LOCK TABLE ${all}`);
  for (const table of tables.filter((name) => name === "Sheet" || name === "League")) {
    if ((await sql.query(`SELECT 1 FROM ${quotedName(table)} LIMIT 1`)).length === 0) continue;
    const advice = "Restore into a new data folder or an empty database.";
    refuse("database_in_use", `This database already holds games or leagues, which would be lost. ${advice}`);
  }
  await sql.script(`DROP TABLE ${all}; DELETE FROM _prisma_migrations`);
  for (const name of await enumsOf(sql, known)) await sql.script(`DROP TYPE ${quotedName(name)}`);
}

/** Lets rows go in in any order. Putting the foreign keys back checks every one of them. */
async function withoutForeignKeys(sql: Sql, tables: string[], load: () => Promise<unknown>): Promise<void> {
  const keys = await sql.query<{ drop: string; add: string }>(
    `SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname) AS drop,
            format('ALTER TABLE %s ADD CONSTRAINT %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) AS add
     FROM pg_constraint WHERE contype = 'f' AND conrelid::regclass::text = ANY($1::text[])`,
    [tables.map(quotedName)],
  );
  for (const key of keys) await sql.script(key.drop);
  await load();
  for (const key of keys) await sql.script(key.add);
}

async function insert(sql: Sql, tables: string[], { table, rows }: Page): Promise<void> {
  if (!tables.includes(table)) refuseDamaged(`it has an unknown table, ${JSON.stringify(table)}`);
  const name = quotedName(table);
  await sql.query(`INSERT INTO ${name} SELECT * FROM jsonb_populate_recordset(NULL::${name}, $1::text::jsonb)`, [
    JSON.stringify(rows),
  ]);
}

/** Adds a row to a restored table, unless the backup had it. */
export async function addRow(sql: Sql, table: string, row: object): Promise<void> {
  const name = quotedName(table);
  const record = `jsonb_populate_record(NULL::${name}, $1::text::jsonb)`;
  await sql.query(`INSERT INTO ${name} SELECT * FROM ${record} ON CONFLICT DO NOTHING`, [JSON.stringify(row)]);
}

/** Columns that count by themselves go on from their highest value. */
async function resumeCounters(sql: Sql, tables: string[]): Promise<void> {
  const counters = await sql.query<{ resume: string }>(
    `SELECT format('SELECT setval(%L, max(%I)) FROM %I', sequence, column_name, table_name) AS resume
     FROM information_schema.columns, pg_get_serial_sequence(format('%I.%I', table_schema, table_name), column_name) sequence
     WHERE table_schema = current_schema() AND table_name::text = ANY($1::text[]) AND column_default LIKE 'nextval%'`,
    [tables],
  );
  for (const { resume } of counters) await sql.script(resume);
}

/** Postgres's classes of error for a value that does not fit, and for a broken constraint. */
const isBadData = (error: unknown): error is Error => /^2[23]/.test(String((error as { code?: string }).code));

/**
 * Within one transaction, makes the tables as they were when the backup was taken, fills them, and then applies the
 * later migrations. An old backup is so upgraded by the very scripts that upgrade an old database.
 */
export async function restore(sql: Sql, source: BackupSource, header: Header, known = readMigrations()): Promise<void> {
  const then = migrationsOf(header, known);
  await sql.script("SET LOCAL statement_timeout = 0");
  await dropIfUnused(sql, known);
  await migrate(sql, then);
  const tables = await tablesOf(sql, then);
  try {
    await sql.script(`TRUNCATE ${tables.map(quotedName).join(", ")}`);
    await withoutForeignKeys(sql, tables, () => readBackup(source, (page) => insert(sql, tables, page)));
  } catch (error) {
    if (isBadData(error)) refuseDamaged(error.message);
    throw error;
  }
  await resumeCounters(sql, tables);
  await migrate(sql, known);
}
