// A bowler's choice of messages, and the link that stops their mail.
import { ECDH } from "node:crypto";
import { ERASED_NAME } from "../../protocol/bowlers/names.js";
import type { PushAddress } from "../../protocol/messages/push.js";
import type { Choices, Chosen } from "../../protocol/messages/routes.js";
import type { Subject } from "../../protocol/messages/subjects.js";
import { keptRecordOf, readBowler, recordsOf } from "../bowlers/bowlers.js";
import { detailsOf } from "../leagues/private-details.js";
import { allowOwn, forbid } from "../platform/access/actor.js";
import { runCommand, type Work } from "../platform/commands/command.js";
import { asJson, type Reader } from "../platform/database/database.js";
import { lockBowlers } from "../platform/database/locks.js";
import { reject } from "../platform/http/rejection.js";
import type { Call, CallOf } from "../platform/http/route.js";
import { canMail } from "../platform/outbox/mail.js";
import { canPush, isPushService, pushKeyOf } from "../platform/outbox/push.js";
import { eraseEmail, NO_PHONE } from "./forget.js";
import { mailboxesOf, subscriptionId } from "./subscriptions.js";

const MAX_PHONES_A_KEY = 20;

export async function readChoices({ house, actor, params: { id } }: Call<{ id: string }>): Promise<Chosen> {
  const { db } = house;
  allowOwn(actor, id);
  await readBowler(db, id);
  const mailbox = await db.subscription.findUnique({ where: { id: subscriptionId(id, actor.leagueId) } });
  const phones = await db.subscription.findMany({
    where: { bowlerId: id, keyId: actor.id, kinds: { isEmpty: false } },
  });
  return {
    canMail: canMail(house),
    pushKey: canPush(house) ? await pushKeyOf(house) : null,
    email: (await detailsOf(db, [id])).get(id)!.email,
    follows: await db.bowler.findMany({
      where: { id: { in: mailbox?.follows ?? [] }, listed: true, name: { not: ERASED_NAME } },
      select: { id: true, name: true },
      orderBy: { searchName: "asc" },
    }),
    mail: (mailbox?.kinds ?? []) as Subject[],
    phones: phones.map(({ address, kinds }) => ({
      endpoint: (address as PushAddress).endpoint,
      subjects: kinds as Subject[],
    })),
  };
}

export async function choose(call: CallOf<"PATCH /bowlers/{id}/messages">): Promise<Chosen> {
  const { actor, params, body } = call;
  const { id } = params;
  allowOwn(actor, id);
  await runCommand(call, {
    prepare: async () => body.push && checkPhone(call, body.push.address),
    async run(work, pushKeyId) {
      const { db } = work;
      const [bowler] = await lockBowlers(db, [id], "UPDATE");
      await readBowler(db, id);
      if (bowler!.name === ERASED_NAME) reject(409, "bowler_gone", "That bowler has been erased.");
      const [mailbox] = await mailboxesOf(db, [id], actor.leagueId);
      if (body.email) await db.bowler.updateMany({ where: { id }, data: { email: body.email } });
      else if (body.email !== undefined) await eraseAddress(work, id);
      if (body.mail) await chooseMail(work, id, mailbox!.id, body.mail);
      if (body.push) await choosePush(work, id, body.push, pushKeyId!);
      const follows = body.follows ? await keptIdsOf(work, body.follows) : mailbox!.follows;
      await db.subscription.updateMany({ where: { bowlerId: id, leagueId: actor.leagueId }, data: { follows } });
      return { result: undefined, receipt: { subject: "bowler", id } };
    },
    repeat: () => undefined,
  });
  return readChoices(call);
}

/** Answers with the key that the browser has subscribed with. */
function checkPhone({ house, actor }: Call, { endpoint, keys }: PushAddress): Promise<string> {
  if (actor.role !== "bowler") forbid("Only a bowler's own key can choose messages for a phone.");
  if (!canPush(house)) reject(409, "no_push", "This centre has no HTTPS address, so it cannot send to phones.");
  if (!isPushService(endpoint)) {
    reject(422, "unknown_push_service", "That is not the push service of a browser that Pindeck knows.", {
      field: "push.address.endpoint",
    });
  }
  try {
    ECDH.convertKey(keys.p256dh, "prime256v1", "base64url");
  } catch {
    reject(422, "bad_push_key", "That is not a browser's key.", { field: "push.address.keys.p256dh" });
  }
  return pushKeyOf(house);
}

