// A Postgres server as others set it up, and as it fails.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, chownSync, mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { openDatabase } from "../../src/server/platform/database/open.js";
import { bodyOf, until } from "../support/client.js";
import { postgresPlace, runSql } from "../support/databases.js";
import { describeWith } from "../support/programs.js";
import { startTestServer } from "../support/server.js";
import {
  findProgram,
  freePort,
  hasPostgres,
  hasRedis,
  service,
  startPostgres,
  startRedis,
} from "../support/services.js";

const pgbouncer = findProgram("pgbouncer");

describeWith("Postgres, PgBouncer or Redis", hasPostgres && hasRedis && pgbouncer)("on a Postgres server", () => {
  let postgres;
  beforeAll(async () => void (postgres = await startPostgres()));
  afterAll(() => postgres?.remove());

  const changed = (url, parts) => Object.assign(new URL(url), parts).href;
  const nameOf = ({ databaseUrl }) => new URL(databaseUrl).pathname.slice(1);

  async function serverOn(place, parts = {}, more = {}) {
    const server = await startTestServer({ ...place, databaseUrl: changed(place.databaseUrl, parts), ...more });
    onTestFinished(server.stop);
    return server;
  }

  async function expectAllInOrder({ api, house }) {
    const before = Date.now();
    const { id } = await api.open(1);
    await api.bowl(1, 7);
    const times = bodyOf(await api.get(`/sheets/${id}/history`)).map(({ at }) => Date.parse(at));
    expect(times.map((at) => Math.round((at - before) / 600_000))).toEqual([0, 0]);
    const settings = await house.db.$queryRaw`
      SELECT current_setting('synchronous_commit') AS commit, current_setting('statement_timeout') AS timeout`;
    expect(settings).toEqual([{ commit: "on", timeout: "1min" }]);

    const { name } = bodyOf(await api.post("/backups", {}));
    await api.bowl(1, 1);
    await api.post(`/backups/${name}/restore`, {}).expect(200);
    expect((await api.bowl(1, 2)).sheet.lines[0].games[0].total).toBe(9);
  }

  async function awkwardPlace() {
    const place = await postgresPlace(postgres.url);
    for (const setting of ["DateStyle = 'SQL, DMY'", "synchronous_commit = off"]) {
      await runSql(postgres.url, `ALTER DATABASE ${nameOf(place)} SET ${setting}`);
    }
    return place;
  }

  async function startPooler(mode) {
    const folder = mkdtempSync(join(tmpdir(), "pindeck-pooler-"));
    chmodSync(folder, 0o755);
    const port = await freePort();
    const settings = `[databases]\n* = host=127.0.0.1 port=${new URL(postgres.url).port} user=postgres\n[pgbouncer]
listen_addr = 127.0.0.1\nlisten_port = ${port}\nunix_socket_dir =\nauth_type = any\npool_mode = ${mode}\n`;
    writeFileSync(join(folder, "settings.ini"), settings);
    const pooler = service(pgbouncer, [join(folder, "settings.ini")], { ...postgres.user, ready: /process up/ });
    await pooler.start();
    onTestFinished(() => pooler.stop().then(() => rmSync(folder, { recursive: true })));
    return { port };
  }

  test("the database's own defaults, and options in the address, do not displace our settings", async () => {
    await expectAllInOrder(
      await serverOn(await awkwardPlace(), { search: "?options=-c%20timezone%3DAmerica/Chicago" }),
    );
  });

  test("PgBouncer works by the session, and is refused at the start by the transaction", async () => {
    const place = await awkwardPlace();
    await expect(serverOn(place, await startPooler("transaction"))).rejects.toThrow("set its pool_mode to session");
    await expectAllInOrder(await serverOn(place, await startPooler("session")));
  });

  test("a role that owns nothing gets advice, and with a schema of its own it works", async () => {
    const place = await postgresPlace(postgres.url);
    await runSql(postgres.url, "CREATE ROLE alley LOGIN");
    await expect(serverOn(place, { username: "alley" })).rejects.toThrow(/permission denied.*a schema of its own/);
    await runSql(place.databaseUrl, "CREATE SCHEMA alley AUTHORIZATION alley");
    await expectAllInOrder(await serverOn(place, { username: "alley" }));
  });

  test("a schema that is made later does not hide the centre", async () => {
    const place = await postgresPlace(postgres.url);
    await (await serverOn(place)).api.open(1);
    await runSql(place.databaseUrl, "CREATE SCHEMA postgres");
    await (await serverOn(place)).api.bowl(1, 7);
  });

  test("a self-signed certificate is refused with the two ways out, and both work", async () => {
    const [key, certificate] = ["server.key", "server.crt"].map((name) => join(postgres.folder, name));
    const subject = ["-subj", "/CN=localhost", "-addext", "subjectAltName=IP:127.0.0.1,DNS:localhost"];
    const files = ["-keyout", key, "-out", certificate];
    execFileSync("openssl", ["req", "-x509", "-newkey", "rsa:2048", "-nodes", ...subject, ...files], {
      stdio: "ignore",
    });
    const { uid, gid } = statSync(postgres.folder);
    chownSync(key, uid, gid);
    await runSql(postgres.url, "ALTER SYSTEM SET ssl = on");
    await runSql(postgres.url, "SELECT pg_reload_conf()");

    const place = await postgresPlace(postgres.url);
    const open = async (search) =>
      (await openDatabase({ databaseUrl: changed(place.databaseUrl, { search }) })).close();
    await until(() => expect(open("?sslmode=require")).rejects.toThrow(/self.signed.*sslrootcert=FILE.*no-verify/));
    await open("?sslmode=no-verify");
    await open(`?sslmode=require&sslrootcert=${certificate}`);
  });

  /** Passes connections on to Postgres. `silence` makes those that are open swallow everything, and closes none. */
  async function startRelay() {
    const pairs = [];
    const relay = createServer((near) => {
      const far = connect(new URL(postgres.url).port, "127.0.0.1");
      for (const socket of [near, far]) socket.on("error", () => {});
      near.pipe(far).pipe(near);
      pairs.push([near, far]);
    });
    await once(relay.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => [pairs.flat().forEach((socket) => socket.destroy()), relay.close()]);
    return { port: relay.address().port, silence: () => pairs.flat().forEach((socket) => socket.unpipe()) };
  }

  test("when its connections go silent, displays are kept right again and the server still stops", async () => {
    const place = await postgresPlace(postgres.url);
    const { port, silence } = await startRelay();
    const [cutOff, other] = [await serverOn(place, { port }), await serverOn(place)];
    await other.api.open(1);
    const { heard, watch } = cutOff.display();
    await watch("lane:1");
    silence();
    await other.api.bowl(1, 7);
    await until(() => expect(heard.view.at(-1).view.sheet.version).toBe(2), 40_000);
    const ticks = heard.tick.length;
    await until(() => expect(heard.tick.length).toBeGreaterThan(ticks));

    silence();
    const asking = cutOff.api.get("/lanes/1").then(String, String);
    await Promise.all([cutOff.stop(), asking]);
  });

  test("a slow query is not taken for a silent connection", async () => {
    const { house } = await serverOn(await postgresPlace(postgres.url));
    expect(await house.db.$queryRaw`SELECT 1 AS done FROM pg_sleep(3.5)`).toEqual([{ done: 1 }]);
  });

  test("while Postgres is frozen a read gets a 503, and afterwards its answer", async () => {
    const { api } = await serverOn(await postgresPlace(postgres.url));
    const pids = [
      postgres.pid,
      ...(await runSql(postgres.url, "SELECT pid FROM pg_stat_activity")).map(({ pid }) => pid),
    ];
    function signalAll(signal) {
      for (const pid of pids) {
        try {
          process.kill(pid, signal);
        } catch {
          // The connection that listed them has ended.
        }
      }
    }
    onTestFinished(() => signalAll("SIGCONT"));
    signalAll("SIGSTOP");
    await api.get("/lanes/1").expect(503);
    signalAll("SIGCONT");
    await until(() => api.get("/lanes/1").expect(200));
  });

  test("two centres that share a Redis do not hear each other, and two servers of one centre do", async () => {
    const redis = await startRedis();
    onTestFinished(() => redis.stop());
    const [ours, theirs] = [await postgresPlace(postgres.url), await postgresPlace(postgres.url)];
    const more = { redisUrl: redis.url };
    const [a, b] = [await serverOn(ours, {}, more), await serverOn(ours, { hostname: "localhost" }, more)];
    const [near, far] = [b.display(), (await serverOn(theirs, {}, more)).display()];
    await a.api.open(1, ["Ada"], { games: 20 });
    for (const display of [near, far]) await display.watch("lane:1");
    await until(async () => {
      await a.api.bowl(1, 0);
      expect(near.heard.roll.length).toBeGreaterThan(5);
    });
    await far.caughtUp();
    expect(far.heard.roll).toEqual([]);
  });

  test("a restore gives way to a transaction that holds one table and wants another", async () => {
    const place = await postgresPlace(postgres.url);
    const { api, house } = await serverOn(place);
    await api.open(1);
    const { name } = bodyOf(await api.post("/backups", {}));
    let restoring;
    await house.database.prisma.$transaction(async (db) => {
      await db.sheet.count();
      restoring = api.post(`/backups/${name}/restore`, {}).then(({ status }) => status);
      await until(async () =>
        expect(await runSql(postgres.url, "SELECT FROM pg_locks WHERE NOT granted")).not.toEqual([]),
      );
      await db.bowler.count();
    });
    expect(await restoring).toBe(200);
  });

  test("of two servers one takes the backup, and the other learns of a restore with no Redis", async () => {
    const place = await postgresPlace(postgres.url);
    const [a, b] = [await serverOn(place), await serverOn(place)];
    await b.api.open(1);
    await b.api.bowl(1, 3);
    await until(async () => expect(bodyOf(await a.api.get("/backups"))).not.toEqual([]));
    await b.api.bowl(1, 3, 3, 3);
    const { socket, watch } = b.display();
    await watch("lane:1");
    const backups = bodyOf(await a.api.get("/backups"));
    expect(backups).toHaveLength(1);

    const reconnected = new Promise((resolve) => socket.once("connect", resolve));
    await a.api.post(`/backups/${backups[0].name}/restore`, {}).expect(200);
    expect((await b.api.bowl(1, 5)).sheet.lines[0].games[0].total).toBe(8);
    await reconnected;
  });
});
