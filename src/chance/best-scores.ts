// The sum of a team's best few scores has no quick formula, so it is tried on a fixed set of imagined games.
import type { Spread } from "./spread.js";

const TRIALS = 1021;
/** Each place in the lineup goes through its scores in steps of its own, so that the places' luck is unrelated. */
const STRIDES = [1, 374, 428, 453, 240, 251, 311, 183];

export interface Entrant {
  spread: Spread;
  handicap: number;
}

const ladders = new WeakMap<Spread, Int16Array>();

/** Equally likely scores, lowest first. A better ball raises every rung, and so lowers no trial. */
function ladderOf(spread: Spread): Int16Array {
  if (ladders.has(spread)) return ladders.get(spread)!;
  const ladder = new Int16Array(TRIALS);
  let index = 0;
  let reached = spread.chances[0]!;
  for (let rung = 0; rung < TRIALS; rung++) {
    while (reached < (rung + 0.5) / TRIALS) reached += spread.chances[++index]!;
    ladder[rung] = spread.from + index;
  }
  ladders.set(spread, ladder);
  return ladder;
}

export function sumOfBest(entrants: Entrant[], count: number): Spread {
  const rungs = entrants.map(({ spread }) => ladderOf(spread));
  const scores = new Int32Array(entrants.length);
  const totals = new Int32Array(TRIALS);
  for (let trial = 0; trial < TRIALS; trial++) {
    for (let place = 0; place < scores.length; place++) {
      const rung = ((trial + place) * STRIDES[place % STRIDES.length]!) % TRIALS;
      insert(scores, place, rungs[place]![rung]! + entrants[place]!.handicap);
    }
    for (let place = 0; place < Math.min(count, scores.length); place++) totals[trial]! += scores[place]!;
  }
  const from = Math.min(...totals);
  const chances = new Float64Array(Math.max(...totals) - from + 1);
  for (const total of totals) chances[total - from]! += 1 / TRIALS;
  return { from, chances };
}

/** Among the first `length` scores, which are highest first. A call to `sort` for each trial costs several times more. */
function insert(scores: Int32Array, length: number, score: number): void {
  let place = length;
  for (; place > 0 && scores[place - 1]! < score; place--) scores[place] = scores[place - 1]!;
  scores[place] = score;
}
