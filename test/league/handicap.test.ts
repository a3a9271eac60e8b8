import { expect, test } from "vitest";
import { bowlerHandicap, teamHandicap, type HandicapRules } from "../../src/competition/handicap.js";
import { parseScore, printScore } from "../../src/competition/score.js";
import { amendRules, resolveRules } from "../../src/league/season/resolve-rules.js";

const usual: HandicapRules = { percent: 90, basis: 220, max: null, negative: false, team: "sum" };
const fives = { discipline: "tenpin" as const, teamSize: 5, gamesPerMatch: 3 };

test.each([
  [{ basis: 230 }, 133, 87],
  [{ percent: 70 }, 130, 63],
  [{ percent: "66 2/3" }, 130, 60],
  [{ percent: 87.5 }, 140, 70],
  [{}, 231, 0],
  [{ negative: true }, 231, -9],
  [{ negative: true }, 221, 0],
  [{ max: 60 }, 100, 60],
])("with %j an average of %i gets %i", (rules, average, handicap) => {
  expect(bowlerHandicap({ ...usual, ...rules }, average)).toBe(handicap);
});

test("the three team methods", () => {
  const low = { bowlers: 2, averages: 302, handicaps: 123 };
  const high = { bowlers: 2, averages: 345, handicaps: 85 };
  expect(teamHandicap(usual, low, high)).toBe(123);
  expect(teamHandicap({ ...usual, team: "basis" }, low, high)).toBe(124);
  const difference = { ...usual, team: "difference" as const };
  expect([teamHandicap(difference, low, high), teamHandicap(difference, high, low)]).toEqual([38, 0]);
  expect(teamHandicap(difference, low, undefined)).toBe(0);
});

test("candlepin has defaults of its own, and a change leaves the other rules alone", () => {
  const format = { ...fives, discipline: "candlepin" as const };
  const rules = resolveRules({ handicap: { percent: 80 } }, format);
  expect(rules).toMatchObject({ lanes: "stay", framesPerTurn: 2, vacancy: { score: 80 }, points: { game: 2 } });
  expect(amendRules(rules, { handicap: { max: 30 } }, format).handicap).toMatchObject({ percent: 80, basis: 125 });
});

test.each([
  [{ framesPerTurn: 2 as const }, /cross lanes/],
  [{ legalLineup: 6 }, /team of 5/],
  [{ vacancy: { score: 301 } }, /vacancy score/],
  [{ points: { game: 0, series: 0 } }, /No points/],
  [{ handicap: { percent: "most" } }, /not a handicap percentage/],
  [{ handicap: { percent: "66 2/0" } }, /not a handicap percentage/],
])("the rules %j are refused", (rules, message) => {
  expect(() => resolveRules(rules, fives)).toThrow(message);
});

test("typed games print as they were typed", () => {
  const typed = ["167", "0", "a", "a150", "v", "v120", "i73", "p167", ""];
  expect(typed.map((game) => printScore(parseScore(game, 300)))).toEqual(typed);
  expect([" B ", "167.0", 167].map((game) => printScore(parseScore(game, 300)))).toEqual(["a", "167", "167"]);
});

test.each(["301", "a301", "-5", "16.5", "i", "p", "x", "1e2", "1 2"])("%s is not a tenpin score", (typed) => {
  expect(() => parseScore(typed, 300)).toThrow(/above the best|not a score|needs its pins/);
});
