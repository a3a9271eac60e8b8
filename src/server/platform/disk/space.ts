import { existsSync } from "node:fs";
import { stat, statfs } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { refuse } from "../../../scoring/refusal.js";

export const MB = 1024 * 1024;
export const GB = 1024 * MB;

/** The embedded database stops when it cannot write, so no file of ours may take the last of a disk. */
const RESERVE = 100 * MB;

export function printBytes(bytes: number): string {
  if (bytes >= GB) return `${Number((bytes / GB).toFixed(1))} GB`;
  return bytes >= MB ? `${Math.round(bytes / MB)} MB` : `${Math.ceil(bytes / 1024)} KB`;
}

/** A folder that is yet to be made will be on its parent's disk. */
function nearestExisting(path: string): string {
  const parent = dirname(resolve(path));
  return existsSync(path) || parent === resolve(path) ? path : nearestExisting(parent);
}

export async function freeBytes(path: string): Promise<number> {
  const { bavail, bsize } = await statfs(nearestExisting(path));
  return bavail * bsize;
}

export async function shareADisk(...paths: [string, string]): Promise<boolean> {
  const [a, b] = await Promise.all(paths.map((path) => stat(nearestExisting(path))));
  return a!.dev === b!.dev;
}

export async function checkRoom(folder: string, needed = 0): Promise<void> {
  const free = await freeBytes(folder);
  if (free >= needed + RESERVE) return;
  const amounts = `has ${printBytes(free)} free, and this needs more than ${printBytes(needed + RESERVE)}`;
  refuse("disk_full", `The disk that holds ${resolve(folder)} ${amounts}.`);
}

/** Passes bytes on their way to a file in `folder`, and fails before they fill its disk. */
export async function* whileThereIsRoom(folder: string, chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let unchecked = Infinity;
  for await (const chunk of chunks) {
    if (unchecked > MB) {
      await checkRoom(folder);
      unchecked = 0;
    }
    unchecked += chunk.length;
    yield chunk;
  }
}
