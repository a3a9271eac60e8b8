// Whether the database takes writes, and its files are whole.
import { giveWay } from "../background/pace.js";
import { sharedReads } from "../live/shared-reads.js";
import { onePer } from "../one-per.js";
import type { Database } from "./database.js";
import { causeOf, isDamage } from "./errors.js";
import { Prisma } from "./generated/client.js";
import { quotedName, sqlOf, type Sql } from "./sql.js";

export const DAMAGE_ADVICE =
  'Stop Pindeck, have the disk checked, and run "pindeck doctor", which says how to restore the latest backup.';

/** Damage does not heal, so one sight of it is remembered until the server stops. */
const damageTo = onePer<Database, { cause?: string }>(() => ({}));

/** Call it with any error that may have come from the database. */
export function noteIfDamage(database: Database, error: unknown): void {
  if (isDamage(error)) damageTo(database).cause ??= causeOf(error);
}

const TABLES = Object.keys(Prisma.ModelName).map((table) => `to_regclass('${quotedName(table)}')`);

/**
 * Fetches each table's first and last row, and what is on the lanes, and fails if a file is damaged there. It goes by
 * the indexes, since a table whose file has been emptied would otherwise just seem empty.
 */
export async function probeTables(sql: Sql): Promise<void> {
  await sql.script(`DO $$ DECLARE probe text; BEGIN
    SET LOCAL enable_sort = off;
    FOR probe IN
      SELECT format('SELECT xmin FROM %s ORDER BY %s %s LIMIT 1', indrelid::regclass, pg_get_indexdef(indexrelid, 1, true), way)
      FROM pg_index, unnest(ARRAY['ASC', 'DESC']) way WHERE indisprimary AND indrelid IN (${TABLES.join(", ")})
    LOOP EXECUTE probe; END LOOP;
    SET LOCAL enable_sort = DEFAULT;
    PERFORM card FROM "Game" WHERE "sheetId" IN (SELECT id FROM "Sheet" JOIN "Lane" ON id = "sheetId");
  END $$`);
}

interface Soundness {
  readOnly: boolean;
  damage?: string;
}

const checkerOf = onePer((database: Database) =>
  sharedReads(async (): Promise<Soundness> => {
    await giveWay();
    const sql = sqlOf(database.prisma);
    const [row] = await sql.query<Soundness>(`SELECT current_setting('transaction_read_only') = 'on' AS "readOnly"`);
    await probeTables(sql).catch((error) => (isDamage(error) ? noteIfDamage(database, error) : Promise.reject(error)));
    return { readOnly: row!.readOnly, damage: damageTo(database).cause };
  }),
);

/** Fails if the database does not answer. */
export const soundnessOf = (database: Database): Promise<Soundness> => checkerOf(database)("");
