import { describe, expect, test } from "vitest";
import { BowlingGame, isSplit } from "../../src/index.js";
import { disciplineNames, disciplines } from "../../src/scoring/discipline.js";
import { emptyFrames, scoreGame } from "../../src/scoring/game.js";
import { readGame } from "../../src/scoring/notation.js";
import { times } from "../support/balls.js";

const score = (text, name = "tenpin") => scoreGame(disciplines[name], readGame(disciplines[name], text));
const totals = (text, name) => score(text, name).frames.flatMap(({ total }) => total ?? []);
const marks = (game, frame) => game.frames[frame - 1].balls.map(({ mark }) => mark).join(" ");
const gutters = "0 ".repeat(18);

function bowled(name, ...balls) {
  const game = new BowlingGame(name);
  for (const ball of balls) game.roll(ball);
  return game.card();
}

function scoreFrames(frames, credit) {
  const all = emptyFrames().map((_, index) => (frames[index + 1] ?? []).map((pins) => ({ pins })));
  return scoreGame(disciplines.tenpin, all, credit);
}

describe("tenpin", () => {
  test("running totals", () => {
    expect(totals("X X X 72 8/ F9 X 7/ 9- XX8")).toEqual([30, 57, 76, 85, 95, 104, 124, 143, 152, 180]);
  });

  test("a frame has no total until its bonus is known, but the game has one", () => {
    expect(score("9- X 7")).toMatchObject({ total: 33, max: 259, complete: false });
    expect(totals("9- X 7")).toEqual([9]);
  });

  test("a last ball that hits nothing still ends the game", () => {
    expect(score(`${gutters} 7 3 0`)).toMatchObject({ complete: true, total: 10 });
  });

  test("a spare in the tenth takes one fill ball and no more", () => {
    expect(score(`${gutters} 6 4`).complete).toBe(false);
    expect(score(`${gutters} 6 4 8`)).toMatchObject({ complete: true, total: 18 });
    expect(() => score(`${gutters} 6 4 8 1`)).toThrow("The game is over");
  });

  test.each([
    ["9 1 10", "9 / X"],
    ["10 0 10", "X - /"],
    ["10 F 10", "X F /"],
    ["10 10 F", "X X F"],
  ])("a tenth of %s is marked %s", (balls, expected) => {
    expect(marks(score(gutters + balls), 10)).toBe(expected);
  });

  test.each([[[5]], [[...times(18, 0), 10, 5]]])("a 6 after %j is refused, and changes nothing", (balls) => {
    const game = new BowlingGame();
    for (const pins of balls) game.roll(pins);
    const before = game.card();
    expect(() => game.roll(6)).toThrow("Only 5 pins are standing, so 6 cannot fall.");
    expect(game.card()).toEqual(before);
  });

  test.each([-1, 1.5, NaN, "7", null, undefined, {}])("%j is not a ball", (pins) => {
    expect(() => new BowlingGame().roll(pins)).toThrow(expect.objectContaining({ code: "bad_count" }));
  });

  test("a strike does not take its bonus from beyond an unfinished frame", () => {
    const game = scoreFrames({ 1: [10], 2: [7], 3: [5, 2] });
    expect(game.frames[0].total).toBeNull();
    expect(game.total).toBe(17 + 7 + 7);
  });

  test("a foul on the first ball makes ten pins a spare, and its own pins never count", () => {
    expect(totals("F/ 72")).toEqual([17, 26]);
    expect(bowled("tenpin", 10, { pins: 9, foul: true }, 4).frames[0].total).toBe(14);
  });

  test("counts and leaves mix in a frame", () => {
    expect(bowled("tenpin", 7, { standing: [10] }).total).toBe(9);
    expect(() => bowled("tenpin", 8, { standing: [4, 7, 10] })).toThrow("Only 2 pins are standing");
    expect(() => bowled("tenpin", { standing: [7, 7] })).toThrow("Pin 7 is listed twice");
  });

  test("credited frames drop their fraction once, and a mark before them takes the next real balls", () => {
    expect(scoreFrames({}, { frames: [1, 2, 3], score: 147 }).total).toBe(44);
    expect(scoreFrames({ 1: [10], 3: [4, 3] }, { frames: [2], score: 150 }).frames[0].total).toBe(17);
    const leftEarly = scoreFrames({ 1: [10] }, { frames: [2, 3, 4, 5, 6, 7, 8, 9, 10], score: 150 });
    expect(leftEarly).toMatchObject({ complete: true, total: 145 });
  });
});

