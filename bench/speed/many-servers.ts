// What a crowd costs when one, two or four servers share it. The first also takes the balls.
import { setTimeout as pause } from "node:timers/promises";
import { Redis } from "ioredis";
import { sum } from "../../src/competition/lists.js";
import { startRedis } from "../../test/support/services.js";
import { Audience, onAClock, times } from "./clock.js";
import { League } from "./matches.js";
import { figure } from "./report.js";
import { newPlace, startPindeck, type Running } from "./servers.js";

const PHONES = 4000;
const [WARM_UP_BALLS, BALLS, GAP_MS] = [20, 60, 250];
const QUIET_MS = 10_000;

interface Used {
  seconds: number;
  /** For each server. */
  cpu: number[];
  queries: number[];
  redisIn: number;
  redisOut: number;
}

async function usedBy(servers: Running[], redis: Redis, work: () => Promise<unknown>): Promise<Used> {
  async function read(): Promise<Used> {
    const stats = await redis.info("stats");
    const bytes = (way: string): number => Number(new RegExp(`total_net_${way}_bytes:(\\d+)`).exec(stats)![1]);
    const cpu = await Promise.all(servers.map((server) => server.ask("cpu")));
    const queries = await Promise.all(servers.map((server) => server.ask("queries")));
    return { seconds: performance.now() / 1000, cpu, queries, redisIn: bytes("input"), redisOut: bytes("output") };
  }
  const before = await read();
  await work();
  const after = await read();
  return {
    seconds: after.seconds - before.seconds,
    cpu: after.cpu.map((value, at) => value - before.cpu[at]!),
    queries: after.queries.map((value, at) => value - before.queries[at]!),
    redisIn: after.redisIn - before.redisIn,
    redisOut: after.redisOut - before.redisOut,
  };
}

async function measure(count: number, postgresUrl: string): Promise<Record<string, number | undefined>> {
  const [place, redisServer] = [await newPlace(postgresUrl), await startRedis()];
  const redis = new Redis(redisServer.url);
  const servers: Running[] = [];
  while (servers.length < count) servers.push(await startPindeck(place, { redisUrl: redisServer.url }));
  const match = await (await League.create(servers[0]!, 2)).matchInPlay();
  const audiences = servers.map(({ port }) => new Audience(port));

  async function bowl(balls: number): Promise<void> {
    await onAClock(GAP_MS, times(balls), () => match.bowl());
    for (const audience of audiences) await audience.take(balls);
  }

  const joining = await usedBy(servers, redis, async () => {
    for (const audience of audiences) await audience.add(PHONES / count, match.topic);
  });
  await bowl(WARM_UP_BALLS);
  const bowling = await usedBy(servers, redis, () => bowl(BALLS));
  const quiet = await usedBy(servers, redis, () => pause(QUIET_MS));

  await Promise.all(audiences.map((audience) => audience.close()));
  await Promise.all(servers.map((server) => server.stop()));
  redis.disconnect();
  await redisServer.stop();

  const ofAPhoneServer = (value: number): number | undefined => (count > 1 ? value : undefined);
  return {
    "CPU time for each ball delivered, on all servers, µs": (1000 * sum(bowling.cpu)) / (BALLS * PHONES),
    "CPU time for each phone between balls, µs a second": (1000 * sum(quiet.cpu)) / (quiet.seconds * PHONES),
    "CPU time for each phone that joins, µs": (1000 * sum(joining.cpu)) / PHONES,
    "Bytes to a phone, a ball": audiences[0]!.messageSize,
    "Bytes into Redis, a ball": bowling.redisIn / BALLS,
    "Bytes out of Redis, a ball": bowling.redisOut / BALLS,
    "Queries a second, by the server that takes the balls": bowling.queries[0]! / bowling.seconds,
    "Queries a second, by a server that only serves phones": ofAPhoneServer(bowling.queries.at(-1)! / bowling.seconds),
    "Queries for each 1,000 phones that join": (1000 * sum(joining.queries)) / PHONES,
  };
}

export async function manyServers(postgresUrl: string): Promise<void> {
  const columns = [await measure(1, postgresUrl), await measure(2, postgresUrl), await measure(4, postgresUrl)];
  console.log("\n| 4,000 phones watch a match | 1 server | 2 servers | 4 servers |\n|---|--:|--:|--:|");
  for (const name of Object.keys(columns[0]!)) {
    const cells = columns.map((column) => (column[name] === undefined ? "" : figure(column[name])));
    console.log(`| ${name} | ${cells.join(" | ")} |`);
  }
}
