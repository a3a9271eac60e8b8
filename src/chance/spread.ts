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

/** Most of what a ball costs is here. Taking four of `a` on each pass over `b` spares most of the writes. */
function convolve(a: Float64Array, b: Float64Array): Float64Array {
  const sum = new Float64Array(a.length + b.length + 6);
  for (let start = 0; start < a.length; start += 4) {
    const a0 = a[start]!;
    const a1 = start + 1 < a.length ? a[start + 1]! : 0;
    const a2 = start + 2 < a.length ? a[start + 2]! : 0;
    const a3 = start + 3 < a.length ? a[start + 3]! : 0;
    let b1 = 0;
    let b2 = 0;
    let b3 = 0;
    for (let index = 0; index < b.length + 3; index++) {
      const b0 = index < b.length ? b[index]! : 0;
      sum[start + index]! += a0 * b0 + a1 * b1 + a2 * b2 + a3 * b3;
      b3 = b2;
      b2 = b1;
      b1 = b0;
    }
  }
  return sum;
}

const adderTo = remembered((a) => remembered((b) => trimmed(a.from + b.from, convolve(a.chances, b.chances))));

/** Of scores that do not depend on each other. Added by halves, so that a ball leaves most sums as they were. */
export function sumOfSpreads(spreads: Spread[]): Spread {
  if (spreads.length < 2) return spreads[0] ?? NO_PINS;
  const half = spreads.length >> 1;
  const [a, b] = [sumOfSpreads(spreads.slice(0, half)), sumOfSpreads(spreads.slice(half))];
  if (a === NO_PINS) return b;
  return b === NO_PINS ? a : adderTo(a)(b);
}

/** Each score put through `rising`. A fraction is shared between the two nearest scores, which keeps the mean. */
export function mapped(spread: Spread, rising: (pins: number) => number): Spread {
  const from = Math.floor(rising(spread.from));
  const chances = new Float64Array(Math.ceil(rising(spread.from + spread.chances.length)) - from + 2);
  for (let index = 0; index < spread.chances.length; index++) {
    const exact = Math.max(0, rising(spread.from + index) - from);
    const below = Math.floor(exact);
    chances[below]! += spread.chances[index]! * (below + 1 - exact);
    chances[below + 1]! += spread.chances[index]! * (exact - below);
  }
  return trimmed(from, chances);
}

/** Back from steps of so many pins to single pins. */
function stretched({ from, chances }: Spread, step: number): Spread {
  const fine = new Float64Array((chances.length + 1) * step);
  for (let index = 0; index < chances.length; index++) {
    for (let off = 1 - step; off < step; off++) {
      fine[(index + 1) * step + off]! += (chances[index]! * (step - Math.abs(off))) / step ** 2;
    }
  }
  return trimmed((from - 1) * step, fine);
}

/** Remembers a spread's answer for each step. */
function byStep(workOut: (spread: Spread, step: number) => Spread): (spread: Spread, step: number) => Spread {
  const answers = remembered((): Spread[] => []);
  return (spread, step) =>
    spread === NO_PINS || step === 1 ? spread : (answers(spread)[step] ??= workOut(spread, step));
}

export const inSteps = byStep((spread, step) => mapped(spread, (pins) => pins / step));
export const inPins = byStep(stretched);

/** The first score less the second. */
export const gapBetween = (a: Spread, b: Spread): Spread =>
  trimmed(a.from - (b.from + b.chances.length - 1), convolve(a.chances, b.chances.toReversed()));

/** The chance that `a` with a `start` is more than `b`. A tie counts half. */
export function chanceAbove(a: Spread, start: number, b: Spread): number {
  let chance = 0;
  let below = 0;
  let next = 0;
  for (let index = 0; index < a.chances.length; index++) {
    const level = a.from + index + start - b.from;
    while (next < level && next < b.chances.length) below += b.chances[next++]!;
    const tie = next === level && next < b.chances.length ? b.chances[next]! : 0;
    chance += a.chances[index]! * (below + tie / 2);
  }
  return chance;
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