describe("splits", () => {
  test("459 of the 1,023 leaves are splits", () => {
    const pins = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
    const leaves = Array.from({ length: 1023 }, (_, index) => pins.filter((pin) => (index + 1) & (1 << (pin - 1))));
    expect(leaves.filter(isSplit)).toHaveLength(459);
  });

  test.each([
    [{ standing: [7, 10] }, true],
    [{ standing: [5, 6] }, true],
    [{ standing: [2, 8] }, undefined],
    [{ standing: [1, 2, 10] }, undefined],
    [{ standing: [6, 10], split: true }, undefined],
    [{ pins: 8, split: true }, true],
    [{ pins: 9, split: true }, undefined],
  ])("%j is a split: %s", (ball, split) => {
    expect(bowled("tenpin", ball).frames[0].balls[0].split).toBe(split);
  });
});

describe("the other disciplines", () => {
  test.each(disciplineNames)("an empty game of %s is 0, with its best still possible", (name) => {
    expect(score("", name)).toMatchObject({ total: 0, max: disciplines[name].best });
  });

  test("a candlepin ten-box earns nothing, and looks like no mark", () => {
    expect(totals("3 3 4 5 0 0", "candlepin")).toEqual([10, 15]);
    expect(marks(score("3 3 4", "candlepin"), 1)).toBe("3 3 4");
    expect(marks(score("0 0 10", "candlepin"), 1)).toBe("- - 10");
  });

  test("in duckpin the pins of a later foul stay down and are lost", () => {
    expect(bowled("duckpin", 4, { pins: 5, foul: true }, 1).total).toBe(5);
    expect(() => bowled("duckpin", 4, { pins: 5, foul: true }, 2)).toThrow("Only 1 pin is standing");
    expect(bowled("duckpin", 4, { pins: 6, foul: true }, 10).frames[0].total).toBe(4);
  });

  test.each([
    [[1, 2, 4, 5], "H", 5],
    [[1, 4, 5], "S", 8],
    [[4, 5], "C", 10],
    [[1, 5], "A", 11],
    [[1], "L", 13],
    [[5], "R", 13],
    [[3], "10", 10],
  ])("a five-pin leave of %j is marked %s", (standing, mark, pins) => {
    expect(bowled("fivepin", { standing }).frames[0].balls).toEqual([{ standing, mark, pins }]);
  });

  test.each([[[1]], [[14]], [[2, 4]], [[2, 3, 4]], [[11, 3]]])("five-pin refuses %j", (balls) => {
    expect(() => bowled("fivepin", ...balls)).toThrow(expect.objectContaining({ code: "impossible_count" }));
  });

  test("a five-pin foul keeps its pins and costs 15, but never below 0", () => {
    expect(bowled("fivepin", 15, { pins: 10, foul: true }, 0, 0)).toMatchObject({ total: 20, penalty: 15 });
    expect(bowled("fivepin", { pins: 5, foul: true }).total).toBe(0);
  });

  test("a no-tap strike is worth ten, keeps its pinfall, and needs a fresh rack", () => {
    expect(totals("9 9 4 4", "notap9")).toEqual([24, 42, 50]);
    expect(score("8", "notap8").frames[0].balls).toEqual([{ pins: 8, mark: "X" }]);
    expect(totals("0 9 F 9", "notap9")).toEqual([9, 18]);
  });

  test("3-6-9 strikes earn and give bonuses", () => {
    expect(score("0 ".repeat(14), "369")).toMatchObject({ total: 30, complete: true });
    expect(totals("0 0 5 5 3 4", "369")).toEqual([0, 20, 37, 44]);
  });

  test("current-frame settles each frame by itself", () => {
    expect(totals("X 7/ 9-", "current-frame")).toEqual([30, 47, 56]);
    expect(score("X".repeat(10), "current-frame")).toMatchObject({ total: 300, complete: true });
  });
});
