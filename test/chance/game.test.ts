import { expect, test } from "vitest";
import { forecaster } from "../../src/chance/bowler.js";
import { sumOfBest } from "../../src/chance/best-scores.js";
import { FITTED } from "../../src/chance/fitted.js";
import { gameFinisher } from "../../src/chance/game.js";
import { ballChances } from "../../src/chance/model.js";
import { momentsOf } from "../../src/chance/spread.js";
import { seeded } from "../../src/cli/demo/pinfall.js";
import { disciplines } from "../../src/scoring/discipline.js";
import { judgeGame, scoreGame } from "../../src/scoring/game.js";

const blank = Array(10).fill([]);
const chances = ballChances(FITTED, 170);

/** `"10 7,3 . c"`: a dot is a blank frame, and `c` one that is credited. */
const countsOf = (text) =>
  text.split(" ").map((frame) => (frame === "c" ? null : frame === "." ? [] : frame.split(",").map(Number)));

/** Bowls every way to the end, and leaves the rules to the scorer. */
function byTheScorer(frames, credit, chance = 1, totals = new Map()) {
  const judged = judgeGame(disciplines.tenpin, frames, credit);
  const index = judged.findIndex(({ next }) => next);
  if (index < 0) {
    const { total } = scoreGame(disciplines.tenpin, frames, credit);
    return totals.set(total, (totals.get(total) ?? 0) + chance);
  }
  const { attempt, rack } = judged[index].next;
  (attempt === 1 ? chances.first : chances.second[rack.value]).forEach((ofCount, pins) =>
    byTheScorer(frames.with(index, [...frames[index], { pins }]), credit, chance * ofCount, totals),
  );
  return totals;
}

test.each([
  ["the tenth, after a double", "9,0 9,0 9,0 9,0 9,0 9,0 9,0 10 10 ."],
  ["a spare to try, and the tenth", "10 10 10 10 10 10 10 10 7 ."],
  ["the fill balls", "5,5 5,5 5,5 5,5 5,5 5,5 5,5 5,5 10 10,4"],
  ["a frame that is owed between strikes", "10 10 . 10 8,2 7,1 0,10 10 3,3 6"],
  ["a bonus that passes over credited frames", "c c 10 10 c . 9,1 c 8 c"],
])("every way to finish %s scores as the scorer has it", (_, text) => {
  const counts = countsOf(text);
  const credit = { frames: counts.flatMap((balls, index) => (balls ? [] : index + 1)), score: 0 };
  const frames = counts.map((balls) => (balls ?? []).map((pins) => ({ pins })));
  const spread = gameFinisher(chances)(counts);
  for (const [total, chance] of byTheScorer(frames, credit)) {
    expect(spread.chances[total - spread.from] ?? 0).toBeCloseTo(chance, 7);
  }
});

test.each([30, 120, 200, 270])("a bowler whose true average is %i averages that", (level) => {
  expect(momentsOf(gameFinisher(ballChances(FITTED, level))(blank)).mean).toBeCloseTo(level, 2);
});

test("an average is only an estimate: it is drawn to the middle, and its doubt widens a game", () => {
  const game = (average, doubt) => momentsOf(forecaster(FITTED)(blank, average, doubt));
  expect(game(230, 14).mean).toBeLessThan(228);
  expect(game(90, 14).mean).toBeGreaterThan(92);
  expect(game(170, 20).variance - game(170, 10).variance).toBeGreaterThan(250);
});

test.each([2, 3, 4, 5, 6, 7, 8])("the best scores of %i bowlers are as many random games have them", (size) => {
  const spread = gameFinisher(chances)(blank);
  const entrants = Array.from({ length: size }, (_, place) => ({ spread, handicap: 5 * place }));
  const random = seeded(size);
  function draw() {
    let left = random() * 0.999999;
    return spread.from + spread.chances.findIndex((chance) => (left -= chance) < 0);
  }
  const totals = Array.from({ length: 6000 }, () => {
    const scores = entrants.map(({ handicap }) => draw() + handicap).sort((a, b) => b - a);
    return scores.slice(0, -1).reduce((sum, score) => sum + score);
  }).sort((a, b) => a - b);
  const best = sumOfBest(entrants, size - 1);
  for (const share of [0.1, 0.3, 0.5, 0.7, 0.9]) {
    const below = best.chances.subarray(0, totals[share * totals.length] - best.from + 1);
    expect(Math.abs(below.reduce((sum, chance) => sum + chance) - share)).toBeLessThan(0.03);
  }
});
