// PGlite never syncs to disk by itself, so a power cut could lose acknowledged balls. This file reaches into it to
// put that right, and test/faults/embedded.test.ts fails if a new version stops that from working.
import fs from "node:fs";
import { PGlite, type Extension, type PGliteOptions } from "@electric-sql/pglite";
import { isNotPermitted, syncPath } from "../disk/sync.js";

/** The parts of Emscripten's file system that we change. */
interface Stream {
  nfd?: number;
  node: unknown;
}
interface NodeFileSystem {
  realPath(node: unknown): string;
  stream_ops: {
    fsync?(stream: Stream): number;
    write(...args: unknown[]): number;
  };
}

/** PGlite swallows what its file system throws, and would acknowledge the write. So stop, as Postgres itself does. */
function orStop<T>(operation: () => T): T {
  try {
    return operation();
  } catch (error) {
    const cause = error instanceof Error ? error.message : "the disk may be full";
    fs.writeSync(
      2,
      `Pindeck has stopped because it could not write to its data folder (${cause}). Every acknowledged ball is saved.\n`,
    );
    process.exit(1);
  }
}

function syncStream(files: NodeFileSystem, { nfd, node }: Stream): void {
  try {
    if (nfd !== undefined) return fs.fsyncSync(nfd);
  } catch (error) {
    // Windows syncs only what was opened for writing.
    if (!isNotPermitted(error)) throw error;
  }
  syncPath(files.realPath(node));
}

function addSync(files: NodeFileSystem): void {
  const { write } = files.stream_ops;
  files.stream_ops.write = (...args) => orStop(() => write(...args));
  files.stream_ops.fsync = (stream) => {
    orStop(() => syncStream(files, stream));
    return 0;
  };
}

// As an extension it is in place before Postgres starts, so recovery after a crash is synced too.
const realSync: Extension = {
  name: "real sync",
  setup: async (_, options) => ({
    emscriptenOpts: {
      ...options,
      preRun: [...(options.preRun ?? []), ({ NODEFS }: { NODEFS: NodeFileSystem }) => addSync(NODEFS)],
    },
  }),
};

export const durableOptions = {
  extensions: { realSync },
  // -F turns fsync off, and the default method, fdatasync, never reaches the file system.
  startParams: [...PGlite.defaultStartParams.filter((flag) => flag !== "-F"), "-c", "wal_sync_method=fsync"],
} satisfies PGliteOptions;
