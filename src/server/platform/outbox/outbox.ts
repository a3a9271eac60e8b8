// What must leave the building is saved first, in the transaction of the change that it tells of.
import { hash } from "node:crypto";
import type { Work } from "../commands/command.js";
import { asJson } from "../database/database.js";
import { senderOf, type Channel } from "./sender.js";

export interface Letter {
  channel: Channel;
  subscriptionId: string;
  /** The mailbox or the phone, and the news. A letter with the same two as an earlier one is not sent. */
  to: string;
  about: string;
  kind: string;
  /** Ids, and never a name or an address. */
  details: object;
  /** For how long it is worth sending. */
  lifeMs: number;
}

/** Answers with how many of them are new. */
export async function post({ house, db, afterCommit }: Work, letters: Letter[]): Promise<number> {
  if (letters.length === 0) return 0;
  const now = Date.now();
  const data = letters.map(({ channel, subscriptionId, to, about, kind, details, lifeMs }) => ({
    id: hash("sha256", JSON.stringify([channel, to, kind, about]), "base64url").slice(0, 32),
    ...{ channel, subscriptionId, kind, details: asJson(details) },
    dueAt: new Date(now),
    expiresAt: new Date(now + lifeMs),
    tries: 0,
  }));
  const { count } = await db.outbox.createMany({ data, skipDuplicates: true });
  afterCommit.push(() => void senderOf(house).sendDue());
  return count;
}
