import { statSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { lock, type LockOptions } from "proper-lockfile";

/** Holds a folder for as long as this process keeps its lock fresh. Undefined while another holds it. */
export async function tryLock(
  folder: string,
  name: string,
  options: LockOptions & { stale: number },
): Promise<(() => Promise<void>) | undefined> {
  const lockfilePath = join(folder, name);
  // After a power cut the clock may come back behind, and a dead lock would look fresh until it had caught up.
  const touchedAt = statSync(lockfilePath, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (touchedAt > Date.now() + 1500) utimesSync(lockfilePath, new Date(), new Date());
  try {
    // The package tells locks apart by their first argument.
    return await lock(lockfilePath, { ...options, lockfilePath, realpath: false });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ELOCKED") return undefined;
    throw error;
  }
}
