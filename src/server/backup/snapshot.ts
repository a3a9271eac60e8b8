import { newId, type Database, type Sql } from "../platform/database/database.js";
import type { Migration } from "../platform/database/migrations.js";
import { quotedName, tablesOf } from "./tables.js";

/** Every table as it stood at one instant. */
export interface Snapshot {
  /** For each table's name, the relation to read it from. */
  relations: Map<string, string>;
  query: Sql["query"];
}

type Reader<T> = (snapshot: Snapshot) => Promise<T>;

function inOneTransaction<T>(database: Database, migrations: Migration[], read: Reader<T>): Promise<T> {
  return database.withSql(async (sql) => {
    await sql.script("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY");
    const tables = await tablesOf(sql, migrations);
    return read({ relations: new Map(tables.map((table) => [table, quotedName(table)])), query: sql.query });
  });
}

/** A long transaction would keep every ball waiting, so this makes quick copies and reads them between balls. */
async function fromCopies<T>(database: Database, migrations: Migration[], read: Reader<T>): Promise<T> {
  const relations = new Map<string, string>();
  await database.withSql(async (sql) => {
    for (const table of await tablesOf(sql, migrations)) {
      const copy = `backup_${newId()}`;
      await sql.script(`CREATE TEMPORARY TABLE ${copy} AS TABLE ${quotedName(table)}`);
      relations.set(table, copy);
    }
  });
  try {
    return await read({ relations, query: (text, values) => database.withSql((sql) => sql.query(text, values)) });
  } finally {
    await database.withSql((sql) => sql.script(`DROP TABLE ${[...relations.values()].join(", ")}`));
  }
}

export function withSnapshot<T>(database: Database, migrations: Migration[], read: Reader<T>): Promise<T> {
  return (database.oneConnection ? fromCopies : inOneTransaction)(database, migrations, read);
}
