// Which backups are worth their room.
import type { SavedBackup } from "../../protocol/backup/routes.js";

const DAY_MS = 24 * 60 * 60_000;

/** Periods are counted only where they have a backup, so a shut centre or a wrong clock ages none out. */
const TIERS: { count: number; periodOf(backup: SavedBackup): string | number }[] = [
  { count: 5, periodOf: ({ name }) => name },
  { count: 7, periodOf: ({ takenAt }) => takenAt.slice(0, 10) },
  { count: 5, periodOf: ({ takenAt }) => Math.floor(Date.parse(takenAt) / (7 * DAY_MS)) },
  { count: 12, periodOf: ({ takenAt }) => takenAt.slice(0, 7) },
];

/** For how long the state from before an upgrade, a restore or a deletion is held on to, whatever follows it. */
const REGRET_MS = 30 * DAY_MS;
const MOST_REGRETS = 10;

/**
 * Of backups listed newest first, those to keep within `room` bytes: the latest few, and the last of each recent day,
 * week and month. Where room is short each of those kinds gives up its oldest, and the newest of all always stays.
 */
export function worthKeeping(backups: SavedBackup[], room: number): Set<SavedBackup> {
  const tiers = TIERS.map(({ count, periodOf }) => {
    const lastOfEach = backups.filter((one, index) => index === 0 || periodOf(one) !== periodOf(backups[index - 1]!));
    return lastOfEach.slice(0, count);
  });
  const regrets = backups.filter(
    ({ reason, takenAt }) =>
      ["upgrade", "restore", "deletion"].includes(reason) &&
      Date.parse(backups[0]!.takenAt) - Date.parse(takenAt) < REGRET_MS,
  );
  const byWorth = [regrets.slice(0, MOST_REGRETS), ...tiers]
    .flatMap((tier) => tier.map((backup, rank) => ({ backup, rank })))
    .sort((a, b) => a.rank - b.rank);

  const kept = new Set(backups.slice(0, 1));
  let used = backups[0]?.bytes ?? 0;
  for (const { backup } of byWorth) {
    if (kept.has(backup) || used + backup.bytes > room) continue;
    kept.add(backup);
    used += backup.bytes;
  }
  return kept;
}
