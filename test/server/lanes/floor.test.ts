import QRCode from "qrcode";
import { expect, test } from "vitest";
import { bodyOf, until } from "../../support/client.js";
import { useServer } from "../../support/server.js";
import { bowlOn } from "../leagues/leagues.js";

const server = useServer();
const keyOf = async (role, scope) =>
  server.api.as(bodyOf(await server.api.post("/keys", { name: role, role, ...scope })).key);
const laneView = async (lane) => bodyOf(await server.api.get(`/lanes/${lane}`));
const codeOf = ({ body }) => body.error?.code;

async function finishedOn(lane, name) {
  return bowlOn(server.api, (await server.api.open(lane, [name])).id, () => 10);
}

test("the counter opens a lane by head count, and the names are typed there", async () => {
  const lane = await server.freeLane();
  const [counter, tablet] = [await keyOf("counter"), await keyOf("lane", { lanes: [lane] })];
  await counter.post("/sheets", { lanes: [lane], bowlers: [], unnamed: 0 }).expect(400);
  expect(codeOf(await counter.post("/sheets", { lanes: [lane], bowlers: [], unnamed: 13 }))).toBe("too_many_bowlers");
  const { id, lines } = bodyOf(await counter.post("/sheets", { lanes: [lane], bowlers: [], unnamed: 2 })).sheet;
  const { sheet } = bodyOf(await tablet.patch(`/sheets/${id}/lines/${lines[0].id}`, { name: "Mum" }));
  expect(sheet.lines.map(({ name, unnamed }) => [name, unnamed])).toEqual([
    ["Mum", undefined],
    ["Bowler 2", true],
  ]);
});

test("a centre can keep lane keys from starting open play", async () => {
  const lane = await server.freeLane();
  const tablet = await keyOf("lane", { lanes: [lane] });
  bodyOf(await server.api.patch("/centre", { selfService: false }));
  await tablet.post("/sheets", { lanes: [lane], bowlers: [{ name: "Ada" }] }).expect(403);
  await (await keyOf("counter")).open(lane);
  await tablet.bowl(lane, 7);
  bodyOf(await server.api.patch("/centre", { selfService: true }));
});

test("one action closes the finished sheets, but not one that has been given another game", async () => {
  const { api } = server;
  const [a, b] = [await finishedOn(await server.freeLane(), "Ann"), await finishedOn(await server.freeLane(), "Bob")];
  bodyOf(await api.post(`/sheets/${b.id}/games`, {}));
  const close = () => api.post("/lanes/close-finished", { sheetIds: [a.id, b.id, a.id, "gone"] });
  const answers = (await Promise.all([close(), close()])).map(bodyOf);
  expect(answers.flatMap(({ sheetIds }) => sheetIds)).toEqual([a.id]);
  expect([(await laneView(a.lanes[0])).sheet, (await laneView(b.lanes[0])).sheet.status]).toEqual([null, "open"]);
});

test("a sheet that the next party pushed off its lane is found, and reopened on another", async () => {
  const { api } = server;
  const [lane, other] = [await server.freeLane(), await server.freeLane()];
  const { id } = await finishedOn(lane, "Flo");
  await api.open(lane, ["Next"]);
  const closed = async () => bodyOf(await api.get("/centre/closed-sheets")).filter((sheet) => sheet.id === id);
  expect(await closed()).toMatchObject([{ lanes: [lane], names: ["Flo"], finished: true }]);

  expect(codeOf(await api.post(`/sheets/${id}/reopen`, {}))).toBe("lane_busy");
  const { version } = await laneView(other);
  bodyOf(await api.post(`/sheets/${id}/reopen`, { lanes: [other] }));
  expect(await laneView(other)).toMatchObject({ version: version + 1, sheet: { id, status: "finished" } });
  expect(codeOf(await api.post(`/sheets/${id}/reopen`, {}))).toBe("not_closed");
  expect(await closed()).toEqual([]);

  bodyOf(await api.post(`/sheets/${id}/close`, {}));
  await server.house.db.sheet.update({ where: { id }, data: { closedAt: new Date(Date.now() - 24.5 * 3_600_000) } });
  expect(await closed()).toEqual([]);
});

