// What the doctor says of a centre that must be restored.
import { createReadStream } from "node:fs";
import { resolve } from "node:path";
import { BACKUP_REASONS } from "../protocol/backup/reasons.js";
import { BackupFolder } from "../server/backup/folder.js";
import type { Storage } from "../server/platform/house.js";
import { checkBackup } from "../server/restore/tables.js";

const BACKUPS_LISTED = 5;

export const printInstant = (instant: string): string =>
  new Date(instant).toLocaleString("en-GB", { dateStyle: "full", timeStyle: "long" });

export async function explainRestoring(storage: Storage): Promise<void> {
  const folder = new BackupFolder(storage);
  const backups = await folder.list().catch(() => []);
  if (backups.length > 0) console.log(`\nThe latest backups, in ${folder.path}:`);
  else console.log(`\nThere is no backup in ${folder.path}. Set PINDECK_BACKUPS if they are elsewhere.`);

  let best: string | undefined;
  for (const [index, { name, takenAt, reason }] of backups.entries()) {
    if (best && index >= BACKUPS_LISTED) break;
    let remark = "";
    // What was there before a restore is what somebody chose to be rid of.
    if (!best && reason !== "restore") {
      const isWhole = await checkBackup(() => createReadStream(folder.pathOf(name))).then(Boolean, () => false);
      if (isWhole) best = folder.pathOf(name);
      remark = isWhole ? " Use this one." : " This file is damaged.";
    }
    console.log(`    ${name}\n        ${printInstant(takenAt)}. ${BACKUP_REASONS[reason]}.${remark}`);
  }

  const command = `pindeck restore ${best ? `"${best}"` : "FILE"}`;
  if (storage.databaseUrl) console.log(`\nPoint DATABASE_URL at an empty database, and run:\n    ${command}`);
  else console.log(`\nTo restore, run:\n    ${command} --replace --data "${resolve(storage.data)}"`);
}
