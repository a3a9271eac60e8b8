import { expect, test } from "vitest";
import { bodyOf, until } from "../../support/client.js";
import { useServer } from "../../support/server.js";
import { bowlOn, expectFreshStandings, leagueOf, ownLanes, today } from "./leagues.js";

const server = useServer();
const singles = (count) =>
  Object.fromEntries([..."ABCDEF"].slice(0, count).map((team) => [team, { [`${team}1`]: 150 }]));
const doubles = { Owls: { Ada: 150, Bo: 160 }, Jays: { Cy: 140, Di: 170 } };
const refusal = ({ status, body }) => `${status} ${body.error?.code}`;
const strikes = () => 10;

test("a week starts on the free pairs and names the rest, and starting again takes those", async () => {
  const { api } = server;
  const { firstLane } = await ownLanes(server, 3);
  const league = await leagueOf(server, singles(6), { firstLane });
  const [finished, walkIn] = [await api.open(firstLane + 2), await api.open(firstLane + 3)];
  await bowlOn(api, finished.id, strikes);
  bodyOf(await api.put(`/lanes/${firstLane + 4}`, { inService: false }));

  const start = () => api.post(`${league.path}/weeks/1/start`, {});
  const first = bodyOf(await start().set("Idempotency-Key", "tonight"));
  expect(first.sheets.map(({ lanes }) => lanes[0])).toEqual([firstLane]);
  expect(first.waiting.map(({ title, reason }) => `${title}: ${reason}`)).toEqual([
    `C v D: A game is in play on lane ${firstLane + 3}. Move or close it first.`,
    `E v F: Lane ${firstLane + 4} is out of service.`,
  ]);
  expect(bodyOf(await start().set("Idempotency-Key", "tonight"))).toEqual(first);
  expect(bodyOf(await api.get(`/sheets/${finished.id}`)).status).toBe("finished");
  await start().expect(409);

  bodyOf(await api.post(`/sheets/${walkIn.id}/close`, {}));
  bodyOf(await api.put(`/lanes/${firstLane + 4}`, { inService: true }));
  const answers = await Promise.all([start(), start()]);
  expect(answers.map(({ status }) => status).sort()).toEqual([201, 409]);
  expect(answers.find(({ ok }) => ok).body).toMatchObject({ sheets: [{}, {}], waiting: [] });
});

test("practice lasts the league's minutes, scores nothing, and can be ended early", async () => {
  const { api } = server;
  const league = await leagueOf(server, singles(2), { ...(await ownLanes(server)), rules: { practiceMinutes: 10 } });
  const before = Date.now();
  const [{ id, lanes, practiceUntil }] = await league.start(1);
  expect(Date.parse(practiceUntil) - 600_000).toBeGreaterThanOrEqual(before);
  expect(Date.parse(practiceUntil) - 600_000).toBeLessThanOrEqual(Date.now());
  expect(refusal(await api.post(`/lanes/${lanes[0]}/rolls`, { pins: 7 }))).toBe("409 practice");

  expect(bodyOf(await api.post(`/sheets/${id}/end-practice`, {})).sheet.practiceUntil).toBeUndefined();
  expect(refusal(await api.post(`/sheets/${id}/end-practice`, {}))).toBe("409 no_practice");
  const { sheet } = await api.bowl(lanes[0], 7);
  expect(sheet.match.sides.map(({ series }) => series)).toEqual([63 + 7, 63]);
});

test("tonight lists today's matches until they are finished", async () => {
  const league = await leagueOf(server, singles(4), { name: "Tonight", startDate: await today(server) });
  const tonight = async () =>
    bodyOf(await server.api.get("/centre/tonight"))
      .filter(({ leagueId }) => leagueId === league.id)
      .map(({ teams, started }) => `${teams.join(" v ")} ${started}`);
  expect(await tonight()).toEqual(["A v B false", "C v D false"]);
  await league.recap(1, "A", "A1 150 150 150");
  expect(await tonight()).toEqual(["A v B true", "C v D false"]);
  await league.recap(1, "B", "B1 150 150 150");
  expect(await tonight()).toEqual(["C v D false"]);
});

