import fc from "fast-check";
import { expect, test } from "vitest";
import { ChangedMatch } from "../../../src/protocol/leagues/league.js";
import { bodyOf } from "../../support/client.js";
import { useServer } from "../../support/server.js";
import { expectFreshStandings, leagueOf } from "./leagues.js";

const server = useServer();
const singles = { Owls: { Ada: 150 }, Jays: { Bo: 150 } };

async function twoWeeks() {
  const league = await leagueOf(server, singles);
  await league.recap(1, "Owls", "Ada 100 100 100");
  await league.recap(1, "Jays", "Bo 150 150 150");
  await league.recap(2, "Owls", "Ada 150 150 150");
  await league.recap(2, "Jays", "Bo 180 180 180");
  return league;
}

test("a dry run says what a correction would change, and the correction does just that", async () => {
  const league = await twoWeeks();
  const before = await league.read("/standings");
  const { body: preview } = await league.tryRecap(1, "Owls", ["Ada 280 100 100"], { query: "?dryRun=true" });
  expect(ChangedMatch.parse(preview).effects).toMatchObject({
    averages: [{ name: "Ada", from: 125, to: 155 }],
    handicaps: [{ week: 2, from: 108, to: 54 }],
    places: [{ name: "Owls", from: 1, to: 2 }],
  });
  expect(preview.effects.points.map(({ week, name, to }) => `${week} ${name} ${to}`)).toEqual([
    "1 Owls 2",
    "1 Jays 2",
    "2 Jays 4",
    "2 Owls 0",
  ]);
  expect(await league.read("/standings")).toEqual(before);
  expect((await league.recap(1, "Owls", "Ada 280 100 100")).effects).toEqual(preview.effects);
  expect(await league.table()).toEqual(["Jays 6-2-0", "Owls 2-6-0"]);
});

test("the later handicaps can be kept", async () => {
  const league = await twoWeeks();
  bodyOf(await league.tryRecap(1, "Owls", ["Ada 280 100 100"], { keepLaterHandicaps: true }));
  expect(await league.table()).toEqual(["Owls 6-2-0", "Jays 2-6-0"]);
  expect((await league.read()).overrides).toMatchObject([{ week: 2, average: 100, handicap: 108 }]);
});

test("a change of rules reworks every week", async () => {
  const league = await twoWeeks();
  const { body } = await server.api.patch(league.path, { rules: { handicap: null } }).expect(200);
  expect(body.effects.points).toHaveLength(2);
  expect(await league.table()).toEqual(["Jays 8-0-0", "Owls 0-8-0"]);
  await expectFreshStandings(server, league.id);
});

test("sending a recap again changes nothing, and makes no second bowler", async () => {
  const league = await leagueOf(server, singles);
  const { path } = await league.sideOf(1, "Owls");
  const send = () => server.api.put(`${path}/scores`, { lines: [{ name: "Newcomer", games: [150, "a"] }] }).expect(200);
  await send();
  const before = await league.read();
  expect((await send()).body.sides.map((side) => side.version)).toEqual([1, 0]);
  expect(await league.read()).toEqual(before);
  expect((await server.api.get("/bowlers?search=Newcomer")).body).toHaveLength(1);
});

