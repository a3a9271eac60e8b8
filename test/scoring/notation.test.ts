import { expect, test } from "vitest";
import { disciplines } from "../../src/scoring/discipline.js";
import { scoreGame } from "../../src/scoring/game.js";
import { readGame } from "../../src/scoring/notation.js";

const total = (text, name = "tenpin") => scoreGame(disciplines[name], readGame(disciplines[name], text)).total;

test.each([
  "10 7 3 9 0 F 6",
  "10,7,3,9,0,f,6",
  "10\r\n7\r\n3\r\n\r\n9\r\n0\r\nF\r\n6\r\n",
  "10;7;3;9;0;F;6",
  '"10","7","3","9","0","F","6"',
  ",10,,7,3,9,0,F,6,,",
  "１０ ７ ３ ９ ０ Ｆ ６",
  "10.0\t7\t3\t9\t0\tF\t6",
  "X 7/ 9- F6",
  "x7/9-f6",
  "X 7 / 9 - F 6",
  "X|7/|9-|F6",
  "| X | 7 3 | 9 0 | F 6 |",
])("%j is 54", (text) => expect(total(text)).toBe(54));

test.each([
  ["X|X|X|X|X|X|X|X|X|X||XX", "tenpin", 300],
  ["X X X X X X X X X X X X", "tenpin", 300],
  ["X 11", "tenpin", 14],
  ["X -1", "tenpin", 12],
  ["11|11", "tenpin", 4],
  ["X 0 0 10", "candlepin", 20],
  ["X 13 2 A 2 -", "fivepin", 69],
  ["H 5 5|C/|R -", "fivepin", 56],
  ["--|--|X|9-", "369", 28],
  ["-- -- X -- -- X -- -- X --", "369", 30],
  ["-- -- -- -- -- -- --", "369", 30],
])("%j in %s is %i", (text, name, expected) => expect(total(text, name)).toBe(expected));

test.each([
  ["11", "tenpin", "Ball 1 (11): Only 10 pins are standing"],
  ["3 -1", "tenpin", "Ball 2 (-1): A ball fells a whole number"],
  ["7.5", "tenpin", "Ball 1 (7.5)"],
  ["X 56", "tenpin", "Ball 3 (6): Only 5 pins are standing"],
  ["X /", "tenpin", "Ball 2 (/): A spare is the second ball"],
  ["-X", "tenpin", "Ball 2 (X): A strike takes a fresh rack"],
  ["X Q", "tenpin", "Ball 2 (Q): That is not a count or a mark"],
  ["Scores\n7 2", "tenpin", "Ball 1 (SCORES): That is not a count or a mark"],
  ["7,,2", "tenpin", "Ball 2 is blank in the middle of frame 1"],
  ["33/", "candlepin", "Felling every pin here is written 4"],
  ["X 10 5", "tenpin", "Ball 2 (10): This could be one ball or two"],
  ["X 1 23", "tenpin", "23 would end one frame and start the next"],
  ["X|7|52", "tenpin", "Frame 2 needs another ball"],
  ["X||52", "tenpin", "Frame 2 is empty"],
  ["XX|52", "tenpin", "Frame 1 is over"],
  ["9- 9- X", "369", "could be a free strike or one that was bowled"],
  ["1 ".repeat(2000), "tenpin", "at most 2000 characters"],
])("%j in %s is refused", (text, name, message) => expect(() => total(text, name)).toThrow(message));

test.each(["X | 8S 1 | 7 1", "X, S81, 71", "X (8)1 71", "X ⑧1 71", "X 8s1 G8", "X 9– —8", "10 8S 1 7 1"])(
  "%j, with marks for a split or a gutter, is 36",
  (text) => expect(total(text)).toBe(36),
);

test("in five-pin a count with an F is one fouled ball, and an S is still its own leave", () => {
  // 43 + 30 + 20 + 15 less the 15 of the foul.
  expect(["13F", "F13"].map((foul) => total(`15 15 ${foul} 2 5 5 5`, "fivepin"))).toEqual([93, 93]);
  expect(() => total("X X 13F2", "fivepin")).toThrow(/13F2 could be a fouled ball's count, or two balls/);
  expect(total("S5-", "fivepin")).toBe(13);
  expect(total("8F")).toBe(8);
});
