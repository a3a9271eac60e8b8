import { createAdapter } from "@socket.io/redis-adapter";
import { Redis } from "ioredis";
import type { Logger } from "pino";
import type { Server } from "socket.io";
import type { Database } from "../database/database.js";

/** The same for every server on one database, by whatever address, so that centres which share a Redis keep apart. */
async function channelOf({ prisma }: Database): Promise<string> {
  const [{ name }] = await prisma.$queryRaw<[{ name: string }]>`
    SELECT 'pindeck-' || md5(concat_ws(' ', system_identifier, current_database(), current_schema())) AS name
    FROM pg_control_system()`;
  return name;
}

/** Joins this server's broadcasts to the others'. Returns the function that parts them. */
export async function joinThroughRedis(io: Server, url: string, database: Database, log: Logger): Promise<() => void> {
  const key = await channelOf(database);
  const retryStrategy = (): number => 500;
  // While Redis is away a message is dropped, not queued without end. The stale check makes up for it.
  const publisher = new Redis(url, {
    retryStrategy,
    enableOfflineQueue: false,
    autoResendUnfulfilledCommands: false,
    socketTimeout: 5000,
  });
  // Its only commands are the subscriptions, which should wait for as long as it takes.
  const subscriber = new Redis(url, { retryStrategy, maxRetriesPerRequest: null });

  // The adapter awaits none of these, so a failure would be an unhandled rejection and end the process.
  for (const [client, commands] of [
    [publisher, ["publish"]],
    [subscriber, ["subscribe", "psubscribe", "unsubscribe", "punsubscribe"]],
  ] as const) {
    for (const command of commands) {
      const send = client[command].bind(client) as (...args: unknown[]) => Promise<unknown>;
      Object.assign(client, { [command]: (...args: unknown[]) => send(...args).catch(() => {}) });
    }
    client.on("error", () => {});
  }

  let away = false;
  publisher.on("ready", () => {
    away = false;
    log.info("joined Redis");
  });
  publisher.on("close", () => {
    if (!away) log.warn("Redis is away, so displays on other servers will be up to 3 seconds late");
    away = true;
  });

  io.adapter(createAdapter(publisher, subscriber, { key }));
  return () => {
    away = true;
    publisher.disconnect();
    subscriber.disconnect();
  };
}
