import { expect, test } from "vitest";
import { leagueReadRoutes } from "../../../src/protocol/leagues/read-routes.js";
import { routes } from "../../../src/server/platform/http/route.js";
import { bodyOf } from "../../support/client.js";
import { useServer } from "../../support/server.js";
import { expectFreshStandings, leagueOf } from "./leagues.js";

const server = useServer();
const singles = { Owls: { Ada: 150 }, Jays: { Bo: 140 } };
const pairings = async (league, week) =>
  (await league.read("/schedule"))[week - 1].matches.map(({ sides }) => sides.map((side) => side.team).join(" v "));

test("every view has the shape that its schema gives", async () => {
  const league = await leagueOf(server, singles, { rules: { splitAfterWeeks: [2], awards: { minimumGames: 1 } } });
  const { id: matchId } = await league.recap(1, "Owls", "Ada 160 a 170");
  const bowlerId = league.teams[0].bowlers[0].id;
  const views = routes.filter(({ name }) => name in leagueReadRoutes);
  expect(views.length).toBeGreaterThan(10);
  for (const { path, answer, access } of views) {
    const id = { matches: matchId, bowlers: bowlerId }[path.split("/")[1]] ?? league.id;
    const view = bodyOf(
      await (access === "public" ? server.api.as(null) : server.api).get(
        path.replace("{id}", id).replace("{bowlerId}", bowlerId).replace("{n}", "1"),
      ),
    );
    expect(answer.parse(view), path).toEqual(view);
  }
});

test("teams added before the first score are scheduled at once", async () => {
  const { api } = server;
  const league = await leagueOf(server, singles, { teams: [], positionRounds: [2], holidays: ["2126-09-10"] });
  for (const name of ["A", "B", "C", "D"])
    await api.post(`${league.path}/teams`, { name, bowlers: [{ name: `${name}1` }] }).expect(201);
  expect([await pairings(league, 1), await pairings(league, 2)]).toEqual([["A v B", "C v D"], []]);
  expect((await api.post(`${league.path}/weeks/2/start`, {})).body.error.message).toMatch(/Confirm its position round/);
  for (const [team, pins] of Object.entries({ A: 100, B: 230, C: 240, D: 110 }))
    await league.recap(1, team, `${team}1 ${pins} ${pins} ${pins}`);
  await api.post(`${league.path}/weeks/2/position-round`, {}).expect(200);
  await league.recap(1, "A", "A1 300 300 300");
  expect(await pairings(league, 2)).toEqual(["C v B", "D v A"]);
  expect((await league.read("/schedule"))[1].date).toBe("2126-09-17");
});

test("a league joins in mid-season with carried figures", async () => {
  const teams = [
    { name: "Owls", carried: { won: 2, lost: 6 }, bowlers: [{ name: "Ada", carriedPins: 1000, carriedGames: 6 }] },
    { name: "Jays", carried: { won: 6, lost: 2 }, bowlers: [{ name: "Bo" }] },
  ];
  const league = await leagueOf(server, singles, { teams, firstWeek: 3 });
  expect([await league.table(), await pairings(league, 2)]).toEqual([["Jays 6-2-0", "Owls 2-6-0"], []]);
  expect((await league.sideOf(3, "Owls")).lines[0].average).toBe(166);
  await expectFreshStandings(server, league.id);
});

test("a withdrawal and a new team leave earlier weeks alone", async () => {
  const { api } = server;
  const league = await leagueOf(server, singles);
  await league.recap(1, "Owls", "Ada 200 200 200");
  await league.recap(1, "Jays", "Bo 100 100 100");
  const { teams } = await league.read("/standings?week=1");
  await api.post(`${league.path}/teams/${teams[0].id}/withdrawal`, {}).expect(200);
  await league.recap(2, "Jays", "Bo 100 100 89");
  expect(await league.table()).toEqual(["Jays 3-4-1", "Owls 4-0-0"]);
  await api
    .post(`${league.path}/teams`, { name: "Tits", replaces: teams[0].id, withPoints: true, bowlers: [{ name: "Cy" }] })
    .expect(201);
  expect([await pairings(league, 2), await pairings(league, 3)]).toEqual([["Jays"], ["Tits v Jays"]]);
  expect((await league.read("/standings?week=3")).teams[0]).toMatchObject({ name: "Tits", won: 4 });
  expect((await league.read("/standings?week=1")).teams).toEqual(teams);
  await expectFreshStandings(server, league.id);
});

