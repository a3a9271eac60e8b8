import { setTimeout as pause } from "node:timers/promises";
import type { House } from "../house.js";

/** Runs `send` soon after it is called for an id, but never in the caller's turn nor twice within `gap`. */
export function throttled(house: House, gap: number, send: (id: string) => Promise<void>): (id: string) => void {
  const wanted = new Set<string>();
  const running = new Set<string>();
  async function run(id: string): Promise<void> {
    running.add(id);
    await pause(0);
    while (wanted.delete(id) && !house.stopping.aborted) {
      await send(id).catch((error: Error) => house.log.warn({ cause: error.message }, "news not sent"));
      await pause(gap, undefined, { ref: false });
    }
    running.delete(id);
  }
  return (id) => {
    wanted.add(id);
    if (!running.has(id)) void run(id);
  };
}
