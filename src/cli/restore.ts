import { createReadStream } from "node:fs";
import type { BackupSource } from "../server/backup/format.js";
import { checkBackup, restore as restoreWith } from "../server/backup/restore.js";
import { openDatabase } from "../server/platform/database/open.js";
import { setting } from "./environment.js";
import { refuseFileError } from "./file-error.js";

export async function restore(file: string, { data }: { data: string }): Promise<void> {
  const source: BackupSource = () => createReadStream(file);
  const header = await checkBackup(source).catch((error) => refuseFileError(error, `Cannot read ${file}`));
  const database = await openDatabase({ databaseUrl: setting("DATABASE_URL"), data });
  await database.withSql((sql) => restoreWith(sql, source, header)).finally(() => database.close());
  console.error(`Restored the backup taken at ${header.createdAt}.`);
}
