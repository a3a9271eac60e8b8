import type { Database } from "./database.js";
import { migrate } from "./migrations.js";

export interface DatabasePlace {
  /** A Postgres server. Without it, the database is embedded in `data`. */
  databaseUrl?: string;
  data: string;
}

/** Opens the database and brings its tables up to date. */
export async function openDatabase({ databaseUrl, data }: DatabasePlace): Promise<Database> {
  const database = databaseUrl
    ? await (await import("./postgres.js")).openPostgres(databaseUrl)
    : await (await import("./embedded.js")).openEmbedded(data);
  try {
    await database.withSql(migrate);
  } catch (error) {
    await database.close();
    throw error;
  }
  return database;
}
