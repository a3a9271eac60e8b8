import { expect, test } from "vitest";
import { bodyOf } from "../../support/client.js";
import { useServer } from "../../support/server.js";
import { codeOf } from "../me/bowlers.js";
import { bowlOut, tournamentOf } from "./tournaments.js";

const server = useServer();
const pins = (games: number, more = {}) => ({ stages: [{ kind: "pins", games }], ...more });
const NOTHING = { added: { teams: 0, bowlers: 0, games: 0 }, changed: { bowlers: 0, games: 0 }, changes: [] };

async function eventOf(event, entrants = {}, settings = {}) {
  const open = await tournamentOf(server, event, entrants, settings);
  const send = (file, query = "", path = open.eventPath) =>
    open.api.post(`${path}/import/scores?${query}`).type("application/octet-stream").send(Buffer.from(file));
  const file = async (name) => bodyOf(await open.api.get(`${open.eventPath}/export/${name}`).responseType("blob"));
  return {
    ...{ ...open, send, file },
    take: async (text, query = "", path?) => bodyOf(await send(text, `allNew=true&${query}`, path)),
    refusal: async (text, query = "") => (await send(text, `allNew=true&${query}`)).body.error?.message,
    csv: async (name) => (await file(name)).toString().trim().split("\r\n"),
  };
}

test("a file of entries, then one of scores, and either again changes nothing", async () => {
  const open = await eventOf(pins(2), {}, { handicap: { percent: 100, basis: 200 } });
  const squad = await open.squad();
  const entries = `Saturday's list\n\nName;Avg;Group;Lane\n"WREN, ADA";180;Women;${squad.firstLane + 1}\nBo Finch;;;\n-----\nPrinted: 2 May`;
  const scores = "entry,bowler,game 1,game 2\nAda Wren,Ada Wren,150,160\n,Bo Finch,200,-\n";
  expect(await open.take(entries, "dryRun=true")).toMatchObject({ dryRun: true, added: { bowlers: 2 } });
  expect(await open.read("/entries")).toEqual([]);
  await open.take(entries);
  expect((await open.take(scores)).added).toEqual({ teams: 0, bowlers: 0, games: 3 });
  expect(await open.table()).toEqual(["1 Ada Wren 350", "2 Bo Finch 200"]);
  expect((await open.read("/entries"))[0]).toMatchObject({
    teamName: null,
    group: "Women",
    starts: [{ squadId: squad.id, lane: squad.firstLane + 1 }],
  });

  const { version } = await open.whole();
  for (const file of [entries, scores]) expect(await open.take(file)).toMatchObject(NOTHING);
  expect((await open.whole()).version).toBe(version);

  await open.take("bowler,average,game 1\nAda Wren,190,151");
  expect(await open.table()).toEqual(["1 Ada Wren 331", "2 Bo Finch 200"]);
  const [last] = bodyOf(await open.api.get(`${open.path}/history`));
  expect(last.summary).toMatch(/imported a file into Singles: 1 game changed, 1 detail changed/i);
  bodyOf(await open.api.post(`${open.path}/undo`, { change: last.id }));
  expect(await open.table()).toEqual(["1 Ada Wren 350", "2 Bo Finch 200"]);
});

test("a bowler of another event is the same bowler, and a near name is a question", async () => {
  await server.api.post("/bowlers", { name: "Cyril Barn" });
  const open = await eventOf(pins(1), { "Cyril Barn": 150, "Diana Tawny": 160 });
  const { events } = bodyOf(await open.api.post(`${open.path}/events`, { name: "Doubles", entrySize: 2, ...pins(1) }));
  const doubles = `${open.path}/events/${events[1].id}`;
  const file = "team,bowler,game 1\nOwls,Cyril Barn,100\n,Diana Tawney,110\n";
  expect(codeOf(await open.send(file, "", doubles))).toBe("422 name_in_question");
  await open.take(file, `answers=${JSON.stringify({ "Diana Tawney": open.entries[1].bowlers[0].id })}`, doubles);
  const [owls] = bodyOf(await open.api.get(`${doubles}/entries`));
  expect(owls.bowlers.map(({ id }) => id)).toEqual(open.entries.map(({ bowlers }) => bowlers[0].id));
});

