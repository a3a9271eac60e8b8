import { createReadStream, existsSync } from "node:fs";
import type { Restored } from "../protocol/backup/routes.js";
import { Refusal, refuse } from "../scoring/refusal.js";
import { BackupFolder } from "../server/backup/folder.js";
import type { Header } from "../server/backup/format.js";
import { openCentre } from "../server/backup/upgrade.js";
import { filesIn, startAfresh } from "../server/platform/database/data-folder.js";
import { isDamage } from "../server/platform/database/errors.js";
import { connect } from "../server/platform/database/open.js";
import type { Storage } from "../server/platform/house.js";
import { readWithdrawn, type Withdrawn } from "../server/restore/kept.js";
import { restoreCentre } from "../server/restore/restore.js";
import { checkBackup } from "../server/restore/tables.js";
import { storageOf } from "./environment.js";
import { refuseFileError } from "./file-error.js";

export async function restore(
  file: string,
  { data, replace = false }: { data: string; replace?: boolean },
): Promise<void> {
  const storage = storageOf(data);
  const header = await checkBackup(() => createReadStream(file)).catch((error) =>
    refuseFileError(error, `Cannot read ${file}`),
  );
  let restored: Restored;
  try {
    restored = await restoreInto(storage, file, header, replace);
  } catch (error) {
    if (!isDamage(error) && !(error instanceof Refusal && error.code === "folder_unreadable")) throw error;
    const rescued = await setDamagedAside(storage, replace);
    restored = await restoreInto(storage, file, header, replace, rescued);
  }
  if (restored.savedAs)
    console.error(`What was here is saved in ${new BackupFolder(storage).pathOf(restored.savedAs)}.`);
  console.error(`Restored the backup taken at ${header.createdAt}.`);
}

async function restoreInto(
  storage: Storage,
  path: string,
  header: Header,
  replace: boolean,
  rescued?: Withdrawn,
): Promise<Restored> {
  const database = await openCentre(storage, console.error);
  try {
    return await restoreCentre(database, {
      path,
      header,
      replace,
      rescued,
      data: storage.data,
      savePresent: (source) => new BackupFolder(storage).add(source, "restore"),
    });
  } finally {
    await database.close();
  }
}

/** Answers with its revocations and erasures, if those can still be read. */
async function setDamagedAside(storage: Storage, replace: boolean): Promise<Withdrawn | undefined> {
  const { databaseUrl, data } = storage;
  if (databaseUrl) refuse("database_damaged", "That database is damaged, so make an empty one and restore into that.");
  if (!replace && existsSync(filesIn(data))) {
    refuse(
      "database_damaged",
      "The database in that folder cannot be read. Add --replace to set it aside and restore.",
    );
  }
  const rescued = await connect(storage)
    .then((database) => readWithdrawn(database.prisma).finally(database.close))
    .catch(() => undefined);
  const aside = await startAfresh(data);
  if (aside) console.error(`The database could not be read, and has been moved to ${aside}.`);
  if (!rescued) console.error("Any key revoked or name erased since the backup is back, so revoke or erase it again.");
  return rescued;
}
