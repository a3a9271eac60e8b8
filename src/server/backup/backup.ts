// Turns a snapshot into the bytes of a backup.
import { createReadStream, createWriteStream, renameSync } from "node:fs";
import { rm } from "node:fs/promises";
import { dirname } from "node:path";
import { pipeline as connected, Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { giveWay } from "../platform/background/pace.js";
import { quotedName } from "../platform/database/sql.js";
import { whileThereIsRoom } from "../platform/disk/space.js";
import { syncPath } from "../platform/disk/sync.js";
import { FORMAT, FORMAT_VERSION, readBackup, type Header } from "./format.js";
import type { Snapshot, SnapshotSource, Table } from "./snapshot.js";

/** Of 8 KB each: some hundreds of rows. */
const BLOCKS_A_PAGE = 16;
const STORED_JSON_A_PAGE = 64 * 1024;

/** The places that cut a run of blocks into pages. Large JSON lies outside its row, so a block may stand for megabytes. */
async function cutsIn({ query }: Snapshot, { name, jsonBytes }: Table, block: number): Promise<string[]> {
  const [from, to] = [`(${block},0)`, `(${block + BLOCKS_A_PAGE},0)`];
  if (!jsonBytes) return [from, to];
  const pages = await query<{ start: string }>(
    `SELECT min(ctid)::text AS start FROM (
       SELECT ctid, sum(${jsonBytes}) OVER (ORDER BY ctid) / ${STORED_JSON_A_PAGE} AS page FROM ${quotedName(name)}
       WHERE ctid >= '${from}' AND ctid < '${to}'
     ) sized GROUP BY page ORDER BY page OFFSET 1`,
  );
  return [from, ...pages.map(({ start }) => start), to];
}

/** Pages by where rows lie on disk, which needs no key and no sort, and so works for any table. */
async function* pagesOf(snapshot: Snapshot, table: Table): AsyncGenerator<{ count: number; json: string }> {
  for (let block = 0; block < table.blocks; block += BLOCKS_A_PAGE) {
    const cuts = await cutsIn(snapshot, table, block);
    for (let cut = 1; cut < cuts.length; cut++) {
      await giveWay();
      const [page] = await snapshot.query<{ count: number; json: string }>(
        `SELECT count(*)::int AS count, string_agg(value::text, ',') AS json
         FROM (${snapshot.rowsOf(table.name, cuts[cut - 1]!, cuts[cut]!)}) page`,
      );
      if (page?.count) yield page;
    }
  }
}

async function* linesOf(snapshot: Snapshot): AsyncGenerator<string> {
  const header: Header = {
    format: FORMAT,
    version: FORMAT_VERSION,
    createdAt: snapshot.takenAt.toISOString(),
    migrations: snapshot.migrations.map(({ name }) => name),
  };
  yield `${JSON.stringify(header)}\n`;
  let rows = 0;
  for (const table of snapshot.tables) {
    for await (const { count, json } of pagesOf(snapshot, table)) {
      rows += count;
      // Some readers of lines, Node's among them, would break at these two characters.
      const oneLine = json.replaceAll("\u2028", "\\u2028").replaceAll("\u2029", "\\u2029");
      yield `{"table":${JSON.stringify(table.name)},"rows":[${oneLine}]}\n`;
    }
  }
  yield `${JSON.stringify({ end: true, rows })}\n`;
}

export function bytesOf(snapshot: Snapshot): Readable {
  return connected(Readable.from(linesOf(snapshot), { highWaterMark: 1 }), createGzip(), () => {});
}

export const DRAFT_ENDING = ".part";

/**
 * Writes a backup to a file that only its owner can read. It gets its name only once it has been read back whole, so a
 * failure never costs an earlier file of that name.
 */
export async function writeBackup(source: SnapshotSource, path: string, signal?: AbortSignal): Promise<void> {
  const draft = `${path}.${process.pid}${DRAFT_ENDING}`;
  try {
    await source((snapshot) =>
      pipeline(
        whileThereIsRoom(dirname(path), bytesOf(snapshot)),
        createWriteStream(draft, { mode: 0o600, flush: true }),
        { signal },
      ),
    );
    await readBackup(
      () => createReadStream(draft),
      () => signal?.throwIfAborted(),
    );
    renameSync(draft, path);
    syncPath(dirname(path));
  } catch (error) {
    await rm(draft, { force: true }).catch(() => {}); // the first error names the cause
    throw error;
  }
}
