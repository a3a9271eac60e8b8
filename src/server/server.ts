import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import AsyncLock from "async-lock";
import { pino, type Logger } from "pino";
import { refuse } from "../scoring/refusal.js";
import { openCentre } from "./backup/upgrade.js";
import { KeyRing } from "./platform/access/key-ring.js";
import { Tickets } from "./platform/access/tickets.js";
import type { Carriers, House, Storage } from "./platform/house.js";
import { lanUrl } from "./platform/http/address.js";
import { createApp } from "./platform/http/app.js";
import { Live } from "./platform/live/live.js";
import { createSocketServer, serveDisplays } from "./platform/live/sockets.js";
import { keepDisplaysRight } from "./platform/live/stale-check.js";
import { Metrics } from "./platform/metrics.js";
import { senderOf } from "./platform/outbox/sender.js";

/** How long the requests in flight get to finish when the server stops. */
const DRAIN_MS = 8000;

export interface Settings extends Storage, Carriers {
  port: number;
  host?: string;
  redisUrl?: string;
  adminKey?: string;
  publicUrl?: string;
  /** How many proxies stand in front of the server. */
  proxies?: number;
  log?: Logger;
}

export interface RunningServer {
  house: House;
  port: number;
  /** Finishes the requests in flight, and closes everything. */
  stop(): Promise<void>;
}

export async function startServer(settings: Settings): Promise<RunningServer> {
  const { redisUrl, log = pino({ enabled: false }) } = settings;
  // Each spends much of its time waiting for files, or for WebAssembly to compile on another thread.
  const [database, { handlers, startFeatures }] = await Promise.all([
    openCentre(settings, (message) => log.error(message)),
    import("./features.js"),
  ]);
  const io = createSocketServer();
  const leaveRedis = redisUrl
    ? await (await import("./platform/live/redis.js")).joinThroughRedis(io, redisUrl, database, log)
    : undefined;
  const stopping = new AbortController();
  const tickets = settings.databaseUrl ? undefined : new Tickets(settings.data);
  const house: House = {
    storage: settings,
    carriers: settings,
    database,
    db: database.prisma,
    log,
    metrics: new Metrics(),
    live: new Live(io, log, Boolean(redisUrl)),
    keys: new KeyRing(database.prisma, settings.adminKey, tickets),
    turns: new AsyncLock({ maxPending: Infinity }),
    url: "",
    stopping: stopping.signal,
  };
  await startFeatures(house);

  const http = createServer(createApp(house, handlers, settings.proxies ?? 0));
  const drained = watchRequests(http);
  io.attach(http);
  serveDisplays(house);
  keepDisplaysRight(house);

  async function stop(): Promise<void> {
    if (stopping.signal.aborted) return;
    stopping.abort();
    http.close();
    await Promise.all([drained(), senderOf(house).finished(DRAIN_MS)]);
    io.engine.close();
    http.closeAllConnections();
    leaveRedis?.();
    await database.close();
  }

  try {
    await listen(http, settings);
  } catch (error) {
    await stop();
    throw error;
  }
  const { port } = http.address() as AddressInfo;
  house.url = settings.publicUrl ?? lanUrl(port, settings.host);
  return { house, port, stop };
}

async function listen(http: Server, { port, host }: Settings): Promise<void> {
  // Longer than a proxy keeps an idle connection, or the two would race to reuse and to close it.
  http.keepAliveTimeout = 65_000;
  try {
    await once(http.listen({ port, host, backlog: 4096 }), "listening");
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === "EADDRINUSE")
      refuse("port_busy", `Port ${port} is in use, so stop what is on it or choose another with --port.`);
    refuse("cannot_listen", `Cannot listen on port ${port}: ${message}.`);
  }
}

/** Returns a function that waits for the requests in flight. */
function watchRequests(http: Server): () => Promise<void> {
  let inFlight = 0;
  const finish = (): void => void (--inFlight === 0 && http.emit("drained"));
  http.on("request", (_, response) => {
    inFlight++;
    response.on("close", finish);
  });
  return async () => {
    if (inFlight > 0) await once(http, "drained", { signal: AbortSignal.timeout(DRAIN_MS) }).catch(() => {});
  };
}
