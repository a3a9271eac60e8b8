import { forecaster } from "../../src/chance/bowler.js";
import { chanceOfOdds, PINS, type Model } from "../../src/chance/model.js";
import { emptyFrames } from "../../src/scoring/game.js";
import type { RealGame } from "./games.js";

const ROUNDS = 300;
const DOUBTS = Array.from({ length: 16 }, (_, index) => 10 + index);

/** Whether a ball did at least so well. Its odds are the sum of some terms, plus a slope times skill. */
interface Trial {
  terms: number[];
  skill: number;
  passed: boolean;
}

const range = (count: number): number[] => Array.from({ length: count }, (_, index) => index);
const rounded = (figure: number): number => Number(figure.toFixed(3));
const mean = (figures: number[]): number => figures.reduce((sum, figure) => sum + figure) / figures.length;

/** Logistic regression. All figures take a part of Newton's step at once, since whole steps would overshoot together. */
function regress(trials: Trial[], count: number): { terms: number[]; slope: number } {
  const figures = new Float64Array(count + 1);
  for (let round = 0; round < ROUNDS; round++) {
    // A slight pull towards 0 keeps a term finite when all its trials passed.
    const pull = figures.map((figure) => -0.01 * figure);
    const weight = figures.map(() => 0.01);
    for (const { terms, skill, passed } of trials) {
      const chance = chanceOfOdds(terms.reduce((sum, term) => sum + figures[term]!, figures[count]! * skill));
      const [miss, variance] = [Number(passed) - chance, chance * (1 - chance)];
      for (const term of terms) {
        pull[term]! += miss;
        weight[term]! += variance;
      }
      pull[count]! += miss * skill;
      weight[count]! += variance * skill ** 2;
    }
    figures.forEach((figure, index) => (figures[index] = figure + pull[index]! / weight[index]! / 2));
  }
  return { terms: [...figures.subarray(0, count)].map(rounded), slope: rounded(figures[count]!) };
}

/** Few balls stand behind the rarer terms, which come out of order by luck. Each is held to those before it. */
const falling = (terms: number[]): number[] => terms.map((_, index) => Math.min(...terms.slice(0, index + 1)));
const rising = (terms: number[]): number[] => terms.map((_, index) => Math.max(...terms.slice(0, index + 1)));

function fitBalls(games: RealGame[]): Omit<Model, "form"> {
  const [firsts, seconds]: [Trial[], Trial[]] = [[], []];
  for (const { average, frames } of games) {
    const skill = (average - 150) / 50;
    for (const [first, second] of frames as [number, number][]) {
      firsts.push(...range(PINS).map((term) => ({ terms: [term], skill, passed: first > term })));
      const facing = PINS - first;
      const atMost = (left: number): Trial => ({
        terms: [left, PINS + facing - 1],
        skill,
        passed: facing - second <= left,
      });
      seconds.push(...range(facing).map(atMost));
    }
  }
  const [first, second] = [regress(firsts, PINS), regress(seconds, 2 * PINS)];
  return {
    first: { atLeast: falling(first.terms), bySkill: first.slope },
    second: {
      atMost: rising(second.terms.slice(0, PINS)),
      facing: falling(second.terms.slice(PINS)),
      bySkill: second.slope,
    },
  };
}

/** The least-squares line from averages to totals. */
function fitWorth(games: RealGame[]): { base: number; share: number } {
  const average = mean(games.map((game) => game.average));
  const total = mean(games.map((game) => game.total));
  const together = mean(games.map((game) => (game.average - average) * (game.total - total)));
  const share = together / mean(games.map((game) => (game.average - average) ** 2));
  return { base: rounded(total - share * average), share: rounded(share) };
}

export function fit(games: RealGame[]): Model {
  const model = { ...fitBalls(games), form: { ...fitWorth(games), doubt: 0 } };
  const forecast = forecaster(model);
  const blank = emptyFrames().map(() => []);
  function likelihood(doubt: number): number {
    const logs = games.map(({ average, total }) => {
      const { from, chances } = forecast(blank, average, doubt);
      return Math.log(chances[total - from] ?? 1e-9);
    });
    return mean(logs);
  }
  const likelihoods = DOUBTS.map(likelihood);
  return { ...model, form: { ...model.form, doubt: DOUBTS[likelihoods.indexOf(Math.max(...likelihoods))]! } };
}
