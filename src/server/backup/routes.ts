import { pipeline } from "node:stream/promises";
import { SavedBackup } from "../../protocol/backup/routes.js";
import { centreCalendar } from "../centre/centre.js";
import { runCommand } from "../platform/commands/command.js";
import { causeOf } from "../platform/database/errors.js";
import type { House } from "../platform/house.js";
import { reject } from "../platform/http/rejection.js";
import type { Call, Handlers } from "../platform/http/route.js";
import { bytesOf } from "./backup.js";
import { backupsOf } from "./keeper.js";
import { snapshotsOf } from "./snapshot.js";

/** A download that has stalled must let its snapshot go. */
const STALLED_MS = 30_000;

async function sendBackup({ house, response }: Call): Promise<void> {
  const today = (await centreCalendar(house.db))(new Date());
  await snapshotsOf(house.database)((snapshot) => {
    response.attachment(`pindeck-${today}.backup.gz`).set("Cache-Control", "no-store").setTimeout(STALLED_MS);
    return pipeline(bytesOf(snapshot), response);
  });
}

export async function pathOfSaved(house: House, name: string): Promise<string> {
  const { folder } = backupsOf(house);
  if (!(await folder.find(name))) reject(404, "unknown_backup", "There is no such backup. It may have been removed.");
  return folder.pathOf(name);
}

function takeBackup(call: Call): Promise<SavedBackup> {
  return runCommand(call, {
    prepare: () =>
      backupsOf(call.house)
        .take("asked")
        .catch((error) => reject(409, "backup_failed", `The backup failed: ${causeOf(error)}.`)),
    run: async (_, saved) => ({ result: saved, receipt: { subject: "backup", id: saved.name, details: saved } }),
    repeat: ({ details }) => SavedBackup.parse(details),
  });
}

export const backupHandlers = {
  "GET /backup": sendBackup,
  "GET /backups": ({ house }) => backupsOf(house).folder.list(),
  "POST /backups": takeBackup,
  "GET /backups/{name}": async ({ house, params, response }) => {
    const path = await pathOfSaved(house, params.name);
    response.set("Cache-Control", "no-store").download(path, params.name, { dotfiles: "allow" });
  },
} satisfies Partial<Handlers>;
