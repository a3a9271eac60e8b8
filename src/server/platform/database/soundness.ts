// Whether the database takes writes, and its files are whole.
import { onePer } from "../one-per.js";
import type { Database } from "./database.js";
import { causeOf, isDamage } from "./errors.js";
import { Prisma } from "./generated/client.js";
import { quotedName } from "./sql.js";

export const DAMAGE_ADVICE =
  'Stop Pindeck, have the disk checked, and run "pindeck doctor", which says how to restore the latest backup.';

/** Damage does not heal, so one sight of it is remembered until the server stops. */
const damageTo = onePer<Database, { cause?: string }>(() => ({}));

/** Call it with any error that may have come from the database. */
export function noteIfDamage(database: Database, error: unknown): void {
  if (isDamage(error)) damageTo(database).cause ??= causeOf(error);
}

const FIRST_ROWS = Object.keys(Prisma.ModelName).map((table) => `(SELECT 1 FROM ${quotedName(table)} LIMIT 1)`);

/** Reads the start of each table, and what is on the lanes. A backup reads all the rest. */
const PROBE = `
  SELECT current_setting('transaction_read_only') = 'on' AS "readOnly", ARRAY[${FIRST_ROWS.join(", ")}] AS tables,
    (SELECT count(*)::int FROM "Game" WHERE "sheetId" IN (SELECT id FROM "Sheet" JOIN "Lane" ON id = "sheetId")) AS games`;

/** Fails if the database does not answer. */
export async function soundnessOf(database: Database): Promise<{ readOnly: boolean; damage?: string }> {
  let readOnly = false;
  try {
    [{ readOnly }] = await database.prisma.$queryRawUnsafe<[{ readOnly: boolean }]>(PROBE);
  } catch (error) {
    if (!isDamage(error)) throw error;
    noteIfDamage(database, error);
  }
  return { readOnly, damage: damageTo(database).cause };
}
