import { expect, test } from "vitest";
import { finalReport } from "../../src/league/reports/final.js";
import { highsOf } from "../../src/league/reports/highs.js";
import { placesByWeek } from "../../src/league/reports/places.js";
import { Figures } from "../../src/league/results/figures.js";
import { nextSeason } from "../../src/league/schedule/plan.js";
import { positionPairings } from "../../src/league/schedule/schedule.js";
import { setRoster, withEntrants } from "../../src/league/season/roster.js";
import { adjustPoints, recordRollOff } from "../../src/league/season/rulings.js";
import { teamOf, withTeam } from "../../src/league/season/season.js";
import { addTeam, withdrawTeam } from "../../src/league/season/teams.js";
import { matchFor, newId, recap, seasonOf, sideIn, tableOf } from "./seasons.js";

/** Ada wins week 1 by a lot, and Bo wins week 2 by a little. */
function level(rules = {}) {
  let season = seasonOf({ Owls: { Ada: 150 }, Jays: { Bo: 140 } }, { handicap: null, ...rules }, { weeks: 3 });
  season = recap(recap(season, 1, "Owls", "Ada 200 210 220"), 1, "Jays", "Bo 150 150 150");
  return recap(recap(season, 2, "Owls", "Ada 150 150 150"), 2, "Jays", "Bo 160 160 161");
}

test("a tie for first place stands until a roll-off, and the roll-off until a correction breaks the tie", () => {
  expect(tableOf(level())).toEqual(["1 Owls 4-4-0", "1 Jays 4-4-0"]);
  const rolled = recordRollOff(new Figures(level()), { week: 2, scope: "part", teamIds: ["Jays", "Owls"] });
  expect(tableOf(rolled)).toEqual(["1 Jays 4-4-0", "2 Owls 4-4-0"]);
  expect(tableOf(recap(rolled, 2, "Owls", "Ada 161 150 150"))).toEqual(["1 Owls 5-3-0", "2 Jays 3-5-0"]);
  expect(() => recordRollOff(new Figures(level()), { week: 1, scope: "part", teamIds: ["Jays", "Owls"] })).toThrow(
    /not tied/,
  );
});

test("a split season restarts points, and keeps the year to date and the high scores", () => {
  const standings = new Figures(level({ splitAfterWeeks: [1] })).standings();
  expect(standings.part).toEqual({ number: 2, fromWeek: 2, toWeek: 3 });
  expect(standings.teams).toMatchObject([
    { name: "Jays", won: 4, lost: 0 },
    { won: 0, highGame: 220 },
  ]);
  expect(standings.yearToDate).toMatchObject([{ name: "Owls", won: 4, lost: 4 }, { won: 4 }]);
});

test("an adjustment moves points between a team's columns", () => {
  const docked = { id: "x", week: 1, teamId: "Owls", points: -1.5, reason: "Dues unpaid" };
  const season = adjustPoints(new Figures(level()), docked);
  expect(tableOf(season)).toEqual(["1 Jays 4-4-0", "2 Owls 2.5-5.5-0"]);
  expect(new Figures(season).standings().notes[0].text).toBe("Owls docked 1½ points: Dues unpaid");
  expect(() => adjustPoints(new Figures(level()), { ...docked, points: -5 })).toThrow(/won only 4/);
});

test("carried points and pins are added once", () => {
  const carried = { won: 10, lost: 2, unearned: 0, scratchPins: 1000, handicapPins: 1200 };
  const season = withTeam(level(), { ...teamOf(level(), "Jays"), carried });
  expect(new Figures(season).standings().teams[0]).toMatchObject({ won: 14, scratchPins: 1931, average: 155 });
});

test("a withdrawn team keeps its results, lists last and leaves byes", () => {
  const season = withdrawTeam(level(), "Owls", 3, newId);
  expect(tableOf(season, 3)).toEqual(["1 Jays 4-4-0", "2 Owls 4-4-0"]);
  expect(new Figures(season).matches(3)[0].sides).toHaveLength(1);
  expect(() => withdrawTeam(level(), "Owls", 2, newId)).toThrow(/week 2 has begun/);
});

