// What becomes of a bowler's addresses and choices when they are erased or merged, or ask for it.
import { recordsOf } from "../bowlers/bowlers.js";
import type { Db } from "../platform/database/database.js";
import { Prisma } from "../platform/database/generated/client.js";

export const NO_PHONE = { kinds: [], address: Prisma.DbNull };

/** The rows stay, so that a link in an old mail still stops the mail. */
export async function forgetSubscriptions(db: Db, bowlerIds: string[]): Promise<void> {
  await db.subscription.updateMany({ where: { bowlerId: { in: bowlerIds } }, data: { ...NO_PHONE, follows: [] } });
}

export async function mergeSubscriptions(db: Db, fromId: string, intoId: string): Promise<void> {
  await forgetSubscriptions(db, [fromId]);
  for (const { id, follows } of await db.subscription.findMany({ where: { follows: { has: fromId } } })) {
    const merged = new Set(follows.map((one) => (one === fromId ? intoId : one)));
    await db.subscription.updateMany({ where: { id }, data: { follows: [...merged] } });
  }
}

/** An empty address, unlike none, outlasts a restore. */
export async function eraseEmail(db: Db, bowlerId: string): Promise<void> {
  await db.bowler.updateMany({ where: { id: { in: await recordsOf(db, [bowlerId]) } }, data: { email: "" } });
}
