import { createReadStream, statSync } from "node:fs";
import type { Restored, SavedBackup } from "../../protocol/backup/routes.js";
import { refuse } from "../../scoring/refusal.js";
import type { Header } from "../backup/format.js";
import { holdsData, holdsPlay } from "../backup/keeper.js";
import { snapshotWithin, type SnapshotSource } from "../backup/snapshot.js";
import type { Database, Db, Reader } from "../platform/database/database.js";
import { causeOf, isDamage } from "../platform/database/errors.js";
import { DROP_SCRATCH } from "../platform/database/scratch.js";
import type { Sql } from "../platform/database/sql.js";
import { checkRoom } from "../platform/disk/space.js";
import { applyKept, readKept, type Withdrawn } from "./kept.js";
import { lockTables, replaceTables } from "./tables.js";

/** The tables and their indexes take about this many times the room of their backup. */
const UNPACKED = 10;

export interface Restoring {
  path: string;
  /** From `checkBackup`. */
  header: Header;
  /** Whether games and leagues may be replaced. */
  replace: boolean;
  /** The data folder. */
  data: string;
  /** From a damaged database, which is no longer the one being replaced. */
  rescued?: Withdrawn;
  savePresent(source: SnapshotSource): Promise<SavedBackup>;
  /** Runs last, in the same transaction. */
  finish?(db: Db, restored: Restored): Promise<void>;
}

export async function checkMayReplace(db: Reader, replace: boolean): Promise<void> {
  if (replace || !(await holdsPlay(db))) return;
  const advice = "Restore into a new data folder or an empty database, or ask to replace them.";
  refuse("database_in_use", `This database already holds games or leagues, which would be lost. ${advice}`);
}

/** Puts a backup in the place of everything, in one transaction. */
export async function restoreCentre(database: Database, restoring: Restoring): Promise<Restored> {
  const { path, header, replace, data } = restoring;
  await checkMayReplace(database.prisma, replace);
  if (database.oneConnection) await checkRoom(data, UNPACKED * statSync(path).size);

  const restored = await database.withSql(async (sql, db) => {
    if (database.oneConnection) await sql.script(DROP_SCRATCH);
    await lockTables(sql);
    await checkMayReplace(db, replace);
    const saved = await savePresent(sql, db, restoring);
    const kept = { ...(await readKept(db)), ...restoring.rescued };

    await replaceTables(sql, () => createReadStream(path), header);
    await applyKept(db, kept);
    await db.centre.updateMany({ data: { restoredAt: new Date() } });
    const restored = { createdAt: header.createdAt, savedAs: saved?.name };
    await restoring.finish?.(db, restored);
    return restored;
  });
  await database.tidyUp();
  return restored;
}

/** With the tables locked, so that no ball can be acknowledged between this backup and the restore. */
async function savePresent(sql: Sql, db: Db, restoring: Restoring): Promise<SavedBackup | undefined> {
  if (!(await holdsData(db))) return undefined;
  const isNeeded = await holdsPlay(db);
  try {
    return await restoring.savePresent(async (read) => read(await snapshotWithin(sql)));
  } catch (error) {
    if (isDamage(error)) throw error;
    if (!isNeeded) return undefined;
    return refuse(
      "backup_failed",
      `Nothing was restored, since what is here could not be saved first: ${causeOf(error)}.`,
    );
  }
}