test("two rows of one bowler are re-entries where the event has them", async () => {
  const file = "entry,bowler,game 1\nEd Blue,Ed Blue,150\nEd again,Ed Blue,190\n";
  const once = await eventOf(pins(1));
  expect(await once.refusal(file)).toMatch(/^Row 3.*row 2 too, and Singles takes no re-entries/);
  const open = await eventOf(pins(1, { reEntry: true }));
  await open.take(file);
  expect(await open.take(file)).toMatchObject(NOTHING);
  await open.take("entry,bowler,game 1\nEd Blue #2,Ed Blue,170");
  expect(await open.table()).toEqual(["1 Ed again 190", "null Ed Blue 150", "null Ed Blue 170"]);
  expect(await open.take(await open.file("scores.csv"))).toMatchObject(NOTHING);
});

test("a file is taken whole or not at all, and its errors name the row", async () => {
  const open = await eventOf(pins(2, { entrySize: 2 }));
  const { firstLane } = await open.squad({ perLane: 2 });
  const refusal = (rows) =>
    open.refusal(`entry,bowler,game 1,game 2,game 3,squad,lane\nJays,Flo,100,100,,,${firstLane}\nJays,Gus\n${rows}`);
  expect(await refusal("Larks,Hal,301\nLarks,Ivy")).toMatch(/^Row 4, column "game 1": "301" is not/);
  expect(await refusal("Larks,Hal,100")).toMatch(/^Row 4.*"Larks" has 1 bowler, and an entry in Singles has 2/);
  expect(await refusal("Larks,Hal\nLarks,Ivy,1,2,3")).toMatch(/^Row 5, column "game 3".*only 2 games/);
  expect(await refusal("Larks,Hal,,,,Late\nLarks,Ivy")).toMatch(/^Row 4, column "squad": There is no squad "Late"/);
  expect(await refusal(`Larks,Hal,,,,,${firstLane}\nLarks,Ivy`)).toMatch(/^Row 4: Lane \d+ of .* is full/);
  expect(await open.refusal("entry,bowler,Spiel A,Spiel B\nJays,Flo,150,160")).toMatch(
    /^Row 1: There seem to be scores/,
  );
  expect(await open.read("/entries")).toEqual([]);
});

test("the average of a sheet's own games gives nobody a handicap", async () => {
  const open = await eventOf(pins(2), {}, { handicap: { percent: 100, basis: 200 } });
  await open.take("Name,G1,G2,Total,Avg\nJo,100,121,221,110.5\nKit,150,170,320,160\nLu,90,110,200,100");
  expect(await open.table()).toEqual(["1 Kit 320", "2 Jo 221", "3 Lu 200"]);
});

test("a Baker entry has one score a game, on any of its rows", async () => {
  const open = await eventOf(pins(2, { entrySize: 2, baker: true }));
  const head = "entry,bowler,game 1,game 2\n";
  expect(await open.refusal(`${head}Kites,Mo,150\nKites,Nan,160`)).toMatch(/^Row 3, column "game 1": A Baker entry/);
  await open.take(`${head}Kites,Mo,150\nKites,Nan,150\nRooks,Oz\nRooks,Pat,140`);
  await open.take(`${head}Kites,,,170`);
  expect(await open.table()).toEqual(["1 Kites 320", "2 Rooks 140"]);
});

