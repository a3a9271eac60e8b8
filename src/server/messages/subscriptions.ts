// Who has asked for what, and posting it to them.
import { hash } from "node:crypto";
import type { Subject } from "../../protocol/messages/subjects.js";
import { newSecret } from "../platform/access/key-ring.js";
import type { Work } from "../platform/commands/command.js";
import type { Db } from "../platform/database/database.js";
import type { Prisma, Subscription } from "../platform/database/generated/client.js";
import { canMail } from "../platform/outbox/mail.js";
import type { Letter } from "../platform/outbox/outbox.js";
import type { Kind } from "./message.js";

export const subscriptionId = (...parts: (string | null)[]): string =>
  hash("sha256", JSON.stringify(parts), "base64url").slice(0, 22);

/** A bowler has one for each league that they hold a key for, and one for a key that covers them all. */
export async function mailboxesOf(db: Db, bowlerIds: string[], leagueId: string | null): Promise<Subscription[]> {
  const blank = { leagueId, channel: "mail", kinds: [], follows: [] };
  const data = bowlerIds.map((id) => ({
    ...blank,
    id: subscriptionId(id, leagueId),
    bowlerId: id,
    stopToken: newSecret(),
  }));
  await db.subscription.createMany({ data, skipDuplicates: true });
  return db.subscription.findMany({ where: { id: { in: data.map(({ id }) => id) } } });
}

export const coveringLeague = (leagueId: string): Prisma.SubscriptionWhereInput => ({
  OR: [{ leagueId }, { leagueId: null }],
});

/** Those who want a subject, and can be reached. */
export async function readersOf(
  { db, house }: Work,
  subject: Subject,
  who: Prisma.SubscriptionWhereInput,
): Promise<Subscription[]> {
  const found = await db.subscription.findMany({ where: { AND: [{ kinds: { has: subject } }, who] } });
  const keyIds = found.flatMap(({ keyId }) => keyId ?? []);
  const working = keyIds.length > 0 ? await db.key.findMany({ where: { id: { in: keyIds }, revokedAt: null } }) : [];
  return found.filter(({ channel, keyId }) =>
    channel === "mail" ? canMail(house) : working.some(({ id }) => id === keyId),
  );
}

export const membersAmong = (leagueId: string, bowlerIds: string[]): Prisma.SubscriptionWhereInput => ({
  ...coveringLeague(leagueId),
  bowlerId: { in: bowlerIds },
});

/** News with the same `about` reaches a mailbox or a phone once. By default that is its details. */
export function lettersTo<Details extends object>(
  readers: Subscription[],
  { name: kind, lifeMs, isPersonal }: Kind<Details>,
  details: Details,
  about: unknown = details,
): Letter[] {
  return readers.map(({ id, channel, bowlerId, address }) => ({
    channel: channel as Letter["channel"],
    subscriptionId: id,
    to: JSON.stringify([
      (isPersonal || channel === "mail") && bowlerId,
      (address as { endpoint: string } | null)?.endpoint,
    ]),
    about: JSON.stringify(about),
    ...{ kind, details, lifeMs },
  }));
}
