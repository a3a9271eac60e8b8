// Each check says what it found in plain words, and what to do if that is not well.
import { resolve } from "node:path";
import type { HealthCheck } from "../../protocol/health/routes.js";
import { VERSION } from "../../version.js";
import { BackupFolder, isDatedAhead } from "../backup/folder.js";
import type { Failure } from "../backup/keeper.js";
import { listDisplays } from "../displays/displays.js";
import type { Database, Reader } from "../platform/database/database.js";
import { causeOf } from "../platform/database/errors.js";
import { DAMAGE_ADVICE, soundnessOf } from "../platform/database/soundness.js";
import { freeBytes, GB, printBytes, shareADisk } from "../platform/disk/space.js";
import type { Storage } from "../platform/house.js";
import { within } from "../platform/http/deadline.js";

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;
/** A day, with an hour for the clocks going back and one for taking the backup. */
const BACKUP_OVERDUE_MS = 26 * HOUR_MS;
const LOW_DISK = 2 * GB;
const CLOCKS_AGREE_MS = 5 * MINUTE_MS;
const DATABASE_DEADLINE_MS = 5000;
/** `postgres` is its name in the compose file. */
const THIS_COMPUTER = /^(localhost|postgres|127\..*|\[::1\])$/;

type Verdict = (finding: string, advice?: string) => HealthCheck;

export const about =
  (subject: HealthCheck["subject"], title: string): Verdict =>
  (finding, advice) => ({ subject, title, finding, advice: advice ?? null });

function span(milliseconds: number): string {
  const minutes = Math.max(1, Math.round(Math.abs(milliseconds) / MINUTE_MS));
  const [count, unit] =
    minutes < 90 ? [minutes, "minute"] : minutes < 48 * 60 ? [minutes / 60, "hour"] : [minutes / (24 * 60), "day"];
  return new Intl.NumberFormat("en", { style: "unit", unit, unitDisplay: "long" }).format(Math.round(count));
}

export interface BackupState {
  /** Whether there is anything to back up. */
  needed: boolean;
  failure?: Failure;
  /** A running server takes one that is due within moments, or has a failure to show. */
  serving: boolean;
}

export async function checkBackups(storage: Storage, { needed, failure, serving }: BackupState): Promise<HealthCheck> {
  const say = about("backups", "Last backup");
  const folder = new BackupFolder(storage);
  const mend = `See that ${folder.path} can be written to and has room, then choose Back up now under Centre.`;
  const backups = await folder.list().catch((error: Error) => error);
  if (backups instanceof Error) return say(`The backups cannot be read: ${backups.message}.`, mend);

  const latest = backups.find((backup) => !isDatedAhead(backup));
  const age = latest && Date.now() - Date.parse(latest.takenAt);
  const last = age === undefined ? "There is no backup yet." : `The last backup was taken ${span(age)} ago.`;
  if (failure && (age === undefined || Date.now() - age < failure.at.getTime())) {
    return say(`A backup failed: ${failure.cause}. ${last}`, mend);
  }
  if (!needed && serving && backups.length > 0) {
    const advice = "If its data has been lost, go back to the latest under Centre before anybody bowls.";
    return say("This centre is empty, but there are backups of one.", advice);
  }
  if (!needed) return say(age === undefined ? "There is nothing to back up yet." : last);
  if (age === undefined || age > BACKUP_OVERDUE_MS) {
    return serving ? say(`${last} One is on its way.`) : say(last, "Start Pindeck, which takes one at once.");
  }
  const used = backups.reduce((sum, { bytes }) => sum + bytes, 0);
  return say(`${last} Together they take ${printBytes(used)}, and their limit is ${printBytes(folder.room)}.`);
}

export async function checkBackupDisk(storage: Storage, needed: boolean): Promise<HealthCheck> {
  const say = about("backup-disk", "Where backups go");
  const { path } = new BackupFolder(storage);
  const host = storage.databaseUrl && URL.parse(storage.databaseUrl)?.hostname;
  if (host && !THIS_COMPUTER.test(host)) return say(`Backups go to ${path}, and the database is on ${host}.`);
  // A Postgres server does not tell us its disk. On this computer, it is most likely that of the data folder.
  if (!(await shareADisk(storage.data, path))) return say(`Backups go to ${path}, on another disk than the data.`);
  if (!needed) return say(`Backups will go to ${path}, on the same disk as the data.`);
  return say(
    "Backups are on the same disk as the data, so one failed disk would lose both.",
    `Set PINDECK_BACKUPS to a folder on another disk, such as a USB drive or a network share. It is an environment variable of whatever starts Pindeck. Move the files in ${path} there, and restart Pindeck.`,
  );
}

