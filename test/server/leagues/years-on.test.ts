// What keeps large and old seasons from holding up the lanes must not change what they say.
import { Agent } from "node:http";
import { expect, onTestFinished, test, vi } from "vitest";
import { forgetLeagues } from "../../../src/server/leagues/store/seasons.js";
import { catchUpStandings } from "../../../src/server/leagues/store/standings.js";
import { giveWay } from "../../../src/server/platform/background/pace.js";
import { times } from "../../support/balls.js";
import { bodyOf, until } from "../../support/client.js";
import { useServer } from "../../support/server.js";
import { sixTeams, TEAMS } from "../books/six-teams.js";
import { importInto, newLeague } from "../files/leagues.js";
import { bowlOn, expectFreshStandings, leagueOf, ownLanes } from "./leagues.js";

const server = useServer();

const numbers = (count) => times(count).map((_, index) => index + 1);

function spyOn(model, method) {
  const spy = vi.spyOn(server.house.db[model], method);
  onTestFinished(() => spy.mockRestore());
  return spy;
}

test("standings too many for one transaction follow it, through other changes and after a stop", async () => {
  const { api, house } = server;
  const rosterOf = (team) => Object.fromEntries(numbers(8).map((slot) => [`B${team}-${slot}`, 150]));
  const teams = Object.fromEntries(numbers(10).map((team) => [`T${team}`, rosterOf(team)]));
  const league = await leagueOf(server, teams, { weeks: 26, gamesPerMatch: 1, startDate: "2020-01-07" });
  const rows = numbers(26).flatMap((week) =>
    numbers(10).flatMap((team) =>
      numbers(8).map((slot) => [week, `T${team}`, `B${team}-${slot}`, 80 + week * slot - team]),
    ),
  );
  bodyOf(await importInto(api, league.id, "scores", ["week,team,bowler,game 1", ...rows].join("\n")));
  await until(() => expectFreshStandings(server, league.id));

  const changeBasis = (basis) => api.patch(league.path, { rules: { handicap: { percent: 100, basis } } }).expect(200);
  await Promise.all([changeBasis(290), changeBasis(280), league.recap(2, "T1", "B1-1 300")]);
  await until(() => expectFreshStandings(server, league.id));

  // As a server that was killed after the commit leaves it.
  const { id: bowlerId } = await league.bowler("B3-3");
  const right = bodyOf(await api.get(`/bowlers/${bowlerId}/leagues`));
  await house.db.league.update({ where: { id: league.id }, data: { standingsBehindFrom: 20 } });
  await house.db.bowlerStanding.updateMany({ where: { leagueId: league.id, week: { gte: 20 } }, data: { games: 0 } });
  expect(bodyOf(await api.get(`/bowlers/${bowlerId}/leagues`))).toEqual(right);
  await catchUpStandings(house);
  await expectFreshStandings(server, league.id);

  // The import's patch is long enough to be stored packed.
  const [, imported, ...later] = await league.read("/history");
  for (const { id } of [...later.reverse(), imported])
    await api.post(`${league.path}/undo`, { change: id }).expect(200);
  expect(await league.bowler("B3-3")).toMatchObject({ games: 0 });
  await until(() => expectFreshStandings(server, league.id));
});

test("the preview of an import of more than three seasons' games says that the lanes will wait", async () => {
  const league = await newLeague(server.api, { teamSize: 8, gamesPerMatch: 10, weeks: 8 });
  const headings = ["week", "team", "bowler", ...numbers(10).map((game) => `game ${game}`)];
  async function notesOf(weeks) {
    const rows = numbers(weeks).flatMap((week) =>
      numbers(64).flatMap((team) =>
        numbers(8).map((slot) => [week, `T${team}`, `B${team}-${slot}`, ...times(10, 150)]),
      ),
    );
    const file = [headings, ...rows].join("\n");
    return JSON.stringify(
      bodyOf(await importInto(server.api, league, "scores", file, { dryRun: true, allNew: true })).notes,
    );
  }
  expect((await notesOf(8)).includes("the lanes will wait")).toBe(server.house.database.oneConnection);
  expect(await notesOf(1)).not.toContain("the lanes will wait");
});

test("a season that is over gives each bowler the same from its saved standings, and is not loaded", async () => {
  const { api, house } = server;
  const league = await sixTeams(server, { startDate: "2020-01-07" });
  await league.typeWeek(1);
  await league.recap(1, "Owls", "Owls1 100 100 100", "Owls2 a a a", "Sub 200 201 202");
  await league.withdraw(TEAMS[1], 2);
  await league.addTeam("Swifts", { fromWeek: 4 });
  await league.typeWeek(2, TEAMS[1]);
  const ids = (await league.read("/standings")).bowlers.map(({ id }) => id);
  const readAll = (part) => Promise.all(ids.map(async (id) => bodyOf(await api.get(`/bowlers/${id}${part}`))));

  forgetLeagues(house);
  const loads = spyOn("rollOff", "findMany");
  const [saved, records] = [await readAll("/leagues"), await readAll("")];
  expect(loads).not.toHaveBeenCalled();
  expect(records.map(({ statistics }) => statistics[0]?.games ?? 0)).toEqual(saved.map(([{ games }]) => games));

  await house.db.league.update({ where: { id: league.id }, data: { standingsBehindFrom: 1 } });
  expect(await readAll("/leagues")).toEqual(saved);
  expect(loads).toHaveBeenCalled();
});

