import { createWriteStream } from "node:fs";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { giveWay } from "../platform/background/pace.js";
import type { Database } from "../platform/database/database.js";
import { readMigrations, type Migration } from "../platform/database/migrations.js";
import { FORMAT, FORMAT_VERSION, type Header } from "./format.js";
import { withSnapshot, type Snapshot } from "./snapshot.js";

/** Of 8 KB each: a few hundred rows. */
const BLOCKS_A_PAGE = 4;

/** Pages by where rows lie on disk, which needs no key and no sort, and so works for any table. */
async function* pagesOf({ query }: Snapshot, relation: string): AsyncGenerator<{ count: number; json: string }> {
  const [size] = await query<{ blocks: number }>(
    "SELECT (pg_relation_size($1::text::regclass) / current_setting('block_size')::int)::int AS blocks",
    [relation],
  );
  for (let block = 0; block < (size?.blocks ?? 0); block += BLOCKS_A_PAGE) {
    const [page] = await query<{ count: number; json: string }>(
      `SELECT count(*)::int AS count, string_agg(to_jsonb(t.*)::text, ',') AS json FROM ${relation} t
       WHERE ctid >= '(${block},0)' AND ctid < '(${block + BLOCKS_A_PAGE},0)'`,
    );
    if (page?.count) yield page;
    await giveWay();
  }
}

async function* linesOf(snapshot: Snapshot, migrations: Migration[]): AsyncGenerator<string> {
  const header: Header = {
    format: FORMAT,
    version: FORMAT_VERSION,
    createdAt: new Date().toISOString(),
    migrations: migrations.map(({ name }) => name),
  };
  yield `${JSON.stringify(header)}\n`;
  let rows = 0;
  for (const [table, relation] of snapshot.relations) {
    for await (const { count, json } of pagesOf(snapshot, relation)) {
      rows += count;
      // Some readers of lines, Node's among them, would break at these two characters.
      const oneLine = json.replaceAll("\u2028", "\\u2028").replaceAll("\u2029", "\\u2029");
      yield `{"table":${JSON.stringify(table)},"rows":[${oneLine}]}\n`;
    }
  }
  yield `${JSON.stringify({ end: true, rows })}\n`;
}

/** Writes everything in the database, as it stood at one instant, to a file that only its owner can read. */
export function writeBackup(database: Database, path: string, migrations = readMigrations()): Promise<void> {
  return withSnapshot(database, migrations, (snapshot) =>
    pipeline(linesOf(snapshot, migrations), createGzip(), createWriteStream(path, { mode: 0o600, flush: true })),
  );
}
