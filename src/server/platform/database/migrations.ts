import { createHash, randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { refuse } from "../../../scoring/refusal.js";
import type { Sql } from "./sql.js";

const FOLDER = new URL("../../../../prisma/migrations/", import.meta.url);

// Prisma's own table, so that `prisma migrate` agrees with us on what has been applied.
const APPLIED_TABLE = `CREATE TABLE IF NOT EXISTS _prisma_migrations (
  id VARCHAR(36) PRIMARY KEY,
  checksum VARCHAR(64) NOT NULL,
  finished_at TIMESTAMPTZ,
  migration_name VARCHAR(255) NOT NULL,
  logs TEXT,
  rolled_back_at TIMESTAMPTZ,
  started_at TIMESTAMPTZ NOT NULL DEFAULT now(),
  applied_steps_count INTEGER NOT NULL DEFAULT 0
)`;

export interface Migration {
  name: string;
  script: string;
}

export function readMigrations(): Migration[] {
  return readdirSync(FOLDER, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => ({ name, script: readFileSync(new URL(`${name}/migration.sql`, FOLDER), "utf8") }))
    .sort((a, b) => a.name.localeCompare(b.name));
}

/** Those of `known` that have made the database's tables. Refuses a database that has had others. */
export async function appliedMigrations(sql: Sql, known: Migration[] = readMigrations()): Promise<Migration[]> {
  const [table] = await sql.query<{ exists: boolean }>(
    "SELECT to_regclass('_prisma_migrations') IS NOT NULL AS exists",
  );
  if (!table?.exists) return [];
  const rows = await sql.query<{ name: string }>(
    "SELECT migration_name AS name FROM _prisma_migrations WHERE finished_at IS NOT NULL",
  );
  const applied = rows.map(({ name }) => name);
  const unknown = applied.find((name) => !known.some((migration) => migration.name === name));
  if (unknown) {
    refuse(
      "newer_database",
      `This database is from a newer version of Pindeck (it has ${unknown}), so upgrade Pindeck to open it.`,
    );
  }
  return known.filter(({ name }) => applied.includes(name));
}

/** Applies what is missing. The `prisma` command is not used, since it needs a download and a centre may be offline. */
export async function migrate(sql: Sql, migrations: Migration[] = readMigrations()): Promise<void> {
  // Servers that start together take turns, and the later ones find nothing to do.
  await sql.script(`SELECT pg_advisory_xact_lock(hashtext('pindeck migrations')); ${APPLIED_TABLE}`);
  const applied = await appliedMigrations(sql, migrations);
  for (const { name, script } of migrations.filter((migration) => !applied.includes(migration))) {
    await sql.script(script);
    await sql.query(
      `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
       VALUES ($1, $2, $3, now(), 1)`,
      [randomUUID(), createHash("sha256").update(script).digest("hex"), name],
    );
  }
}
