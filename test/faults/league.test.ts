import { expect, test } from "vitest";
import { bowlOn, expectFreshStandings, leagueOf, lineOn, ownLanes } from "../server/leagues/leagues.js";
import { bodyOf } from "../support/client.js";
import { useServer } from "../support/server.js";

const server = useServer();
const singles = { Owls: { Ada: null }, Jays: { Bo: 150 } };

test("a game not bowled leaves an average alone, and a real 0 does not", async () => {
  const league = await leagueOf(server, singles);
  await league.recap(1, "Owls", "Ada 180 161 .");
  expect((await league.bowler("Ada")).average).toBe(170);
  await league.recap(1, "Owls", "Ada 180 161 0");
  expect((await league.bowler("Ada")).average).toBe(113);
});

test("a new bowler is never treated as averaging 0", async () => {
  const league = await leagueOf(server, singles);
  expect(await league.bowler("Ada")).toMatchObject({ average: null, handicap: null });
  const { sides } = await league.recap(1, "Owls", "Ada 150 160 171");
  expect(sides[0].lines[0]).toMatchObject({ average: 160, handicap: 54 });
});

test("one handicap holds for the night on which the entering average runs out", async () => {
  const league = await leagueOf(server, singles);
  await league.recap(1, "Jays", "Bo 200 200 a");
  await league.recap(2, "Jays", "Bo 200 200 200");
  expect((await league.sideOf(2, "Jays")).totals).toEqual([263, 263, 263]);
  expect((await league.sideOf(3, "Jays")).lines[0].handicap).toBe(18);
});

test("a substitute meets the opponent of the bowler replaced", async () => {
  const rules = { handicap: null, points: { game: 0, series: 0, bowlerGame: 1 } };
  const league = await leagueOf(
    server,
    { Owls: { A: 150, B: 150 }, Jays: { C: 150, D: 150 } },
    { gamesPerMatch: 2, rules },
  );
  await league.recap(1, "Owls", "A 100 .", "B 100 150", "S . 200");
  await league.recap(1, "Jays", "C 100 190", "D 100 140");
  expect(await league.table()).toEqual(["Owls 3-1-0", "Jays 1-3-0"]);
});

test("a vacancy counts 210 for the team, and for nobody's average", async () => {
  const league = await leagueOf(server, singles, { rules: { legalLineup: 0 } });
  await league.recap(1, "Jays", "Bo v v v");
  const { sides } = await league.recap(1, "Owls", "Vacant v v v");
  expect(sides.flatMap((side) => side.totals)).toEqual(Array(6).fill(210));
  expect((await league.read("/standings")).bowlers).toMatchObject([{ games: 0 }, { games: 0 }]);
});

test("a bowler renamed in mid-game keeps their average and handicap", async () => {
  const teams = { Owls: { "Robert Lee": 160 }, Jays: { Bo: 150 } };
  const league = await leagueOf(server, teams, { gamesPerMatch: 1, ...(await ownLanes(server)) });
  const [sheet] = await league.start(1);
  const { bowlerId } = lineOn(sheet, "Robert Lee");
  await bowlOn(
    server.api,
    sheet.id,
    () => 4,
    ({ frame }) => frame > 3,
  );
  await server.api.patch(`/bowlers/${bowlerId}`, { name: "Bob Lee" }).expect(200);
  expect(lineOn(await bowlOn(server.api, sheet.id, () => 4), "Bob Lee")).toMatchObject({
    bowlerId,
    average: 160,
    handicap: 54,
  });
  expect((await league.read("/standings")).bowlers).toMatchObject([{ id: bowlerId, name: "Bob Lee", pins: 80 }, {}]);
});

test("a correction of week 3 and the balls of week 4 both stand, and a stale edit is refused", async () => {
  const league = await leagueOf(server, singles, { gamesPerMatch: 1, ...(await ownLanes(server)) });
  await league.recap(3, "Jays", "Bo 100");
  const { version } = await league.sideOf(3, "Jays");
  const [sheet] = await league.start(4);
  await bowlOn(
    server.api,
    sheet.id,
    () => 4,
    ({ frame }) => frame > 8,
  );
  await Promise.all([
    bowlOn(server.api, sheet.id, () => 4),
    league.tryRecap(3, "Jays", ["Bo 200"], { version }).then(bodyOf),
  ]);
  expect((await league.tryRecap(3, "Jays", ["Bo 110"], { version })).status).toBe(409);
  expect(await league.bowler("Bo")).toMatchObject({ games: 2, pins: 280 });
  expect(lineOn(bodyOf(await server.api.get(`/sheets/${sheet.id}`)), "Bo").handicap).toBe(18);
  await expectFreshStandings(server, league.id);
});
