import { afterEach, beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { readGrids } from "../../../src/server/import/read/file.js";
import { bodyOf } from "../../support/client.js";
import { startTestServer } from "../../support/server.js";
import { importInto, newLeague } from "./leagues.js";
import { edited, roster, scores, without, workbookOf } from "./samples.js";

let server, api, league: string;
beforeEach(async () => {
  server = await startTestServer();
  api = server.api;
  league = await newLeague(api);
  bodyOf(await send("roster", roster));
});
afterEach(() => server.stop());

const asQuery = (query) =>
  Object.fromEntries(Object.entries(query).map(([key, value]) => [key, JSON.stringify(value)]));
const send = (kind: string, file: string | Buffer, query = {}, into = league) =>
  importInto(api, into, kind, file, asQuery(query));
const standingsOf = async (id = league, from = api) => bodyOf(await from.get(`/leagues/${id}/standings`));
const idOf = async (name: string, id = league) => (await standingsOf(id)).bowlers.find((one) => one.name === name).id;
const fetchFile = async (path: string, key = null) =>
  (await api.as(key).get(`/leagues/${league}/${path}`).responseType("blob").expect(200)).body;
const figuresIn = ({ teams, bowlers }) => [
  teams.map(({ id, ...team }) => team),
  bowlers.map(({ id, teamId, ...bowler }) => bowler),
];
const weekOf = (week: number) =>
  scores
    .split("\n")
    .filter((line, at) => at === 0 || line.startsWith(`${week},`))
    .join("\n");

test("a new question stops only an import that asks for questions", async () => {
  const file = scores.replace("a,131,144", "-,-,-");
  const { error } = (await send("scores", file, { ask: true }).expect(422)).body;
  expect(error).toMatchObject({
    code: "in_question",
    details: { questions: [{ name: "gap: dash", kind: "gap", row: 5 }] },
  });
  expect((await standingsOf()).status).toBe("upcoming");
  expect(bodyOf(await send("scores", file))).toMatchObject({
    questions: [],
    notes: [{ row: 5 }],
    added: { games: 45 },
  });
  const answered = { ask: true, answers: { "gap: dash": "absent" } };
  expect(bodyOf(await send("scores", file, answered)).added.games).toBe(3);
  expect(bodyOf(await send("scores", file, answered)).changes).toEqual([]);
});

test("a refusal shows the grid, and choices are remembered for the league's next file, but not its week", async () => {
  const own = (week: number) =>
    without(weekOf(week), "week", "date")
      .replace("bowler", "Kegler")
      .replace("Ada Wren", "Ada")
      .replace(/a,131,144|138,145,152/, "-,-,-");
  const [sheet] = (await send("scores", own(1), { ask: true }).expect(422)).body.error.details.sheets;
  expect(sheet.columns.map(({ field }) => field)).toEqual([
    "team",
    "opponent",
    "lane",
    "left out",
    "game 1",
    "game 2",
    "game 3",
  ]);
  expect(sheet.supplied).toMatchObject([
    { what: "bowler", from: null },
    { what: "week", from: null },
  ]);

  const ada = await idOf("Ada Wren");
  const first = {
    ask: true,
    choices: { week: 1, columns: { Kegler: "bowler" } },
    answers: { Ada: ada, "gap: dash": "absent" },
  };
  bodyOf(await send("scores", own(1), { ...first, dryRun: true }));
  await send("scores", own(2), { ask: true, choices: { week: 2 } }).expect(422);
  bodyOf(await send("scores", own(1), first));

  expect((await send("scores", own(2), { ask: true }).expect(422)).body.error.message).toMatch(/Say which week/);
  const next = bodyOf(await send("scores", own(2), { ask: true, choices: { week: 2 } }));
  expect(next.answered.map(({ name, answer }) => [name, answer])).toEqual([
    ["Ada", ada],
    ["gap: dash", "absent"],
  ]);
  expect(next.added).toEqual({ teams: 0, bowlers: 0, games: 24 });
  await send("scores", own(1), { choices: { week: 1 } }, await newLeague(api)).expect(422);

  expect(JSON.stringify(await server.house.db.importChoice.findMany())).not.toMatch(/\bAda\b|Kegler/i);
  bodyOf(await api.post(`/bowlers/${ada}/erase`, {}));
  expect(JSON.stringify(await server.house.db.importChoice.findMany())).not.toContain(ada);
});

test("a file that would remove games says so first", async () => {
  bodyOf(await send("scores", scores));
  const report = bodyOf(await send("scores", scores.replace("game 3", "Game Three"), { dryRun: true, ask: true }));
  expect(report.removed.games).toBe(16);
  expect(report.notes[0].message).toMatch(/^This file removes 16 games that the league has\./);
  expect(report.questions).toMatchObject([{ name: "column: Game Three" }]);
});

test("a date of a double-header needs its week", async () => {
  const double = await newLeague(api, { doubleHeaders: ["2026-09-08"] });
  const { error } = (await send("scores", without(weekOf(1), "week"), {}, double).expect(422)).body;
  expect(error.message).toMatch(/bowls two weeks on "2026-09-08"/);
});

describe("somebody else", () => {
  test("may have the very name of another league's bowler", async () => {
    const other = await newLeague(api);
    const file = "team,bowler\nRooks,Ada Wren\nRooks,Cy Barn";
    expect(bodyOf(await send("roster", file, { dryRun: true }, other)).recognised).toMatchObject([
      { name: "Ada Wren", inLeague: false },
      {},
    ]);
    for (let times = 0; times < 2; times++)
      bodyOf(await send("roster", file, { answers: { "Ada Wren": "new" } }, other));
    expect(await idOf("Ada Wren", other)).not.toBe(await idOf("Ada Wren"));
    expect(await idOf("Cy Barn", other)).toBe(await idOf("Cy Barn"));
    expect((await standingsOf(other)).bowlers).toHaveLength(2);
  });

  test("or of this league's, and is made once however often the file comes", async () => {
    const file = scores.replaceAll("Gus Meadow", "Ada Wren");
    await send("scores", file).expect(422);
    const answers = { "Ada Wren": "else" };
    expect(bodyOf(await send("scores", file, { answers })).added.bowlers).toBe(1);
    for (const again of [{ answers }, {}]) expect(bodyOf(await send("scores", file, again)).changes).toEqual([]);
    expect((await standingsOf()).bowlers.filter(({ name }) => name === "Ada Wren").map(({ pins }) => pins)).toEqual([
      614, 1159,
    ]);
  });

  test("is suspected from another member number", async () => {
    bodyOf(await send("roster", "team,bowler,USBC ID\nWrens,Ada Wren,11-1"));
    const [other, file] = [await newLeague(api), "team,bowler,USBC ID\nRooks,Ada Wren,22-2"];
    expect((await send("roster", file, { ask: true }, other).expect(422)).body.error.message).toMatch(
      /another member number/,
    );
    bodyOf(await send("roster", file, {}, other));
    expect(bodyOf(await api.get(`/leagues/${league}/final-averages`))[0]).toMatchObject({
      name: "Ada Wren",
      memberNumber: "11-1",
    });
  });
});

test("a roster brings gender, member number and e-mail, and the last two stay private", async () => {
  const file =
    "team,bowler,Gender,USBC ID,Email,Phone\nWrens,Ada Wren,F,11-222,ada@example.org,555\nOwls,Cy Barn,m,,cy at home,";
  const report = bodyOf(await send("roster", file));
  expect(report.changes[0].message).toBe(
    "Ada Wren: group none becomes Women, a first member number, a first e-mail address.",
  );
  expect(report.notes.map(({ column }) => column)).toEqual(["Phone", "Email"]);
  expect(bodyOf(await send("roster", file)).changes).toEqual([]);
  expect(bodyOf(await api.get(`/leagues/${league}/final-averages`))[0]).toMatchObject({
    memberNumber: "11-222",
    email: "ada@example.org",
  });

  const textOf = async (workbook: Buffer) => JSON.stringify(await readGrids(workbook));
  const { key } = bodyOf(await api.post("/keys", { name: "Pat", role: "secretary", leagueId: league }));
  expect(await textOf(await fetchFile("export/private/league.xlsx", key))).toMatch(/11-222.*ada@example.org/);
  const { db } = server.house;
  const others = [
    await textOf(await fetchFile("export/league.xlsx", key)),
    await db.leagueChange.findMany(),
    await db.command.findMany(),
  ];
  expect(JSON.stringify(others)).not.toMatch(/11-222|ada@/);
  bodyOf(await api.post(`/bowlers/${await idOf("Ada Wren")}/erase`, {}));
  expect(JSON.stringify(await db.bowler.findMany())).not.toMatch(/11-222|ada@/);
});

describe("a league with two erased bowlers, two John Smiths and a penalty", () => {
  let elsewhere;
  beforeEach(async () => {
    bodyOf(await send("scores", scores));
    for (const name of ["Ada Wren", "José Núñez"]) bodyOf(await api.post(`/bowlers/${await idOf(name)}/erase`, {}));
    for (const name of ["Cy Barn", "Di Tawny"])
      bodyOf(await api.patch(`/bowlers/${await idOf(name)}`, { name: "John Smith" }));
    const [leader] = (await standingsOf()).teams;
    bodyOf(
      await api.post(`/leagues/${league}/adjustments`, { week: 2, teamId: leader.id, points: -3, reason: "Late" }),
    );
    const other = await startTestServer();
    onTestFinished(other.stop);
    elsewhere = other.api;
  });
  const sendWhole = (to, file: Buffer, query = {}) =>
    to.post("/leagues/import").query(query).type("application/octet-stream").send(file);

  test("has the same standings from its exported bowlers and scores, and a second copy is warned of", async () => {
    expect(bodyOf(await send("scores", await fetchFile("export/scores.csv"))).changes).toEqual([]);
    for (const to of [elsewhere, api]) {
      const copy = await newLeague(to);
      bodyOf(await importInto(to, copy, "roster", await fetchFile("export/bowlers.csv")));
      const { notes } = bodyOf(await importInto(to, copy, "scores", await fetchFile("export/scores.csv")));
      expect(figuresIn(await standingsOf(copy, to))).toEqual(figuresIn(await standingsOf()));
      expect(notes.some(({ message }) => message.includes("twice in their records"))).toBe(to === api);
    }
  });

  test("moves whole in one workbook, once for each request", async () => {
    bodyOf(await api.patch(`/leagues/${league}`, { rules: { handicap: { percent: 80 } }, locked: true }));
    const workbook = await fetchFile("export/league.xlsx");
    expect(bodyOf(await sendWhole(elsewhere, workbook, { dryRun: true })).added).toEqual({
      teams: 4,
      bowlers: 9,
      games: 48,
    });
    expect(bodyOf(await elsewhere.get("/bowlers"))).toEqual([]);
    const bring = async () =>
      bodyOf(await sendWhole(elsewhere, workbook, { ask: true }).set("Idempotency-Key", "move")).leagueId;
    const [copy, again] = [await bring(), await bring()];
    expect(bodyOf(await elsewhere.get("/leagues"))).toMatchObject([{ id: again, locked: true }]);
    expect(figuresIn(await standingsOf(copy, elsewhere))).toEqual(figuresIn(await standingsOf()));
    expect((await sendWhole(elsewhere, workbook, { ask: true }).expect(422)).body.error.message).toMatch(
      /twice in their records/,
    );
  });

  test("brings back no name that was erased since it was exported, and names a cell that was spoilt", async () => {
    const workbook = await fetchFile("export/league.xlsx");
    bodyOf(await api.post(`/bowlers/${await idOf("Ed Blue")}/erase`, {}));
    const { leagueId } = bodyOf(await sendWhole(api, workbook));
    expect(JSON.stringify(await standingsOf(leagueId))).not.toContain("Ed Blue");

    const longer = edited(workbook, { "worksheets/sheet1": (xml) => xml.replace(/(?<=<c r="B6"[^>]*><v>)3/, "2") });
    expect((await sendWhole(elsewhere, longer).expect(422)).body.error.message).toMatch(
      /"game 3": A match has only 2 games/,
    );
    const spoilt = edited(workbook, { "worksheets/sheet7": (xml) => xml.replace("<v>167</v>", "<v>367</v>") });
    expect((await sendWhole(elsewhere, spoilt).expect(422)).body.error.message).toMatch(
      /Wrens in week 1 is above the best game/,
    );
    expect((await sendWhole(elsewhere, await workbookOf({ Scores: scores })).expect(422)).body.error.message).toMatch(
      /not the workbook of a whole/,
    );
  });
});

test("nothing is remembered that would put the next file's games in the wrong week or team", async () => {
  const [first, second] = [1, 2].map((week) => without(weekOf(week), "week", "date"));
  const skipping = { tabs: "week", sheets: { "Night 2": { read: false } } };
  bodyOf(await send("scores", await workbookOf({ "Night 1": first, "Night 2": second }), { choices: skipping }));
  const next = await workbookOf({ "Night 1": first, "Night 2": second, "Top 5": without(second, "lane") });
  expect(bodyOf(await send("scores", next, { dryRun: true })).added.games).toBe(24);
  const titled = bodyOf(await send("scores", await workbookOf({ Sheet1: `Week 2\n${second}` }), { dryRun: true }));
  expect([titled.added.games, titled.changed.games]).toEqual([24, 0]);

  const formOf = (bowler: string) =>
    workbookOf({ Scores: `week,name,g1,g2,g3\n3,${bowler},150,150,150`, Notes: "None" });
  bodyOf(await send("scores", await formOf("Ada Wren"), { choices: { sheets: { Scores: { team: "Wrens" } } } }));
  expect(bodyOf(await send("scores", await formOf("Cy Barn"))).changes).toMatchObject([
    { message: "Week 3, Owls: 3 games." },
  ]);
});

test("a season with no opponents or lanes asks whether the schedule is its own, and a bowler with no average is no team", async () => {
  const { questions } = bodyOf(await send("scores", without(scores, "opponent", "lane"), { ask: true, dryRun: true }));
  expect(questions).toMatchObject([{ name: "league: schedule" }]);
  const file = "name,avg\nRooks\nAl Ash,150\nBo Birch,150\nNew Guy\nCal Cedar,150\nDee Dogwood,150";
  const asked = bodyOf(await send("roster", file, { ask: true, dryRun: true }, await newLeague(api, { teamSize: 5 })));
  expect(asked.questions).toMatchObject([{ name: "row: New Guy" }]);
});