test("a stepladder's games may be packed or stand under their rounds", async () => {
  const stages = [{ kind: "pins", games: 1, advance: 3 }, { kind: "stepladder" }];
  const open = await eventOf({ stages, prizes: [5000, 2550] }, { Ada: 1, Bo: 1, Cy: 1, Di: 1 });
  const head = "bowler,game 1,game 2\n";
  await open.take(`${head}Ada,200\nBo,190\nCy,180\nDi,170`);
  expect(await open.refusal(`${head}Bo,150`, "stage=2")).toMatch(/no field yet/);
  bodyOf(await open.cut(1));
  expect(await open.refusal(`${head}Di,150`, "stage=2")).toMatch(/^Row 2.*"Di" is not in the field/);
  expect(await open.refusal(`${head}Cy,160\nBo,150,200`, "stage=2")).toMatch(/^Row 3: Bo has not won/);
  await open.take(`${head}Bo,150\nCy,160`, "stage=2");
  expect(await open.refusal(`${head}Cy,,210\nAda,,205`, "stage=2")).toMatch(/^Row 2.*Cy has earlier games/);
  await open.take(`${head}Cy,160,210\nAda,,205`, "stage=2");
  expect(await open.take(`${head}Ada,205`, "stage=2")).toMatchObject(NOTHING);
  expect(await open.take(await open.file("scores.xlsx?stage=2"), "stage=2")).toMatchObject(NOTHING);

  expect((await open.csv("results.csv")).slice(1)).toEqual([
    "1,Cy,180,180,180,160,210,370,370",
    "2,Ada,200,200,200,205,,205,205",
    "3,Bo,190,190,190,150,,150,150",
    "4,Di,170,170,170,,,,",
  ]);
  expect((await open.csv("payout.csv")).slice(1)).toEqual(["1,Cy,1st,50,0,Cy,50", "2,Ada,2nd,25.5,0,Ada,25.5"]);
  const guest = server.api.as(null);
  expect((await guest.get(`${open.eventPath}/export/results.csv`)).status).toBe(200);
  expect((await guest.get(`${open.eventPath}/export/payout.csv`)).status).toBe(401);
});

test("a game that was bowled on the lanes is replaced only on request, and a lock refuses the file", async () => {
  const open = await eventOf(pins(1), { Ada: 180 });
  const { sheets } = await (await open.squad()).start();
  const file = "bowler,game 1\nAda,200";
  expect(await open.refusal(file)).toMatch(/^Row 2.*is on the lanes/);
  await bowlOut(server, sheets[0], { Ada: 9 });
  expect(codeOf(await open.send(file))).toBe("409 would_replace_balls");
  await open.take(file, "replace=true");
  expect(await open.table()).toEqual(["1 Ada 200"]);
  bodyOf(await open.api.patch(open.path, { locked: true }));
  expect(codeOf(await open.send("bowler,game 1\nAda,201"))).toBe("409 tournament_locked");
});

test.each(["csv", "xlsx"])(
  "exported scores come back as they left, with namesakes and odd names, as %s",
  async (format) => {
    for (const [entrySize, entrants] of [
      [1, { "=1+1": 150, Vacant: 140, "Al Roe": null, "AL ROE": 120 }],
      [2, { "Al Roe/Bea": 150, "Al Roe/Total Sum": 140 }],
    ] as const) {
      const from = await eventOf(pins(1, { entrySize }), entrants);
      const scores = from.entries.map(({ id }, index) => ({ entryId: id, game: 1, pins: 100 + index }));
      bodyOf(await from.api.put(`${from.eventPath}/scores`, { stage: 1, scores }));
      const file = await from.file(`scores.${format}`);
      expect(await from.take(file)).toMatchObject(NOTHING);
      const to = await eventOf(pins(1, { entrySize }));
      await to.take(file);
      expect(await to.table()).toEqual(await from.table());
      expect((await to.read("/entries")).map(({ teamName }) => teamName)).toEqual(from.entries.map(() => null));
    }
  },
);

test("a shortened bowler is found by the whole name, which the entry does not keep", async () => {
  const { id } = bodyOf(await server.api.post("/bowlers", { name: "Quinn Sparrow" }));
  bodyOf(await server.api.put(`/bowlers/${id}/private`, { shortened: true }));
  const open = await eventOf(pins(1));
  await open.take("entry,bowler,game 1\nQuinn Sparrow,Quinn Sparrow,120");
  expect(await open.read("/entries")).toMatchObject([{ name: "Quinn S.", bowlers: [{ id }] }]);
});
