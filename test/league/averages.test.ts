import { expect, test } from "vitest";
import { effectsOf, keepLaterHandicaps, withOverrides } from "../../src/league/results/effects.js";
import { Figures } from "../../src/league/results/figures.js";
import { bowlerWorking, matchWorking } from "../../src/league/working/working.js";
import { withMatch } from "../../src/league/season/entry.js";
import { withEntrants } from "../../src/league/season/roster.js";
import { bowlerIn, matchFor, recap, seasonOf, sideIn } from "./seasons.js";

const singles = (rules = {}) => seasonOf({ Owls: { Ada: 160 }, Jays: { Bo: null } }, { legalLineup: 0, ...rules });
const averageIn = (season, week, team = "Owls") => sideIn(season, week, team).lines[0].average;

test("the entering average holds until a night starts with enough games", () => {
  const short = recap(singles(), 1, "Owls", "Ada 200 200 a");
  expect(averageIn(short, 2)).toBe(160);
  expect(averageIn(recap(short, 2, "Owls", "Ada 100 100 100"), 3)).toBe(140);
  expect(averageIn(recap(singles({ enteringAverageGames: 0 }), 1, "Owls", "Ada 200 200 200"), 1)).toBe(200);
});

test("a newcomer's figures are provisional until their last game", () => {
  const begun = recap(singles(), 1, "Jays", "Bo 150 160 .");
  expect(sideIn(begun, 1, "Jays").lines[0]).toMatchObject({ average: 155, provisional: true });
  expect(new Figures(begun).standings().provisional).toBe(true);
  expect(new Figures(recap(begun, 1, "Jays", "Bo 150 160 171")).standings().provisional).toBe(false);
});

test("an absentee's handicap comes from the real average, and one with none takes the vacancy score", () => {
  const season = recap(recap(singles(), 1, "Owls", "Ada a a100 a"), 1, "Jays", "Bo a a a");
  expect(sideIn(season, 1, "Owls").totals).toEqual([204, 154, 204]);
  expect(sideIn(season, 1, "Jays").totals).toEqual([210, 210, 210]);
});

test("missed frames and shared games drop the fraction once", () => {
  const season = recap(
    withEntrants(singles(), [
      { id: "Ada", name: "Ada", enteringAverage: 157 },
      { id: "Cy", name: "Cy", enteringAverage: 201 },
    ]),
    1,
    "Owls",
    "Ada i100 i150 .",
  );
  const [late, shared] = matchFor(season, 1, "Owls").sides[0].lines[0].games;
  late!.credited = 3;
  shared!.relief = { bowlerId: "Cy", frames: 3 };
  expect(sideIn(season, 1, "Owls").lines[0].games.slice(0, 2)).toMatchObject([{ total: 144 }, { handicap: 44 }]);
  expect(bowlerIn(season, "Ada").games).toBe(0);
});

test("carried pins count, and the sheet says what series moves the average", () => {
  const season = withEntrants(singles(), [{ id: "Ada", name: "Ada", carriedPins: 1347, carriedGames: 9 }]);
  expect(bowlerIn(season, "Ada")).toMatchObject({ average: 149, handicap: 63, toRaise: 453, toDrop: 441 });
  expect(bowlerWorking(new Figures(season), "Ada")?.average).toMatch(/^1347 pins ÷ 9 games = 149.66, which is 149/);
});

test("a postponed match uses the average of its own date, and counts from then", () => {
  let season = recap(recap(singles(), 1, "Owls", "Ada 100 100 100"), 2, "Owls", "Ada 200 200 200");
  season = withMatch(season, { ...matchFor(season, 1, "Owls"), date: "2026-09-10" });
  expect([1, 2, 3].map((week) => averageIn(season, week))).toEqual([200, 160, 150]);
});

test("games bowled ahead wait for their week", () => {
  let season = recap(recap(singles(), 1, "Owls", "Ada 100 100 100"), 4, "Owls", "Ada 200 200 200");
  season = withMatch(season, { ...matchFor(season, 4, "Owls"), date: "2026-08-30" });
  expect([3, 4].map((week) => averageIn(season, week))).toEqual([100, 160]);
  expect(new Figures(season).latestWeek).toBe(1);
});

test("an override holds for one week, and shows in the working", () => {
  const season = withOverrides(singles(), [{ week: 1, bowlerId: "Ada", average: 180, handicap: 5 }]);
  expect(sideIn(season, 1, "Owls").lines[0]).toMatchObject({ average: 180, handicap: 5 });
  expect(averageIn(season, 2)).toBe(160);
  const { lines } = matchWorking(new Figures(season), matchFor(season, 1, "Owls").id).sides[0];
  expect(lines[0].handicap).toBe("The secretary set the handicap at 5 for this week.");
});

test("a correction moves later handicaps, unless they are kept", () => {
  const before = new Figures(recap(recap(singles(), 1, "Owls", "Ada 100 100 100"), 2, "Owls", "Ada 150 150 150"));
  const after = new Figures(recap(before.season, 1, "Owls", "Ada 190 100 100"), before);
  expect(effectsOf(before, after).handicaps).toEqual([{ id: "Ada", name: "Ada", week: 2, from: 108, to: 81 }]);
  const kept = effectsOf(before, new Figures(keepLaterHandicaps(before, after, 1)));
  expect(kept).toMatchObject({ handicaps: [], averages: [{ name: "Ada", from: 125, to: 140 }] });
});
