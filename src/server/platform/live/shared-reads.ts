import { setImmediate as nextTurn } from "node:timers/promises";

/**
 * Lets a crowd share one read. Nobody is given a read that began before they asked, since it could be missing a
 * change that was broadcast before they joined.
 */
export function sharedReads<T>(read: (key: string) => Promise<T>): (key: string) => Promise<T> {
  const waiting = new Map<string, Promise<T>>();
  const running = new Map<string, Promise<unknown>>();

  async function run(key: string): Promise<T> {
    await nextTurn();
    await running.get(key);
    waiting.delete(key);
    const reading = read(key);
    const settled = reading.catch(() => {}).finally(() => running.delete(key));
    running.set(key, settled);
    return reading;
  }

  return (key) => {
    if (!waiting.has(key)) waiting.set(key, run(key));
    return waiting.get(key)!;
  };
}
