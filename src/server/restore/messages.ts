// Going back to a backup sends nothing again, and brings back no address or choice that a bowler has withdrawn.
import { eraseEmail } from "../messages/forget.js";
import type { Db } from "../platform/database/database.js";
import {
  Prisma,
  type Bowler,
  type Outbox,
  type PushKey,
  type Subscription,
} from "../platform/database/generated/client.js";

export interface KeptMessages {
  subscriptions: Subscription[];
  pushKeys: PushKey[];
  letters: Outbox[];
  /** Of those who have erased theirs, or who choose their own messages. */
  addresses: Pick<Bowler, "id" | "email">[];
}

export async function readMessages(db: Db): Promise<KeptMessages> {
  const subscriptions = await db.subscription.findMany();
  const choosing = { id: { in: subscriptions.map(({ bowlerId }) => bowlerId) }, email: { not: null } };
  return {
    subscriptions,
    pushKeys: await db.pushKey.findMany(),
    letters: await db.outbox.findMany(),
    addresses: await db.bowler.findMany({
      where: { OR: [{ email: "" }, choosing] },
      select: { id: true, email: true },
    }),
  };
}

export async function keepMessages(
  db: Db,
  { subscriptions, pushKeys, letters, addresses }: KeptMessages,
): Promise<void> {
  await db.subscription.deleteMany({ where: { id: { in: subscriptions.map(({ id }) => id) } } });
  await db.subscription.createMany({
    data: subscriptions.map((row) => ({ ...row, address: row.address ?? Prisma.DbNull })),
  });
  await db.pushKey.createMany({ data: pushKeys, skipDuplicates: true });
  // Those sent since the backup are remembered, so that typing the lost scores again tells nobody twice.
  await db.outbox.createMany({ data: letters.map((row) => ({ ...row, details: row.details! })), skipDuplicates: true });
  await db.outbox.updateMany({ data: { dueAt: null, failure: null } });
  for (const { id, email } of addresses) {
    if (email) await db.bowler.updateMany({ where: { id }, data: { email } });
    else await eraseEmail(db, id);
  }
}
