// When a backup is due.
import { statusOf } from "../../play/turn.js";
import type { BackupReason, SavedBackup } from "../../protocol/backup/routes.js";
import { bowlingDays } from "../centre/centre.js";
import { onGames } from "../games/events.js";
import { isUnavailable } from "../platform/database/errors.js";
import { tryLock } from "../platform/disk/lock.js";
import type { House } from "../platform/house.js";
import { onePer } from "../platform/one-per.js";
import { ON_LANES, sheetsAt } from "../sheets/load.js";
import { isDatedAhead } from "./folder.js";
import { backupsOf, holdsData } from "./keeper.js";

const MINUTE_MS = 60_000;
const CHECK_MS = 5000;
const RETRY_MS = 15 * MINUTE_MS;
/** A league night is over when no game has ended for this long, or for longer if a match was left unfinished. */
const QUIET_MS = { finished: MINUTE_MS / 2, unfinished: 30 * MINUTE_MS };
/** A secretary who types recap after recap gets one backup, and not one for each. */
const LEAGUE_NIGHT_GAP_MS = 60 * MINUTE_MS;

const lastLeagueGameOn = onePer<House, { at?: number }>(() => ({}));

export function scheduleBackups(house: House): void {
  onGames(house, ({ afterCommit }, { owner }) => {
    if (owner) afterCommit.push(() => (lastLeagueGameOn(house).at = Date.now()));
  });
  let checking: Promise<void> | undefined;
  const checks = setInterval(() => {
    checking ??= takeBackupIfDue(house).finally(() => (checking = undefined));
  }, CHECK_MS);
  house.stopping.addEventListener("abort", () => clearInterval(checks));
}

/** It never fails. */
export async function takeBackupIfDue(house: House, now = Date.now()): Promise<void> {
  const backups = backupsOf(house);
  if (backups.isBusy || (backups.failure && Math.abs(now - backups.failure.at.getTime()) < RETRY_MS)) return;
  try {
    if (!(await reasonDue(house, now))) return;
    // Of servers that share the folder, one takes it and the rest then find it there.
    await backups.folder.make();
    const unlock = await tryLock(backups.folder.path, ".lock", { stale: 10_000, onCompromised() {} });
    if (!unlock) return;
    try {
      const reason = await reasonDue(house, now);
      if (reason && !backups.isBusy && !house.stopping.aborted) await backups.take(reason).catch(() => {});
    } finally {
      await unlock().catch(() => {});
    }
  } catch (error) {
    const isOfFolder = error instanceof Error && "path" in error;
    if (!house.stopping.aborted && (isOfFolder || !isUnavailable(error))) backups.noteFailure(error);
  }
}

async function reasonDue(house: House, now: number): Promise<BackupReason | undefined> {
  if (!(await holdsData(house.db))) return undefined;
  // One that is dated ahead must not put off all others until then.
  const taken = (await backupsOf(house).folder.list()).filter((backup) => !isDatedAhead(backup));
  const dayOf = await bowlingDays(house.db);
  if (!taken[0] || dayOf(new Date(taken[0].takenAt)) < dayOf(new Date(now))) return "daily";
  // Until then the latest backup is of what was thrown away.
  const { restoredAt } = await house.db.centre.findFirstOrThrow();
  if (restoredAt && restoredAt > new Date(taken[0].takenAt) && restoredAt.getTime() < now) return "restored";
  return (await hasLeagueNightEnded(house, taken, now)) ? "league-night" : undefined;
}

async function hasLeagueNightEnded(house: House, taken: SavedBackup[], now: number): Promise<boolean> {
  const { at } = lastLeagueGameOn(house);
  if (at === undefined || at < Date.parse(taken[0]!.takenAt) || now - at < QUIET_MS.finished) return false;
  const last = taken.find(({ reason }) => reason === "league-night");
  if (last && now - Date.parse(last.takenAt) < LEAGUE_NIGHT_GAP_MS) return false;
  if (now - at >= QUIET_MS.unfinished) return true;

  const where = { ...ON_LANES, ownerId: { not: null } };
  const sheets = await sheetsAt(house, await house.db.sheet.findMany({ where, select: { id: true, version: true } }));
  return [...sheets.values()].every((sheet) => statusOf(sheet) !== "open");
}
