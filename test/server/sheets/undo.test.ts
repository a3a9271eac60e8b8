import { expect, test } from "vitest";
import { sheetCacheOf } from "../../../src/server/sheets/cache.js";
import { bodyOf } from "../../support/client.js";
import { marksOn } from "../../support/console.js";
import { useServer } from "../../support/server.js";
import { bowlOn, expectFreshStandings, leagueOf, lineOn, ownLanes } from "../leagues/leagues.js";

const server = useServer();

const read = async ({ id }) => bodyOf(await server.api.get(`/sheets/${id}`));
const pathOf = (sheet, name) => `/sheets/${sheet.id}/lines/${lineOn(sheet, name).id}`;
const refusal = ({ body }) => body.error?.code;
const stored = async ({ id }) => JSON.stringify(await server.house.db.sheet.findUnique({ where: { id } }));

/** As after a restart, so that the step comes from the database. */
async function undoStep(sheet, api = server.api) {
  sheetCacheOf(server.house).clear();
  return api.post(`/sheets/${sheet.id}/undo`, { change: (await read(sheet)).lastStep.change, step: true });
}

async function open(bowlers, more) {
  const lane = await server.freeLane();
  return { lane, sheet: await server.api.open(lane, bowlers, more) };
}

async function match(settings) {
  const lanes = await ownLanes(server);
  const league = await leagueOf(server, { Owls: { Ada: 150 }, Jays: { Bo: 150 } }, { ...lanes, ...settings });
  return { league, sheet: (await league.start(1))[0] };
}

test("an emptied frame comes back with its leave, and its ball can then be undone as ever", async () => {
  const { lane, sheet } = await open(["Ann", "Bob"]);
  const { change } = await server.api.bowl(lane, 7, 2, { standing: [7, 10] }, 1);
  const { body } = await server.api.put(`${pathOf(sheet, "Bob")}/games/1/frames/1`, { balls: [] });
  expect(body.sheet.lastStep).toMatchObject({ text: "correction of Bob’s frame 1", undoable: true });

  const restored = bodyOf(await undoStep(sheet)).sheet;
  expect(restored.lines[1].games[0].frames[0].balls).toMatchObject([{ standing: [7, 10] }, { pins: 1 }]);
  expect([restored.lastStep, restored.last[0].change]).toEqual([undefined, change]);
  const again = await server.api.post(`/sheets/${sheet.id}/undo`, { change: body.change, step: true });
  expect(refusal(again)).toBe("step_gone");
  await server.api.post(`/sheets/${sheet.id}/undo`, { change }).expect(200);
  expect(await marksOn(server.api, lane, 1)).toBe("8");
});

test("only the last game can be removed, and only while nobody has begun it", async () => {
  const { lane, sheet } = await open(["Ann"], { games: 3 });
  const remove = (game) => server.api.delete(`/sheets/${sheet.id}/games/${game}`);
  expect(refusal(await remove(2))).toBe("not_last_game");
  await remove(3).expect(200);
  sheetCacheOf(server.house).clear();
  expect((await read(sheet)).lines[0].games).toHaveLength(2);
  await server.api.bowl(lane, ...Array(13).fill(10));
  expect(refusal(await remove(2))).toBe("has_balls");
});

test("a skip that comes late is refused", async () => {
  const { lane, sheet } = await open(["Ann", "Bob"]);
  await server.api.bowl(lane, 10, 10);
  const late = await server.api.post(`${pathOf(sheet, "Ann")}/skip`, { expect: { frame: 1 } });
  expect(refusal(late)).toBe("unexpected_ball");
});

test("a phone undoes a skip, but not the removal of a bowler", async () => {
  const { sheet } = await open(["Ann", "Bob", "Cy"]);
  const { key } = bodyOf(await server.api.post("/keys", { name: "Phone", role: "sheet", sheetId: sheet.id }));
  await server.api.delete(pathOf(sheet, "Cy")).expect(200);
  await server.api.post(`${pathOf(sheet, "Ann")}/skip`, {}).expect(200);
  expect((await undoStep(sheet, server.api.as(key))).status).toBe(200);
  expect((await undoStep(sheet, server.api.as(key))).status).toBe(403);
});

test("a step holds no known bowler's name, and an erasure or a merge spends it", async () => {
  const known = async (name) => bodyOf(await server.api.post("/bowlers", { name })).id;
  const [zed, yan, twin] = [await known("Zedekiah"), await known("Yannick"), await known("Yan")];
  const { sheet } = await open([{ bowlerId: zed }, "Bob"]);
  const rename = (body) => server.api.patch(pathOf(sheet, "Zedekiah"), body).expect(200);

  await rename({ bowlerId: yan });
  expect(await stored(sheet)).not.toMatch(/Zedekiah|Yannick/);
  expect(bodyOf(await undoStep(sheet)).sheet.lines[0]).toMatchObject({ name: "Zedekiah", bowlerId: zed });

  await rename({ name: "Zeddy" });
  await rename({ bowlerId: yan });
  await server.api.post(`/bowlers/${zed}/erase`, {}).expect(200);
  expect(await stored(sheet)).not.toContain("Zeddy");
  expect(refusal(await undoStep(sheet))).toBe("not_undoable");

  await rename({ bowlerId: await known("Xena") });
  await server.api.post(`/bowlers/${yan}/merge`, { into: twin }).expect(200);
  expect(refusal(await undoStep(sheet))).toBe("not_undoable");
});