test("a season ends with a roll-off and a lock, and the next starts from its averages", async () => {
  const { api } = server;
  const league = await leagueOf(server, singles, { weeks: 1 });
  await league.recap(1, "Owls", "Ada 169 169 169");
  await league.recap(1, "Jays", "Bo 160 160 160");
  await api.put(`${league.path}/weeks/1/roll-off`, { teamIds: league.teams.map(({ id }) => id).reverse() }).expect(200);
  await api.patch(league.path, { locked: true }).expect(200);
  expect(await league.read("/report")).toMatchObject({
    complete: true,
    teams: [{ name: "Jays", won: 2 }, { place: 2 }],
  });
  expect((await league.tryRecap(1, "Owls", ["Ada 1 1 1"])).body.error.code).toBe("season_locked");
  await api.delete(league.path).expect(409);

  const next = bodyOf(await api.post(`${league.path}/next-season`, { name: "Next", startDate: "2127-09-02" }));
  expect(next.teams[0].bowlers).toMatchObject([{ id: league.teams[0].bowlers[0].id, enteringAverage: 169 }]);
  await api.delete(`/leagues/${next.id}`).expect(204);
  await api.get(`/leagues/${next.id}`).expect(404);
  await api.patch(league.path, { locked: false }).expect(200);
  await league.recap(1, "Owls", "Ada 1 1 1");
});

test("a secretary runs one league", async () => {
  const [own, other] = [await leagueOf(server, singles), await leagueOf(server, singles)];
  const { key } = bodyOf(await server.api.post("/keys", { name: "Sec", role: "secretary", leagueId: own.id }));
  const secretary = server.api.as(key);
  await secretary.patch(own.path, { name: "Mine" }).expect(200);
  await secretary.patch(other.path, { name: "Mine" }).expect(403);
  await secretary.put(`${(await other.sideOf(1, "Owls")).path}/scores`, { lines: [] }).expect(403);
  await secretary.post(`${other.path}/weeks/1/start`, {}).expect(403);
});

test("a bowler and a lane know their next match", async () => {
  const league = await leagueOf(server, singles, { firstLane: 7, startTime: "19:00" });
  await league.recap(1, "Owls", "Ada 200 200 200");
  await league.recap(1, "Jays", "Bo 100 100 100");
  const next = { week: 2, date: "2126-09-10", time: "19:00", lanes: [7, 8] };
  expect((await server.api.get("/lanes/8/next")).body).toMatchObject({ ...next, teams: ["Jays", "Owls"] });
  expect((await server.api.get("/lanes/6/next")).body).toBeNull();
  const { body } = await server.api.get(`/bowlers/${(await league.bowler("Ada")).id}/leagues`);
  expect(body).toMatchObject([{ team: "Owls", place: 1, next: { ...next, opponent: "Jays", handicap: 18 } }]);
});

test("merging two records of a bowler joins their games", async () => {
  const league = await leagueOf(server, singles);
  await league.recap(1, "Owls", "Ada 200 200 200");
  await league.recap(2, "Owls", "Adda 100 100 100");
  await league.recap(2, "Jays", "Bo 100 100 100");
  const [ada, adda, bo] = await Promise.all(["Ada", "Adda", "Bo"].map(league.bowler));
  expect((await server.api.post(`/bowlers/${adda.id}/merge`, { into: bo.id })).body.error.code).toBe("bowler_twice");
  await server.api.post(`/bowlers/${adda.id}/merge`, { into: ada.id }).expect(200);
  expect([await league.bowler("Ada"), await league.bowler("Adda")]).toMatchObject([
    { games: 6, average: 150 },
    undefined,
  ]);
  expect((await server.api.get(`/bowlers/${ada.id}`)).body.statistics).toMatchObject([{ games: 6, pins: 900 }]);
  await expectFreshStandings(server, league.id);
});
