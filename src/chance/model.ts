// How likely each ball of tenpin is, for a bowler of some skill.
import { FRAMES } from "../scoring/discipline.js";

export const PINS = 10;

/**
 * Odds are logarithms, and rise in a straight line with skill. Each list is in order, and that is why a better ball
 * never leaves a worse outlook.
 */
export interface Model {
  /** At a full rack, the odds of felling at least 1, 2, … 10 pins. */
  first: { atLeast: number[]; bySkill: number };
  /** At a spare, the odds of leaving at most 0, 1, … 9 pins, plus a term for facing 1, 2, … 10. */
  second: { atMost: number[]; facing: number[]; bySkill: number };
  /** What a bowler is really worth tonight: `base + share × average`, give or take `doubt`. */
  form: { base: number; share: number; doubt: number };
}

export interface BallChances {
  /** By the pins felled. */
  first: number[];
  /** By the pins faced, and then the pins felled. */
  second: number[][];
}

export const chanceOfOdds = (odds: number): number => 1 / (1 + Math.exp(-odds));

/** From the chances of felling at least 1, 2, … pins, to those of felling exactly 0, 1, …. */
const exactCounts = (atLeast: number[]): number[] =>
  [1, ...atLeast].map((chance, pins) => chance - (atLeast[pins] ?? 0));

function ballChancesAt({ first, second }: Model, skill: number): BallChances {
  function atSpare(facing: number): number[] {
    const ease = (second.facing[facing - 1] ?? 0) + second.bySkill * skill;
    const leavingAtMost = second.atMost.slice(0, facing).map((odds) => chanceOfOdds(odds + ease));
    return exactCounts(leavingAtMost.reverse());
  }
  return {
    first: exactCounts(first.atLeast.map((odds) => chanceOfOdds(odds + first.bySkill * skill))),
    second: Array.from({ length: PINS + 1 }, (_, facing) => atSpare(facing)),
  };
}

const meanCount = (chances: number[]): number => chances.reduce((sum, chance, pins) => sum + chance * pins, 0);

/** With its bonus, every frame is worth the same on the whole. */
function meanGame({ first, second }: BallChances): number {
  const strike = first[PINS]!;
  const firstBall = meanCount(first);
  let spare = 0;
  let secondBall = 0;
  for (let pins = 0; pins < PINS; pins++) {
    spare += first[pins]! * second[PINS - pins]!.at(-1)!;
    secondBall += first[pins]! * meanCount(second[PINS - pins]!);
  }
  const twoBalls = firstBall + secondBall + strike * firstBall;
  return FRAMES * (firstBall + secondBall + spare * firstBall + strike * twoBalls);
}

/** For a bowler whose true average is `level`. */
export function ballChances(model: Model, level: number): BallChances {
  let [low, high] = [-20, 20];
  while (high - low > 1e-6) {
    const middle = (low + high) / 2;
    if (meanGame(ballChancesAt(model, middle)) < level) low = middle;
    else high = middle;
  }
  return ballChancesAt(model, low);
}
