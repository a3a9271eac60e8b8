import { expect, test } from "vitest";
import { seeded, wholeGame } from "../../src/cli/demo/pinfall.js";
import { disciplineNames } from "../../src/scoring/discipline.js";

function average(discipline, skill) {
  const random = seeded(1);
  const totals = Array.from({ length: 200 }, () => wholeGame(discipline, skill, random).total);
  return totals.reduce((pins, total) => pins + total) / totals.length;
}

test("the same seed bowls the same game", () => {
  const game = (seed) => wholeGame("tenpin", 0.5, seeded(seed));
  expect(game(7)).toEqual(game(7));
  expect(game(7)).not.toEqual(game(8));
});

// The scorer judges every ball on the way, so an impossible one would throw.
test.each(disciplineNames)("in %s every ball is legal, and skill pays", (discipline) => {
  expect(average(discipline, 0.85)).toBeGreaterThan(average(discipline, 0.25) + 10);
});

test.each([
  ["tenpin", 150, 180],
  ["candlepin", 95, 125],
  ["fivepin", 170, 230],
])("a middling %s bowler averages between %i and %i", (discipline, low, high) => {
  expect(average(discipline, 0.5)).toBeGreaterThan(low);
  expect(average(discipline, 0.5)).toBeLessThan(high);
});
