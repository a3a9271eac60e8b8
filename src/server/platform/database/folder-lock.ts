import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { refuse } from "../../../scoring/refusal.js";
import { tryLock } from "../disk/lock.js";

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

  const unlock = await tryLock(folder, "lock", {
    stale: 2000,
    retries: { retries: 50, factor: 1, minTimeout: 100 }, // long enough for the lock of a killed owner to go stale
    onCompromised() {
      console.error(`Pindeck has stopped because it lost its lock on ${folder}.`);
      process.exit(1);
    },
  });
  if (!unlock) return inUse();

  writeFileSync(ownerFile, identify(process.pid) ?? "");
  return async () => {
    rmSync(ownerFile, { force: true });
    await unlock();
  };
}

/** A living process's id and when it began, since ids are used again, above all after a power cut. */
function identify(pid: number): string | undefined {
  try {
    process.kill(pid, 0);
    const began = beginningOf(pid);
    return began ? `${pid} ${began}` : undefined;
  } catch {
    return undefined;
  }
}

function beginningOf(pid: number): string | undefined {
  if (process.platform === "win32") {
    return outputOf("powershell", "-NoProfile", "-Command", `(Get-Process -Id ${pid}).StartTime.ToFileTimeUtc()`);
  }
  if (process.platform !== "linux") return outputOf("ps", "-o", "lstart=", "-p", `${pid}`);
  const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ").at(-1)!.split(" ");
  const [state, ticksAfterBoot] = [fields[0], fields[19]];
  const boot = readFileSync("/proc/sys/kernel/random/boot_id", "utf8").trim();
  return state === "Z" ? undefined : `${ticksAfterBoot} ${boot}`;
}

function outputOf(program: string, ...args: string[]): string {
  // A service and a terminal must spell one time alike.
  const env = { ...process.env, LC_ALL: "C", TZ: "UTC" };
  return execFileSync(program, args, {
    env,
    encoding: "utf8",
    stdio: "pipe",
    timeout: 10_000,
    windowsHide: true,
  }).trim();
}
