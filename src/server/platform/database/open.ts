import { refuse } from "../../../scoring/refusal.js";
import type { Database } from "./database.js";
import { causeOf, isForbidden } from "./errors.js";
import { appliedMigrations, migrate, readMigrations } from "./migrations.js";

export interface DatabasePlace {
  /** A Postgres server. Without it, the database is embedded in `data`. */
  databaseUrl?: string;
  data: string;
}

/** Opens the database and leaves its tables as they are. */
export async function connect({ databaseUrl, data }: DatabasePlace): Promise<Database> {
  if (databaseUrl) return (await import("./postgres.js")).openPostgres(databaseUrl);
  return (await import("./embedded.js")).openEmbedded(data);
}

/** Opens the database and brings its tables up to date. `beforeUpgrade` runs first, if they are from an older version. */
export async function openDatabase(
  place: DatabasePlace,
  beforeUpgrade?: (database: Database) => Promise<void>,
): Promise<Database> {
  const database = await connect(place);
  try {
    const applied = await database.withSql((sql) => appliedMigrations(sql));
    if (applied.length === readMigrations().length) return database;
    if (applied.length > 0) await beforeUpgrade?.(database);
    await database.withSql((sql) => migrate(sql));
    return database;
  } catch (error) {
    await database.close();
    if (!isForbidden(error)) throw error;
    const advice = "Make it the owner of the database, or give it a schema of its own.";
    return refuse(
      "database_forbidden",
      `The role in DATABASE_URL cannot make its tables: ${causeOf(error)}. ${advice}`,
    );
  }
}
