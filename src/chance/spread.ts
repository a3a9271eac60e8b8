/** The chance of each whole number of pins, from `from` up. A spread is never changed, so sums can be remembered. */
export interface Spread {
  from: number;
  chances: Float64Array;
}

export interface Moments {
  mean: number;
  variance: number;
}

/** Chances below this are cut from both ends, which keeps sums quick. Certainty is never read from a spread. */
const NEGLIGIBLE = 1e-9;

export const NO_PINS: Spread = { from: 0, chances: Float64Array.of(1) };

export const shifted = ({ from, chances }: Spread, pins: number): Spread => ({ from: from + pins, chances });

function trimmed(from: number, chances: Float64Array): Spread {
  let start = 0;
  let end = chances.length;
  while (chances[start]! < NEGLIGIBLE) start++;
  while (chances[end - 1]! < NEGLIGIBLE) end--;
  return { from: from + start, chances: chances.subarray(start, end) };
}

/** One of several spreads, each with its chance. */
export function mixed(ways: { chance: number; spread: Spread }[]): Spread {
  if (ways.length === 1) return ways[0]!.spread;
  const from = Math.min(...ways.map(({ spread }) => spread.from));
  const to = Math.max(...ways.map(({ spread }) => spread.from + spread.chances.length));
  const all = new Float64Array(to - from);
  for (const { chance, spread } of ways) addInto(all, spread.from - from, spread.chances, chance);
  return trimmed(from, all);
}

function addInto(all: Float64Array, start: number, chances: Float64Array, weight: number): void {
  for (let index = 0; index < chances.length; index++) all[start + index]! += weight * chances[index]!;
}

function remembered<Value>(workOut: (spread: Spread) => Value): (spread: Spread) => Value {
  const values = new WeakMap<Spread, Value>();
  return (spread) => {
    if (!values.has(spread)) values.set(spread, workOut(spread));
    return values.get(spread)!;
  };
}

const adderTo = remembered((a) =>
  remembered((b) => {
    const sum = new Float64Array(a.chances.length + b.chances.length - 1);
    for (let index = 0; index < a.chances.length; index++) addInto(sum, index, b.chances, a.chances[index]!);
    return trimmed(a.from + b.from, sum);
  }),
);

/** Of scores that do not depend on each other. Added by halves, so that a ball leaves most sums as they were. */
export function sumOfSpreads(spreads: Spread[]): Spread {
  if (spreads.length < 2) return spreads[0] ?? NO_PINS;
  const half = spreads.length >> 1;
  const [a, b] = [sumOfSpreads(spreads.slice(0, half)), sumOfSpreads(spreads.slice(half))];
  if (a === NO_PINS) return b;
  return b === NO_PINS ? a : adderTo(a)(b);
}

export const negated = remembered((spread): Spread => {
  const { from, chances } = spread;
  return spread === NO_PINS ? spread : { from: 1 - from - chances.length, chances: chances.toReversed() };
});

/** Each score times a `factor` from 0 to 1, to the nearest pin. */
export function scaled(spread: Spread, factor: number): Spread {
  if (spread === NO_PINS) return spread;
  const scale = (index: number): number => Math.round((spread.from + index) * factor);
  const from = scale(0);
  const chances = new Float64Array(scale(spread.chances.length - 1) - from + 1);
  spread.chances.forEach((chance, index) => (chances[scale(index) - from]! += chance));
  return { from, chances };
}

/** The mean of some figure that follows from the pins. */
export function meanOf({ from, chances }: Spread, figure: (pins: number) => number): number {
  let mean = 0;
  for (let index = 0; index < chances.length; index++) mean += chances[index]! * figure(from + index);
  return mean;
}

export const momentsOf = remembered((spread): Moments => {
  const mean = meanOf(spread, (pins) => pins);
  return { mean, variance: meanOf(spread, (pins) => (pins - mean) ** 2) };
});
