import { afterEach, beforeEach, expect, test } from "vitest";
import { bodyOf } from "../../support/client.js";
import { startTestServer } from "../../support/server.js";
import { importInto, newLeague } from "./leagues.js";
import { roster, scores, without, workOut } from "./samples.js";

// The centre's bowlers take part in matching names, so each test has a centre of its own.
let server, api, league: string;
beforeEach(async () => {
  server = await startTestServer();
  api = server.api;
  league = await newLeague(api);
  bodyOf(await send("roster", roster));
});
afterEach(() => server.stop());

const send = (kind: string, file: string | Buffer, query?) => importInto(api, league, kind, file, query);
const standingsOf = async (id = league) => bodyOf(await api.get(`/leagues/${id}/standings`));
const fetchFile = async (path: string) =>
  (await api.as(null).get(`/leagues/${league}/${path}`).responseType("blob").expect(200)).body;
const figuresIn = ({ week, teams, bowlers }) => ({
  week,
  teams: teams.map(({ id, ...team }) => team),
  bowlers: bowlers.map(({ id, teamId, ...bowler }) => bowler),
});

test("a preview changes nothing, the import gives the command's standings, and a second one changes nothing", async () => {
  const before = await standingsOf();
  const preview = bodyOf(await send("scores", scores, { dryRun: true }));
  expect(preview).toMatchObject({ dryRun: true, added: { teams: 0, bowlers: 0, games: 48 }, questions: [] });
  expect(await standingsOf()).toEqual(before);

  expect(bodyOf(await send("scores", scores))).toEqual({ ...preview, dryRun: false });
  const after = await standingsOf();
  expect(figuresIn(after)).toEqual(figuresIn((await workOut(scores)).standings));

  for (const [kind, file] of Object.entries({ roster, scores }))
    expect(bodyOf(await send(kind, file)).changes).toEqual([]);
  expect(await standingsOf()).toEqual(after);
});

test("one bad cell keeps the whole file out, and so does a limit or another league's key", async () => {
  const before = await standingsOf();
  const { error } = (await send("scores", scores.replace("Hal Sky", "New Face").replace("122", "340")).expect(422))
    .body;
  expect(error.details.problems).toMatchObject([{ row: 18, column: "game 3" }]);
  await send("scores", scores.padEnd(5 * 1024 * 1024 + 1)).expect(413);
  await send("scores", scores + "1,,A,,,B,1,,\n".repeat(50_000)).expect(413);
  const { key } = bodyOf(await api.post("/keys", { name: "Other", role: "secretary", leagueId: await newLeague(api) }));
  await importInto(api.as(key), league, "scores", scores).expect(403);
  expect(await standingsOf()).toEqual(before);
  expect(await server.house.db.bowler.count()).toBe(9);
});

test("a changed game and a changed roster are spelt out, and the roster leaves earlier weeks alone", async () => {
  bodyOf(await send("scores", scores));
  expect(bodyOf(await send("scores", scores.replace("167", "176"))).changes).toMatchObject([
    { row: 2, message: "Ada Wren, week 1, game 1: 167 becomes 176." },
  ]);
  expect(bodyOf(await send("roster", roster.replace(",Ivy Finch,155", "Owls,Ivy Finch,158"))).changes).toMatchObject([
    { row: 10, message: "Ivy Finch: entering average 155 becomes 158, moves to Owls from week 3." },
  ]);
  expect((await standingsOf()).bowlers.find(({ name }) => name === "Ivy Finch").teamId).toBeNull();
});

test("two files sent at once both stand", async () => {
  const [headings, ...rows] = scores.trim().split("\n");
  const weeks = ["1,", "2,"].map((week) => [headings, ...rows.filter((row) => row.startsWith(week))].join("\n"));
  for (const answer of await Promise.all(weeks.map((file) => send("scores", file)))) bodyOf(answer);
  expect(figuresIn(await standingsOf())).toEqual(figuresIn((await workOut(scores)).standings));
});

test("a name that nearly matches waits for an answer", async () => {
  const file = scores.replace("Ada Wren,155", "Ada Wrenn,155");
  const [question] = (await send("scores", file).expect(422)).body.error.details.questions;
  expect(question).toMatchObject({ name: "Ada Wrenn", row: 12, choices: [{ name: "Ada Wren", team: "Wrens" }] });

  const answering = (answer: string, more = {}) =>
    send("scores", file, { answers: JSON.stringify({ "Ada Wrenn": answer }), ...more });
  expect(bodyOf(await answering("new", { dryRun: true }))).toMatchObject({ added: { bowlers: 1 }, questions: [] });
  bodyOf(await answering(question.choices[0].id));
  expect(figuresIn(await standingsOf())).toEqual(figuresIn((await workOut(scores)).standings));
});

