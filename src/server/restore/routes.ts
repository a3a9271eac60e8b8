import { createReadStream } from "node:fs";
import { Restored } from "../../protocol/backup/routes.js";
import { backupsOf } from "../backup/keeper.js";
import { pathOfSaved } from "../backup/routes.js";
import { logCommand } from "../platform/commands/log.js";
import { once } from "../platform/commands/once.js";
import type { RequestId } from "../platform/commands/request-id.js";
import type { Call, Handlers } from "../platform/http/route.js";
import { lossesOf } from "./losses.js";
import { noticeRestore } from "./notice.js";
import { checkMayReplace, restoreCentre } from "./restore.js";
import { checkBackup } from "./tables.js";

type RestoreCall = Call<unknown, { dryRun: boolean }>;

async function preview({ house, actor }: Call, path: string, replace: boolean): Promise<Restored> {
  const { header, lost } = await lossesOf(house.db, () => createReadStream(path), actor.id);
  await checkMayReplace(house.db, replace);
  return { createdAt: header.createdAt, lost };
}

/** It drops and makes the tables, the log among them, so it takes the steps of a command by itself. */
async function carryOut(call: Call, request: RequestId | undefined, path: string, replace: boolean): Promise<Restored> {
  const { house, actor } = call;
  const backups = backupsOf(house);
  const header = await checkBackup(() => createReadStream(path));
  // Whoever restores keeps their key. The backup's own keys may have been lost with the old machine.
  const ownKey = await house.db.key.findUnique({ where: { id: actor.id } });
  const restored = await restoreCentre(house.database, {
    path,
    header,
    replace,
    data: house.storage.data,
    savePresent: (source) => backups.take("restore", source),
    async finish(db, details) {
      if (ownKey) await db.key.upsert({ where: { id: ownKey.id }, create: ownKey, update: {} });
      await logCommand(db, call, request, { subject: "centre", id: "1", details });
    },
  });
  house.log.info({ ...restored, by: actor.id }, "restored");
  // Into an empty centre, displays are only sent their new views.
  await noticeRestore(house, { reconnecting: replace });
  await house.live.refresh([...house.live.announced.keys()], true);
  return restored;
}

async function restore(call: RestoreCall, findPath: () => Promise<string>, replace: boolean): Promise<Restored> {
  const { house, query } = call;
  if (query.dryRun) return preview(call, await findPath(), replace);
  // A repeat that comes while the first is still at work waits here, and then finds its receipt.
  return house.turns.acquire("restore", () =>
    once(
      call,
      (request) => backupsOf(house).during(async () => carryOut(call, request, await findPath(), replace)),
      ({ details }) => Restored.parse(details),
    ),
  );
}

export const restoreHandlers = {
  "POST /restore": (call) => restore(call, async () => call.uploadPath!, call.query.replace),
  "POST /backups/{name}/restore": (call) => restore(call, () => pathOfSaved(call.house, call.params.name), true),
} satisfies Partial<Handlers>;
