import type { Migration } from "../platform/database/migrations.js";
import { quotedName, type Sql } from "../platform/database/sql.js";

/** Keeps the names that a migration mentions. Whatever else shares the database is not ours to copy or to drop. */
function ours(rows: { name: string }[], migrations: Migration[]): string[] {
  return rows.map(({ name }) => name).filter((name) => migrations.some(({ script }) => script.includes(`"${name}"`)));
}

export async function tablesOf(sql: Sql, migrations: Migration[]): Promise<string[]> {
  const query = "SELECT tablename::text AS name FROM pg_tables WHERE schemaname = current_schema() ORDER BY 1";
  return ours(await sql.query(query), migrations);
}

export async function enumsOf(sql: Sql, migrations: Migration[]): Promise<string[]> {
  const query = `SELECT typname::text AS name FROM pg_type JOIN pg_namespace n ON n.oid = typnamespace
                 WHERE typtype = 'e' AND nspname = current_schema()`;
  return ours(await sql.query(query), migrations);
}

export const listOf = (tables: string[]): string => tables.map(quotedName).join(", ");
