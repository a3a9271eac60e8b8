import type { Database } from "../platform/database/database.js";
import { causeOf } from "../platform/database/errors.js";
import { openDatabase } from "../platform/database/open.js";
import type { Storage } from "../platform/house.js";
import { BackupFolder } from "./folder.js";
import { snapshotsOf } from "./snapshot.js";

/** Opens the database, and takes a backup before migrating it. A migration is one transaction, so it goes on without. */
export function openCentre(storage: Storage, warn: (message: string) => void): Promise<Database> {
  return openDatabase(storage, async (database) => {
    try {
      await new BackupFolder(storage).add(snapshotsOf(database), "upgrade");
    } catch (error) {
      warn(`No backup could be taken before the upgrade: ${causeOf(error)}.`);
    }
  });
}
