// A running server's own backups. One that fails is logged and shown at the desk, and stops nothing.
import pTimeout from "p-timeout";
import type { BackupReason, SavedBackup } from "../../protocol/backup/routes.js";
import type { Reader } from "../platform/database/database.js";
import { causeOf } from "../platform/database/errors.js";
import { noteIfDamage } from "../platform/database/soundness.js";
import type { House } from "../platform/house.js";
import { onePer } from "../platform/one-per.js";
import { BackupFolder } from "./folder.js";
import { snapshotsOf, type SnapshotSource } from "./snapshot.js";

/** A large centre's backup takes minutes. Its snapshot is fixed at once, so a deletion need not wait for the rest. */
const DELETION_WAITS_MS = 10_000;

export interface Failure {
  at: Date;
  cause: string;
}

class Keeper {
  readonly folder: BackupFolder;
  /** Of the latest try, if it failed. */
  failure?: Failure;
  private readonly running = new Set<AbortController>();
  private restores = 0;

  constructor(private readonly house: House) {
    this.folder = new BackupFolder(house.storage);
    house.stopping.addEventListener("abort", () => this.interrupt());
  }

  get isBusy(): boolean {
    return this.running.size + this.restores > 0;
  }

  async take(reason: BackupReason, source = snapshotsOf(this.house.database)): Promise<SavedBackup> {
    const run = new AbortController();
    this.running.add(run);
    try {
      const saved = await this.folder.add(source, reason, run.signal);
      this.failure = undefined;
      this.house.log.info(saved, "backup taken");
      return saved;
    } catch (error) {
      if (!run.signal.aborted) this.noteFailure(error);
      throw error;
    } finally {
      // Not while a restore may be reading the very file that would go.
      if (this.restores === 0 && !run.signal.aborted) await this.folder.prune().catch(() => {});
      this.running.delete(run);
    }
  }

  async takeBeforeDeletion(): Promise<void> {
    let noteFixed = (): void => {};
    const fixed = new Promise<void>((resolve) => (noteFixed = resolve));
    const source: SnapshotSource = (read) =>
      snapshotsOf(this.house.database)((snapshot) => {
        noteFixed();
        return read(snapshot);
      });
    const taking = this.take("deletion", source).catch(() => {});
    await Promise.race([fixed, taking]);
    await pTimeout(taking, { milliseconds: DELETION_WAITS_MS, message: false });
  }

  /** Ends the backups that are under way, and begins none by the clock until `restore` is over. */
  async during<T>(restore: () => Promise<T>): Promise<T> {
    this.restores++;
    this.interrupt();
    return restore().finally(() => this.restores--);
  }

  noteFailure(error: unknown): void {
    noteIfDamage(this.house.database, error);
    this.failure = { at: new Date(), cause: causeOf(error) };
    this.house.log.error({ cause: this.failure.cause }, "backup failed");
  }

  private interrupt(): void {
    for (const run of this.running) run.abort();
  }
}

export const backupsOf = onePer((house: House) => new Keeper(house));

export async function holdsPlay(db: Reader): Promise<boolean> {
  const any = { select: { id: true } };
  return Boolean(
    (await db.sheet.findFirst(any)) ?? (await db.league.findFirst(any)) ?? (await db.tournament.findFirst(any)),
  );
}

/** An empty centre takes no backups, which would push out those of the one that it stands in for. */
export async function holdsData(db: Reader): Promise<boolean> {
  return (await holdsPlay(db)) || (await db.bowler.findFirst({ select: { id: true } })) !== null;
}
