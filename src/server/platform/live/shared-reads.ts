import { setImmediate as nextTurn } from "node:timers/promises";

/**
 * Lets a crowd share one read. Nobody is given a read that began before they asked, since it could be missing a
 * change that was broadcast before they joined. The read is given the `detail` of whoever asked first.
 */
export function sharedReads<T, Detail = void>(
  read: (key: string, detail: Detail) => Promise<T>,
): (key: string, detail: Detail) => Promise<T> {
  const waiting = new Map<string, Promise<T>>();
  const running = new Map<string, Promise<unknown>>();

  async function run(key: string, detail: Detail): Promise<T> {
    await nextTurn();
    await running.get(key);
    waiting.delete(key);
    const reading = read(key, detail);
    const settled = reading.catch(() => {}).finally(() => running.delete(key));
    running.set(key, settled);
    return reading;
  }

  return (key, detail) => {
    if (!waiting.has(key)) waiting.set(key, run(key, detail));
    return waiting.get(key)!;
  };
}
