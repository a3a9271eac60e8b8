// Going back to a backup sends nothing again, and brings back no address or choice that a bowler has withdrawn.
import { eraseEmail } from "../messages/forget.js";
import type { Db } from "../platform/database/database.js";
import { Prisma, type Outbox, type PushKey, type Subscription } from "../platform/database/generated/client.js";

export interface KeptMessages {
  subscriptions: Subscription[];
  pushKeys: PushKey[];
  letters: Outbox[];
  erasedAddresses: string[];
}

export async function readMessages(db: Db): Promise<KeptMessages> {
  const erased = await db.bowler.findMany({ where: { email: "" }, select: { id: true } });
  return {
    subscriptions: await db.subscription.findMany(),
    pushKeys: await db.pushKey.findMany(),
    letters: await db.outbox.findMany(),
    erasedAddresses: erased.map(({ id }) => id),
  };
}

export async function keepMessages(
  db: Db,
  { subscriptions, pushKeys, letters, erasedAddresses }: KeptMessages,
): Promise<void> {
  await db.subscription.deleteMany({ where: { id: { in: subscriptions.map(({ id }) => id) } } });
  await db.subscription.createMany({
    data: subscriptions.map((row) => ({ ...row, address: row.address ?? Prisma.DbNull })),
  });
  await db.pushKey.createMany({ data: pushKeys, skipDuplicates: true });
  // Those sent since the backup are remembered, so that typing the lost scores again tells nobody twice.
  await db.outbox.createMany({ data: letters.map((row) => ({ ...row, details: row.details! })), skipDuplicates: true });
  await db.outbox.updateMany({ data: { dueAt: null, failure: null } });
  for (const id of erasedAddresses) await eraseEmail(db, id);
}
