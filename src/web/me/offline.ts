// What lets My page open with no connection: its files, and the last of what it showed.
import { useEffect } from "preact/hooks";
import { useInTouch } from "../shared/live/hooks.js";
import { readStored } from "../shared/ui/use-stored.js";

const FILES = "pindeck";
const SEEN = "pindeck.seen";

/** Browsers allow a service worker only over HTTPS. */
export const hasWorker = "serviceWorker" in navigator;

export async function saveFiles(): Promise<void> {
  if (!hasWorker) return;
  await navigator.serviceWorker.register("/worker.js", { scope: "/me" });
  await document.fonts.ready;
  const loaded = performance.getEntriesByType("resource").map(({ name }) => name);
  const cache = await caches.open(FILES);
  const page = await fetch("/me");
  const named = (await page.clone().text()).match(/\/assets\/[^"]+/g) ?? [];
  const assets = new Set(
    [...named, ...loaded]
      .map((one) => new URL(one, location.href).pathname)
      .filter((path) => path.startsWith("/assets/")),
  );
  if (!page.ok) return;
  // The page goes in after its files, so that a connection lost meanwhile leaves the old one whole.
  await cache.addAll([...assets]);
  await cache.put("/me", page);
  for (const old of await cache.keys()) {
    const { pathname } = new URL(old.url);
    if (/\.(js|css)$/.test(pathname) && !assets.has(pathname)) await cache.delete(old);
  }
}

interface Seen {
  at?: string;
  values: Record<string, unknown>;
}

const MOST_KEPT = 20;

const seen = (): Seen => readStored<Seen>(SEEN, { values: {} });

export const lastSeenAt = (): string | undefined => seen().at;

export const forgetSeen = (): void => localStorage.removeItem(SEEN);

/** `fresh` while there is one. Out of touch with the server, it is the last that this phone saw. */
export function useLastSeen<Value>(name: string, fresh: Value | undefined): Value | undefined {
  const inTouch = useInTouch();
  useEffect(() => {
    if (fresh === undefined) return;
    const others = Object.entries(seen().values).filter(([other]) => other !== name);
    const values = Object.fromEntries([[name, fresh], ...others].slice(0, MOST_KEPT));
    localStorage.setItem(SEEN, JSON.stringify({ at: new Date().toISOString(), values }));
  }, [name, fresh]);
  return fresh ?? (inTouch && navigator.onLine ? undefined : (seen().values[name] as Value | undefined));
}
