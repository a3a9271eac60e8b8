import supertest from "supertest";
import { expect, test } from "vitest";
import { SHEET_REQUESTS_A_MINUTE, WRONG_KEYS_A_MINUTE } from "../../../src/protocol/limits.js";
import { bodyOf } from "../../support/client.js";
import { useServer } from "../../support/server.js";

const server = useServer();

async function consoleAndPhone() {
  const lane = await server.freeLane();
  const made = bodyOf(await server.api.post("/keys", { name: `Console ${lane}`, role: "lane", lanes: [lane] }));
  const tablet = server.api.as(made.key);
  const sheet = await tablet.open(lane);
  const handed = bodyOf(await tablet.post("/keys", { name: "Ada's phone", role: "sheet", sheetId: sheet.id }));
  return { lane, sheet, made, handed, tablet, phone: server.api.as(handed.key) };
}

test("a phone's key bowls on its sheet until that closes, and never on the next party's", async () => {
  const { lane, sheet, tablet, phone } = await consoleAndPhone();
  const { change } = await phone.bowl(lane, 7);
  bodyOf(await tablet.post(`/sheets/${sheet.id}/close`, {}));
  await phone.post(`/sheets/${sheet.id}/undo`, { change }).expect(403);
  await tablet.put(`/sheets/${sheet.id}/lines/${sheet.lines[0].id}/games/1/frames/1`, { balls: [] }).expect(403);
  await tablet.open(lane);
  await phone.post(`/lanes/${lane}/rolls`, { pins: 1 }).expect(403);
});

test("history shows a key's name, and no key is stored or listed", async () => {
  const { lane, sheet, made, handed, phone } = await consoleAndPhone();
  await phone.bowl(lane, 7);
  const history = bodyOf(await server.api.as(null).get(`/sheets/${sheet.id}/history`));
  expect(history.map(({ by }) => by)).toEqual([`Console ${lane}`, "Ada's phone"]);
  const seen = JSON.stringify([history, bodyOf(await server.api.get("/keys")), await server.house.db.key.findMany()]);
  expect([made.id, made.key, handed.key].map((text) => seen.includes(text))).toEqual([true, false, false]);
});

test("a lane key makes only sheet keys, and they are revoked with it", async () => {
  const { lane, made, tablet, phone } = await consoleAndPhone();
  await tablet.post("/keys", { name: "Mine", role: "admin" }).expect(403);
  await tablet.post("/keys", { name: "Mine", role: "lane", lanes: [lane] }).expect(403);
  await phone.bowl(lane, 1);
  bodyOf(await server.api.delete(`/keys/${made.id}`));
  for (const api of [tablet, phone]) await api.post(`/lanes/${lane}/rolls`, { pins: 1 }).expect(401);
});

test("one busy key is slowed, and no other", async () => {
  const { lane, tablet, phone } = await consoleAndPhone();
  const post = () => phone.post(`/lanes/${lane}/rolls`, {});
  for (let sent = 0; sent < SHEET_REQUESTS_A_MINUTE; sent++) await post().expect(400);
  expect((await post().expect(429)).headers["retry-after"]).toBeDefined();
  await tablet.bowl(lane, 1);
});

test("a guest's wrong keys do not lock out the desk on the same address", async () => {
  const guess = () =>
    server.api.as("guess").post("/bowlers", { name: "Ada" }).set("X-Forwarded-For", `10.0.0.${Math.random()}`);
  for (let sent = 0; sent < WRONG_KEYS_A_MINUTE; sent++) await guess();
  await guess().expect(429);
  const { key } = bodyOf(await server.api.post("/keys", { name: "New desk", role: "admin" }));
  await server.api.as(key).post("/bowlers", { name: "Ada" }).expect(201);
});

test("the security headers ask for nothing that plain HTTP lacks", async () => {
  const { headers } = await supertest(server.url).get("/healthz").expect(200);
  expect(headers["content-security-policy"]).toMatch(/^default-src 'self'/);
  expect(headers["content-security-policy"]).not.toMatch(/upgrade-insecure|unsafe/);
  expect(headers).toMatchObject({ "x-content-type-options": "nosniff" });
  expect(headers).not.toHaveProperty("strict-transport-security");
});

test("metrics count balls, sockets and the time to broadcast", async () => {
  const read = async (name) =>
    Number(new RegExp(`^${name} (\\S+)`, "m").exec((await supertest(server.url).get("/metrics")).text)[1]);
  const { lane, phone } = await consoleAndPhone();
  const before = await read("pindeck_balls_total");
  await server.display().watch(`lane:${lane}`);
  await phone.bowl(lane, 1, 2);
  expect([await read("pindeck_balls_total"), await read("pindeck_ball_to_broadcast_seconds_count")]).toEqual([
    before + 2,
    before + 2,
  ]);
  expect(await read("pindeck_sockets")).toBe(1);
});
