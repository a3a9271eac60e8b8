import { createReadStream, existsSync } from "node:fs";
import { lostEntryText } from "../protocol/backup/lost-entry.js";
import type { Restored } from "../protocol/backup/routes.js";
import { Refusal, refuse } from "../scoring/refusal.js";
import { BackupFolder } from "../server/backup/folder.js";
import { openCentre } from "../server/backup/upgrade.js";
import { filesIn, replaceDatabase } from "../server/platform/database/data-folder.js";
import type { Reader } from "../server/platform/database/database.js";
import { isDamage } from "../server/platform/database/errors.js";
import { connect } from "../server/platform/database/open.js";
import type { Storage } from "../server/platform/house.js";
import { readWithdrawn } from "../server/restore/kept.js";
import { lossesOf } from "../server/restore/losses.js";
import { restoreCentre, type Restoring } from "../server/restore/restore.js";
import { checkBackup } from "../server/restore/tables.js";
import { storageAsServed } from "./environment.js";
import { refuseFileError } from "./file-error.js";
import { printInstant } from "./restoring-advice.js";

type Asked = Pick<Restoring, "path" | "header" | "replace" | "rescued">;

export async function restore(path: string, options: { data: string; replace?: boolean }): Promise<void> {
  const storage = storageAsServed(options.data);
  const header = await checkBackup(() => createReadStream(path)).catch((error) =>
    refuseFileError(error, `Cannot read ${path}`),
  );
  const asked = { path, header, replace: options.replace ?? false };
  try {
    const { savedAs } = await restoreInto(storage, asked);
    if (savedAs) console.error(`What was here is saved in ${new BackupFolder(storage).pathOf(savedAs)}.`);
  } catch (error) {
    if (!isDamage(error) && !(error instanceof Refusal && error.code === "folder_unreadable")) throw error;
    await restoreOverDamage(storage, asked);
  }
  console.error(`Restored the backup taken at ${header.createdAt}, which was ${printInstant(header.createdAt)}.`);
}

async function restoreInto(storage: Storage, asked: Asked): Promise<Restored> {
  const database = await openCentre(storage, console.error);
  try {
    await printLostEntries(database.prisma, asked.path);
    const savePresent: Restoring["savePresent"] = (source) => new BackupFolder(storage).add(source, "restore");
    return await restoreCentre(database, { ...asked, data: storage.data, savePresent });
  } finally {
    await database.close();
  }
}

/** Before the restore, so that one which is refused for want of `--replace` serves as a preview. */
async function printLostEntries(db: Reader, path: string): Promise<void> {
  if ((await db.ledgerEntry.count()) + (await db.tournamentPayment.count()) === 0) return;
  const { payments } = (await lossesOf(db, () => createReadStream(path))).lost;
  if (!payments) return;
  const { currency } = await db.centre.findFirstOrThrow();
  console.error("The backup lacks these payments and entries of ledgers. After restoring it, enter them again:");
  for (const entry of payments) console.error(`  ${lostEntryText(entry, currency)}`);
}

async function restoreOverDamage(storage: Storage, asked: Asked): Promise<void> {
  const { databaseUrl, data } = storage;
  if (databaseUrl) refuse("database_damaged", "That database is damaged, so make an empty one and restore into that.");
  if (!asked.replace && existsSync(filesIn(data))) {
    refuse(
      "database_damaged",
      "The database in that folder cannot be read. Add --replace to set it aside and restore.",
    );
  }
  const rescued = await connect(storage)
    .then((database) => readWithdrawn(database.prisma).finally(database.close))
    .catch(() => undefined);
  const aside = await replaceDatabase(data, (draft) => restoreInto({ data: draft }, { ...asked, rescued }));
  if (aside) console.error(`The database could not be read, and has been moved to ${aside}.`);
  if (!rescued)
    console.error("If you have revoked a key, erased a bowler or shortened a name since this backup, do so again.");
}
