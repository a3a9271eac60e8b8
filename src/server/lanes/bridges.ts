import type { BridgeState } from "../../protocol/centre/floor.js";
import { allowLanes } from "../platform/access/actor.js";
import type { Reader } from "../platform/database/database.js";
import type { CallOf } from "../platform/http/route.js";
import { checkLanesExist } from "./occupancy.js";

/** Three heartbeats. */
const ALIVE_FOR_MS = 30_000;
/** After this a bridge is taken to have been removed. */
const REMEMBERED_MS = 14 * 24 * 60 * 60_000;

/** A heartbeat changes nothing that anybody entered, so it is no command. */
export async function noteBridge({
  house,
  actor,
  params,
  body,
}: CallOf<"PUT /lanes/{n}/bridge">): Promise<Record<string, never>> {
  const lane = params.n;
  allowLanes(actor, [lane]);
  await checkLanesExist(house.db, [lane]);
  const heard = { seenAt: new Date(), waiting: body.waiting };
  await house.database.prisma.bridge.upsert({ where: { lane }, create: { lane, ...heard }, update: heard });
  return {};
}

export async function readBridges(db: Reader): Promise<BridgeState[]> {
  const rows = await db.bridge.findMany({
    where: { seenAt: { gt: new Date(Date.now() - REMEMBERED_MS) } },
    orderBy: { lane: "asc" },
  });
  return rows.map(({ lane, seenAt, waiting }) => {
    return { lane, alive: Date.now() - seenAt.getTime() < ALIVE_FOR_MS, seenAt: seenAt.toISOString(), waiting };
  });
}
