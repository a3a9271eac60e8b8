// Dividing money so that no cent is made or lost.
import { groupBy, sum } from "./lists.js";

export const centsIn = (amounts: { cents: number }[]): number => sum(amounts.map(({ cents }) => cents));

/** Each numerator over `denominator`, in whole cents. The odd ones go by largest remainder, and then in order. */
export function byLargestRemainder(numerators: number[], denominator: number): number[] {
  const shares = numerators.map((numerator) => Math.floor(numerator / denominator));
  const remainders = numerators.map((numerator, index) => ({ index, left: numerator % denominator }));
  const odd = Math.floor(sum(remainders.map(({ left }) => left)) / denominator);
  remainders.sort((a, b) => b.left - a.left);
  for (const { index } of remainders.slice(0, odd)) shares[index]! += 1;
  return shares;
}

/** In proportion to whole-number weights, of which one at least is above 0. */
export function shareOut(cents: number, weights: number[]): number[] {
  const numerators = weights.map((weight) => cents * weight);
  return byLargestRemainder(numerators, sum(weights));
}

export const shareEvenly = (cents: number, ways: number): number[] => shareOut(cents, new Array<number>(ways).fill(1));

export interface PlaceShare<Finisher> {
  finisher: Finisher;
  cents: number;
  /** How many share the place, and the money of all the places that they cover. */
  level: number;
  pool: number;
}

/** Those who share a place add up the places that they cover, and share that. Odd cents go in the order given. */
export function sharePlaces<Finisher extends { place: number }>(
  prizes: number[],
  finishers: Finisher[],
): PlaceShare<Finisher>[] {
  const byPlace = [...groupBy(finishers, ({ place }) => place)].sort(([a], [b]) => a - b);
  let taken = 0;
  return byPlace.flatMap(([, level]) => {
    const pool = sum(prizes.slice(taken, taken + level.length));
    taken += level.length;
    const shares = shareEvenly(pool, level.length);
    return level.map((finisher, index) => ({ finisher, cents: shares[index]!, level: level.length, pool }));
  });
}

export const roundings = ["cents", "up", "down"] as const;

export type Rounding = (typeof roundings)[number];

/** `unit` is how many cents make a whole dollar, pound or euro. */
export function rounded(cents: number, rounding: Rounding, unit: number): number {
  if (rounding === "cents") return cents;
  const round = rounding === "up" ? Math.ceil : Math.floor;
  return round(cents / unit) * unit;
}
