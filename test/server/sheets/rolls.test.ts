import { expect, test } from "vitest";
import { RollEvent } from "../../../src/protocol/events.js";
import { Changed } from "../../../src/protocol/sheets/sheet.js";
import { useServer } from "../../support/server.js";

const server = useServer();
const repeat = (count, pins) => Array(count).fill(pins);

async function openAndWatch(bowlers, more) {
  const lane = await server.freeLane();
  const sheet = await server.api.open(lane, bowlers, more);
  const display = server.display();
  await display.watch(`lane:${lane}`);
  return { lane, sheet, display, rolls: `/lanes/${lane}/rolls` };
}

test.each([
  ["tenpin", [3, 4, 5, 2, 8, 1], 23],
  ["tenpin", [5, 5, 3, 4], 20],
  ["tenpin", [10, 3, 4], 24],
  ["tenpin", repeat(20, 1), 20],
  ["tenpin", repeat(12, 10), 300],
  ["candlepin", [1, 2, 3, 4, 5, 0], 15],
  ["candlepin", [10, 1, 2, 3], 19],
  ["candlepin", [5, 5, 1, 2, 3], 17],
  ["candlepin", repeat(12, 10), 300],
  ["fivepin", repeat(12, 15), 450],
])("%s %j is saved, scored as %i and broadcast", async (discipline, balls, total) => {
  const { lane, sheet, display } = await openAndWatch(["Ada"], { discipline });
  expect(sheet.lines[0].games[0].total).toBe(0);
  const answer = Changed.parse(await server.api.bowl(lane, ...balls));
  expect(answer.sheet.lines[0].games[0].total).toBe(total);

  await display.caughtUp();
  expect(display.heard.roll.map((roll) => RollEvent.parse(roll).version)).toEqual(balls.map((_, index) => index + 2));
  expect(display.heard.roll.at(-1).score).toEqual(answer.sheet.lines[0].games[0]);
  expect(await server.house.db.game.findMany({ where: { sheetId: sheet.id } })).toMatchObject([{ total }]);
});

test("bowlers take turns through every game, and then the lane takes no ball", async () => {
  const { lane, sheet, rolls } = await openAndWatch(["Ada", "Bo"], { games: 2 });
  const afterOne = await server.api.bowl(lane, 10);
  expect(afterOne.sheet.up).toMatchObject([
    { lane, line: sheet.lines[1].id, game: 1, frame: 1, ball: 1, newRack: true },
  ]);
  expect((await server.api.bowl(lane, ...repeat(23, 10))).sheet.up).toMatchObject([
    { line: sheet.lines[0].id, game: 2 },
  ]);
  expect((await server.api.bowl(lane, ...repeat(24, 10))).sheet).toMatchObject({ status: "finished", up: [] });
  const late = await server.api.post(rolls, { pins: 1 }).expect(409);
  expect(late.body.error.code).toBe("game_over");
});

test("the answer tells a pinsetter what stands and when to set a new rack", async () => {
  const { lane } = await openAndWatch();
  const up = async (ball) => (await server.api.bowl(lane, ball)).sheet.up[0];
  expect(await up({ standing: [10, 7] })).toMatchObject({
    newRack: false,
    standing: [7, 10],
    legal: [0, 1, 2],
    clears: "/",
  });
  expect(await up(1)).toMatchObject({ newRack: true, frame: 2, clears: "X" });
  expect(await up({ foul: true })).toMatchObject({ newRack: true, frame: 2, ball: 2, clears: "/" });
});

test("a bad ball gets its error, and nothing is saved or broadcast", async () => {
  const { lane, sheet, display, rolls } = await openAndWatch();
  const before = await server.api.bowl(lane, { standing: [4, 7, 10] });
  for (const [path, body, status, code] of [
    [rolls, { pins: -1 }, 400, "malformed"],
    [rolls, { pins: 1.5 }, 400, "malformed"],
    [rolls, { pins: "2" }, 400, "malformed"],
    [rolls, {}, 400, "malformed"],
    [rolls, '{"pins": ', 400, "bad_json"],
    [rolls, { pins: 4 }, 422, "too_many_pins"],
    [rolls, { standing: [1] }, 422, "pin_already_down"],
    [rolls, { standing: [7], pins: 1 }, 422, "pins_disagree"],
    [rolls, { pins: 1, expect: { ball: 1 } }, 409, "unexpected_ball"],
    [rolls, { pins: 1, note: "x".repeat(300_000) }, 413, "too_large"],
    ["/lanes/199/rolls", { pins: 1 }, 404, "unknown_lane"],
    [`/lanes/${await server.freeLane()}/rolls`, { pins: 1 }, 409, "nobody_up"],
  ]) {
    const answer = await server.api.post(path, body);
    expect([answer.status, answer.body.error.code]).toEqual([status, code]);
  }
  await server.api.as(null).post(rolls, { pins: 1 }).expect(401);
  await server.api.as("wrong").post(rolls, { pins: 1 }).expect(401);

  expect((await server.api.get(`/sheets/${sheet.id}`)).body).toEqual(before.sheet);
  await display.caughtUp();
  expect(display.heard).toMatchObject({ roll: [{ version: 2 }], view: [] });
});

