import { expect, test } from "vitest";
import { Change } from "../../../src/protocol/sheets/sheet.js";
import { loadSheets } from "../../../src/server/sheets/load.js";
import { sheetView } from "../../../src/server/sheets/view.js";
import { times } from "../../support/balls.js";
import { bodyOf } from "../../support/client.js";
import { useServer } from "../../support/server.js";

const server = useServer();
const marks = (game) =>
  game.frames
    .map(({ balls }) => balls.map(({ mark }) => mark).join(""))
    .join(" ")
    .trim();

async function open(bowlers, more) {
  const lane = await server.freeLane();
  const sheet = await server.api.open(lane, bowlers, more);
  return {
    lane,
    sheet,
    path: `/sheets/${sheet.id}`,
    line: (index) => `/sheets/${sheet.id}/lines/${sheet.lines[index].id}`,
  };
}

test("a correction keeps the later balls, is refused when stale, and is in the history", async () => {
  const { lane, path, line } = await open(["Ada"]);
  await server.api.bowl(lane, 10, 10, 10, 7, 2);
  const correction = { balls: [{ pins: 9 }, { pins: 1 }], was: ["X"] };
  const { sheet, change } = bodyOf(await server.api.put(`${line(0)}/games/1/frames/2`, correction));
  expect(marks(sheet.lines[0].games[0])).toBe("X 9/ X 72");
  expect(sheet.lines[0].games[0].total).toBe(68);

  await server.api.put(`${line(0)}/games/1/frames/2`, correction).expect(409);
  await server.api.put(`${line(0)}/games/1/frames/2`, { balls: [{ pins: 9 }, { pins: 2 }] }).expect(422);
  await server.api.put(`${line(0)}/games/2/frames/2`, { balls: [] }).expect(404);
  await server.api.put(`${line(0)}/games/1/frames/11`, { balls: [] }).expect(404);

  const history = Change.array().parse((await server.api.get(`${path}/history`)).body);
  expect(history.map(({ kind }) => kind)).toEqual(["open", ...times(5, "roll"), "correction"]);
  expect(history.at(-1)).toMatchObject({
    id: change,
    by: "Admin",
    name: "Ada",
    game: 1,
    frame: 2,
    before: "X",
    after: "9 /",
  });
  const [{ seconds }] = await server.house.db
    .$queryRaw`SELECT max(extract(epoch FROM at))::float AS seconds FROM "Change"`;
  expect(Math.abs(seconds * 1000 - Date.parse(history.at(-1).at))).toBeLessThan(1);
});

test("undo names its ball, and is refused once that line has bowled again", async () => {
  const { lane, path } = await open(["Ada", "Bo"]);
  const first = await server.api.bowl(lane, 7);
  const second = await server.api.bowl(lane, 2);
  expect(second.sheet.last).toMatchObject([{ change: second.change, mark: "2" }]);
  expect((await server.api.post(`${path}/undo`, { change: first.change }).expect(409)).body.error.code).toBe(
    "bowled_since",
  );
  const { sheet } = bodyOf(await server.api.post(`${path}/undo`, { change: second.change }));
  expect(sheet).toEqual({ ...first.sheet, version: 4 });
  await server.api.post(`${path}/undo`, { change: "another.2" }).expect(409);
});