/** Ada bowls week 2 ahead, on a lane of her own. */
async function preBowl() {
  const { api } = server;
  const league = await leagueOf(server, doubles, { ...(await ownLanes(server)), startDate: await today(server, -3) });
  await league.recap(1, "Owls", "Ada 200 200 200", "Bo 160 160 160");
  await league.recap(1, "Jays", "Cy 140 140 140", "Di 170 170 170");
  const { match } = await league.sideOf(2, "Owls");
  const bowlerId = (await league.bowler("Ada")).id;
  const start = async (more) =>
    api.post(`/matches/${match.id}/pre-bowl`, { bowlerId, lanes: [await server.freeLane()], ...more });
  const { sheet } = bodyOf(await start());
  const banked = async () => (await league.sideOf(2, "Owls")).lines[0].games.map((game) => game?.total ?? null);
  const bowlThrough = (last) =>
    bowlOn(
      api,
      sheet.id,
      ({ game }) => game,
      ({ game }) => game > last,
    );
  return { league, match, sheet, start, banked, bowlThrough, bowlerId };
}

test("one bowler's pre-bowl is banked game by game, and waits for the night", async () => {
  const { api } = server;
  const { league, sheet, start, banked, bowlThrough, bowlerId } = await preBowl();
  expect(sheet.lines).toMatchObject([{ name: "Ada", average: 200, handicap: 18 }]);
  expect(sheet.match).toMatchObject({ week: 2, bankedOn: await today(server), opponent: "Jays" });
  expect(refusal(await start())).toBe("409 bowler_twice");
  const line = `/sheets/${sheet.id}/lines/${sheet.lines[0].id}`;
  expect(refusal(await api.put(`${line}/games/2/kind`, { kind: "absent" }))).toBe("422 pre_bowl");
  expect(refusal(await api.post(`${line}/substitute`, { name: "Sue", game: 2 }))).toBe("422 pre_bowl");

  const { last } = await bowlThrough(1);
  expect(await banked()).toEqual([20, null, null]);
  bodyOf(await api.post(`/sheets/${sheet.id}/undo`, { change: last[0].change }));
  expect(await banked()).toEqual([null, null, null]);
  await bowlThrough(3);
  bodyOf(await api.post(`/sheets/${sheet.id}/close`, {}));
  expect(await banked()).toEqual([20, 40, 60]);
  expect(await league.read("/standings")).toMatchObject({ week: 1, status: "finished" });
  expect(await league.bowler("Ada")).toMatchObject({ games: 3, average: 200 });
  expect(refusal(await start())).toBe("422 has_scores");

  const [night] = await league.start(2);
  const ada = night.lines.find(({ name }) => name === "Ada");
  expect(ada.games.map(({ kind, total }) => `${kind} ${total}`)).toEqual(["typed 20", "typed 40", "typed 60"]);
  bodyOf(await api.put(`${line}/games/1/frames/1`, { balls: [{ pins: 5 }, { pins: 1 }] }));
  const over = await bowlOn(api, night.id, strikes);
  expect(over.lines.find(({ id }) => id === ada.id).games[0].total).toBe(24);
  expect(await league.bowler("Ada")).toMatchObject({ games: 6, pins: 724 });
  expect(await server.house.db.game.count({ where: { bowlerId, whole: true } })).toBe(3);
  await expectFreshStandings(server, league.id);
});

test("a pre-bowl that stops early keeps its finished games, and another bowls the rest", async () => {
  const { api } = server;
  const { league, sheet, start, banked, bowlThrough } = await preBowl();
  await bowlThrough(1);
  await api.bowl(sheet.lanes[0], 7);
  bodyOf(await api.post(`/sheets/${sheet.id}/close`, {}));
  const second = bodyOf(await start()).sheet;
  expect(second.up).toMatchObject([{ game: 2, frame: 1 }]);
  await bowlOn(api, second.id, strikes);
  expect(await banked()).toEqual([20, 300, 300]);
  expect((await league.read("/history")).at(-1).summary).toBe("Banked game 3 of Ada for week 2: 300.");
});

