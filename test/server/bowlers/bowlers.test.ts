import { expect, test } from "vitest";
import { BowlerRecord, PastGame } from "../../../src/protocol/bowlers/bowler.js";
import { times } from "../../support/balls.js";
import { bodyOf } from "../../support/client.js";
import { useServer } from "../../support/server.js";

const server = useServer();
const add = async (name) => bodyOf(await server.api.post("/bowlers", { name })).id;
const record = async (id) => BowlerRecord.parse(bodyOf(await server.api.get(`/bowlers/${id}`)));

async function play(bowlerId, balls, more) {
  const lane = await server.freeLane();
  const sheet = await server.api.open(lane, [{ bowlerId }], more);
  await server.api.bowl(lane, ...balls);
  return sheet;
}

const GAME_OF_180 = [10, 10, 10, 7, 2, 8, 2, { foul: true }, 9, 10, 7, 3, 9, 0, 10, 10, 8];
const GAME_OF_161 = [...times(5, 10), 0, 0, 9, 0, 9, 0, 9, 0, 5, 5, 4];

test("bowlers are found by any part of their name, a page at a time", async () => {
  for (const name of ["Zoë Quill", "Ana Quill", "Mo Quillon", "100% Quiet"]) await add(name);
  const names = async (query) => bodyOf(await server.api.get("/bowlers").query(query)).map(({ name }) => name);
  expect(await names({ search: "QUILL, zoe" })).toEqual(["Zoë Quill"]);
  expect(await names({ search: "%" })).toEqual(["100% Quiet"]);
  const page = await server.api.get("/bowlers?search=quill&limit=2");
  expect(page.links.next).toBe("/api/v1/bowlers?offset=2&limit=2&search=quill");
  expect(await names({ search: "quill", offset: 2, limit: 2 })).toEqual(["Zoë Quill"]);
});

test("a game not bowled is in no average, and a real 0 is", async () => {
  const id = await add("Ada");
  const sheet = await play(id, [...GAME_OF_180, ...GAME_OF_161], { games: 3 });
  expect((await record(id)).statistics).toMatchObject([{ games: 2, pins: 341, average: 170, highGame: 180 }]);
  await server.api.bowl(sheet.lanes[0], ...times(20, 0));
  expect((await record(id)).statistics).toMatchObject([{ games: 3, average: 113 }]);
  const games = PastGame.array().parse(bodyOf(await server.api.get(`/bowlers/${id}/games`)));
  expect(games.map(({ score }) => score.total)).toEqual([0, 161, 180]);
});

test("disciplines are kept apart, and a Baker game enters nobody's average", async () => {
  const id = await add("Bo");
  await play(id, GAME_OF_180);
  await play(id, times(30, 1), { discipline: "candlepin" });
  const lane = await server.freeLane();
  await server.api.open(lane, [{ name: "Pair", baker: [{ bowlerId: id }, { name: "Guest" }] }]);
  await server.api.bowl(lane, ...times(12, 10));
  expect((await record(id)).statistics).toMatchObject([
    { discipline: "tenpin", games: 1, strikes: { made: 6, chances: 12 }, firstBallAverage: 8.25 },
    { discipline: "candlepin", games: 1, average: 30 },
  ]);
  expect(bodyOf(await server.api.get("/centre/high-scores"))[0]).toMatchObject({
    name: "Pair",
    total: 300,
    lanes: [lane],
  });
});

test("a new name reaches the lane in mid-game", async () => {
  const id = await add("Robert Lee");
  const sheet = await play(id, [10]);
  const display = server.display();
  await display.watch(`sheet:${sheet.id}`);
  bodyOf(await server.api.patch(`/bowlers/${id}`, { name: "Bob Lee" }));
  await display.caughtUp();
  expect(display.heard.view).toMatchObject([{ view: { lines: [{ name: "Bob Lee", bowlerId: id }] } }]);
  expect((await server.api.bowl(sheet.lanes[0], 10)).sheet.lines[0]).toMatchObject({
    name: "Bob Lee",
    games: [{ total: 30 }],
  });
});

test("two records of one person merge, even while one of them is bowling", async () => {
  const [kept, twin] = [await add("Cy Marsh"), await add("Cy Marhs")];
  await play(kept, GAME_OF_180);
  const sheet = await play(twin, [...GAME_OF_161, 10], { games: 2 });
  bodyOf(await server.api.post(`/bowlers/${twin}/merge`, { into: kept }));
  await server.api.get(`/bowlers/${twin}`).expect(404);
  const { lines } = (await server.api.bowl(sheet.lanes[0], ...times(11, 10))).sheet;
  expect(lines).toMatchObject([{ name: "Cy Marsh", bowlerId: kept }]);
  expect((await record(kept)).statistics).toMatchObject([{ games: 3, pins: 641 }]);
});

test("an erased name is nowhere in the database, and the scores stay", async () => {
  const id = await add("Dagny Secret");
  const sheets = [await play(id, GAME_OF_180), await play(id, [10])];
  for (const { id, lines } of sheets)
    bodyOf(await server.api.patch(`/sheets/${id}/lines/${lines[0].id}`, { name: "Secret D" }));
  bodyOf(await server.api.post(`/sheets/${sheets[0].id}/close`, {}));
  bodyOf(await server.api.post(`/bowlers/${id}/erase`, {}));

  const { db } = server.house;
  const everything = await Promise.all([db.bowler, db.sheet, db.game, db.change].map((table) => table.findMany()));
  expect(JSON.stringify(everything)).not.toMatch(/secret/i);
  for (const sheet of sheets)
    expect((await server.api.get(`/sheets/${sheet.id}`)).body.lines[0].name).toBe("Former bowler");
  expect((await record(id)).statistics).toMatchObject([{ pins: 180 }]);
});

test.each(["<b>Ada</b>", `O'Hara "Ace"`, "🎳 Ada", "עדה רן", '\'); DROP TABLE "Bowler"; --', "=1+1"])(
  "%j stays as typed",
  async (name) => {
    expect((await record(await add(name))).name).toBe(name);
    const sheet = await server.api.open(await server.freeLane(), [name]);
    bodyOf(await server.api.post(`/sheets/${sheet.id}/close`, {}));
    expect((await server.api.get(`/sheets/${sheet.id}`)).body.lines[0].name).toBe(name);
  },
);

test.each([
  ["A\0da", "Control characters"],
  ["A\nda", "Control characters"],
  ["\u202eadA", "Control characters"],
  ["\ud83c", "Control characters"],
  ["  ", "cannot be empty"],
  ["A".repeat(61), "at most 60"],
])("%j is refused by name", async (name, message) => {
  const { body } = await server.api.post("/bowlers", { name }).expect(400);
  expect(body.error).toMatchObject({ field: "name", message: expect.stringContaining(message) });
});