test("undoing a correction puts a match's points back, says so in the league, and needs an unlocked season", async () => {
  const { league, sheet } = await match({ gamesPerMatch: 1, weeks: 1 });
  await bowlOn(server.api, sheet.id, (_, name) => (name === "Ada" ? 4 : 3));
  const won = await league.table();
  const strikeOut = () =>
    server.api.put(`${pathOf(sheet, "Bo")}/games/1/frames/10`, { balls: Array(3).fill({ pins: 10 }) }).expect(200);
  await strikeOut();
  expect(await league.table()).not.toEqual(won);

  bodyOf(await undoStep(sheet));
  expect(await league.table()).toEqual(won);
  await expectFreshStandings(server, league.id);
  expect(JSON.stringify(await league.read("/history"))).toContain("of Bo in week 1 from X X X to 3 3");

  await strikeOut();
  await server.api.put(`${pathOf(sheet, "Bo")}/games/1/frames/1`, { balls: [{ pins: 2 }, { pins: 4 }] }).expect(200);
  bodyOf(await server.api.patch(league.path, { locked: true }));
  expect(refusal(await undoStep(sheet))).toBe("season_locked");
});

test("a newcomer comes in with an average in one change, and Undo takes them out of the league again", async () => {
  const { league, sheet } = await match();
  await server.api.put(`${pathOf(sheet, "Ada")}/games/1/kind`, { kind: "absent", onward: true }).expect(200);
  const bringIn = (who) => server.api.post(`${pathOf(sheet, "Ada")}/substitute`, { game: 1, ...who });
  expect((await bringIn({ name: "Ivy", enteringAverage: 301 })).ok).toBe(false);
  expect(bodyOf(await server.api.get("/bowlers?search=Ivy"))).toEqual([]);

  const ivy = lineOn(bodyOf(await bringIn({ name: "Ivy", enteringAverage: 120 })).sheet, "Ivy");
  expect(ivy.average).toBe(120);
  const absent = bodyOf(await undoStep(sheet)).sheet;
  expect(absent.lines.map(({ name, games }) => `${name} ${games[2].kind}`)).toEqual(["Ada absent", "Bo undefined"]);
  expect((await league.read()).substitutes).toEqual([]);
  expect(bodyOf(await undoStep(sheet)).sheet.lines).toEqual(sheet.lines);
  await expectFreshStandings(server, league.id);

  bodyOf(await bringIn({ bowlerId: ivy.bowlerId, enteringAverage: 130 }));
  expect((await league.read()).substitutes).toMatchObject([{ name: "Ivy", enteringAverage: 130 }]);
});

test("a member's average cannot be changed from the lane", async () => {
  const { league, sheet } = await match({ substitutes: [{ name: "Sue", enteringAverage: 170 }] });
  const body = { game: 1, bowlerId: (await league.bowler("Sue")).id, enteringAverage: 100 };
  expect(refusal(await server.api.post(`${pathOf(sheet, "Ada")}/substitute`, body))).toBe("has_average");
});

test("scores typed at the desk are not undone from the lane, and nor is what came before", async () => {
  const { league, sheet } = await match();
  await server.api.post(`${pathOf(sheet, "Ada")}/skip`, {}).expect(200);
  await league.recap(1, "Owls", "Ada 200 . .");
  expect((await read(sheet)).lastStep).toMatchObject({ text: "change made at the desk", undoable: false });
  expect(refusal(await undoStep(sheet))).toBe("not_undoable");
});

test("the history is in sentences with names, and its released fields are as they were", async () => {
  const { lane, sheet } = await open(["Ann", "Bob", "Cy"]);
  const [ann, bob, cy] = sheet.lines.map(({ id }) => id);
  const { change } = await server.api.bowl(lane, 10);
  await server.api.post(`/sheets/${sheet.id}/move-ball`, { change, line: cy }).expect(200);
  await server.api.put(`/sheets/${sheet.id}/order`, { lines: [ann, cy, bob] }).expect(200);
  await server.api.delete(pathOf(sheet, "Cy")).expect(200);
  bodyOf(await undoStep(sheet));

  const history = bodyOf(await server.api.get(`/sheets/${sheet.id}/history`));
  expect(history.map(({ text, after }) => [text, after])).toEqual([
    [`Started on lane ${lane}.`, String(lane)],
    ["Ann bowled X in frame 1 of game 1.", "X"],
    ["Moved X from Ann’s frame 1 of game 1 to Cy’s frame 1.", "line 3, frame 1"],
    ["Changed the order to Ann, Cy, Bob.", "1 3 2"],
    ["Removed Cy.", undefined],
    ["Undid the removal of Cy.", undefined],
  ]);
});