export async function checkDisk(storage: Storage): Promise<HealthCheck> {
  const say = about("disk", "Free disk");
  const path = storage.databaseUrl ? new BackupFolder(storage).path : resolve(storage.data);
  const free = await freeBytes(path);
  const finding = `The disk that holds ${path} has ${printBytes(free)} free.`;
  if (free >= LOW_DISK) return say(finding);
  const stake = storage.databaseUrl ? "Backups stop" : "Backups stop, and then the lanes,";
  return say(finding, `Make room on it. ${stake} when it is full.`);
}

export const aboutDatabase = about("database", "Database");

export async function checkDatabase(database: Database): Promise<HealthCheck> {
  const kind = database.oneConnection ? "The embedded database" : "The Postgres database";
  try {
    const { readOnly, damage } = await within(DATABASE_DEADLINE_MS, soundnessOf(database));
    if (damage) return aboutDatabase(`${kind} is damaged: ${damage}.`, DAMAGE_ADVICE);
    if (readOnly) return aboutDatabase(`${kind} takes no writes.`, "Point DATABASE_URL at the primary server.");
    return aboutDatabase(`${kind} answers and takes writes.`);
  } catch (error) {
    return aboutDatabase(`${kind} is not answering: ${causeOf(error)}.`, "See that it is running and can be reached.");
  }
}

export interface Clocks {
  timeZone?: string;
  /** The latest instant that anything was saved at. */
  lastSaved?: Date;
  /** The time by the device that asks. */
  device?: Date;
}

export function checkClock({ timeZone, lastSaved, device }: Clocks): HealthCheck {
  const say = about("clock", "Clock");
  const now = new Date();
  const format = new Intl.DateTimeFormat("en-GB", { dateStyle: "full", timeStyle: "short", timeZone });
  const time = `The server's time is ${format.format(now)} (${format.resolvedOptions().timeZone}).`;
  const advice = "Set the computer's clock, and have it keep time automatically. League dates and backups go by it.";
  const behind = (lastSaved?.getTime() ?? 0) - now.getTime();
  if (behind > CLOCKS_AGREE_MS) return say(`${time} That is ${span(behind)} before the last sheet was opened.`, advice);
  const off = (device ?? now).getTime() - now.getTime();
  if (Math.abs(off) <= CLOCKS_AGREE_MS) return say(time);
  return say(`${time} That is ${span(off)} ${off > 0 ? "behind" : "ahead of"} this device.`, advice);
}

export async function lastSavedIn(db: Reader): Promise<Date | undefined> {
  return (await db.sheet.findFirst({ orderBy: { openedAt: "desc" }, select: { openedAt: true } }))?.openedAt;
}

/** TVs over idle lanes are often switched off, so only one over a game calls for anything. */
export async function checkScreens(db: Reader): Promise<HealthCheck> {
  const say = about("screens", "Displays");
  const displays = await listDisplays(db);
  const offline = displays.filter(({ online }) => !online);
  if (displays.length === 0) return say("No TV is paired.");
  if (offline.length === 0) return say("Every paired TV is online.");

  const inUse = await db.lane.findMany({ where: { sheetId: { not: null } } });
  const pairOf = (lane: number): number => Math.ceil(lane / 2);
  const isMissed = offline.some(({ shows }) =>
    inUse.some(({ number }) =>
      shows.kind === "pair" ? pairOf(shows.lane) === pairOf(number) : shows.kind === "lane" && shows.lane === number,
    ),
  );
  const names = new Intl.ListFormat("en-GB").format(offline.map(({ name }) => name));
  const finding = `${offline.length} of ${displays.length} TVs ${offline.length > 1 ? "are" : "is"} offline: ${names}.`;
  if (!isMissed) return say(finding);
  return say(finding, "A lane in use has no screen. Check the TV's power and Wi-Fi, or unpair it under Displays.");
}

export const checkVersion = (): HealthCheck =>
  about("version", "Version")(`This is Pindeck ${VERSION}, on Node ${process.versions.node}.`);
