// Saves each ball, and then sends them one at a time, oldest first.
import { randomUUID } from "node:crypto";
import { EventEmitter } from "node:events";
import { setTimeout as pause } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import type { Ball } from "../../protocol/sheets/game.js";
import { Refusal, refuse } from "../../scoring/refusal.js";
import { ServerRefusal, type LaneClient, type LaneSheet, type Outcome } from "./lane-client.js";
import { ballsText, note, refusalText } from "./notes.js";
import { awaitsOtherLane, expectationOf, isPractice, leftBy, sightingOf, whyTooLate } from "./placing.js";
import type { Queue, Sighting, WaitingBall } from "./queue.js";

const RETRY_MS = 1000;
const LOOK_EVERY_MS = 2000;
const OTHER_LANE_RETRY_MS = 200;
const OTHER_LANE_PATIENCE_MS = 15_000;

export class Sender {
  /** Emits each ball's id, with its outcome. */
  private readonly outcomes = new EventEmitter();
  /** The waiting balls that nothing has delayed. All others are held, and the lane may have moved on without them. */
  private readonly onTime = new Set<string>();
  private resting?: AbortController;
  private trouble?: string;
  private stalled?: { version: string; since: number };

  constructor(
    private readonly client: LaneClient,
    private readonly queue: Queue,
  ) {
    // Another server's sheets say nothing about this one's.
    if (queue.saved.url !== client.url) queue.save({ url: client.url, seen: undefined });
  }

  /** The ball is on the disk when this returns. Its outcome comes later. */
  take(ball: Ball): Promise<Outcome> {
    const { waiting, seen } = this.queue.saved;
    const [id, at] = [randomUUID(), new Date().toISOString()];
    this.queue.save({ waiting: [...waiting, { id, at, ball, seen }], lastTaken: { at, ball } });
    if (!this.trouble && waiting.length === this.onTime.size) this.onTime.add(id);
    this.resting?.abort();
    return new Promise((resolve) => this.outcomes.once(id, resolve));
  }

  /** Ends when the input has ended and no ball is waiting. */
  async sendUntil(inputEnds: Promise<unknown>): Promise<void> {
    let hasEnded = false;
    void inputEnds.finally(() => {
      hasEnded = true;
      this.resting?.abort();
    });
    const isIdle = (): boolean => this.queue.saved.waiting.length === 0;

    while (!hasEnded || !isIdle()) {
      try {
        await this.step();
        this.noteTrouble(undefined);
        if (!hasEnded && isIdle()) await this.rest();
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        if (hasEnded && error instanceof ServerRefusal && error.isOfSetup) this.giveUp(error);
        this.onTime.clear();
        this.noteTrouble(error.message);
        await pause(RETRY_MS);
      }
    }
  }

  /** Looks at the lane, and deals with the oldest ball if there is one. */
  private async step(): Promise<void> {
    const [next] = this.queue.saved.waiting;
    const sheet = await this.client.readSheet();
    const seen = sightingOf(sheet, this.client.lane, this.client.byServerClock(Date.now()));
    if (!isDeepStrictEqual(seen, this.queue.saved.seen)) this.queue.save({ seen });
    if (!next) return;

    // One that may have been sent already is always sent again, since only the server knows what became of it.
    let { expect } = next;
    if (!expect) {
      const isHeld = !this.onTime.has(next.id);
      const refused = this.whyNotToSend(next, isHeld ? (next.seen ?? seen) : seen, sheet);
      if (refused) return this.finish(next, { refused });
      if (isHeld && sheet && this.waitsForOtherLane(sheet)) return pause(OTHER_LANE_RETRY_MS);
      expect = expectationOf(sheet, this.client.lane);
      this.queue.save({ waiting: this.queue.saved.waiting.with(0, { ...next, expect }) });
    }
    this.finish(next, await this.client.roll(next.id, { ...next.ball, expect }));
  }

  /** `whenBowled` is the lane as it was then, and `sheet` is what it has now. */
  private whyNotToSend({ at }: WaitingBall, whenBowled: Sighting, sheet: LaneSheet | null): string | undefined {
    const bowledAt = this.client.byServerClock(Date.parse(at));
    if (isPractice(whenBowled, bowledAt)) return "The lane was in practice, which scores nothing.";
    return whyTooLate(whenBowled, sheet, this.client.lane, this.queue.saved.lastScored);
  }

  /** On a pair, a held ball may not be due until the other lane's bridge has caught up too. */
  private waitsForOtherLane(sheet: LaneSheet): boolean {
    if (!awaitsOtherLane(sheet, this.client.lane)) return false;
    const version = `${sheet.id} ${sheet.version}`;
    if (this.stalled?.version !== version) this.stalled = { version, since: performance.now() };
    return performance.now() - this.stalled.since < OTHER_LANE_PATIENCE_MS;
  }

  private finish(ball: WaitingBall, outcome: Outcome): void {
    const waiting = this.queue.saved.waiting.slice(1);
    if ("refused" in outcome) {
      this.queue.save({ waiting });
      note(refusalText(ball, outcome.refused));
    } else {
      this.queue.save({ waiting, lastScored: leftBy(outcome, this.client.lane) });
    }
    this.onTime.delete(ball.id);
    this.outcomes.emit(ball.id, outcome);
  }

  /** Until it is time to look again, or there is more to do. */
  private async rest(): Promise<void> {
    this.resting = new AbortController();
    await pause(LOOK_EVERY_MS, undefined, { signal: this.resting.signal }).catch(() => {});
  }

  private noteTrouble(trouble: string | undefined): void {
    if (trouble !== this.trouble) note(trouble ? `${trouble} Balls are held meanwhile.` : "The server answers again.");
    this.trouble = trouble;
    if (trouble) this.stalled = undefined;
  }

  private giveUp({ code, message }: Refusal): never {
    return refuse(
      code,
      `${message} The bridge keeps ${ballsText(this.queue.saved.waiting.length)} for its next start.`,
    );
  }
}