test("an untidy night is the same in the database as in memory", async () => {
  const { api, house } = server;
  const known = bodyOf(await api.post("/bowlers", { name: "Cy Known" }));
  const { lane, path, line, sheet } = await open([
    "Ada",
    "Bo",
    { name: "Team", baker: [{ name: "V" }, { name: "W" }] },
  ]);
  const { change } = await api.bowl(lane, 10);
  bodyOf(await api.post(`${path}/move-ball`, { change, line: sheet.lines[1].id }));
  bodyOf(await api.post(`${line(0)}/skip`, { untilBack: true }));
  expect((await api.bowl(lane, 10, 10)).sheet.up).toMatchObject([{ frame: 2, bowler: "W" }]);
  bodyOf(await api.post(`${line(0)}/rejoin`, {}));
  bodyOf(await api.post(`${line(0)}/catch-up`, { frame: 1 }));
  await api.bowl(lane, 3, 4);
  const added = bodyOf(await api.post(`${path}/lines`, { bowlerId: known.id })).sheet.lines[3];
  await api.post(`${path}/lines`, { bowlerId: known.id }).expect(422);
  bodyOf(await api.patch(`${path}/lines/${added.id}`, { name: "Cyril" }));
  bodyOf(await api.patch(line(0), { name: "Ada Wren" }));
  bodyOf(await api.delete(line(1)));
  bodyOf(await api.put(`${path}/order`, { lines: [added.id, sheet.lines[2].id, sheet.lines[0].id] }));
  bodyOf(await api.post(`${path}/games`, {}));
  const last = bodyOf(await api.put(`${line(0)}/games/2/kind`, { kind: "out" })).sheet;

  expect(last.lines.map(({ name, bowlerId, games }) => [name, bowlerId, marks(games[0]), games[1].kind])).toEqual([
    ["Cyril", known.id, "", undefined],
    ["Team", null, "X", undefined],
    ["Ada Wren", null, "34", "out"],
  ]);
  const [stored] = await loadSheets(house.db, [sheet.id]);
  expect(JSON.parse(JSON.stringify(sheetView(stored)))).toEqual(last);
  expect((await api.get(`${path}/history`)).body.find(({ kind }) => kind === "remove-line").name).toBe("Bo");
});

test("a lane in play refuses a new sheet, and a finished one makes way", async () => {
  const { lane, path } = await open(["Ada"]);
  await server.api.post("/sheets", { lanes: [lane], bowlers: [{ name: "Bo" }] }).expect(409);
  await server.api.bowl(lane, ...times(12, 10));
  const tries = await Promise.all(
    times(5).map(() => server.api.post("/sheets", { lanes: [lane], bowlers: [{ name: "Bo" }] })),
  );
  expect(tries.map(({ status }) => status).sort()).toEqual([201, 409, 409, 409, 409]);
  expect((await server.api.get(path)).body.status).toBe("closed");
});

test("a closed sheet takes only whole corrections", async () => {
  const { lane, path, line } = await open(["Ada"]);
  await server.api.bowl(lane, 10);
  bodyOf(await server.api.post(`${path}/close`, {}));
  await server.api.post(`${path}/games`, {}).expect(409);
  await server.api.put(`${line(0)}/games/1/frames/1`, { balls: [{ pins: 4 }] }).expect(422);
  await server.api.put(`${line(0)}/games/1/frames/1`, { balls: [{ pins: 4 }, { pins: 4 }] }).expect(200);
  expect((await server.api.get(`/lanes/${lane}`)).body.sheet).toBeNull();
});

test("a sheet moves off a broken lane, which then goes out of service", async () => {
  const { api } = server;
  const { lane, path } = await open(["Ada"]);
  const spare = await server.freeLane();
  await api.bowl(lane, 7);
  await api.put(`/lanes/${lane}`, { inService: false }).expect(409);
  bodyOf(await api.post(`${path}/move`, { lanes: [spare] }));
  expect(bodyOf(await api.put(`/lanes/${lane}`, { inService: false }))).toMatchObject({
    inService: false,
    sheet: null,
  });
  await api.post(`/lanes/${lane}/rolls`, { pins: 3 }).expect(409);
  expect((await api.post(`${path}/move`, { lanes: [lane] }).expect(409)).body.error.code).toBe("out_of_service");
  expect(marks((await api.bowl(spare, 3)).sheet.lines[0].games[0])).toBe("7/");
});

test("a frame is judged while it is entered again", async () => {
  const draft = (balls) => server.api.get("/disciplines/tenpin/frames/10").query({ balls: JSON.stringify(balls) });
  expect((await draft([{ pins: 10 }, { pins: 8 }])).body).toMatchObject({
    next: { ball: 3, legal: [0, 1, 2], clears: "/" },
  });
  expect((await draft([{ pins: 1 }, { pins: 8 }])).body.next).toBeNull();
  await draft([{ pins: 11 }]).expect(422);
});
