// What is held up in the outbox, and what was given up.
import { z } from "zod";
import { listInWords } from "../../league/results/words.js";
import type { HealthCheck } from "../../protocol/health/routes.js";
import { ownLink } from "../keys/bowler-links.js";
import { DAY_MS } from "../messages/message.js";
import type { Reader } from "../platform/database/database.js";
import type { Outbox } from "../platform/database/generated/client.js";
import { about } from "./checks.js";

/** Until the next league night has passed. */
const LATELY_MS = 8 * DAY_MS;

const OfLink = z.object({ keyId: z.string() });

const say = about("messages", "Messages");

/** Nothing is said where none has been sent lately. */
export async function checkMessages(db: Reader): Promise<HealthCheck[]> {
  if ((await db.outbox.count()) === 0) return [];
  return [(await heldUp(db)) ?? (await givenUp(db)) ?? say("No mail or push is held up.")];
}

async function heldUp(db: Reader): Promise<HealthCheck | undefined> {
  const where = { dueAt: { not: null }, failure: { not: null } };
  const latest = await db.outbox.findFirst({ where, orderBy: { triedAt: "desc" } });
  if (!latest) return undefined;
  const count = await db.outbox.count({ where });
  const advice =
    latest.channel === "mail"
      ? "Check PINDECK_SMTP_URL and PINDECK_MAIL_FROM."
      : "Check that the server can reach the internet.";
  const finding = `${count} ${count > 1 ? "messages are" : "message is"} held up, since ${latest.failure}.`;
  return say(finding, `${advice} Pindeck keeps trying.`);
}

/** An address that a bowler gave is theirs to mend. Only a link is a warning, since they cannot do that without one. */
async function givenUp(db: Reader): Promise<HealthCheck | undefined> {
  const letters = await db.outbox.findMany({
    where: { dueAt: null, failure: { not: null }, triedAt: { gt: new Date(Date.now() - LATELY_MS) } },
    orderBy: { triedAt: "desc" },
  });
  const [latest] = letters;
  if (!latest) return undefined;
  const count = `${letters.length} ${letters.length > 1 ? "messages were" : "message was"}`;
  const finding = `${count} given up lately, since ${latest.failure}.`;
  const names = await stillWithoutLinks(db, letters);
  if (names.length === 0) return say(finding);
  return say(finding, `No link reached ${listInWords(names)}. Check the address and send a new link, or print a card.`);
}

/** The names of those whose newest link is among these letters. */
async function stillWithoutLinks(db: Reader, letters: Outbox[]): Promise<string[]> {
  const keyIds = letters.filter(({ kind }) => kind === ownLink.name).map(({ details }) => OfLink.parse(details).keyId);
  const unsent = await db.key.findMany({ where: { id: { in: keyIds }, revokedAt: null }, orderBy: { name: "asc" } });
  const all = await db.key.findMany({ where: { bowlerId: { in: unsent.map(({ bowlerId }) => bowlerId!) } } });
  return unsent
    .filter(({ bowlerId, createdAt }) => !all.some((key) => key.bowlerId === bowlerId && key.createdAt > createdAt))
    .map(({ name }) => name);
}
