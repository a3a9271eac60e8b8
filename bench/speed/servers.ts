// Pindeck and the relay, each as a process of its own on a fresh database.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { Agent, request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import pg from "pg";
import type { DatabasePlace } from "../../src/server/platform/database/open.js";
import { freePort } from "../../test/support/services.js";
import { ADMIN_KEY, COMMAND } from "../pindeck.js";

export const here = (file: string): string => fileURLToPath(new URL(file, import.meta.url));

const scratch = mkdtempSync(join(tmpdir(), "pindeck-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));
let places = 0;
let requests = 0;

/** A new database on that Postgres server, or else an embedded one. */
export async function newPlace(postgresUrl: string | undefined): Promise<DatabasePlace> {
  const name = `bench_${++places}`;
  const data = join(scratch, name);
  if (!postgresUrl) return { data };
  const client = new pg.Client(postgresUrl);
  await client.connect();
  await client.query(`CREATE DATABASE ${name}`).finally(() => client.end());
  return { data, databaseUrl: postgresUrl.replace(/postgres$/, name) };
}

export interface Running {
  port: number;
  /** Milliseconds from starting the process until it said that it was ready. */
  startup: number;
  /** Gives the answer's bytes, and throws unless it succeeded. */
  send(method: string, path: string, body?: unknown, more?: object): Promise<Buffer>;
  /** probe.js says what each means. */
  ask(question: "cpu" | "memory" | "peak" | "queries"): Promise<number>;
  stop(): Promise<void>;
}

export interface Pair {
  pindeck: Running;
  relay: Running;
}

export async function run(args: string[], port: number, databaseUrl?: string, redisUrl?: string): Promise<Running> {
  const started = performance.now();
  const env = { PINDECK_ADMIN_KEY: ADMIN_KEY, DATABASE_URL: databaseUrl, REDIS_URL: redisUrl, PINDECK_LOG: "warn" };
  const flags = ["--expose-gc", "--import", here("probe.js"), ...(process.env.BENCH_NODE_FLAGS?.split(" ") ?? [])];
  const child = spawn(process.execPath, [...flags, ...args], { env, stdio: ["ignore", "pipe", "inherit", "ipc"] });
  const exited = once(child, "exit");
  await Promise.race([
    once(child.stdout!, "data"),
    exited.then(() => Promise.reject(new Error(`${args[0]} stopped.`))),
  ]);
  const agent = new Agent({ keepAlive: true });
  return {
    port,
    startup: performance.now() - started,
    async send(method, path, body, more) {
      const headers = {
        Authorization: `Bearer ${ADMIN_KEY}`,
        "Idempotency-Key": `${Math.random()}-${++requests}`,
        ...more,
      };
      const sent = request({ agent, host: "127.0.0.1", port, method, path, headers }).end(
        Buffer.isBuffer(body) ? body : JSON.stringify(body),
      );
      const [response] = await once(sent, "response");
      const answer = await buffer(response);
      if (response.statusCode > 299) throw new Error(`${method} ${path}: ${answer}`);
      return answer;
    },
    ask: async (question) => (child.send(question), (await once(child, "message"))[0]),
    async stop() {
      agent.destroy();
      child.kill();
      await exited;
    },
  };
}

/** `command` is another release's. */
export async function startPindeck(
  { data, databaseUrl }: DatabasePlace,
  { redisUrl, command = COMMAND }: { redisUrl?: string; command?: string } = {},
): Promise<Running> {
  const port = await freePort();
  return run(
    [command, "serve", "--host", "127.0.0.1", "--port", `${port}`, "--data", data],
    port,
    databaseUrl,
    redisUrl,
  );
}

export async function startRelay({ data, databaseUrl }: DatabasePlace): Promise<Running> {
  const port = await freePort();
  return run([here("relay.js"), `${port}`, data], port, databaseUrl);
}

export async function api<Answer>(pindeck: Running, method: string, path: string, body?: unknown): Promise<Answer> {
  return JSON.parse(String(await pindeck.send(method, `/api/v1${path}`, body)));
}

/** Each of two servers' processor time for each of the balls that `bowl` says it sent. */
export async function cpuPerBall(servers: Running[], bowl: () => Promise<number>): Promise<[number, number]> {
  const before = await Promise.all(servers.map((server) => server.ask("cpu")));
  const balls = await bowl();
  const after = await Promise.all(servers.map((server) => server.ask("cpu")));
  return [(after[0]! - before[0]!) / balls, (after[1]! - before[1]!) / balls];
}