test("bad input names its cause and changes nothing", async () => {
  const { api } = server;
  const league = await leagueOf(server, { ...singles, Tits: { Cy: 150 } });
  await league.recap(1, "Jays", "Bo 150 150 150");
  const [owls, bye] = [await league.sideOf(1, "Owls"), await league.sideOf(1, "Tits")];
  const state = () => Promise.all([league.read(), league.read("/matches"), server.house.db.bowler.count()]);
  const before = await state();
  const [a, b, c] = league.teams.map((team) => team.id);
  const sameLanes = [
    { lanes: [1, 2], teamIds: [a, b] },
    { lanes: [1, 2], teamIds: [c] },
  ];
  const attempts = [
    [() => league.tryRecap(1, "Owls", ["Stranger 301 100 100"]), 422, /301 is above the best possible game, 300/],
    [() => league.tryRecap(1, "Owls", ["Ada 100 x 100"]), 422, /"x" is not a score/],
    [() => league.tryRecap(1, "Owls", ["Bo 100 100 100"]), 422, /Bo is in one match twice/],
    [() => api.put(`/matches/${bye.match.id}/sides/2/scores`, { lines: [] }), 422, /is a bye/],
    [() => api.put(`${owls.path}/scores`, { lines: [{ bowlerId: "nobody", games: [1] }] }), 404, /no bowler/],
    [() => api.patch(`${league.path}/weeks/2`, { matches: sameLanes }), 422, /two matches on lane 1/],
    [() => api.patch(`/matches/${bye.match.id}`, { lanes: [1, 2] }), 422, /two matches on lane 1/],
    [() => api.patch(league.path, { rules: { framesPerTurn: 2 } }), 422, /cross lanes/],
    [() => api.patch(league.path, { rules: { splitAfterWeeks: [4] } }), 422, /cannot split/],
    [() => api.patch(league.path, { rules: { handicaps: null } }), 400, /handicaps/],
    [() => api.patch(league.path, { gamesPerMatch: 4 }), 422, /cannot change once there are scores/],
    [() => api.patch(`${league.path}/calendar`, { holidays: ["2126-09-11"] }), 422, /day of the week/],
    [() => api.post(`${league.path}/teams`, { name: "owls" }), 422, /already a team called Owls/],
    [() => api.post(`${league.path}/schedule`, { fromWeek: 1 }), 422, /Week 1 has scores/],
    [() => api.delete(`${league.path}/teams/${b}`), 422, /Withdraw the team instead/],
    [() => api.get(`${league.path}/standings?week=5`), 404, /no week 5/],
  ];
  for (const [attempt, status, message] of attempts) {
    const answer = await attempt();
    expect([answer.status, answer.body.error?.message]).toEqual([status, expect.stringMatching(message)]);
  }
  expect(await state()).toEqual(before);
});

test("saved standings equal a fresh calculation after any series of corrections", { timeout: 120_000 }, async () => {
  const { api } = server;
  const names = ["A", "B", "C"];
  const teams = Object.fromEntries(names.map((name) => [name, { [`${name}1`]: 150, [`${name}2`]: null }]));
  const where = { week: fc.integer({ min: 1, max: 4 }), team: fc.constantFrom(...names) };
  const game = fc.oneof(fc.constantFrom("a", "v", ".", "i73"), { weight: 3, arbitrary: fc.nat(300).map(String) });
  const row = fc.tuple(game, game, game).map((games) => games.join(" "));
  const scores = fc.record({ ...where, rows: fc.oneof({ weight: 5, arbitrary: fc.tuple(row, row) }, fc.constant([])) });
  const change = fc.oneof(
    { weight: 6, arbitrary: scores },
    fc.record({ ...where, side: fc.record({ date: fc.constantFrom(null, "2126-09-01", "2126-09-20") }) }),
    fc.record({ ...where, side: fc.record({ forfeit: fc.constantFrom(null, { reason: "Late" }) }) }),
    fc.record({ ...where, average: fc.option(fc.nat(220)) }),
    fc.record({ rules: fc.record({ legalLineup: fc.nat(2), splitAfterWeeks: fc.constantFrom([], [2]) }) }),
  );
  const property = fc.asyncProperty(fc.array(change, { minLength: 15, maxLength: 15 }), async (changes) => {
    const league = await leagueOf(server, teams);
    for (const { week, team, rows, side, average, rules } of changes) {
      if (rows) await league.recap(week, team, ...rows.map((games, n) => `${team}${n + 1} ${games}`));
      else if (side) await api.patch((await league.sideOf(week, team)).path, side).expect(200);
      else if (rules) await api.patch(league.path, { rules }).expect(200);
      else
        await api
          .put(`${league.path}/weeks/${week}/overrides/${(await league.bowler(`${team}1`)).id}`, { average })
          .expect(200);
      await expectFreshStandings(server, league.id);
    }
  });
  await fc.assert(property, { seed: 4, numRuns: 6, endOnFailure: true });
});
