import pg from "pg";
import supertest from "supertest";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { readMigrations } from "../../src/server/platform/database/migrations.js";
import { times } from "../support/balls.js";
import { bodyOf, displayOf, until } from "../support/client.js";
import { spawnServer } from "../support/command.js";
import { postgresPlace, runSql } from "../support/databases.js";
import { describeWith } from "../support/programs.js";
import { hasPostgres, hasRedis, startPostgres, startRedis } from "../support/services.js";

describeWith("Postgres or Redis", hasPostgres && hasRedis)("servers on one Postgres", () => {
  let postgres;
  let redis;
  beforeAll(async () => ([postgres, redis] = [await startPostgres(), await startRedis()]));
  afterAll(() => Promise.all([postgres?.remove(), redis?.stop()]));

  async function start(count, env = { REDIS_URL: redis.url }) {
    const place = await postgresPlace(postgres.url);
    const servers = await Promise.all(times(count).map(() => spawnServer(place, { env })));
    if (env.REDIS_URL)
      for (const { output } of servers) await until(() => expect(output.stderr).toContain("joined Redis"));
    return Object.assign(servers, { place });
  }

  async function watch({ url }, topic) {
    const display = displayOf(url);
    onTestFinished(() => display.socket.close());
    await display.watch(topic);
    return display;
  }

  /** Holds a lock that keeps every change to a sheet waiting. */
  async function holdSheets({ databaseUrl }) {
    const client = new pg.Client(databaseUrl);
    await client.connect();
    await client.query('BEGIN; LOCK TABLE "Change" IN SHARE MODE');
    const waiting = "SELECT FROM pg_stat_activity WHERE wait_event_type = 'Lock'";
    return {
      somebodyWaits: () => until(async () => expect(await runSql(databaseUrl, waiting)).not.toEqual([])),
      release: () => client.end(),
    };
  }

  test("two that start together migrate once and make one key", async () => {
    const servers = await start(2, { PINDECK_ADMIN_KEY: "" });
    expect(await runSql(servers.place.databaseUrl, "SELECT FROM _prisma_migrations")).toHaveLength(
      readMigrations().length,
    );
    expect(servers.filter(({ output }) => output.stdout.includes("#key="))).toHaveLength(1);
  });

  test("any takes any ball, every display hears it, and a race for one ball has one winner", async () => {
    const [a, b] = await start(2);
    const displays = [await watch(a, "lane:1"), await watch(b, "lane:1")];
    await a.api.open(1);
    for (const { api } of [a, b, b, a]) await api.bowl(1, 10);
    const ball = { pins: 3, expect: { frame: 5, ball: 1 } };
    const race = await Promise.all(times(20).map((_, index) => [a, b][index % 2].api.post("/lanes/1/rolls", ball)));
    expect(race.map(({ status }) => status).sort()).toEqual([201, ...times(19, 409)]);
    for (const { heard } of displays)
      await until(() => expect(heard.roll.map(({ version }) => version).sort()).toEqual([2, 3, 4, 5, 6]));
  });

  test("a key revoked on one is refused at once on the other", async () => {
    const [a, b] = await start(2);
    const { id, key } = bodyOf(await a.api.post("/keys", { name: "Console", role: "lane", lanes: [1] }));
    await b.api.as(key).open(1);
    await b.api.as(key).bowl(1, 10, 10);
    bodyOf(await a.api.delete(`/keys/${id}`));
    await b.api.as(key).post("/lanes/1/rolls", { pins: 1 }).expect(401);
    expect(bodyOf(await a.api.get("/lanes/1")).sheet.version).toBe(3);
  });

  test("a ball whose server died before broadcasting it reaches the other's displays", async () => {
    const servers = await start(2);
    const [a, b] = servers;
    const sheet = await a.api.open(1);
    const displays = await Promise.all(["lane:1", `sheet:${sheet.id}`, "centre"].map((topic) => watch(b, topic)));
    const hold = await holdSheets(servers.place);
    const unanswered = a.api.post("/lanes/1/rolls", { pins: 7 }).catch(() => "no answer");
    await hold.somebodyWaits();
    await a.kill();
    await hold.release();

    expect(await unanswered).toBe("no answer");
    for (const { heard } of displays) {
      await until(() => expect(JSON.stringify(heard.view)).toContain('"total":7'));
      expect(heard.roll).toEqual([]);
    }
  });

  test("with Redis away displays are still put right, and when it is back they hear rolls again", async () => {
    const [a, b] = await start(2);
    await a.api.open(1, ["Ada"], { games: 20 });
    const { heard } = await watch(b, "lane:1");
    await redis.stop();
    await a.api.bowl(1, 10);
    await until(() => expect(heard.view.at(-1).view.sheet.version).toBe(2));
    await redis.start();
    await until(async () => {
      await a.api.bowl(1, 0);
      expect(heard.roll).not.toEqual([]);
    });
  });

  test("with Postgres away writes get 503 and displays stay connected, and all recovers with no restart", async () => {
    const [{ api, url }] = await start(1);
    const sheet = await api.open(1);
    const display = await watch({ url }, "lane:1");
    await api.bowl(1, 7);
    await postgres.stop();
    await api.post("/lanes/1/rolls", { pins: 2 }).expect(503);
    await api.post(`/sheets/${sheet.id}/close`, {}).expect(503);
    await api.as("unknown").post("/bowlers", { name: "Ada" }).expect(503);
    await supertest(url).get("/healthz").expect(503);
    expect((await display.watch("lane:1")).error.code).toBe("unavailable");

    await postgres.start();
    await until(() => supertest(url).get("/healthz").expect(200));
    await api.bowl(1, 2);
    await until(() => expect(display.heard.roll.map(({ score }) => score.total)).toEqual([7, 9]));
  });

  test("a database that hangs gets a 503, and the retry does not score twice", async () => {
    const servers = await start(1);
    await servers[0].api.open(1);
    const hold = await holdSheets(servers.place);
    const send = () => servers[0].api.post("/lanes/1/rolls", { pins: 4 }).set("Idempotency-Key", "slow");
    await send().expect(503);
    await hold.release();
    expect((await send().expect(200)).body.sheet.version).toBe(2);
  });

  test("SIGTERM finishes the write in flight", async () => {
    const servers = await start(1);
    const [{ api, url, kill }] = servers;
    await api.open(1);
    const display = await watch({ url }, "lane:1");
    const hold = await holdSheets(servers.place);
    const inFlight = api.post("/lanes/1/rolls", { pins: 7 }).then(({ status }) => status);
    await hold.somebodyWaits();
    const exited = kill("SIGTERM");
    await until(() => expect(supertest(url).get("/healthz")).rejects.toThrow());
    await hold.release();
    expect([await inFlight, await exited]).toEqual([201, 0]);
    await until(() => expect(display.heard.roll).toHaveLength(1));
  });
});
