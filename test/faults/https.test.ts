// The compose file's Caddyfile, run for real on loopback. Only its global options are added to, so that Caddy signs
// its own certificate, trusts it nowhere, and asks nothing of the outside.
import { readFileSync, writeFileSync } from "node:fs";
import { get } from "node:https";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { gunzipSync, gzipSync } from "node:zlib";
import QRCode from "qrcode";
import supertest from "supertest";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { WRONG_KEYS_A_MINUTE } from "../../src/protocol/limits.js";
import { times } from "../support/balls.js";
import { ADMIN_KEY, bodyOf, displayOf, until } from "../support/client.js";
import { spawnBridge, spawnServer } from "../support/command.js";
import { embeddedPlace, postgresPlace, scratchFolder } from "../support/databases.js";
import { describeWith } from "../support/programs.js";
import {
  findProgram,
  freePort,
  hasPostgres,
  hasRedis,
  service,
  startPostgres,
  startRedis,
} from "../support/services.js";

const caddy = findProgram("caddy");

/** Servers with the settings that the compose file gives them for a domain, and Caddy in front. */
async function startSite(count, place, env) {
  const [folder, httpPort, httpsPort] = [scratchFolder(), await freePort(), await freePort()];
  const url = `https://localhost:${httpsPort}`;
  const settings = { PINDECK_PUBLIC_URL: url, PINDECK_PROXIES: "1", ...env };
  const ports = await Promise.all(times(count).map(freePort));
  const servers = await Promise.all(ports.map((port) => spawnServer(place, { port, env: settings })));

  const options = ["local_certs", "skip_install_trust", "ocsp_stapling off", "default_bind 127.0.0.1"];
  options.push(`http_port ${httpPort}`, `https_port ${httpsPort}`);
  const caddyfile = readFileSync(new URL("../../docker/Caddyfile", import.meta.url), "utf8");
  expect(caddyfile).toContain("admin off");
  writeFileSync(join(folder, "Caddyfile"), caddyfile.replace("admin off", ["admin off", ...options].join("\n")));
  const proxy = service(caddy, ["run", "--config", join(folder, "Caddyfile")], {
    ready: /certificate obtained successfully/,
    env: {
      HOME: folder,
      XDG_DATA_HOME: folder,
      PINDECK_DOMAIN: "localhost",
      PINDECK_SERVERS: ports.map((port) => `127.0.0.1:${port}`).join(" "),
    },
  });
  onTestFinished(() => proxy.stop());
  await proxy.start();

  const caFile = join(folder, "caddy/pki/authorities/local/root.crt");
  const ca = readFileSync(caFile);
  const call = (method) => (path, body) =>
    supertest(url)[method](path).ca(ca).set("Authorization", `Bearer ${ADMIN_KEY}`).send(body);
  const site = { url, ca, caFile, httpPort, ports, servers, proxy, get: call("get"), post: call("post") };
  await until(() => site.get("/healthz").expect(200));
  return site;
}

async function watch({ url, ca }, transports) {
  const display = displayOf(url, { ca, transports, reconnection: false });
  onTestFinished(() => display.socket.close());
  await display.watch("lane:1");
  return display;
}

const openLane = (site) => site.post("/api/v1/sheets", { lanes: [1], bowlers: [{ name: "Ada" }] }).expect(201);
const strike = (site) => site.post("/api/v1/lanes/1/rolls", { pins: 10 }).expect(201);

describeWith("Caddy", caddy)("one server behind our Caddy", () => {
  test("has HTTPS in its codes, knows each sender's own address, and takes a bridge and a large backup", async () => {
    const site = await startSite(1, embeddedPlace());
    const { url, ca } = site;
    await supertest(`http://localhost:${site.httpPort}`)
      .get("/desk")
      .expect(308)
      .expect("Location", /^https:/);
    await site
      .get("/desk")
      .expect(200)
      .expect("Strict-Transport-Security", /max-age/);
    await site.get("/metrics").expect(404);

    await openLane(site);
    const code = bodyOf(await site.get("/api/v1/lanes/1/qr.svg")).toString();
    expect(code).toBe(await QRCode.toString(`${url}/follow/1`, { type: "svg", margin: 2 }));

    const { heard } = await watch(site, ["websocket"]);
    const flags = { url, key: ADMIN_KEY, lane: 1, data: scratchFolder() };
    const bridge = spawnBridge(flags, { NODE_EXTRA_CA_CERTS: site.caFile });
    bridge.type("clear");
    expect(await bridge.end()).toBe(0);
    await until(() => expect(heard.roll).toHaveLength(1));

    const tryWrongKey = (localAddress, claimed) =>
      new Promise((resolve, reject) => {
        const headers = { Authorization: "Bearer wrong", "X-Forwarded-For": claimed };
        const answered = (response) => resolve(text(response).then(() => response.statusCode));
        get(`${url}/api/v1/keys`, { ca, headers, localAddress, family: 4 }, answered).on("error", reject);
      });
    for (let guess = 0; guess < WRONG_KEYS_A_MINUTE; guess++) await tryWrongKey("127.0.0.2", `192.0.2.${guess}`);
    expect(await tryWrongKey("127.0.0.2", "192.0.2.200")).toBe(429);
    expect(await tryWrongKey("127.0.0.3", "127.0.0.2")).toBe(401);

    const lines = gunzipSync((await site.get("/api/v1/backup").responseType("blob")).body).toString();
    const padded = gzipSync(lines.replace("\n", `${" ".repeat(7_000_000)}\n`), { level: 0 });
    await site.post("/api/v1/restore?replace=true", padded).expect(200);
  });
});

describeWith("Caddy, Postgres or Redis", caddy && hasPostgres && hasRedis)("two servers behind our Caddy", () => {
  let postgres;
  let redis;
  beforeAll(async () => ([postgres, redis] = [await startPostgres(), await startRedis()]));
  afterAll(() => Promise.all([postgres?.remove(), redis?.stop()]));

  async function socketsOn(port) {
    const metrics = await supertest(`http://127.0.0.1:${port}`).get("/metrics");
    return Number(/^pindeck_sockets (\d+)/m.exec(metrics.text)[1]);
  }

  test("share the WebSockets, keep long-polling to one, and go on when one is killed", async () => {
    const site = await startSite(2, await postgresPlace(postgres.url), { REDIS_URL: redis.url });
    for (const { output } of site.servers) await until(() => expect(output.stderr).toContain("joined Redis"));
    await openLane(site);

    const displays = [await watch(site, ["websocket"]), await watch(site, ["websocket"])];
    expect(await Promise.all(site.ports.map(socketsOn))).toEqual([1, 1]);
    displays.push(await watch(site, ["polling"]), await watch(site, ["polling", "websocket"]));
    await until(() => expect(displays[3].socket.io.engine.transport.name).toBe("websocket"));
    await strike(site);
    await strike(site);
    for (const { heard } of displays) await until(() => expect(heard.roll).toHaveLength(2));

    // The one that has the long-polling, which must then move too.
    const busier = (await Promise.all(site.ports.map(socketsOn))).indexOf(3);
    await site.servers[busier].kill();
    // Each of the Caddyfile's two routes finds out for itself.
    await until(() => expect(site.proxy.output.match(/health_checker.*request failed/g)?.length).toBeGreaterThan(1));
    const later = [await watch(site, ["websocket"]), await watch(site, ["polling"])];
    await strike(site);
    await strike(site);
    for (const { heard } of later) await until(() => expect(heard.roll).toHaveLength(2));
  });
});