test("twenty simultaneous requests that expect the same ball record exactly one", async () => {
  const { sheet, display, rolls } = await openAndWatch();
  const ball = { pins: 3, expect: { line: sheet.lines[0].id, game: 1, frame: 1, ball: 1 } };
  const answers = await Promise.all(repeat(20, ball).map((body) => server.api.post(rolls, body)));
  expect(answers.map(({ status }) => status).sort()).toEqual([201, ...repeat(19, 409)]);
  await display.caughtUp();
  expect(display.heard.roll).toHaveLength(1);
});

test("a roll sent twice with one Idempotency-Key is one ball, even after the lane has moved on", async () => {
  const { lane, sheet, rolls } = await openAndWatch();
  const send = (body, api = server.api) => api.post(rolls, body).set("Idempotency-Key", `ball on ${lane}`);
  const answers = await Promise.all(repeat(5, { pins: 3 }).map((body) => send(body)));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 200, 200, 201]);
  expect(new Set(answers.map(({ body }) => body.change)).size).toBe(1);
  expect((await send({ pins: 4 }).expect(422)).body.error.code).toBe("key_reused");

  await server.api.post(`/sheets/${sheet.id}/close`, {}).expect(200);
  const next = await server.api.open(lane, ["Bo"]);
  const late = await send({ pins: 3 }).expect(200);
  expect(late.body).toMatchObject({ change: answers[0].body.change, sheet: { id: sheet.id, status: "closed" } });
  expect(late.body.sheet.lines[0].games[0].total).toBe(3);
  expect((await server.api.get(`/sheets/${next.id}`)).body.version).toBe(1);

  const { key } = (await server.api.post("/keys", { name: "Pinsetter", role: "lane", lanes: [lane] })).body;
  await send({ pins: 3 }, server.api.as(key)).expect(201);
});

test("among balls that arrive together, a repeat spoils no other", async () => {
  const lanes = [];
  while (lanes.length < 8) lanes.push(await openAndWatch());
  const send = ({ rolls }, key) => server.api.post(rolls, { pins: 3 }).set("Idempotency-Key", `${rolls} ${key}`);
  await send(lanes[2], 1).expect(201);
  const answers = await Promise.all(lanes.map((lane) => send(lane, 1)));
  expect(answers.map(({ status }) => status)).toEqual([201, 201, 200, 201, 201, 201, 201, 201]);
  for (const { sheet } of lanes) {
    expect(await server.house.db.game.findMany({ where: { sheetId: sheet.id } })).toMatchObject([{ total: 3 }]);
  }
});

test("a refusal is not remembered", async () => {
  const { lane, rolls } = await openAndWatch();
  const send = (pins) => server.api.post(rolls, { pins }).set("Idempotency-Key", `refused on ${lane}`);
  await send(11).expect(422);
  await send(10).expect(201);
});

test("a failed commit is never acknowledged or broadcast", async () => {
  const { lane, sheet, display, rolls } = await openAndWatch();
  const { change } = await server.api.bowl(lane, 7);
  const run = (script) => server.house.database.withSql((sql) => sql.script(script));
  await run(`
    CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE 'no room' USING ERRCODE = 'disk_full'; END $$;
    CREATE CONSTRAINT TRIGGER at_commit AFTER INSERT ON "Change" INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION fail()`);
  const inOneStatement = await server.api.post(rolls, { pins: 2 });
  const inATransaction = await server.api.post(`/sheets/${sheet.id}/undo`, { change });
  await run("DROP FUNCTION fail CASCADE");

  expect([inOneStatement.status, inATransaction.status]).toEqual([503, 503]);
  await display.caughtUp();
  expect(display.heard).toMatchObject({ roll: [{ version: 2 }], view: [] });
  expect((await server.api.bowl(lane, 1)).sheet).toMatchObject({ version: 3, lines: [{ games: [{ total: 8 }] }] });
});

test("a sender that prefers a minimal answer is told only the change, the version and who is up", async () => {
  const lane = await server.freeLane();
  const { id } = await server.api.open(lane);
  const send = (pins, key) =>
    server.api.post(`/lanes/${lane}/rolls`, { pins }).set({ Prefer: "wait=5, return=minimal", "Idempotency-Key": key });
  const { body, headers } = await send(7, "minimal").expect(201);
  const { last, version, up } = (await server.api.get(`/sheets/${id}`)).body;
  expect(body).toEqual({ change: last[0].change, version, up });
  expect(headers["preference-applied"]).toBe("return=minimal");
  expect((await send(7, "minimal").expect(200)).body).toEqual(body);
  expect((await send(7, "too many").expect(422)).body.error.code).toBe("too_many_pins");
});
