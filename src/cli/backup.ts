import { existsSync } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { join, resolve } from "node:path";
import { Refusal, refuse } from "../scoring/refusal.js";
import { writeBackup } from "../server/backup/backup.js";
import { openDatabase } from "../server/platform/database/open.js";
import { setting } from "./environment.js";
import { refuseFileError } from "./file-error.js";

function refuseWhileServing(error: unknown): never {
  if (!(error instanceof Refusal && error.code === "folder_locked")) throw error;
  return refuse(
    error.code,
    "That data folder is in use by a running server. Download a backup at its desk, or stop it first.",
  );
}

export async function backup(file: string, { data }: { data: string }): Promise<void> {
  const databaseUrl = setting("DATABASE_URL");
  if (!databaseUrl && !existsSync(join(data, "postgres"))) {
    refuse("no_data", `There is no Pindeck data in ${resolve(data)}, so give the server's folder with --data.`);
  }
  const database = await openDatabase({ databaseUrl, data }).catch(refuseWhileServing);
  // Written aside and then renamed, so that a failure never costs the last good backup of that name.
  const draft = `${file}.${process.pid}.part`;
  try {
    await writeBackup(database, draft);
    await rename(draft, file);
  } catch (error) {
    await rm(draft, { force: true });
    refuseFileError(error, `Cannot write ${file}`);
  } finally {
    await database.close();
  }
  console.error(`Saved a backup to ${file}.`);
}
