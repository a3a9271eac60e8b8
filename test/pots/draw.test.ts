import fc from "fast-check";
import { expect, test } from "vitest";
import { seeded } from "../../src/cli/demo/pinfall.js";
import { sum } from "../../src/competition/lists.js";
import { drawOf } from "../../src/pots/draw/draw.js";
import { bracketsFilled, entriesShort } from "../../src/pots/draw/filling.js";
import { entriesOf, potOf } from "./pots.js";

const draw = (counts, seed = 1, byes = null) => drawOf(potOf({ byes }), entriesOf({ ...counts }), seeded(seed));
const times = (count, value) => new Array(count).fill(value);
const seatsOf = (brackets, counts) =>
  counts.map((_, id) => brackets.filter((bracket) => bracket.includes(String(id))).length);
const pairsOf = (brackets) =>
  brackets.flatMap((bracket) =>
    [0, 2, 4, 6].map((seat) =>
      bracket
        .slice(seat, seat + 2)
        .sort()
        .join(),
    ),
  );
const repeatsIn = (brackets) => pairsOf(brackets).length - new Set(pairsOf(brackets)).size;

test("a bowler can use one entry in each bracket, and the largest buyers are refunded first", () => {
  const counts = [10, 10, 5, 5, 3, 3, 2, 2, 1, 1];
  expect(seatsOf(draw(counts), counts)).toEqual([3, 3, 3, 3, 3, 3, 2, 2, 1, 1]);
  expect(entriesShort(counts, false)).toBe(4);
  const many = [2, 2, 2, ...times(13, 1)];
  expect(seatsOf(draw(many), many)).toEqual(times(16, 1));
  expect([bracketsFilled(times(7, 9), false), entriesShort(times(7, 9), false), entriesShort([], false)]).toEqual([
    0, 1, 8,
  ]);
});

test("all is as many as fill, and eight who ask for it do not fill them without end", () => {
  expect(bracketsFilled(["all", "all", ...times(18, 1)], false)).toBe(3);
  expect(bracketsFilled([...times(7, "all"), 30], false)).toBe(30);
  expect(bracketsFilled([...times(8, "all"), 30], false)).toBe(30);
  expect(bracketsFilled(times(9, "all"), false)).toBe(9);
});

test("byes are used only to let more entries play, one in a bracket at most", () => {
  const byesIn = (bowlers) =>
    draw(times(bowlers, 1), 1, "fee").map((bracket) => bracket.filter((id) => id === null).length);
  expect([byesIn(7), byesIn(13), byesIn(14), byesIn(56)]).toEqual([[1], [0], [1, 1], times(7, 0)]);
});

test("any entries fill the most brackets that they can, with nobody in one twice", () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 1, max: 12 }), { maxLength: 30, size: "max" }), fc.nat(), (counts, seed) => {
      const brackets = draw(counts, seed);
      const another = brackets.length + 1;
      expect(sum(counts.map((count) => Math.min(count, another)))).toBeLessThan(8 * another);
      expect(brackets.map((bracket) => new Set(bracket).size)).toEqual(times(brackets.length, 8));
      seatsOf(brackets, counts).forEach((seats, id) => expect(seats).toBeLessThanOrEqual(counts[id]));
    }),
    { seed: 19, numRuns: 40 },
  );
});

test.each([
  ["eight bowlers in 7", times(8, 7), 0],
  ["eight bowlers in 9", times(8, 9), 8],
  ["sixteen with 15 each", times(16, 15), 0],
  ["ten with 8 each", times(10, 8), 0],
  ["one in all 12, with 14 others", [12, ...times(14, 6)], 0],
  ["one in all 14, with 10 others", [14, 10, 10, 10, 10, 10, 10, 10, 10, 9, 9], 4],
  ["200 with 20 each", times(200, 20), 0],
])("%s have no more repeats than they must", (_, counts, least) => {
  expect([1, 2, 3].map((seed) => repeatsIn(draw(counts, seed)))).toEqual(times(3, least));
});

test("nobody's place in the list changes their odds of playing, of a seat, of an opponent or of the bye", () => {
  const SEEDS = 3000;
  /** Every count must be within four standard deviations of an even share. */
  function expectEven(outcomeOf, kinds) {
    const seen = new Map();
    for (const outcome of Array.from({ length: SEEDS }, (_, seed) => outcomeOf(seed)))
      seen.set(outcome, (seen.get(outcome) ?? 0) + 1);
    expect(seen.size).toBe(kinds);
    const deviation = Math.sqrt((SEEDS / kinds) * (1 - 1 / kinds));
    for (const count of seen.values()) expect(Math.abs(count - SEEDS / kinds)).toBeLessThan(4 * deviation);
  }
  const opponentOf = (bracket, id) => bracket[bracket.indexOf(id) ^ 1];
  expectEven((seed) => seatsOf(draw(times(9, 1), seed), times(9, 1)).indexOf(0), 9);
  expectEven((seed) => draw(times(8, 1), seed)[0].indexOf("0"), 8);
  expectEven(
    (seed) =>
      opponentOf(
        draw(times(12, 2), seed).find((bracket) => bracket.includes("0")),
        "0",
      ),
    11,
  );
  expectEven((seed) => opponentOf(draw(times(7, 1), seed, "fee")[0], null), 7);
  expectEven(
    (seed) =>
      drawOf(potOf({ kind: "mystery-doubles" }), entriesOf({ ...times(5, 1) }), seeded(seed))
        .find((pair) => pair.includes("0"))
        ?.find((id) => id !== "0"),
    5,
  );
});
