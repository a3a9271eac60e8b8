import { expect, test } from "vitest";
import { disciplines } from "../../src/scoring/discipline.js";
import { emptyFrames, judgeGame } from "../../src/scoring/game.js";
import { readGame } from "../../src/scoring/notation.js";
import { rackStatistics } from "../../src/scoring/statistics.js";

const ofFrames = (discipline, frames) => rackStatistics(discipline, [judgeGame(discipline, frames)]);
const of = (text, name = "tenpin") => ofFrames(disciplines[name], readGame(disciplines[name], text));
const rate = (made, chances) => ({ made, chances });

test("a game is counted by rack", () => {
  expect(of("X X X 72 8/ F9 X 7/ 9- XX8")).toMatchObject({
    strikes: rate(6, 12),
    spares: rate(2, 5),
    singlePins: rate(0, 1),
    firstBallAverage: 8.25,
    cleanGames: 0,
  });
});

test("a perfect game is 100%, and clean", () => {
  expect(of("X".repeat(12))).toMatchObject({ strikes: rate(12, 12), spares: rate(0, 0), cleanGames: 1 });
});

test("the balls after a tenth-frame strike count", () => {
  expect(of(`${"0 ".repeat(18)} 10 7 3`)).toMatchObject({ strikes: rate(1, 11), spares: rate(1, 10) });
});

test("the tenth is clean once it starts with a mark", () => {
  expect(of("XXXXXXXXX X72").cleanGames).toBe(1);
});

test("free strikes count for nothing, and a no-tap strike keeps its pinfall", () => {
  expect(of("0 ".repeat(14), "369").strikes).toEqual(rate(0, 7));
  expect(of("9 ".repeat(12), "notap9")).toMatchObject({ strikes: rate(12, 12), firstBallAverage: 9 });
});

test("the leaves most often left and missed", () => {
  const frame = (...leaves) => leaves.map((standing) => ({ standing }));
  const frames = Object.assign(emptyFrames(), [
    frame([10], []),
    frame([10], []),
    frame([10], [10]),
    frame([7, 10], [7]),
    frame([7, 10], [7]),
  ]);
  const { mostLeft, mostMissed, splits, singlePins } = ofFrames(disciplines.tenpin, frames);
  expect(mostLeft[0]).toEqual({ pins: [10], split: false, left: 3, missed: 1 });
  expect(mostMissed[0]).toEqual({ pins: [7, 10], split: true, left: 2, missed: 2 });
  expect([splits, singlePins]).toEqual([rate(0, 2), rate(2, 3)]);
});