test("dates find their weeks in the league's calendar, and the schedule gives the opponents", async () => {
  const firstWeek = without(scores, "week", "opponent", "lane").split("\n").slice(0, 9).join("\n");
  bodyOf(await send("scores", firstWeek.replaceAll("2026-09-08", "08/09/2026")));
  expect((await standingsOf()).teams.map(({ name, won }) => [name, won])).toContainEqual(["Wrens", 4]);
  const { error } = (await send("scores", firstWeek.replaceAll("09-08", "09-09")).expect(422)).body;
  expect(error.message).toMatch(/^Row 2, column "date": The league does not bowl on "2026-09-09"/);
});

test("teams that the file leaves without an opponent are paired with each other", async () => {
  bodyOf(await send("scores", "week,team,opponent,lane,bowler,g1,g2,g3\n1,Wrens,Larks,3,Ada Wren,150,150,150"));
  const matches = bodyOf(await api.get(`/leagues/${league}/matches?week=1`));
  expect(matches.map(({ lanes, sides }) => [lanes, sides.map(({ team }) => team)])).toEqual([
    [
      [1, 2],
      ["Owls", "Jays"],
    ],
    [
      [3, 4],
      ["Wrens", "Larks"],
    ],
  ]);
});

test("a game bowled on the lanes is kept when the file agrees, and replaced only with consent", async () => {
  bodyOf(await api.post(`/leagues/${league}/weeks/1/start`, {}));
  for (let frame = 1; frame <= 10; frame++) for (const lane of [1, 2]) await api.bowl(lane, 4, 5, 4, 5);
  await api.bowl(2, 7);
  const exported = String(await fetchFile("export/scores.csv"));
  expect(bodyOf(await send("scores", exported)).changes).toEqual([]);

  const altered = exported.replace("Ada Wren,90", "Ada Wren,190");
  const warning = { message: "Ada Wren, week 1, game 1: 90 becomes 190." };
  expect(bodyOf(await send("scores", altered, { dryRun: true })).replacesBowled).toMatchObject([warning]);
  expect((await send("scores", altered).expect(409)).body.error.code).toBe("would_replace_balls");
  bodyOf(await send("scores", altered, { replace: true }));
  expect((await standingsOf()).bowlers[0]).toMatchObject({ name: "Ada Wren", pins: 190 });
  await api.bowl(2, 3);
});

test.each(["csv", "xlsx"])("a league exported as %s imports into a new one with the same standings", async (format) => {
  bodyOf(await send("scores", scores.replace("Hal Sky", "=1+1")));
  const copy = await newLeague(api);
  bodyOf(await importInto(api, copy, "roster", await fetchFile(`export/bowlers.${format}`)));
  bodyOf(await importInto(api, copy, "scores", await fetchFile(`export/scores.${format}`)));
  expect(figuresIn(await standingsOf(copy))).toEqual(figuresIn(await standingsOf()));
  expect(await server.house.db.bowler.count({ where: { name: "=1+1" } })).toBe(1);
});

test("the templates import once they are filled in, and the standings export by week", async () => {
  expect(bodyOf(await send("roster", await fetchFile("templates/roster.xlsx"))).changes).toEqual([]);
  const filled = String(await fetchFile("templates/scores.csv")).replaceAll(",,,\r", ",100,110,120\r");
  expect(bodyOf(await send("scores", filled))).toMatchObject({ added: { games: 24 }, changed: { matches: 0 } });
  expect(String(await fetchFile("export/standings.csv?week=1"))).toContain("1,Owls,4,0,0,100,660,1038,220,240,660");
  await api.get(`/leagues/${league}/export/standings.pdf`).expect(404);
});

test("a team's calendar has each of its nights, at the centre's time whether or not it is summer", async () => {
  bodyOf(await api.patch("/centre", { timeZone: "America/Chicago" }));
  const timed = await newLeague(api, {
    startTime: "18:30",
    startDate: "2026-10-06",
    teams: ["A", "B", "C"].map((name) => ({ name, bowlers: [] })),
  });
  const [team] = (await standingsOf(timed)).teams;
  const { text, type } = await api.as(null).get(`/leagues/${timed}/teams/${team.id}/calendar.ics`).expect(200);
  expect(type).toBe("text/calendar");
  expect(text.match(/^DTSTART.*/gm)).toHaveLength(6);
  expect(text).toContain("DTSTART:20261006T233000Z\r\nDTEND:20261007T003000Z\r\nSUMMARY:A v B\r\n");
  expect(text).toContain("DTSTART:20261104T003000Z");
  expect(text.match(/A \(bye\)/g)).toHaveLength(2);
});
