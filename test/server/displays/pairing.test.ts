import { describe, expect, onTestFinished, test } from "vitest";
import { MAX_UNCLAIMED_DISPLAYS } from "../../../src/protocol/limits.js";
import { bodyOf } from "../../support/client.js";
import { startTestServer, useServer } from "../../support/server.js";

const server = useServer({ proxies: 1 });
const LOBBY = { kind: "lobby" };
const minutesAgo = (minutes) => new Date(Date.now() - minutes * 60_000);

async function register(address = "192.0.2.1", api = server.api) {
  return bodyOf(await api.as(null).post("/displays", {}).set("X-Forwarded-For", address).expect(201));
}

async function hangTv(address, on = server) {
  const { id } = await register(address, on.api);
  const display = on.display();
  const { view } = await display.watch(`display:${id}`);
  return { ...view, ...display, latest: () => display.heard.view.at(-1)?.view };
}

const claim = (code, shows = LOBBY, api = server.api) => api.post("/displays/claim", { code, shows });
const listed = async (id, api = server.api) => (await api.get("/displays")).body.find((display) => display.id === id);

test("the desk claims a TV by its code, however it is typed, and only once", async () => {
  const tv = await hangTv();
  expect(await listed(tv.id)).toBeUndefined();
  const shows = { kind: "pair", lane: 4 };
  const { body } = await claim(tv.code.toLowerCase().replace(" ", ""), shows).expect(200);
  expect(body).toMatchObject({ id: tv.id, name: "Lanes 3–4", shows });
  await expect.poll(tv.latest).toMatchObject({ code: null, shows });
  expect((await claim(tv.code).expect(404)).body.error).toMatchObject({ code: "unknown_code", field: "code" });
});

test("a claim needs an admin, and a lane or a league that exists", async () => {
  const { code } = await register();
  await claim(code, LOBBY, server.api.as(null)).expect(401);
  await claim(code, { kind: "lane", lane: 99 }).expect(404);
  await claim(code, { kind: "league", leagueId: "none" }).expect(404);
  await claim("\u0000").expect(404);
  await claim(code).expect(200);
});

test("a TV hears when it is reassigned, identified and unpaired", async () => {
  const tv = await hangTv();
  await claim(tv.code).expect(200);
  await server.api.patch(`/displays/${tv.id}`, { name: "Bar", shows: { kind: "lane", lane: 2 } }).expect(200);
  await server.api.post(`/displays/${tv.id}/identify`, {}).expect(200);
  await expect.poll(tv.latest).toMatchObject({ name: "Bar", shows: { lane: 2 }, identified: 1 });

  await server.api.delete(`/displays/${tv.id}`).expect(200);
  await expect.poll(tv.latest).toMatchObject({ name: null, shows: null, code: expect.stringMatching(/^\w{3} \w{3}$/) });
  await server.api.patch(`/displays/${tv.id}`, { shows: LOBBY }).expect(404);
});

test("a TV that is named for what it shows is renamed with it, and one that the desk named is not", async () => {
  const { id, code } = await register();
  await claim(code, { kind: "lane", lane: 3 }).expect(200);
  const nameAfter = async (settings) => bodyOf(await server.api.patch(`/displays/${id}`, settings)).name;
  expect(await nameAfter({ shows: LOBBY })).toBe("Lobby");
  expect(await nameAfter({ name: "Bar" })).toBe("Bar");
  expect(await nameAfter({ shows: { kind: "lane", lane: 3 } })).toBe("Bar");
});

test("a display is online while a server has it on a socket", async () => {
  const tv = await hangTv();
  await claim(tv.code).expect(200);
  await expect.poll(() => listed(tv.id)).toMatchObject({ online: true });
  tv.socket.close();
  await expect.poll(() => server.house.live.isWatched(`display:${tv.id}`)).toBe(false);
  // It was last seen 12 seconds ago. A server that went on noting it would keep it online.
  await server.house.db.display.update({ where: { id: tv.id }, data: { seenAt: minutesAgo(0.2) } });
  await expect.poll(() => listed(tv.id)).toMatchObject({ online: false });
});

test("a code that no screen has shown for ten minutes expires, and a paired display never does", async () => {
  const [stale, paired] = [await register(), await register()];
  await claim(paired.code).expect(200);
  await server.house.db.display.updateMany({
    where: { id: { in: [stale.id, paired.id] } },
    data: { seenAt: minutesAgo(11) },
  });
  await claim(stale.code).expect(404);
  expect(await listed(paired.id)).toMatchObject({ online: false });
});

test("a TV whose record has gone is hung up on, and told so when it asks again", async () => {
  const tv = await hangTv();
  await server.house.db.display.delete({ where: { id: tv.id } });
  await expect.poll(() => tv.socket.connected).toBe(false);
  tv.socket.connect();
  expect((await tv.watch(`display:${tv.id}`)).error.code).toBe("unknown_display");
});

test("a guest who takes every code pushes out only their own, even on a TV's address", async () => {
  const { db } = server.house;
  const elsewhere = await register("192.0.2.7");
  const sameAddress = await hangTv("192.0.2.66");
  await expect.poll(async () => (await db.display.findUnique({ where: { id: sameAddress.id } })).seenAt).not.toBeNull();
  const flood = Array.from({ length: MAX_UNCLAIMED_DISPLAYS }, (_, n) => ({
    id: `flood${n}`,
    code: `${n}`,
    address: "192.0.2.66",
  }));
  await db.display.createMany({ data: flood });

  const latecomer = await register("192.0.2.8");
  for (let more = 0; more < 5; more++) await register("192.0.2.66");
  expect(await db.display.count({ where: { code: { not: null } } })).toBe(MAX_UNCLAIMED_DISPLAYS);
  for (const { code } of [elsewhere, sameAddress, latecomer]) await claim(code).expect(200);
});

// Two servers cannot share the embedded database.
if (process.env.TEST_ON === "postgres") {
  describe("with two servers and no Redis", () => {
    test("a TV on one is paired and seen from the other", async () => {
      const other = await startTestServer(server.place);
      onTestFinished(other.stop);
      const tv = await hangTv("192.0.2.9", other);
      await claim(tv.code).expect(200);
      await expect.poll(tv.latest).toMatchObject({ shows: LOBBY });
      await expect.poll(() => listed(tv.id)).toMatchObject({ online: true });
    });
  });
}
