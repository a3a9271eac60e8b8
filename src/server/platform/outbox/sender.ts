// Empties the outbox. A server claims a letter before it sends it, so that of several only one does.
import { setTimeout as pause } from "node:timers/promises";
import { giveWay } from "../background/pace.js";
import type { Outbox } from "../database/generated/client.js";
import type { House } from "../house.js";
import { onePer } from "../one-per.js";

const CHANNELS = ["mail", "push"] as const;
export type Channel = (typeof CHANNELS)[number];

const MINUTE_MS = 60_000;
const CHECK_MS = 5000;
const AT_ONCE = 4;
/** Far longer than a try can take. A letter whose server died with it is tried again after this. */
const CLAIM_MS = 5 * MINUTE_MS;
const FIRST_RETRY_MS = 15_000;
const LAST_RETRY_MS = 60 * MINUTE_MS;
/** A letter that was sent is remembered for this long past its life, so that it is not sent again. */
const REMEMBERED_MS = 8 * 24 * 60 * MINUTE_MS;

/** A carrier's failure, in words that hold no address. */
export class Undelivered extends Error {
  constructor(
    message: string,
    /** No later try could do better. */
    readonly isFinal = false,
  ) {
    super(message);
  }
}

/** Writes a letter and hands it to its carrier. It answers false if there is no longer anything to say. */
export type Deliver = (letter: Outbox) => Promise<boolean>;

class Sender {
  #deliver?: Deliver;
  /** Each channel has its own, so that a mail server that hangs holds up no push. */
  readonly #rounds: Record<Channel, Promise<void>> = { mail: Promise.resolve(), push: Promise.resolve() };
  readonly #queued = new Set<Channel>();
  #tidiedAt = 0;

  constructor(private readonly house: House) {}

  start(deliver: Deliver): void {
    this.#deliver = deliver;
    const checks = setInterval(() => void this.sendDue(), CHECK_MS);
    this.house.stopping.addEventListener("abort", () => clearInterval(checks));
  }

  /** It never fails. */
  async sendDue(): Promise<void> {
    for (const channel of CHANNELS.filter((one) => !this.#queued.has(one))) {
      this.#queued.add(channel);
      this.#rounds[channel] = this.#rounds[channel]
        .then(() => this.#empty(channel))
        .catch((error: Error) => this.house.log.debug({ cause: error.message }, "outbox not checked"));
    }
    await Promise.all(Object.values(this.#rounds));
  }

  /** A letter that has gone must be noted before the database closes, or it would go again. */
  async finished(patienceMs: number): Promise<void> {
    await Promise.race([Promise.all(Object.values(this.#rounds)), pause(patienceMs, undefined, { ref: false })]);
  }

  async #empty(channel: Channel): Promise<void> {
    const { db, stopping } = this.house;
    // The answer to the change that posted it goes first.
    await pause(0);
    this.#queued.delete(channel);
    while (!stopping.aborted) {
      const where = { channel, dueAt: { lte: new Date() } };
      const due = await db.outbox.findMany({ where, orderBy: { dueAt: "asc" }, take: AT_ONCE });
      if (due.length === 0) return this.#tidy();
      const tries = await Promise.allSettled(due.map((letter) => this.#send(letter)));
      for (const one of tries) if (one.status === "rejected") throw one.reason;
    }
  }

  async #send(letter: Outbox): Promise<void> {
    const { outbox } = this.house.database.prisma;
    const { id, channel, kind, expiresAt } = letter;
    const tries = letter.tries + 1;
    await giveWay();
    const unclaimed = { id, tries: letter.tries, dueAt: letter.dueAt };
    if (expiresAt < new Date()) return void (await outbox.updateMany({ where: unclaimed, data: { dueAt: null } }));
    const claim = { tries, triedAt: new Date(), dueAt: new Date(Date.now() + CLAIM_MS) };
    if ((await outbox.updateMany({ where: unclaimed, data: claim })).count === 0) return;

    // A restore may have ended the letter meanwhile.
    const claimed = { id, dueAt: claim.dueAt };
    const outcome = await this.#deliver!(letter).catch((error: Error) => error);
    if (outcome === true)
      return void (await outbox.updateMany({ where: claimed, data: { dueAt: null, failure: null } }));
    // It was never told, so the same news may be posted again.
    if (outcome === false) return void (await outbox.deleteMany({ where: claimed }));

    const isCarriers = outcome instanceof Undelivered;
    const failure = isCarriers ? outcome.message : "it could not be written";
    this.house.log.warn(
      { channel, kind, tries, cause: failure, err: isCarriers ? undefined : outcome },
      "message not sent",
    );
    const retryAt = new Date(Date.now() + Math.min(LAST_RETRY_MS, FIRST_RETRY_MS * 2 ** letter.tries));
    await outbox.updateMany({
      where: claimed,
      data: { dueAt: isCarriers && outcome.isFinal ? null : retryAt, failure },
    });
  }

  async #tidy(): Promise<void> {
    if (Date.now() - this.#tidiedAt < 60 * MINUTE_MS) return;
    this.#tidiedAt = Date.now();
    await this.house.database.prisma.outbox.deleteMany({
      where: { expiresAt: { lt: new Date(Date.now() - REMEMBERED_MS) } },
    });
  }
}

export const senderOf = onePer((house: House) => new Sender(house));
