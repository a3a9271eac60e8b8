import { expect, test } from "vitest";
import { LeagueView, ProgressEvent } from "../../../src/protocol/leagues/standings.js";
import { bodyOf, until } from "../../support/client.js";
import { useServer } from "../../support/server.js";
import { bowlOn, expectFreshStandings, leagueOf, lineOn, ownLanes } from "./leagues.js";

const server = useServer();
const singles = { Owls: { Ada: 157 }, Jays: { Bo: 157 } };
const oneGame = async (teams = singles, more = {}) =>
  leagueOf(server, teams, { gamesPerMatch: 1, ...(await ownLanes(server)), ...more });
/** Ada bowls 80, and everyone else 60. */
const steady = (_, name) => (name === "Ada" ? 4 : 3);
const sheetNow = async ({ id }) => bodyOf(await server.api.get(`/sheets/${id}`));

test("a league's displays hear progress between games, and a view when one settles", async () => {
  const league = await oneGame();
  const [sheet] = await league.start(1);
  const display = server.display();
  const { view } = await display.watch(`league:${league.id}`);
  expect(LeagueView.parse(view).standings.teams.map((team) => team.projected)).toEqual([0, 0]);
  await bowlOn(server.api, sheet.id, steady, ({ frame }) => frame > 2);
  await until(() =>
    expect(display.heard.progress.at(-1).matches[0].sides).toMatchObject([
      { totals: [72], projected: 2 },
      { totals: [68] },
    ]),
  );
  expect(ProgressEvent.parse(display.heard.progress.at(-1))).toMatchObject({
    version: view.standings.version,
    teams: [{ projectedPlace: 1 }, { projectedPlace: 2 }],
  });
  expect(await league.sideOf(1, "Owls")).toMatchObject({ points: 0, projected: 2, totals: [72] });
  await bowlOn(server.api, sheet.id, steady);
  await until(() => expect(display.heard.view.at(-1).view.standings.teams[0]).toMatchObject({ name: "Owls", won: 2 }));
});

test("undoing the last ball takes the points back, and a closed sheet can still be corrected", async () => {
  const { api } = server;
  const league = await oneGame();
  const sheet = await bowlOn(api, (await league.start(1))[0].id, steady);
  await api.post(`/sheets/${sheet.id}/undo`, { change: sheet.last[0].change }).expect(200);
  expect(await league.table()).toEqual([expect.stringContaining("0-0-0"), expect.stringContaining("0-0-0")]);
  await bowlOn(api, sheet.id, steady);
  const [next] = await league.start(2);
  expect(lineOn(next, "Bo").average).toBe(60);
  const balls = [{ pins: 10 }, { pins: 10 }, { pins: 10 }];
  await api.put(`/sheets/${sheet.id}/lines/${lineOn(sheet, "Bo").id}/games/1/frames/10`, { balls }).expect(200);
  expect(await league.table()).toEqual(["Jays 2-0-0", "Owls 0-2-0"]);
  expect(lineOn(await sheetNow(next), "Bo").average).toBe(84);
  await expectFreshStandings(server, league.id);
});

test("a late bowler's missed frames and a shared game count for the team alone", async () => {
  const { api } = server;
  const league = await oneGame(singles, { substitutes: [{ name: "Cy", enteringAverage: 201 }] });
  const [sheet] = await league.start(1);
  const lines = `/sheets/${sheet.id}/lines`;
  await api.put(`${lines}/${lineOn(sheet, "Ada").id}/games/1/credit`, { frames: [1, 2, 3] }).expect(200);
  await bowlOn(api, sheet.id, steady, ({ frame }) => frame > 7);
  bodyOf(
    await api.post(`${lines}/${lineOn(sheet, "Bo").id}/substitute`, { bowlerId: league.substitutes[0].id, game: 1 }),
  );
  const { match } = await bowlOn(api, sheet.id, steady);
  expect(match.sides.map((side) => side.totals)).toEqual([[56 + 44 + 56], [60 + 44]]);
  expect((await league.sideOf(1, "Owls")).lines[0].games).toMatchObject([{ total: 100, kind: "incomplete" }]);
  expect((await league.read("/standings")).bowlers.map((bowler) => bowler.games)).toEqual([0, 0, 0]);
});

test("games bowled ahead go on the sheet, and totals replace balls only when told to", async () => {
  const league = await oneGame({ Owls: { Ada: 150, Al: 150 }, Jays: { Bo: 150, Bea: 150 } });
  await league.recap(1, "Owls", "Al 200");
  const [sheet] = await league.start(1);
  expect(lineOn(sheet, "Al").games[0]).toMatchObject({ total: 200, kind: "typed" });
  await bowlOn(server.api, sheet.id, steady, ({ frame }) => frame > 2);
  await league.recap(1, "Owls", "Al 100", "Ada .");
  expect((await league.tryRecap(1, "Jays", ["Bo 150", "Bea ."])).body.error.code).toBe("would_replace_balls");
  bodyOf(await league.tryRecap(1, "Jays", ["Bo 150", "Bea ."], { replace: true }));
  expect((await bowlOn(server.api, sheet.id, steady)).match.sides.map((side) => side.totals)).toEqual([[306], [336]]);
  await league.recap(1, "Owls", "Al 131", "Ada 80");
  expect((await league.tryRecap(1, "Owls", ["Al 131", "Ada 81"])).status).toBe(409);
  expect(await league.table()).toEqual(["Owls 2-0-0", "Jays 0-2-0"]);
  expect((await sheetNow(sheet)).match.sides[0].points).toBe(2);
});

