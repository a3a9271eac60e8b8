import { createHash } from "node:crypto";
import { createWriteStream } from "node:fs";
import { mkdtemp, readdir, rm, stat } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import type { Request } from "express";
import { whileThereIsRoom } from "../disk/space.js";
import { tooLarge } from "./rejection.js";

const PREFIX = "pindeck-upload-";
const ABANDONED_AFTER_MS = 24 * 60 * 60_000;

/** A server that is killed during an upload leaves it behind, and Windows never clears its temporary folder. */
async function removeAbandoned(): Promise<void> {
  for (const name of (await readdir(tmpdir())).filter((name) => name.startsWith(PREFIX))) {
    const path = join(tmpdir(), name);
    if (Date.now() - (await stat(path)).mtimeMs > ABANDONED_AFTER_MS) await rm(path, { recursive: true });
  }
}

/** Saves a body that is too large for memory to a file, for as long as `use` runs. */
export async function withSpooledBody<T>(
  request: Request,
  limit: number,
  use: (path: string, digest: Buffer) => Promise<T>,
): Promise<T> {
  if (Number(request.get("Content-Length")) > limit) throw tooLarge(limit);
  const hash = createHash("sha256");

  async function* chunks(): AsyncGenerator<Buffer> {
    let bytes = 0;
    // A refusal must still reach the sender.
    for await (const chunk of request.iterator({ destroyOnReturn: false })) {
      bytes += chunk.length;
      if (bytes > limit) throw tooLarge(limit);
      hash.update(chunk);
      yield chunk;
    }
  }

  await removeAbandoned().catch(() => {}); // it may be another user's
  const folder = await mkdtemp(join(tmpdir(), PREFIX));
  try {
    const path = join(folder, "body");
    await pipeline(whileThereIsRoom(folder, chunks()), createWriteStream(path));
    return await use(path, hash.digest());
  } finally {
    request.resume();
    await rm(folder, { recursive: true, force: true });
  }
}