test("a call reaches the desk at once, keeps its time when repeated, and is answered", async () => {
  const lane = await server.freeLane();
  const [tablet, desk] = [await keyOf("lane", { lanes: [lane] }), server.display()];
  await desk.watch("centre");
  const { call } = bodyOf(await tablet.put(`/lanes/${lane}/call`, { to: "mechanic" }));
  await until(() => expect(desk.heard.view.at(-1).view.lanes).toMatchObject([{ number: lane, call }]));
  expect(bodyOf(await tablet.put(`/lanes/${lane}/call`, { to: "mechanic" })).call).toEqual(call);
  expect(bodyOf(await (await keyOf("counter")).put(`/lanes/${lane}/call`, { to: null })).call).toBeNull();
});

test("a lane's message leaves with its party, and one for every screen stays", async () => {
  const { api } = server;
  const [lane, other] = [await server.freeLane(), await server.freeLane()];
  const { id } = await api.open(lane);
  const monitor = server.display();
  await monitor.watch(`lane:${other}`);
  bodyOf(await api.put("/centre/message", { text: "Last games at ten" }));
  await until(() => expect(monitor.heard.view.at(-1).view.message).toBe("Last games at ten"));
  bodyOf(await api.put("/centre/message", { text: "Pizza is ready", lanes: [lane] }));
  const messages = async () => [(await laneView(lane)).message, (await laneView(other)).message];
  expect(await messages()).toEqual(["Pizza is ready", "Last games at ten"]);
  bodyOf(await api.post(`/sheets/${id}/close`, {}));
  expect(await messages()).toEqual(["Last games at ten", "Last games at ten"]);

  await api.put("/centre/message", { text: "x".repeat(121) }).expect(400);
  await api.put("/centre/message", { text: "Hello", lanes: [lane, 199] }).expect(404);
  bodyOf(await api.put("/centre/message", { text: null }));
  expect(await messages()).toEqual([null, null]);
});

test("the logo is a PNG file, whose address changes with it", async () => {
  const { api } = server;
  const lane = await server.freeLane();
  expect(codeOf(await api.put("/centre/logo", "<svg onload='alert(1)'/>"))).toBe("not_png");
  const [old, picture] = [await QRCode.toBuffer("old"), await QRCode.toBuffer("new")];
  const first = bodyOf(await api.put("/centre/logo", old)).logo;
  const { logo } = bodyOf(await api.put("/centre/logo", picture));
  expect([logo === first, (await laneView(lane)).logo]).toEqual([false, logo]);
  expect(Buffer.from(await (await fetch(server.url + logo)).arrayBuffer())).toEqual(picture);
  bodyOf(await api.delete("/centre/logo"));
  await api.get("/centre/logo").expect(404);
});

test("the floor says how long a sheet has been on, and which bridges have gone silent", async () => {
  const { api, house } = server;
  const lane = await server.freeLane();
  const { id } = await api.open(lane);
  await house.db.sheet.update({ where: { id }, data: { openedAt: new Date(Date.now() - 95 * 60_000) } });
  bodyOf(await api.put(`/lanes/${lane}/bridge`, { waiting: 2 }));
  const floor = bodyOf(await api.get("/centre/floor"));
  expect(floor.sheets).toContainEqual({ id, minutes: 95 });
  expect(floor.bridges).toMatchObject([{ lane, alive: true, waiting: 2 }]);
  await house.db.bridge.update({ where: { lane }, data: { seenAt: new Date(Date.now() - 31_000) } });
  expect(bodyOf(await api.get("/centre/floor")).bridges).toMatchObject([{ lane, alive: false }]);
});
