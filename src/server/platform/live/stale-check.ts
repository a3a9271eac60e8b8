import { setTimeout as pause } from "node:timers/promises";
import { TICK_MS } from "../../../protocol/limits.js";
import type { House } from "../house.js";
import { buildId } from "../http/pages.js";
import type { Live } from "./live.js";
import { movedParts, type Stamp } from "./topic.js";

const CHECK_MS = 2000;
/** Time for the broadcast of a change that has only just committed. */
const GRACE_MS = 250;
/** Displays get their ticks in turns. Ten thousand at once would keep a crowd waiting for the ball behind them. */
const TICK_SLICES = 25;

/**
 * A lost last ball leaves no gap for a display to notice, so the server compares what it has announced with the
 * database. It sends `tick` only while that works: a display that cannot be kept right should say so.
 */
export function keepDisplaysRight({ live, log, stopping }: House): void {
  let checkedAt = Date.now();
  let checking = false;
  const checks = setInterval(async () => {
    if (checking) return;
    checking = true;
    try {
      await mendStaleTopics(live, stopping);
      checkedAt = Date.now();
    } catch (error) {
      if (!stopping.aborted) log.warn({ cause: (error as Error).message }, "cannot check the displays");
    }
    checking = false;
  }, CHECK_MS);

  const build = buildId();
  let slice = 0;
  const ticks = setInterval(() => {
    slice = (slice + 1) % TICK_SLICES;
    const due = [...live.io.sockets.sockets.keys()].filter((id) => id.charCodeAt(0) % TICK_SLICES === slice);
    if (Date.now() - checkedAt < TICK_MS) live.deliveries.send(due, "tick", { build });
  }, TICK_MS / TICK_SLICES);

  stopping.addEventListener("abort", () => [checks, ticks].forEach(clearInterval));
}

async function mendStaleTopics(live: Live, stopping: AbortSignal): Promise<void> {
  const actual = new Map<string, Stamp>();
  const watched = [...live.announced.keys()].map((topic) => ({ topic, ...live.sourceOf(topic) }));
  for (const source of live.sources.values()) {
    const topics = watched.filter((one) => one.source === source);
    if (topics.length === 0) continue;
    const stamps = await source.stamps(topics.map(({ id }) => id));
    for (const { topic, id } of topics) {
      const stamp = stamps.get(id);
      if (stamp) actual.set(topic, stamp);
      else live.sendAway(topic);
    }
  }

  const isStale = (topic: string): boolean =>
    movedParts(live.announced.get(topic) ?? {}, actual.get(topic)!).length > 0;
  const suspects = [...actual.keys()].filter(isStale);
  if (suspects.length === 0) return;
  await pause(GRACE_MS, undefined, { signal: stopping });
  await live.refreshHere(suspects.filter(isStale));
}
