import { Refusal, refuse } from "../scoring/refusal.js";
import { writeBackup } from "../server/backup/backup.js";
import { snapshotsOf } from "../server/backup/snapshot.js";
import { checkWasUsed } from "../server/platform/database/data-folder.js";
import { connect } from "../server/platform/database/open.js";
import { storageOf } from "./environment.js";
import { refuseFileError } from "./file-error.js";

function refuseWhileServing(error: unknown): never {
  if (!(error instanceof Refusal && error.code === "folder_locked")) throw error;
  return refuse(
    error.code,
    "That data folder is in use by a running server. Download a backup at its desk, or stop it first.",
  );
}

export async function backup(file: string, { data }: { data: string }): Promise<void> {
  const storage = storageOf(data);
  if (!storage.databaseUrl) checkWasUsed(data);
  const database = await connect(storage).catch(refuseWhileServing);
  try {
    await writeBackup(snapshotsOf(database), file);
  } catch (error) {
    refuseFileError(error, `Cannot write ${file}`);
  } finally {
    await database.close();
  }
  console.error(`Saved a backup to ${file}.`);
}
