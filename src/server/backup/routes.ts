import { createReadStream } from "node:fs";
import { mkdtemp, rm, stat } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import type { Response } from "express";
import { Restored } from "../../protocol/backup/backup.js";
import { centreCalendar } from "../centre/centre.js";
import type { Actor } from "../platform/access/actor.js";
import type { House } from "../platform/house.js";
import { route } from "../platform/http/route.js";
import { writeBackup } from "./backup.js";
import { checkBackup, restore } from "./restore.js";

const MAX_UPLOAD_BYTES = 200 * 1024 * 1024;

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

async function restoreUpload(house: House, actor: Actor, bytes: Buffer): Promise<Restored> {
  const source = (): Readable => Readable.from(bytes);
  const header = await checkBackup(source);
  await house.database.withSql(async (sql) => {
    // Whoever restores keeps their key. The backup's own keys may have been lost with the old machine.
    const [own] = await sql.query<{ row: string }>(`SELECT to_jsonb(k)::text AS row FROM "Key" k WHERE id = $1`, [
      actor.id,
    ]);
    await restore(sql, source, header);
    if (!own) return;
    const keep = `INSERT INTO "Key" SELECT * FROM jsonb_populate_record(NULL::"Key", $1::text::jsonb) ON CONFLICT DO NOTHING`;
    await sql.query(keep, [own.row]);
  });
  house.keys.forget();
  await house.live.refresh([...house.live.announced.keys()], true);
  return { createdAt: header.createdAt };
}

export const backupRoutes = [
  route({
    method: "get",
    path: "/backup",
    summary: "Download everything, as it stands at one instant",
    access: [],
    answer: ["application/gzip"],
    handle: ({ house, response }) => sendBackup(house, response),
  }),
  route({
    method: "post",
    path: "/restore",
    summary: "Restore a backup on a server that has no games or leagues",
    access: [],
    upload: MAX_UPLOAD_BYTES,
    answer: Restored,
    handle: ({ house, actor, request }) => restoreUpload(house, actor, request.body),
  }),
];