test("guests who ask the same thing share an answer, each with its link to the next page", async () => {
  await sixTeams(server);
  const agent = new Agent({ keepAlive: true });
  onTestFinished(() => agent.destroy());
  const crowd = () => Promise.all(times(40).map(() => server.api.as(null).get("/bowlers?limit=2").agent(agent)));
  await crowd(); // new connections are let in one at a time
  const searches = spyOn("bowler", "findMany");
  const answers = await crowd();
  expect(new Set(answers.map(({ text, headers }) => text + headers.link)).size).toBe(1);
  expect(answers[0].headers.link).toContain("offset=2");
  expect(searches.mock.calls.length).toBeLessThan(20);
});

test("a merge that was worked out before a game ended keeps that game", async () => {
  const { api, house } = server;
  const league = await leagueOf(server, { Owls: { Ada: 150 }, Jays: { Bo: 150 } }, await ownLanes(server));
  const [sheet] = await league.start(1);
  const [ada, into] = [await league.bowler("Ada"), bodyOf(await api.post("/bowlers", { name: "Adelaide" }))];
  await api.post(`/bowlers/${ada.id}/merge?dryRun=true`, { into: into.id }).expect(200);

  const { prisma } = house.database;
  const transaction = vi.spyOn(prisma, "$transaction").mockImplementationOnce(async (...args) => {
    transaction.mockRestore();
    await bowlOn(
      api,
      sheet.id,
      () => 10,
      ({ game }) => game === 2,
    );
    return prisma.$transaction(...args);
  });
  await api.post(`/bowlers/${ada.id}/merge`, { into: into.id }).expect(200);
  expect(await league.bowler("Adelaide")).toMatchObject({ games: 1, pins: 300 });
  await expectFreshStandings(server, league.id);
});

test("long work takes its turns in order, and the event loop runs between them", async () => {
  const order = [];
  async function work(name) {
    for (let turn = 0; turn < 2; turn++) {
      await giveWay();
      order.push(name);
      setImmediate(() => order.push("ball"));
      const end = performance.now() + 9;
      while (performance.now() < end);
    }
  }
  await Promise.all(["a", "b", "c"].map(work));
  expect(order.join(" ")).toMatch(/ball c ball a ball b ball c$/);
});

test("a typed pacer's slot is a vacancy on the sheet, so the match ends when its sheet does", async () => {
  const league = await leagueOf(server, { Owls: { Ada: 150 }, Jays: { Bo: 150 } }, await ownLanes(server));
  const [{ id, matchId }] = await league.start(1);
  const { path, lines } = await league.sideOf(1, "Owls");
  const typed = { bowlerId: lines[0].bowlerId, slot: 1, games: [null, "p150", null] };
  await server.api.put(`${path}/scores`, { lines: [typed] }).expect(200);
  expect((await bowlOn(server.api, id, () => 10)).status).toBe("finished");
  const { status, sides } = bodyOf(await server.api.get(`/matches/${matchId}`));
  expect(status).toBe("finished");
  const kinds = sides.find(({ team }) => team === "Owls").lines.map(({ games }) => games.map((game) => game?.kind));
  expect(kinds).toEqual([
    ["bowled", "pacer", "bowled"],
    [undefined, "vacant", undefined],
  ]);
});

test("a replacement team and roll-offs read the same after the league is loaded afresh", async () => {
  const league = await sixTeams(server);
  for (const week of [1, 2]) for (const team of TEAMS) await league.type(week, team, 150);
  const teamIds = await Promise.all(TEAMS.map(league.teamId));
  for (const week of [2, 1]) await server.api.put(`${league.path}/weeks/${week}/roll-off`, { teamIds }).expect(200);
  await league.withdraw(TEAMS[0], 3);
  await league.addTeam("Swifts", { fromWeek: 3, replaces: teamIds[0] });
  const before = await league.published();
  forgetLeagues(server.house);
  expect(await league.published()).toEqual(before);
});

test.each(["\u200b", "\u2060 \u200d", "\u3164", "\u0301"])("nothing to see is no name: %j", async (name) => {
  expect((await server.api.post("/bowlers", { name }).expect(400)).body.error.message).toContain("cannot be empty");
});
