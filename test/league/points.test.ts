import { expect, test } from "vitest";
import { Figures } from "../../src/league/results/figures.js";
import { matchWorking } from "../../src/league/working/working.js";
import { withMatch, withSide } from "../../src/league/season/entry.js";
import { bowlerIn, matchFor, recap, seasonOf, sideIn, tableOf } from "./seasons.js";

const teams = { Owls: { Ada: 150, Bo: 150 }, Jays: { Cy: 150, Di: 150 } };
const night = (rules, owls, jays) =>
  recap(recap(seasonOf(teams, { handicap: null, ...rules }), 1, "Owls", ...owls), 1, "Jays", ...jays);
const steady = ["Cy 150 150 150", "Di 150 150 150"];

test("a tie splits the points", () => {
  expect(tableOf(night({}, ["Ada 150 151 150", "Bo 150 150 150"], steady))).toEqual(["1 Owls 3-1-0", "2 Jays 1-3-0"]);
});

test("a blank hands out no points, but counts in the projection", () => {
  const season = night({}, ["Ada 160 160 .", "Bo 150 . ."], steady);
  expect(sideIn(season, 1, "Owls")).toMatchObject({ points: 1, lost: 0, projected: 1 });
  expect(sideIn(season, 1, "Jays")).toMatchObject({ points: 0, lost: 1, projected: 2 });
  expect(new Figures(season).standings()).toMatchObject({ status: "partial", unfinished: [{ week: 1 }] });
});

test("a short lineup forfeits, and the other team must reach its target exactly or better", () => {
  const season = night({ legalLineup: 2 }, ["Ada 200 200 200", "Bo a a 200"], ["Cy 140 140 150", "Di 140 139 150"]);
  expect(sideIn(season, 1, "Owls").totals).toEqual([0, 0, 400]);
  expect(tableOf(season)).toEqual(["1 Jays 2-1-1", "2 Owls 1-3-0"]);
  expect(bowlerIn(season, "Ada").games).toBe(3);
  const { points } = matchWorking(new Figures(season), matchFor(season, 1, "Jays").id).sides[1];
  expect(points[1].working).toMatch(/forfeit, 280 scratch is needed.*Bowled 279: 1 point unearned/);
});

test("when both teams forfeit, both lose", () => {
  const season = night({}, ["Ada a a a", "Bo a a a"], ["Cy a a a", "Vacant v v v"]);
  expect(tableOf(season)).toEqual(["1 Owls 0-4-0", "1 Jays 0-4-0"]);
});

test("a declared forfeit needs no scores, and its reason is printed", () => {
  let season = recap(seasonOf(teams, { unopposed: { mode: "win" } }), 1, "Jays", "Cy 90 90 90", "Di 90 90 90");
  const match = matchFor(season, 1, "Owls");
  season = withMatch(season, withSide(match, { ...match.sides[0], forfeit: { games: [1, 2, 3], reason: "No show" } }));
  expect(tableOf(season)).toEqual(["1 Jays 4-0-0", "2 Owls 0-4-0"]);
  expect(new Figures(season).standings().notes).toEqual([{ week: 1, text: "Owls forfeited games 1, 2, 3: No show" }]);
});

test("a team on a bye earns the series against the game targets added", () => {
  const season = recap(
    seasonOf({ Owls: { Ada: 150 }, Jays: { Bo: 150 }, Tits: { Cy: 150 } }),
    1,
    "Tits",
    "Cy 100 140 180",
  );
  expect(sideIn(season, 1, "Tits")).toMatchObject({ points: 3, unearned: 1, series: { target: 420 } });
});

test("individual points against an empty slot are earned, and between two follow the team", () => {
  const points = { game: 0, series: 0, bowlerGame: 1, bowlerSeries: 0 };
  const season = night({ points }, ["Ada 140 139 a", "Bo 200 200 200"], ["Cy a a a", "Di 100 100 100"]);
  expect(tableOf(season)).toEqual(["1 Owls 5-0-1", "2 Jays 0-6-0"]);
  expect(sideIn(season, 1, "Owls").lines.map((line) => line.points)).toEqual([2, 3]);
});

test("a pacer counts for nothing, wherever the row is", () => {
  const season = night({}, ["Pat p300 p300 p300", "Ada 100 100 100", "Bo 100 100 100"], steady);
  expect(sideIn(season, 1, "Owls").totals).toEqual([200, 200, 200]);
  expect(bowlerIn(season, "Pat")).toMatchObject({ games: 0, average: null, highGame: null });
});

test.each([
  [["Ada 1 1 1", "Ada 1 1 1"], /Ada is in one match twice/],
  [["Ada 1 1 1", "Cy 1 1 1"], /Cy is in one match twice/],
  [["Ada 1 1 1", "Bo 1 1 1", "Pat 1 1 1"], /more than 2 scores for game 1/],
  [["Vacant 150 v v"], /has no bowler/],
  [["Ada 1 1 1 1"], /3 games, not 4/],
])("the lineup %j is refused", (rows, message) => {
  expect(() => night({}, rows, steady)).toThrow(message);
});
