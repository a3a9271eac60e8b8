import { createReadStream } from "node:fs";
import { mkdtemp, rm, stat } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import type { Response } from "express";
import { Restored } from "../../protocol/backup/routes.js";
import { centreCalendar } from "../centre/centre.js";
import { commandRow } from "../platform/commands/log.js";
import { once } from "../platform/commands/once.js";
import type { RequestId } from "../platform/commands/request-id.js";
import type { House } from "../platform/house.js";
import type { Call, Handlers } from "../platform/http/route.js";
import { writeBackup } from "./backup.js";
import { addRow, checkBackup, restore } from "./restore.js";

/** By way of a file, so that a slow download never keeps a transaction open. */
async function sendBackup({ database, db }: House, response: Response): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), "pindeck-backup-"));
  try {
    const path = join(folder, "backup");
    await writeBackup(database, path);
    response.attachment(`pindeck-${(await centreCalendar(db))(new Date())}.backup.gz`);
    response.set({ "Content-Length": (await stat(path)).size, "Cache-Control": "no-store" });
    await pipeline(createReadStream(path), response);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** It drops and makes the tables, which Prisma cannot, so it runs the steps of a command in plain SQL. */
async function restoreUpload(call: Call, request: RequestId | undefined): Promise<Restored> {
  const { house, actor, upload } = call;
  const source = (): Readable => Readable.from(upload);
  const header = await checkBackup(source);
  const restored = { createdAt: header.createdAt };
  // Whoever restores keeps their key. The backup's own keys may have been lost with the old machine.
  const ownKey = await house.db.key.findUnique({ where: { id: actor.id } });
  await house.database.withSql(async (sql) => {
    await restore(sql, source, header);
    if (ownKey) await addRow(sql, "Key", ownKey);
    await addRow(sql, "Command", commandRow(call, request, { subject: "centre", id: "1", details: restored }));
  });
  house.keys.forget();
  await house.live.refresh([...house.live.announced.keys()], true);
  return restored;
}

export const backupHandlers = {
  "GET /backup": ({ house, response }) => sendBackup(house, response),
  "POST /restore": (call) =>
    once(
      call,
      (request) => restoreUpload(call, request),
      ({ details }) => Restored.parse(details),
    ),
} satisfies Partial<Handlers>;
