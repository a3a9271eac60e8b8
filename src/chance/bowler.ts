// An average is only an estimate, so a bowler is a mix of the bowlers that they may really be.
import { gameFinisher, type Counts } from "./game.js";
import { ballChances, type Model } from "./model.js";
import { mixed, type Spread } from "./spread.js";

/** The true averages that are worked out: 30, 50, … 270. */
const LEVELS = Array.from({ length: 13 }, (_, index) => 30 + 20 * index);
/** Levels further off than this many times the doubt are left out. */
const REACH = 3;

/** Gives the spread of a game's total. `doubt` is in pins a game, and is at least 10. */
export type Forecaster = (counts: Counts, average: number, doubt: number) => Spread;

export function forecaster(model: Model): Forecaster {
  const finishers = new Map<number, ReturnType<typeof gameFinisher>>();
  function finish(level: number, counts: Counts): Spread {
    if (!finishers.has(level)) finishers.set(level, gameFinisher(ballChances(model, level)));
    return finishers.get(level)!(counts);
  }

  return (counts, average, doubt) => {
    const worth = Math.min(model.form.base + model.form.share * average, LEVELS.at(-1)!);
    const likeliest = Math.max(worth, LEVELS[0]!);
    const levels = LEVELS.filter((level) => Math.abs(level - likeliest) <= REACH * doubt);
    const weights = levels.map((level) => Math.exp(-(((level - likeliest) / doubt) ** 2) / 2));
    const whole = weights.reduce((sum, weight) => sum + weight);
    return mixed(levels.map((level, index) => ({ chance: weights[index]! / whole, spread: finish(level, counts) })));
  };
}
