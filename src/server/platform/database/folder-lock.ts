import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { uptime } from "node:os";
import { join } from "node:path";
import { lock } from "proper-lockfile";
import { refuse } from "../../../scoring/refusal.js";

/** Two processes on one embedded database silently lose data. Returns the function that unlocks the folder. */
export async function lockFolder(folder: string): Promise<() => Promise<void>> {
  const ownerFile = join(folder, "owner");
  const inUse = (): never =>
    refuse(
      "folder_locked",
      `The data folder ${folder} is in use by another Pindeck, so stop that one or choose another folder with --data.`,
    );

  // The lock alone would go stale under an owner that is merely stalled.
  const owner = existsSync(ownerFile) ? readFileSync(ownerFile, "utf8") : undefined;
  if (owner && owner === identify(parseInt(owner))) inUse();

  const unlock = await lock(folder, {
    lockfilePath: join(folder, "lock"),
    stale: 2000,
    retries: { retries: 40, factor: 1, minTimeout: 100 }, // long enough for the lock of a killed owner to go stale
    onCompromised() {
      console.error(`Pindeck has stopped because it lost its lock on ${folder}.`);
      process.exit(1);
    },
  }).catch((error: NodeJS.ErrnoException) => (error.code === "ELOCKED" ? inUse() : Promise.reject(error)));

  writeFileSync(ownerFile, identify(process.pid)!);
  return async () => {
    rmSync(ownerFile, { force: true });
    await unlock();
  };
}

/** A living process's id and when it began, since ids are used again, above all after a power cut. */
function identify(pid: number): string | undefined {
  try {
    process.kill(pid, 0);
    if (process.platform !== "linux") return `${pid} ${Math.round((Date.now() / 1000 - uptime()) / 60)}`;
    const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ").at(-1)!.split(" ");
    const [state, startedAt] = [fields[0], fields[19]];
    return state === "Z" ? undefined : `${pid} ${startedAt}`;
  } catch {
    return undefined;
  }
}
