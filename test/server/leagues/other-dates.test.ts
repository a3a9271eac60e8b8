import { expect, test } from "vitest";
import { bodyOf } from "../../support/client.js";
import { useServer } from "../../support/server.js";
import { bowlOn, expectFreshStandings, leagueOf, lineOn, ownLanes } from "./leagues.js";

const server = useServer();
const singles = async (more = {}) =>
  leagueOf(
    server,
    { Owls: { Ada: 100 }, Jays: { Bo: 100 } },
    { gamesPerMatch: 1, ...(await ownLanes(server)), ...more },
  );
/** Ada bowls 80, and Bo 60. */
const steady = (_, name) => (name === "Ada" ? 4 : 3);

test.each(["as it starts", "beforehand"])(
  "a match resumed after a later week, dated %s, moves no handicap",
  async (when) => {
    const { api } = server;
    const league = await singles({ gamesPerMatch: 2, rules: { enteringAverageGames: 1 } });
    const average = async (week) => (await league.sideOf(week, "Owls")).lines[0].average;
    await league.recap(1, "Owls", "Ada 140 .");
    const path = `/matches/${(await league.recap(1, "Jays", "Bo 130 .")).id}`;
    await api.patch(path, { postponed: true }).expect(200);
    await league.recap(2, "Owls", "Ada 200 200");

    const date = { date: "2126-09-12" };
    if (when === "beforehand") await api.patch(path, date).expect(200);
    const [sheet] = bodyOf(await api.post(`${path}/start`, when === "beforehand" ? {} : date)).sheets;
    await bowlOn(api, sheet.id, steady);
    expect([await average(1), await average(2), await average(3)]).toEqual([100, 140, 155]);
    await league.recap(1, "Owls", "Ada 144 80");
    expect([await average(1), await average(2), await average(3)]).toEqual([100, 144, 156]);
    await expectFreshStandings(server, league.id);
  },
);

const teamsOn = ({ match }) => match.sides.map(({ team }) => team);
const startAlone = async (league, week, team, more) => {
  const { match, path } = await league.sideOf(week, team);
  return server.api.post(`/matches/${match.id}/start`, { side: Number(path.at(-1)), ...more });
};

test("one team bowls ahead on another pair, and the other meets its score on the night", async () => {
  const { api } = server;
  const league = await singles();
  const lanes = [await server.freeLane(), await server.freeLane()];
  const [early] = bodyOf(await startAlone(league, 1, "Jays", { lanes, date: "2126-09-01" })).sheets;
  expect(early).toMatchObject({ lanes, lines: [{ name: "Bo", handicap: 108 }], match: { opponent: "Owls" } });
  await bowlOn(api, early.id, steady, ({ frame }) => frame > 2);
  expect(await league.sideOf(1, "Jays")).toMatchObject({ projected: 0, totals: [120] });
  await league.recap(1, "Owls", "Ada .");
  expect(await bowlOn(api, early.id, steady)).toMatchObject({ status: "finished", lines: [{ name: "Bo" }] });
  expect(await league.sideOf(1, "Jays")).toMatchObject({ date: "2126-09-01", points: 0, projected: 0 });

  const [night] = await league.start(1);
  expect(night.lanes).toEqual([league.firstLane, league.firstLane + 1]);
  expect(lineOn(night, "Bo").games).toMatchObject([{ total: 60, kind: "typed" }]);
  expect(bodyOf(await api.get(`/lanes/${lanes[0]}`)).sheet).toBeNull();
  await bowlOn(api, night.id, steady);
  expect(await league.table()).toEqual(["Owls 2-0-0", "Jays 0-2-0"]);
  expect(bodyOf(await api.get(`/bowlers/${(await league.bowler("Bo")).id}/games`))).toHaveLength(1);
  await expectFreshStandings(server, league.id);
});

test("a team that is to bowl late stays off the night's sheet, and then bowls with that day's average", async () => {
  const { api } = server;
  const league = await singles();
  await api.patch((await league.sideOf(1, "Owls")).path, { date: "2126-09-12" }).expect(200);
  const [night] = await league.start(1);
  expect(teamsOn(await bowlOn(api, night.id, steady))).toEqual(["Jays"]);
  await api.post(`${league.path}/weeks/1/start`, {}).expect(409);
  await league.recap(2, "Owls", "Ada 200");

  expect((await startAlone(league, 1, "Owls", { lanes: [1, 1] })).status).toBe(422);
  const [late] = bodyOf(await startAlone(league, 1, "Owls")).sheets;
  expect(late.lines.map(({ average }) => average)).toEqual([200, 100]);
  await bowlOn(api, late.id, steady);
  expect(await league.table()).toEqual(["Jays 2-0-0", "Owls 0-2-0"]);
});

test("a team that has forfeited the match does not hold up the lanes", async () => {
  const league = await singles({ rules: { unopposed: { within: 40 } } });
  await server.api.patch((await league.sideOf(1, "Owls")).path, { forfeit: { reason: "No show" } }).expect(200);
  const [sheet] = await league.start(1);
  expect(sheet.match).toMatchObject({ sides: [{ team: "Jays" }], target: 60 + 108 });
  await bowlOn(server.api, sheet.id, steady, ({ frame, ball }) => frame === 10 && ball === 2);
  await server.api.put(`/sheets/${sheet.id}/lines/${sheet.lines[0].id}/games/1/frames/1`, { balls: [{ pins: 10 }] });
  expect(await league.sideOf(1, "Jays")).toMatchObject({ points: 0, projected: 2 });
  await bowlOn(server.api, sheet.id, steady);
  expect(await league.table()).toEqual(["Jays 2-0-0", "Owls 0-2-0"]);
});

test("games bowled ahead are still guarded after a false start on the night", async () => {
  const league = await singles();
  const [early] = bodyOf(await startAlone(league, 1, "Jays", { date: "2126-09-01" })).sheets;
  await bowlOn(server.api, early.id, steady);
  await server.api.post(`/sheets/${(await league.start(1))[0].id}/close`, {}).expect(200);
  expect((await league.tryRecap(1, "Jays", ["Bo 160"])).body.error.code).toBe("would_replace_balls");
});
