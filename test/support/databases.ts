import { randomBytes } from "node:crypto";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import pg from "pg";
import { inject } from "vitest";

/** A Postgres server on which tests may create databases. */
export const postgresUrl = process.env.TEST_DATABASE_URL;

export const scratchFolder = () => mkdtempSync(join(inject("scratch"), "folder-"));

export function embeddedPlace() {
  const data = scratchFolder();
  cpSync(join(inject("scratch"), "empty"), data, { recursive: true });
  return { data, databaseUrl: undefined, remove: async () => rmSync(data, { recursive: true, force: true }) };
}

export async function postgresPlace(serverUrl = postgresUrl) {
  const name = `pindeck_${randomBytes(6).toString("hex")}`;
  await runSql(serverUrl, `CREATE DATABASE ${name}`);
  await runSql(serverUrl, `ALTER DATABASE ${name} SET timezone = 'Pacific/Auckland'`);
  const url = new URL(serverUrl);
  url.pathname = name;
  return {
    data: scratchFolder(),
    databaseUrl: url.href,
    remove: () => runSql(serverUrl, `DROP DATABASE ${name} WITH (FORCE)`),
  };
}

/** An empty database of the kind that this run of the tests is for. */
export const freshPlace = async () => (process.env.TEST_ON === "postgres" ? postgresPlace() : embeddedPlace());

export async function runSql(url, sql) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(sql)).rows;
  } finally {
    await client.end();
  }
}
