import { setMaxListeners } from "node:events";
import { setTimeout as pause } from "node:timers/promises";
import { Refusal } from "../../scoring/refusal.js";

/** Takes a step after each wait until `stop` aborts. A refusal is a visitor getting there first, and stops nothing. */
export async function repeat(stop: AbortSignal, wait: () => number, step: () => Promise<void>): Promise<void> {
  setMaxListeners(0, stop); // every lane waits on it
  while (!stop.aborted) {
    try {
      await pause(wait(), undefined, { signal: stop });
      await step();
    } catch (error) {
      if (!stop.aborted && !(error instanceof Refusal)) throw error;
    }
  }
}