test("a pre-bowl leaves the week's template whole, and keeps its day through an export and an import", async () => {
  const { api } = server;
  const { league, bowlThrough } = await preBowl();
  const download = async (name) => (await api.get(`${league.path}/${name}`).expect(200)).text;
  await bowlThrough(3);
  expect(await download("templates/scores.csv?week=2")).toMatch(/Owls,.*,2,Bo,/);
  await league.recap(2, "Owls", "Ada 20 40 60", "Bo 160 160 160");
  await league.recap(2, "Jays", "Cy 140 140 140", "Di 170 170 170");

  const file = await download("export/scores.csv");
  const { version } = await league.read();
  bodyOf(await api.post(`${league.path}/import/scores`, file));
  expect((await league.read()).version).toBe(version);
  const copy = await leagueOf(server, doubles, { startDate: league.startDate });
  bodyOf(await api.post(`${copy.path}/import/scores`, file));
  const datesIn = async (one) => (await one.sideOf(2, "Owls")).lines.map(({ games }) => games[0].date);
  expect(await datesIn(copy)).toEqual([await today(server), await today(server, 4)]);
});

test("a banked game leaves the rest of the lineup to follow the roster", async () => {
  const { league, bowlThrough, bowlerId } = await preBowl();
  await bowlThrough(1);
  const roster = { fromWeek: 2, bowlers: [{ bowlerId }, { name: "Zed" }] };
  bodyOf(await server.api.patch(`${league.path}/teams/${league.teams[0].id}`, roster));
  expect((await league.sideOf(2, "Owls")).lines.map(({ name }) => name)).toEqual(["Ada", "Zed"]);
});

test("a pre-bowl never overwrites the match's own game, and a locked season banks nothing", async () => {
  const { api } = server;
  const { league, sheet, banked } = await preBowl();
  const [lane] = sheet.lanes;
  await api.bowl(lane, ...Array(11).fill(10));
  const lastBall = () => api.post(`/lanes/${lane}/rolls`, { pins: 10 });
  bodyOf(await api.patch(league.path, { locked: true }));
  expect(refusal(await lastBall())).toBe("409 season_locked");
  bodyOf(await api.patch(league.path, { locked: false }));
  expect(refusal(await api.delete(league.path))).toBe("409 league_has_sheets");
  await league.recap(2, "Owls", "Ada 111 . .", "Bo . . .");
  expect(refusal(await lastBall())).toBe("409 sheet_superseded");
  expect(await banked()).toEqual([111, null, null]);
  bodyOf(await api.post(`/sheets/${sheet.id}/close`, {}));
});

test("a pre-bowl follows its bowler through a merge, and is refused for one outside the lineup", async () => {
  const { api } = server;
  const { league, start, banked, bowlThrough, bowlerId } = await preBowl();
  const twin = bodyOf(await api.post("/bowlers", { name: "Adelaide" }));
  bodyOf(await api.post(`/bowlers/${bowlerId}/merge`, { into: twin.id }));
  await bowlThrough(1);
  expect(await banked()).toEqual([20, null, null]);
  const [sue] = bodyOf(await api.post(`${league.path}/bowlers`, { name: "Sue" })).substitutes;
  expect(refusal(await start({ bowlerId: sue.id }))).toBe("422 not_in_lineup");
});

test("a match that was closed in mid-game is reopened where it stopped", async () => {
  const { api } = server;
  const league = await leagueOf(
    server,
    { Owls: { Ada: 150 }, Jays: doubles.Jays },
    { teamSize: 2, ...(await ownLanes(server)) },
  );
  const [{ id, matchId, lanes }] = await league.start(1);
  await bowlOn(api, id, strikes, ({ game }) => game > 1);
  const { sheet: stopped } = await api.bowl(lanes[1], 7);
  bodyOf(await api.post(`/sheets/${id}/close`, {}));
  await league.recap(1, "Jays", "Cy 300 . 111", "Di 300 . .");

  bodyOf(await api.patch(`/matches/${matchId}`, { postponed: true }));
  expect(refusal(await api.post(`/sheets/${id}/reopen`, {}))).toBe("409 sheet_superseded");
  bodyOf(await api.patch(`/matches/${matchId}`, { postponed: false }));
  const display = server.display();
  await display.watch(`lane:${lanes[0]}`);
  expect(bodyOf(await api.post(`/sheets/${id}/reopen`, {})).sheet.up).toEqual(stopped.up);
  await until(() => expect(display.heard.view.at(-1).view.sheet.id).toBe(id));

  await bowlOn(api, id, ({ legal }) => Math.max(...legal));
  const owls = await league.sideOf(1, "Owls");
  expect([owls.match.status, owls.lines[1].games.map(({ typed }) => typed)]).toEqual(["finished", ["v", "v", "v"]]);
  await expectFreshStandings(server, league.id);
});
