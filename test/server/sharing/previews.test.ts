import { expect, onTestFinished, test } from "vitest";
import { previewSourcesOf } from "../../../src/server/platform/http/previews.js";
import { times } from "../../support/balls.js";
import { bodyOf } from "../../support/client.js";
import { useServer } from "../../support/server.js";
import { bowlOn, leagueOf, ownLanes } from "../leagues/leagues.js";

const server = useServer();
const SINGLES = { Owls: { Ada: 200 }, Jays: { Bo: 200 } };

const singles = async (teams = SINGLES, more = {}) =>
  leagueOf(server, teams, { startDate: "2026-09-01", ...(await ownLanes(server, 2)), ...more });

async function pageAt(path) {
  const response = await fetch(server.url + path);
  expect([response.status, response.headers.get("Content-Type")], path).toEqual([200, "text/html; charset=utf-8"]);
  return response.text();
}

/** The title and the description, as a chat app reads them. */
async function previewAt(path) {
  const tags = (await pageAt(path)).matchAll(/<meta property="og:(?:title|description)" content="([^"]*)"/g);
  return [...tags].map(([, text]) =>
    text.replace(/&(amp|lt|gt|quot|#39);/g, (_, name) => ({ amp: "&", lt: "<", gt: ">", quot: '"', "#39": "'" })[name]),
  );
}

const recapPath = (league, { week, id }) => `${league.path}/recaps?week=${week}&match=${id}`;

test("a game and its sheet are not final until the last ball", async () => {
  const lane = await server.freeLane();
  const { id, lines } = await server.api.open(lane, ["Ada"]);
  const path = `/game/${id}/${lines[0].id}/1`;
  await server.api.bowl(lane, 9, 1, 10, 3, 4);
  expect(await previewAt(path)).toEqual([
    "Ada has 44 so far",
    expect.stringMatching(/^Not final: still being bowled · 1 strike · 1 spare · Open play · Game 1 · /),
  ]);
  expect(await previewAt(`/sheet/${id}`)).toEqual(["Ada 44", expect.stringMatching(/^Not final/)]);

  await server.api.bowl(lane, ...times(9, 10));
  expect(await previewAt(path)).toEqual(["Ada bowled 254", expect.stringMatching(/^10 strikes · 1 spare · /)]);
  expect(await previewAt(`/sheet/${id}`)).toEqual(["Ada 254", expect.stringMatching(/^Open play · /)]);
});

test("a sheet that was closed early is not final", async () => {
  const lane = await server.freeLane();
  const { id } = await server.api.open(lane, ["Ada", "Bo"]);
  await server.api.bowl(lane, 1, 1, 4, 4);
  bodyOf(await server.api.post(`/sheets/${id}/close`, {}));
  expect(await previewAt(`/sheet/${id}`)).toEqual([
    "Bo 8, Ada 2",
    expect.stringMatching(/^Not final: bowling stopped/),
  ]);
});

test("a typed match, its games and the standings follow each total, and a correction", async () => {
  const league = await singles();
  const { match } = await league.sideOf(1, "Owls");
  const game = `/game/${match.id}/${(await league.bowler("Ada")).id}/1`;
  expect(await previewAt(recapPath(league, match))).toEqual([
    "Owls v Jays",
    "To be bowled · Tuesday · Week 1 · Sep 1, 2026",
  ]);
  expect((await previewAt(league.path))[0]).toBe("Tuesday: Standings before week 1");

  await league.recap(1, "Owls", "Ada 210 . .");
  await league.recap(1, "Jays", "Bo 180 . .");
  expect(await previewAt(game)).toEqual(["Ada bowled 210", "Tuesday · Week 1 · Game 1 · Sep 1, 2026"]);
  expect(await previewAt(recapPath(league, match))).toEqual([
    "Owls lead Jays 1–0",
    "Not final: partly bowled · Owls 228 · Jays 198 · Tuesday · Week 1 · Sep 1, 2026",
  ]);
  expect(await previewAt(league.path)).toEqual([
    "Tuesday: Standings during week 1",
    "Not final: 1 match has points still to give · 1. Owls 1–0, 2. Jays 0–1 · Sep 1, 2026",
  ]);

  await league.recap(1, "Owls", "Ada 120 150 150");
  await league.recap(1, "Jays", "Bo 180 150 160");
  expect((await previewAt(game))[0]).toBe("Ada bowled 120");
  expect(await previewAt(recapPath(league, match))).toEqual([
    "Jays beat Owls 3½–½",
    "Final · Owls 138, 168, 168 · Jays 198, 168, 178 · Tuesday · Week 1 · Sep 1, 2026",
  ]);

  await league.recap(2, "Owls", "Ada 200 . .");
  expect(await previewAt(`${league.path}?week=1`)).toEqual([
    "Tuesday: Standings after week 1",
    "1. Jays 3½–½, 2. Owls ½–3½ · Sep 1, 2026",
  ]);
  for (const week of ["", "4", "99", "soon"]) {
    expect((await previewAt(`${league.path}?week=${week}`))[0]).toBe("Tuesday: Standings during week 2");
  }
});

test("a match's sheet has the match's preview, which can be a tie", async () => {
  const league = await singles(SINGLES, { gamesPerMatch: 1 });
  const [sheet] = await league.start(1);
  await bowlOn(server.api, sheet.id, () => 4);
  expect((await previewAt(`/sheet/${sheet.id}`))[0]).toBe("Owls and Jays tie 1–1");
});

test("a bye has a preview, and divisions name their leaders", async () => {
  const league = await singles({ ...SINGLES, Elks: { Cy: 200 } }, { gamesPerMatch: 1 });
  const bye = (await league.read("/matches?week=1")).find(({ sides }) => sides.length === 1);
  const [{ team, teamId, lines }] = bye.sides;
  await league.recap(1, team, `${lines[0].name} 250`);
  expect((await previewAt(recapPath(league, bye)))[0]).toBe(`${team} take 2 points on a bye`);
  for (const { id } of league.teams) {
    bodyOf(await server.api.patch(`${league.path}/teams/${id}`, { division: id === teamId ? "East" : "West" }));
  }
  expect((await previewAt(league.path))[1]).toContain(`East: 1. ${team} 2–0, West: 1= `);
});

test.each(['"><script>alert(1)</script>', "$&$`$'", "</title><b>&amp;"])("the name %s stays text", async (name) => {
  const league = await singles({ [name]: { [name]: 200 }, Jays: { Bo: 200 } }, { name, gamesPerMatch: 1 });
  await league.recap(1, name, `${name} 250`);
  const { match, lines } = await league.sideOf(1, name);
  const tagsAt = async (path) => (await pageAt(path)).match(/<\/?\w+/g).filter((tag) => tag !== "<meta");
  for (const [path, plain] of [
    [league.path, "/leagues/none"],
    [recapPath(league, match), "/leagues/none"],
    [`/game/${match.id}/${lines[0].bowlerId}/1`, "/game/none/none/1"],
  ]) {
    const [title, description] = await previewAt(path);
    expect([title.includes(name), description.includes(name)], path).toEqual([true, true]);
    expect(await tagsAt(path)).toEqual(await tagsAt(plain));
  }
});

test("an address that names nothing still gets its page", async () => {
  const league = await singles();
  const { match } = await league.sideOf(1, "Owls");
  const paths = ["/sheet/none", "/leagues/none", "/leagues/%00", "/game/none/none/1", `/game/${match.id}/none/x`];
  for (const path of [...paths, `${league.path}/recaps?match=none`, `${league.path}/averages`]) {
    const page = await pageAt(path);
    expect([page.includes('<script type="module"'), page.includes("og:title")], path).toEqual([true, false]);
  }
});

test.each([
  ["fails", () => Promise.reject(new Error("The disk is gone."))],
  ["hangs", () => new Promise(() => {})],
])("a preview that %s does not keep the page back", async (what, source) => {
  const sources = previewSourcesOf(server.house);
  sources.set("bowler", source);
  onTestFinished(() => void sources.delete("bowler"));
  expect(await pageAt(`/bowlers/${what}`)).toContain('<script type="module"');
});
