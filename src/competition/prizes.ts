// Dividing money so that no cent is made or lost.
import { sum } from "./lists.js";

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
  const places = [...new Set(finishers.map(({ place }) => place))].sort((a, b) => a - b);
  let taken = 0;
  return places.flatMap((place) => {
    const level = finishers.filter((finisher) => finisher.place === place);
    const pool = sum(prizes.slice(taken, taken + level.length));
    taken += level.length;
    const shares = shareOut(
      pool,
      level.map(() => 1),
    );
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
