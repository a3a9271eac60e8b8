import type { SavedBackup } from "../../protocol/backup/routes.js";
import type { Database } from "../platform/database/database.js";
import { causeOf } from "../platform/database/errors.js";
import { openDatabase } from "../platform/database/open.js";
import type { Storage } from "../platform/house.js";
import { BackupFolder } from "./folder.js";
import { snapshotsOf } from "./snapshot.js";

/** Opens the database, and takes a backup before migrating it. A migration is one transaction, so it goes on without. */
export async function openCentre(storage: Storage, warn: (message: string) => void): Promise<Database> {
  const folder = new BackupFolder(storage);
  let saved: SavedBackup | undefined;
  async function backUp(database: Database): Promise<void> {
    try {
      saved = await folder.add(snapshotsOf(database), "upgrade");
    } catch (error) {
      warn(`No backup could be taken before the upgrade: ${causeOf(error)}.`);
    }
  }

  try {
    return await openDatabase(storage, backUp);
  } catch (error) {
    // Nothing has changed, and a service that is started again each minute would fill the disk with these.
    if (saved) await folder.remove(saved);
    throw error;
  }
}
