import { createHash } from "node:crypto";
import { createWriteStream } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import type { Request } from "express";
import { whileThereIsRoom } from "../disk/space.js";
import { tooLarge } from "./rejection.js";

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

  const folder = await mkdtemp(join(tmpdir(), "pindeck-upload-"));
  try {
    const path = join(folder, "body");
    await pipeline(whileThereIsRoom(folder, chunks()), createWriteStream(path));
    return await use(path, hash.digest());
  } finally {
    request.resume();
    await rm(folder, { recursive: true, force: true });
  }
}