async function eraseAddress({ db }: Work, bowlerId: string): Promise<void> {
  await eraseEmail(db, bowlerId);
  await db.subscription.updateMany({ where: { bowlerId, channel: "mail" }, data: { kinds: [] } });
}

async function chooseMail({ db, house }: Work, bowlerId: string, id: string, kinds: Subject[]): Promise<void> {
  if (kinds.length > 0) {
    if (!canMail(house)) reject(409, "no_mail", "This centre has not set up mail.");
    if (!(await detailsOf(db, [bowlerId])).get(bowlerId)!.email) {
      reject(422, "no_address", "Give an e-mail address to send them to.", { field: "email" });
    }
    await db.subscription.updateMany({
      where: { bowlerId: { in: await recordsOf(db, [bowlerId]) } },
      data: { stoppedAt: null },
    });
  }
  await db.subscription.updateMany({ where: { id }, data: { kinds } });
}

async function choosePush(
  { db, actor }: Work,
  bowlerId: string,
  { address, subjects: kinds }: NonNullable<Choices["push"]>,
  pushKeyId: string,
): Promise<void> {
  const { id: keyId, leagueId } = actor;
  const id = subscriptionId(keyId, address.endpoint);
  if (kinds.length === 0) return void (await db.subscription.updateMany({ where: { id }, data: NO_PHONE }));
  if ((await db.subscription.count({ where: { bowlerId, keyId, id: { not: id } } })) >= MAX_PHONES_A_KEY) {
    reject(409, "too_many_phones", `This link has been used on ${MAX_PHONES_A_KEY} phones. Ask for a new one.`);
  }
  const update = { kinds, address: asJson(address), pushKeyId };
  await db.subscription.upsert({
    where: { id },
    update,
    create: { ...update, id, bowlerId, leagueId, keyId, channel: "push" },
  });
}

async function keptIdsOf({ db }: Work, ids: string[]): Promise<string[]> {
  const kept = new Set<string>();
  for (const id of ids) {
    const bowler = await keptRecordOf(db, id);
    kept.add(bowler?.id ?? reject(404, "unknown_bowler", "There is no such bowler to follow.", { field: "follows" }));
  }
  return [...kept];
}

/** Such as the other child of a parent. */
async function sharingAddressWith(db: Reader, id: string): Promise<string[]> {
  const email = (await detailsOf(db, [id])).get(id)?.email?.toLowerCase();
  if (!email) return [];
  const others = await db.bowler.findMany({
    where: { id: { not: id }, email: { contains: email, mode: "insensitive" } },
  });
  return others.flatMap((other) => (other.email!.toLowerCase() === email ? other.id : []));
}

/** It stops all mail to the address, of every league and links too, until a bowler asks for some again. */
export function stopMail(call: CallOf<"POST /stop-mail/{token}">): Promise<void> {
  return runCommand(call, {
    async run({ db }) {
      const mailbox = await db.subscription.findUnique({ where: { stopToken: call.params.token } });
      if (!mailbox) reject(404, "unknown_link", "This link is not known here. Use the one in the latest mail.");
      const id = (await keptRecordOf(db, mailbox.bowlerId))?.id ?? mailbox.bowlerId;
      const ids = [id, ...(await sharingAddressWith(db, id))];
      await mailboxesOf(db, ids.slice(1), null);
      const where = { bowlerId: { in: await recordsOf(db, ids) }, channel: "mail" };
      await db.subscription.updateMany({ where, data: { kinds: [], stoppedAt: new Date() } });
      return { result: undefined, receipt: { subject: "bowler", id } };
    },
    repeat: () => undefined,
  });
}

/** Those of these bowlers who have stopped their mail, under this record or one that was merged into it. */
export async function stoppedAmong(db: Reader, bowlerIds: string[]): Promise<Set<string>> {
  const stopped = new Set<string>();
  for (const { bowlerId } of await db.subscription.findMany({ where: { stoppedAt: { not: null } } })) {
    const id = bowlerIds.includes(bowlerId) ? bowlerId : (await keptRecordOf(db, bowlerId))?.id;
    if (id && bowlerIds.includes(id)) stopped.add(id);
  }
  return stopped;
}
