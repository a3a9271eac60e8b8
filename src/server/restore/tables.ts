// Fills the tables from a backup.
import {
  migrationsOf,
  readBackup,
  refuseDamaged,
  type BackupSource,
  type Header,
  type Page,
} from "../backup/format.js";
import { enumsOf, listOf, tablesOf } from "../backup/tables.js";
import { causeOf, isBadData } from "../platform/database/errors.js";
import { migrate, readMigrations, type Migration } from "../platform/database/migrations.js";
import { quotedName, type Sql } from "../platform/database/sql.js";

/** Some minutes, which is time for another server to finish a backup. */
const LOCK_TRIES = 1000;

/** Reads a backup through, so that a bad one is refused before any database is touched. */
export async function checkBackup(source: BackupSource, known = readMigrations()): Promise<Header> {
  const header = await readBackup(source);
  migrationsOf(header, known);
  return header;
}

/** Keeps everybody else out until the transaction ends, however long it spends on files. */
export async function lockTables(sql: Sql): Promise<void> {
  const tables = await tablesOf(sql, readMigrations());
  // A ball may hold one table and want another. Letting go before Postgres calls that a deadlock spares them both.
  await sql.script(`
    SET LOCAL idle_in_transaction_session_timeout = 0;
    SET LOCAL lock_timeout = '100ms';
    DO $$ BEGIN
      FOR tries IN 1..${LOCK_TRIES} LOOP
        BEGIN
          LOCK TABLE ${listOf(tables)};
          EXIT;
        EXCEPTION WHEN lock_not_available THEN
          IF tries = ${LOCK_TRIES} THEN RAISE; END IF;
          PERFORM pg_sleep(0.2);
        END;
      END LOOP;
    END $$;
    SET LOCAL lock_timeout = 0`);
}

async function dropTables(sql: Sql, known: Migration[]): Promise<void> {
  await sql.script(`DROP TABLE ${listOf(await tablesOf(sql, known))}; DELETE FROM _prisma_migrations`);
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

/**
 * Within one transaction, makes the tables as they were when the backup was taken, fills them, and then applies the
 * later migrations. An old backup is so upgraded by the very scripts that upgrade an old database.
 */
export async function replaceTables(
  sql: Sql,
  source: BackupSource,
  header: Header,
  known = readMigrations(),
): Promise<void> {
  const then = migrationsOf(header, known);
  await dropTables(sql, known);
  await migrate(sql, then);
  const tables = await tablesOf(sql, then);
  try {
    await sql.script(`TRUNCATE ${listOf(tables)}`);
    await withoutForeignKeys(sql, tables, () => readBackup(source, (page) => insert(sql, tables, page)));
  } catch (error) {
    if (isBadData(error)) refuseDamaged(causeOf(error));
    throw error;
  }
  await resumeCounters(sql, tables);
  await migrate(sql, known);
}
