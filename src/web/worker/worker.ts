// The service worker of My page. It shows pushes, and opens the page from what `me/offline.ts` has put by.
import type { Notice } from "../../protocol/messages/push.js";

declare const self: ServiceWorkerGlobalScope;

/** A phone with one bar of signal would otherwise wait for a minute. */
const PATIENCE_MS = 4000;

async function pageOrSaved(request: Request): Promise<Response> {
  const saved = await caches.match("/me", { ignoreVary: true });
  const fresh = fetch(request);
  if (!saved) return fresh;
  const late = new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, saved));
  // A proxy answers for a server that is down.
  return Promise.race([fresh.then((response) => (response.ok ? response : saved)).catch(() => saved), late]);
}

/** An asset's name holds a hash of its contents, so a saved one is never stale. */
const savedAsset = async (request: Request): Promise<Response> =>
  (await caches.match(request, { ignoreVary: true })) ?? fetch(request);

self.addEventListener("install", () => void self.skipWaiting());

self.addEventListener("fetch", (event) => {
  const { pathname } = new URL(event.request.url);
  if (pathname === "/me") event.respondWith(pageOrSaved(event.request));
  if (pathname.startsWith("/assets/")) event.respondWith(savedAsset(event.request));
});

self.addEventListener("push", (event) => {
  const { title, body, tag, path }: Notice = event.data!.json();
  event.waitUntil(self.registration.showNotification(title, { body, tag, data: path, icon: "/icon-192.png" }));
});

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(self.clients.openWindow(event.notification.data));
});
