// The folder of automatic backups. Only files that are named as ours are ever listed or removed.
import { existsSync } from "node:fs";
import { mkdir, readdir, rm, stat } from "node:fs/promises";
import { join, resolve } from "node:path";
import { BackupReason, type SavedBackup } from "../../protocol/backup/routes.js";
import { handToOwnerOf } from "../platform/disk/owner.js";
import { freeBytes, GB } from "../platform/disk/space.js";
import type { Storage } from "../platform/house.js";
import { DRAFT_ENDING, writeBackup } from "./backup.js";
import { worthKeeping } from "./retention.js";
import type { SnapshotSource } from "./snapshot.js";

const DEFAULT_ROOM = 5 * GB;
/** Old backups give way before a disk has less than this free. */
const LEFT_FREE = GB;
const ABANDONED_AFTER_MS = 10 * 60_000;

// Windows allows no colon in a name.
const NAME = /^pindeck-(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d\.\d{3}Z)-([a-z-]+)\.backup\.gz$/;
const nameOf = (at: Date, reason: BackupReason): string =>
  `pindeck-${at.toISOString().replaceAll(":", "-")}-${reason}.backup.gz`;

/** By more than the clocks of two servers would differ. */
export const isDatedAhead = ({ takenAt }: SavedBackup): boolean => Date.parse(takenAt) > Date.now() + 60_000;

export class BackupFolder {
  readonly path: string;
  readonly room: number;

  constructor(private readonly storage: Storage) {
    this.path = resolve(storage.backups ?? join(storage.data, "backups"));
    this.room = storage.backupsBytes ?? DEFAULT_ROOM;
  }

  /** Newest first. */
  async list(): Promise<SavedBackup[]> {
    const found = await Promise.all((await this.names()).map((name) => this.find(name)));
    return found.filter((backup) => backup !== undefined).sort((a, b) => b.takenAt.localeCompare(a.takenAt));
  }

  async find(name: string): Promise<SavedBackup | undefined> {
    const [, hour, minute, second, word] = NAME.exec(name) ?? [];
    const reason = BackupReason.safeParse(word).data;
    const file = reason && (await stat(this.pathOf(name)).catch(() => undefined));
    return file && { name, takenAt: `${hour}:${minute}:${second}`, reason, bytes: file.size };
  }

  pathOf(name: string): string {
    return join(this.path, name);
  }

  async make(): Promise<void> {
    await mkdir(this.path, { recursive: true, mode: 0o700 });
  }

  async add(source: SnapshotSource, reason: BackupReason, signal?: AbortSignal): Promise<SavedBackup> {
    const name = nameOf(new Date(), reason);
    await this.make();
    await this.removeDrafts().catch(() => {}); // another server may be at it too
    await writeBackup(source, this.pathOf(name), signal);
    // Another folder may hold other people's files.
    handToOwnerOf(this.storage.data, this.storage.backups ? this.pathOf(name) : this.path);
    return (await this.find(name))!;
  }

  /** Those that a killed server left. */
  private async removeDrafts(): Promise<void> {
    for (const name of await this.names()) {
      if (!name.startsWith("pindeck-") || !name.endsWith(DRAFT_ENDING)) continue;
      const touchedAt = (await stat(this.pathOf(name))).mtimeMs;
      if (Math.abs(Date.now() - touchedAt) > ABANDONED_AFTER_MS) await rm(this.pathOf(name), { force: true });
    }
  }

  /** Removes the backups that are no longer worth their room. */
  async prune(): Promise<void> {
    const backups = await this.list();
    const used = backups.reduce((sum, { bytes }) => sum + bytes, 0);
    const next = 2 * (backups[0]?.bytes ?? 0);
    // A disk that something else has filled is not helped by the loss of a few small backups.
    const onDisk = Math.max(used + (await freeBytes(this.path)) - LEFT_FREE - next, LEFT_FREE / 10);
    // There is no telling whether the clock is wrong now or was then, so neither side of it may push out the other.
    const sides = [backups.filter(isDatedAhead), backups.filter((backup) => !isDatedAhead(backup))];
    const room = Math.min(this.room, onDisk) / (sides[0]!.length > 0 ? 2 : 1);
    const kept = sides.flatMap((side) => [...worthKeeping(side, room)]);
    for (const backup of backups) if (!kept.includes(backup)) await this.remove(backup);
  }

  async remove({ name }: SavedBackup): Promise<void> {
    await rm(this.pathOf(name), { force: true });
  }

  private async names(): Promise<string[]> {
    return existsSync(this.path) ? readdir(this.path) : [];
  }
}