test.each([
  [true, "1 Tits 4-4-0"],
  [false, "2 Tits 0-0-0"],
])("a new team takes a place, with points %s", (withPoints, row) => {
  const season = addTeam(
    level(),
    { id: "Tits", name: "Tits", carried: null, fromWeek: 3, replaces: "Owls", withPoints },
    newId,
  );
  expect(tableOf(season, 3)).toContain(row);
  expect(tableOf(season, 2)).toEqual(tableOf(level(), 2));
  expect(matchFor(season, 3, "Tits").id).toBe(matchFor(season, 3, "Jays").id);
});

test("a roster change leaves earlier weeks alone", () => {
  const season = setRoster(withEntrants(level(), [{ id: "Cy", name: "Cy" }]), "Owls", ["Cy"], 3);
  expect(sideIn(season, 2, "Owls").lines).toMatchObject([{ name: "Ada", substitute: false }]);
  expect(sideIn(season, 3, "Owls").lines).toMatchObject([{ name: "Cy" }]);
});

test("a position round pairs by the standings, and last place takes the bye", () => {
  let season = seasonOf({ Owls: { Ada: 150 }, Jays: { Bo: 150 }, Tits: { Cy: 150 } });
  season = recap(recap(season, 1, "Owls", "Ada 90 90 90"), 1, "Jays", "Bo 100 100 100");
  season = recap(season, 1, "Tits", "Cy 200 200 200");
  expect(positionPairings(new Figures(season), 2).map((pairing) => pairing.teamIds)).toEqual([
    ["Tits", "Jays"],
    ["Owls"],
  ]);
});

test("a bowler places once in a list of high scores", () => {
  const { week, season } = highsOf(new Figures(level()), 2);
  expect(season.bowlers.scratchGame).toMatchObject([
    { name: "Ada", score: 220, week: 1 },
    { name: "Bo", score: 161 },
  ]);
  expect(week.teams.scratchSeries[0]).toMatchObject({ name: "Jays", score: 481 });
  expect(placesByWeek(new Figures(level())).teams[1].places).toEqual([2, 1]);
});

test("the final report ranks by the exact average, within groups, among those who qualify", () => {
  const report = finalReport(new Figures(withEntrants(level(), [{ id: "Bo", name: "Bo", group: "Juniors" }])));
  expect(report).toMatchObject({ complete: false, minimumGames: 4 });
  expect(report.groups).toMatchObject([
    { group: "Juniors", highAverage: [{ name: "Bo", score: 155.16 }], mostImproved: [{ score: 15.16 }] },
    { group: null, highAverage: [{ name: "Ada", score: 180 }] },
  ]);
  expect(finalReport(new Figures(level({ awards: { minimumGames: 7 } }))).groups).toEqual([]);
});

test("the next season enters with the final averages", () => {
  const next = new Figures(nextSeason(new Figures(level()), { name: "Next", startDate: "2027-09-07" }, newId));
  expect(next.matches(1)[0].sides.map((side) => side.lines[0])).toMatchObject([
    { name: "Ada", average: 180 },
    { average: 155 },
  ]);
  expect(next.standings().teams[0].won).toBe(0);
});

test("carried points pair a position round in the first week here, and belong to the part that they were won in", () => {
  const teams = { Owls: { Ada: 150 }, Jays: { Bo: 150 }, Tits: { Cy: 150 }, Rooks: { Di: 150 } };
  const fresh = seasonOf(teams, { splitAfterWeeks: [2] });
  const carried = (won) => ({ won, lost: 8 - won, unearned: 0, scratchPins: 0, handicapPins: 0 });
  const moved = fresh.teams.map((team, index) => ({ ...team, carried: carried([1, 5, 3, 7][index]) }));
  const figures = new Figures({ ...fresh, firstWeek: 3, teams: moved, matches: [] });
  expect(positionPairings(figures, 3).flatMap(({ teamIds }) => teamIds)).toEqual(["Rooks", "Jays", "Tits", "Owls"]);
  expect(figures.standings(3).teams[0].won).toBe(0);
  expect(figures.standings(3).yearToDate[0].won).toBe(7);
});
