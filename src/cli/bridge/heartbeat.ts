import { ServerRefusal, type LaneClient } from "./lane-client.js";
import { note } from "./notes.js";
import type { Queue } from "./queue.js";

const HEARTBEAT_MS = 10_000;

/** Tells the desk that the bridge is alive. No ball waits for it. Returns the function that stops it. */
export function startHeartbeat(client: LaneClient, queue: Queue): () => void {
  let hasWarned = false;
  async function beat(): Promise<void> {
    try {
      await client.sayAlive(queue.saved.waiting.length);
    } catch (error) {
      // A wrong key is worth knowing of before the first ball.
      if (hasWarned || !(error instanceof ServerRefusal && error.isOfSetup)) return;
      note(`The desk cannot see this bridge. ${error.message}`);
      hasWarned = true;
    }
  }
  void beat();
  const timer = setInterval(beat, HEARTBEAT_MS);
  return () => clearInterval(timer);
}
