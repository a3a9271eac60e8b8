import { chanceOfOdds } from "./model.js";
import {
  chanceAbove,
  gapBetween,
  inPins,
  inSteps,
  mapped,
  meanOf,
  momentsOf,
  NO_PINS,
  sumOfSpreads,
  type Spread,
} from "./spread.js";

/** A total that is still to be bowled: the games under way pin by pin, and all else as a bell curve. */
export interface Estimate {
  underWay: Spread;
  mean: number;
  variance: number;
}

export const exactly = (pins: number): Estimate => ({ underWay: NO_PINS, mean: pins, variance: 0 });

export const pinByPin = (underWay: Spread): Estimate => ({ underWay, mean: 0, variance: 0 });

/** All of it as a bell curve, which is much quicker to add and compare. */
export function roughly({ underWay, mean, variance }: Estimate): Estimate {
  const moments = momentsOf(underWay);
  return { underWay: NO_PINS, mean: mean + moments.mean, variance: variance + moments.variance };
}

/** With a `step`, pins are added that many at a time, which is quicker and blurs the sum by about as many. */
export function sumOf(estimates: Estimate[], step = 1): Estimate {
  return {
    underWay: inPins(sumOfSpreads(estimates.map(({ underWay }) => inSteps(underWay, step))), step),
    mean: estimates.reduce((sum, { mean }) => sum + mean, 0),
    variance: estimates.reduce((sum, { variance }) => sum + variance, 0),
  };
}

/** What a total is worth. A bell curve is only moved, and narrowed by `slope`. */
export function worth(
  { underWay, mean, variance }: Estimate,
  rising: (pins: number) => number,
  slope: number,
): Estimate {
  if (underWay === NO_PINS) return { underWay, mean: rising(mean), variance: variance * slope ** 2 };
  return { underWay: mapped(underWay, (pins) => rising(mean + pins)), mean: 0, variance: variance * slope ** 2 };
}

/** The area under the bell curve up to `z`, to within 0.0002. */
const bellBelow = (z: number): number => chanceOfOdds(z * (1.5976 + 0.070566 * z * z));

const STEPS_A_DEVIATION = 5;

/** A tie counts half. */
export function chanceToBeat(own: Estimate, other: Estimate): number {
  const start = own.mean - other.mean;
  const deviation = Math.sqrt(own.variance + other.variance);
  if (deviation === 0) return chanceAbove(own.underWay, start, other.underWay);
  // A wide bell curve blurs single pins anyway, so they are counted several at a time.
  const step = Math.max(1, Math.floor(deviation / STEPS_A_DEVIATION));
  const lead = gapBetween(inSteps(own.underWay, step), inSteps(other.underWay, step));
  return meanOf(lead, (steps) => bellBelow((start + steps * step) / deviation));
}

/** How many whole times `unit` can be expected to go into the total. */
export function meanOfWhole(estimate: Estimate, unit: number): number {
  const { underWay, mean, variance } = estimate;
  if (variance === 0) return meanOf(underWay, (pins) => Math.max(0, Math.floor((mean + pins) / unit)));
  const whole = roughly(estimate);
  const reach = 6 * Math.sqrt(whole.variance);
  let count = Math.max(0, Math.floor((whole.mean - reach) / unit));
  for (let next = count + 1; next * unit <= whole.mean + reach; next++) count += chanceToReach(whole, next * unit);
  return count;
}

export const chanceToReach = (own: Estimate, target: number): number => chanceToBeat(own, exactly(target - 0.5));
