// From a row of the outbox to a phone or a mailbox.
import { hash } from "node:crypto";
import { PushAddress, type Notice } from "../../protocol/messages/push.js";
import { Refusal } from "../../scoring/refusal.js";
import { centreRow } from "../centre/centre.js";
import { detailsOf } from "../leagues/private-details.js";
import type { Outbox, Subscription } from "../platform/database/generated/client.js";
import type { House } from "../platform/house.js";
import { sendMail } from "../platform/outbox/mail.js";
import { sendPush } from "../platform/outbox/push.js";
import { NO_PHONE } from "./forget.js";
import { mailOf } from "./mail.js";
import { kindsOf, type Message } from "./message.js";

/** A push holds 4 KB, and a phone shows less. */
const NOTICE_LENGTH = 300;

export async function deliver(house: House, letter: Outbox): Promise<boolean> {
  const reader = await house.db.subscription.findUnique({ where: { id: letter.subscriptionId } });
  if (!reader || reader.stoppedAt) return false;
  return reader.channel === "mail" ? byMail(house, letter, reader) : byPush(house, letter, reader);
}

async function write(
  house: House,
  { kind, details }: Outbox,
  { bowlerId, kinds }: Subscription,
): Promise<Message | undefined> {
  const { write, subject } = kindsOf(house).find(({ name }) => name === kind)!;
  if (subject && !kinds.includes(subject)) return undefined;
  try {
    return await write(house, details as never, bowlerId);
  } catch (error) {
    // Its league, match or bowler has gone since.
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

async function byMail(house: House, letter: Outbox, reader: Subscription): Promise<boolean> {
  const { db, url } = house;
  const to = (await detailsOf(db, [reader.bowlerId])).get(reader.bowlerId)?.email;
  const message = to && (await write(house, letter, reader));
  if (!message) return false;
  const centre = (await centreRow(db)).name;
  await sendMail(house, {
    ...mailOf(message, { centre, url, stopUrl: `${url}/stop-mail/${reader.stopToken}` }),
    // A link that is sent again is a new one, which a mailbox must not drop as a copy.
    id: hash("sha256", letter.id + message.path).slice(0, 32),
    fromName: centre,
    to,
    stopUrl: `${url}/api/v1/stop-mail/${reader.stopToken}`,
  });
  return true;
}

async function byPush(house: House, letter: Outbox, reader: Subscription): Promise<boolean> {
  const hasKey = (await house.db.key.count({ where: { id: reader.keyId!, revokedAt: null } })) > 0;
  const message = hasKey && reader.address !== null && (await write(house, letter, reader));
  if (!message) return false;
  const { title, lines, path } = message;
  const payload: Notice = { title, body: [...lines.join("\n")].slice(0, NOTICE_LENGTH).join(""), path, tag: letter.id };
  const address = PushAddress.parse(reader.address);
  const isTaken = await sendPush(house, {
    address,
    pushKeyId: reader.pushKeyId!,
    payload,
    expiresAt: letter.expiresAt,
  });
  if (!isTaken) await house.database.prisma.subscription.updateMany({ where: { id: reader.id }, data: NO_PHONE });
  return isTaken;
}
