import { setImmediate } from "node:timers/promises";

const TURN_MS = 8;
let turnStarted = 0;

/** Awaited inside a long loop, lets balls and broadcasts through every few milliseconds. */
export async function giveWay(): Promise<void> {
  if (performance.now() - turnStarted < TURN_MS) return;
  await setImmediate();
  turnStarted = performance.now();
}
