// A page's one socket, and the topics that it watches.
import { io } from "socket.io-client";
import type { RollEvent, TickEvent, ViewEvent, WatchAnswer } from "../../../protocol/events.js";
import type { ProgressEvent } from "../../../protocol/leagues/standings.js";
import { TICK_MS } from "../../../protocol/limits.js";
import { rulesOf, type Topic } from "./topics.js";
import { Watcher, type Watched } from "./watcher.js";

const SILENCE_MS = 2.4 * TICK_MS;
const REDIAL_MS = 1000;

let consoleKey: (() => string | undefined) | undefined;

const socket = io({
  auth: (give) => give({ key: consoleKey?.() }),
  transports: ["websocket", "polling"],
  tryAllTransports: true,
  reconnectionDelay: 500,
  reconnectionDelayMax: 3000,
  timeout: TICK_MS,
});

const watches = new Map<string, { watcher: Watcher<unknown>; users: number }>();
const changeListeners = new Set<() => void>();
const rollListeners = new Set<(roll: RollEvent) => void>();
let build: string | undefined;
let lastSign = 0;
let silence: ReturnType<typeof setTimeout> | undefined;

const watchers = (): Watcher<unknown>[] => [...watches.values()].map(({ watcher }) => watcher);
const announce = (): void => changeListeners.forEach((listener) => listener());

// A dead Wi-Fi link closes nothing, so silence is the only sign of it.
function noteSignOfLife(): void {
  lastSign = Date.now();
  clearTimeout(silence);
  silence = setTimeout(redial, SILENCE_MS);
}

function redial(): void {
  socket.disconnect().connect();
}

function wake(): void {
  if (document.hidden) return;
  if (!socket.connected || Date.now() - lastSign > SILENCE_MS) redial();
  else watchers().forEach((watcher) => void watcher.watch());
}

socket.on("connect", () => {
  noteSignOfLife();
  watchers().forEach((watcher) => void watcher.watch());
  announce();
});
socket.on("disconnect", (reason) => {
  clearTimeout(silence);
  watchers().forEach((watcher) => watcher.stop());
  announce();
  // Socket.IO gives up when it was the server that hung up or refused. A monitor has nobody to press reload.
  if (reason === "io server disconnect") setTimeout(() => socket.connect(), REDIAL_MS);
});
socket.on("connect_error", () => {
  if (!socket.active) setTimeout(() => socket.connect(), REDIAL_MS);
});
socket.on("tick", (tick: TickEvent) => {
  noteSignOfLife();
  build ??= tick.build;
  if (tick.build !== build) location.reload();
});
socket.on("view", (event: ViewEvent) => watches.get(event.topic)?.watcher.hearView(event));
socket.on("progress", (event: ProgressEvent) => watches.get(`league:${event.leagueId}`)?.watcher.hearProgress(event));
socket.on("roll", (roll: RollEvent) => {
  const movedOn = watchers().filter((watcher) => watcher.hearRoll(roll));
  if (movedOn.length > 0) rollListeners.forEach((listener) => listener(roll));
});
document.addEventListener("visibilitychange", wake);
window.addEventListener("online", wake);

/** A console shows its key each time that it connects, and then hears of a ball before any crowd of phones. */
export function connectAsConsole(key: () => string | undefined): void {
  consoleKey = key;
}

/** Watches a topic until the function that it returns is called. Parts of a page share one watch. */
export function watch(topic: Topic): () => void {
  const ask = (): Promise<WatchAnswer> => socket.timeout(SILENCE_MS).emitWithAck("watch", { topic });
  const entry = watches.get(topic) ?? { watcher: new Watcher(rulesOf(topic), ask, announce), users: 0 };
  watches.set(topic, entry);
  if (entry.users++ === 0 && socket.connected) void entry.watcher.watch();
  return () => {
    if (--entry.users > 0) return;
    entry.watcher.stop();
    watches.delete(topic);
    if (socket.connected) socket.emit("unwatch", { topic });
    announce();
  };
}

const NOTHING_YET = {};

export const stateOf = (topic: Topic | null): Watched<unknown> =>
  (topic && watches.get(topic)?.watcher.state) ?? NOTHING_YET;

export const isInTouch = (): boolean => socket.connected && watchers().every((watcher) => watcher.current);

export function onChange(listener: () => void): () => void {
  changeListeners.add(listener);
  return () => changeListeners.delete(listener);
}

export function onRoll(listener: (roll: RollEvent) => void): () => void {
  rollListeners.add(listener);
  return () => rollListeners.delete(listener);
}
