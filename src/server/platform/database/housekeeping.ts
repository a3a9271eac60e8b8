// PGlite has no background processes. Without this its log would grow for ever, and so would recovery after a crash.
import type { PGlite } from "@electric-sql/pglite";
import { giveWay } from "../background/pace.js";
import { SCRATCH_PREFIX } from "./scratch.js";

/** Often, so that each round has little to do. */
const EVERY_MS = 60_000;
/** How far a table grows or shrinks before it is sampled again for the planner. */
const CHANGE_WORTH_SAMPLING = 0.1;

export function keepHouse(pglite: PGlite): { startOver(): Promise<void>; stop(): void } {
  const sampledAtSize = new Map<string, number>();
  let stopped = false;

  async function run<Row>(statement: string): Promise<Row[]> {
    await giveWay();
    try {
      return stopped ? [] : (await pglite.query<Row>(statement)).rows;
    } catch (error) {
      // One damaged table must not keep the others from their turn.
      console.error(`${statement} failed: ${(error as Error).message}`);
      return [];
    }
  }

  /** A table at a time, with balls let through in between. */
  async function round(): Promise<void> {
    const tables = await run<{ name: string; size: number }>(
      "SELECT oid::regclass::text AS name, pg_relation_size(oid)::float8 AS size FROM pg_class WHERE relkind = 'r'",
    );
    for (const { name, size } of tables.filter((table) => !table.name.startsWith(SCRATCH_PREFIX))) {
      await run(`VACUUM ${name}`);
      const sampled = sampledAtSize.get(name) ?? 0;
      if (Math.abs(size - sampled) <= sampled * CHANGE_WORTH_SAMPLING) continue;
      await run(`ANALYZE ${name}`);
      sampledAtSize.set(name, size);
    }
    await run("CHECKPOINT");
  }

  const timer = setTimeout(async () => {
    await round();
    if (!stopped) timer.refresh();
  }, EVERY_MS).unref();

  return {
    startOver() {
      sampledAtSize.clear();
      return round();
    },
    stop() {
      stopped = true;
      clearTimeout(timer);
    },
  };
}
