// Long work shares the one thread with the lanes, and must keep letting them through.
import { setImmediate as nextLoop, setTimeout as pause } from "node:timers/promises";
import AsyncLock from "async-lock";

/** For all long work together, in each round of the event loop. */
export const TURN_MS = 8;
/** A ball takes a few rounds of the loop. So that it waits for one long step only, a rest follows each. */
const LONG_STEP_MS = 50;
const REST_MS = 25;

const waiting: (() => void)[] = [];
let turnEndsAt = 0;
/** Of many who ask in the same instant only one goes on, since none has yet spent any of the turn. */
let isPassing = false;

export const hasLongWork = (): boolean => waiting.length > 0;

/** Awaited inside a long loop, lets balls and broadcasts through every few milliseconds. */
export async function giveWay(): Promise<void> {
  if (performance.now() < turnEndsAt && !isPassing) {
    isPassing = true;
    queueMicrotask(() => (isPassing = false));
    return;
  }
  await new Promise<void>((resume) => {
    if (waiting.push(resume) === 1) void dealTurns();
  });
}

/** Resumes those who have waited longest, while the turn lasts. So a hundred loops hold up a ball no more than one. */
async function dealTurns(): Promise<void> {
  while (waiting.length > 0) {
    await nextLoop();
    turnEndsAt = performance.now() + TURN_MS;
    do {
      waiting[0]!();
      // By the next tick it has run as far as it can.
      await new Promise((resolve) => process.nextTick(resolve));
      if (performance.now() > turnEndsAt + LONG_STEP_MS) await pause(REST_MS);
      waiting.shift();
    } while (waiting.length > 0 && performance.now() < turnEndsAt);
  }
}

const slices = new AsyncLock({ maxPending: Infinity });

/**
 * Runs a few milliseconds of queries and sums after all other such slices, so that a crowd never takes every
 * connection. Not for use inside a transaction, or inside another slice.
 */
export function inSlice<T>(work: () => T | Promise<T>): Promise<T> {
  return slices.acquire("slice", async () => {
    await giveWay();
    return work();
  });
}