test("a week starts once, and closing before the first ball takes the start back", async () => {
  const { api } = server;
  const league = await oneGame();
  const start = () => api.post(`${league.path}/weeks/2/start`, {}).set("Idempotency-Key", league.id);
  const [sheet] = (await start().expect(201)).body.sheets;
  expect((await start().expect(200)).body.sheets).toEqual([sheet]);
  await api.post(`${league.path}/weeks/2/start`, {}).expect(409);
  await api.patch(league.path, { locked: true }).expect(422);
  await api.post(`/sheets/${sheet.id}/close`, {}).expect(200);
  expect(await league.read("/standings")).toMatchObject({ week: 1, status: "upcoming" });
  await expectFreshStandings(server, league.id);
});

test("a match broken off goes on from its finished games on a new sheet", async () => {
  const { api } = server;
  const league = await oneGame(singles, { gamesPerMatch: 2 });
  const [first] = await league.start(1);
  await bowlOn(api, first.id, steady, ({ game, frame }) => game === 2 && frame > 1);
  await api.post(`/sheets/${first.id}/close`, {}).expect(200);
  await api.patch(`/matches/${first.matchId}`, { postponed: true }).expect(200);
  expect(await league.read("/standings")).toMatchObject({
    unfinished: [{ postponed: true }],
    teams: [{ won: 1 }, { won: 0 }],
  });
  const [second] = bodyOf(await api.post(`/matches/${first.matchId}/start`, { date: "2126-09-05" })).sheets;
  expect(second.up[0]).toMatchObject({ game: 2, frame: 1 });
  await bowlOn(api, second.id, steady);
  expect(await league.table()).toEqual(["Owls 3-0-0", "Jays 0-3-0"]);
});

test("a team on a bye bowls for its target, and a league may name lanes that are not here", async () => {
  const league = await oneGame({ Owls: { Ada: 90 } });
  const [sheet] = await league.start(1);
  expect((await bowlOn(server.api, sheet.id, steady)).match.sides).toMatchObject([{ points: 2 }]);
  const away = await leagueOf(server, singles, { firstLane: 151 });
  await away.recap(1, "Owls", "Ada 1 1 1");
  expect((await server.api.post(`${away.path}/weeks/1/start`, {})).body.error.message).toMatch(/no lane 151/);
});

test("matches that end together both reach the standings", async () => {
  const league = await oneGame({ ...singles, Tits: { Cy: 100 }, Rooks: { Di: 150 } }, await ownLanes(server, 2));
  const sheets = await league.start(1);
  await Promise.all(sheets.map(({ id }) => bowlOn(server.api, id, steady, ({ frame }) => frame === 10)));
  await Promise.all(sheets.map(({ id }) => bowlOn(server.api, id, steady)));
  expect(await league.table()).toEqual(["Tits 2-0-0", "Owls 2-0-0", "Rooks 0-2-0", "Jays 0-2-0"]);
  await expectFreshStandings(server, league.id);
});

test("the standings say how it would end after the latest ball", async () => {
  const league = await oneGame();
  const [{ lanes }] = await league.start(1);
  const projected = async () => (await league.read("/standings")).teams.map((team) => team.projected);
  await server.api.bowl(lanes[0], 4);
  expect(await projected()).toEqual([2, 0]);
  await server.api.bowl(lanes[1], 9);
  expect(await projected()).toEqual([0, 2]);
});

test("a match in play is listed on the lanes that it has moved to", async () => {
  const league = await oneGame();
  const [sheet] = await league.start(1);
  const lanes = [await server.freeLane(), await server.freeLane()];
  await server.api.post(`/sheets/${sheet.id}/move`, { lanes }).expect(200);
  expect((await league.sideOf(1, "Owls")).match.lanes).toEqual(lanes);
});

test("a game bowled under the wrong name leaves that bowler's record when the recap is put right", async () => {
  const league = await oneGame();
  await bowlOn(server.api, (await league.start(1))[0].id, steady);
  bodyOf(await league.tryRecap(1, "Owls", ["Cy 80"], { replace: true }));
  const gamesOf = async (name) => bodyOf(await server.api.get(`/bowlers/${(await league.bowler(name)).id}/games`));
  expect(await gamesOf("Ada")).toEqual([]);
  expect(await gamesOf("Cy")).toMatchObject([{ score: { total: 80 } }]);
  expect(await gamesOf("Bo")).toMatchObject([{ score: { total: 60 } }]);
});

test("a false start leaves an absentee's score in a game that is settled", async () => {
  const league = await oneGame({ Owls: { Ada: 150, Al: 150 }, Jays: { Bo: 150, Bea: 150 } }, { gamesPerMatch: 2 });
  await league.recap(1, "Owls", "Ada 200 .", "Al a .");
  await league.recap(1, "Jays", "Bo 150 .", "Bea 150 .");
  await server.api.post(`/sheets/${(await league.start(1))[0].id}/close`, {}).expect(200);
  expect(await league.table()).toEqual(["Owls 1-0-0", "Jays 0-1-0"]);
});

test("a new order on a match's second sheet leaves the individual points of its first alone", async () => {
  const rules = { points: { game: 0, series: 0, bowlerGame: 1 } };
  const teams = { Owls: { Ada: 150, Al: 150 }, Jays: { Bo: 150, Bea: 150 } };
  const league = await oneGame(teams, { gamesPerMatch: 2, rules });
  await league.recap(1, "Owls", "Ada 200 .", "Al 120 .");
  await league.recap(1, "Jays", "Bo 190 .", "Bea 110 .");
  const [sheet] = await league.start(1);
  const lines = ["Al", "Ada"].map((name) => lineOn(sheet, name).id);
  await server.api.put(`/sheets/${sheet.id}/order`, { lines }).expect(200);
  expect(await league.table()).toEqual(["Owls 2-0-0", "Jays 0-2-0"]);
});
