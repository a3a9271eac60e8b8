// Seats the entries in brackets, with as few repeats of a first-round pairing as a search can find.
import { sum } from "../../competition/lists.js";
import { BRACKET_SIZE } from "../pot.js";
import { below, type Lot } from "./lot.js";

/** A second meeting costs this much, and each later one a little more, so that forced repeats are spread about. */
const REPEAT = 1000;
/** Swaps that are tried with no gain before the search ends. */
const PATIENCE = 60_000;
const MOST_SWAPS = 400_000;
/** In as many tries as there are seats, how many may add a repeat. That gets the search out of a corner. */
const UPHILL = 0.3;
const MIXES_A_SEAT = 4;

const bracketOf = (seat: number): number => Math.floor(seat / BRACKET_SIZE);

/** Seats 0 and 1 meet, and so do 2 and 3. */
const opposite = (seat: number): number => (seat % 2 === 0 ? seat + 1 : seat - 1);

class Seating {
  readonly seats: number[];
  cost = 0;
  repeats = 0;
  readonly #players: number;
  readonly #meetings: Uint16Array;

  /** Each player's entries go to one bracket after another, so nobody is in one twice. */
  constructor(counts: number[], brackets: number) {
    this.#players = counts.length;
    this.#meetings = new Uint16Array(counts.length ** 2);
    const entries = counts.flatMap((count, player) => new Array<number>(count).fill(player));
    this.seats = entries.map((_, seat) => entries[(seat % BRACKET_SIZE) * brackets + bracketOf(seat)]!);
    for (let seat = 0; seat < entries.length; seat += 2) this.#count(seat, 1);
  }

  isRepeat(seat: number): boolean {
    return this.#meetings[this.#pairAt(seat)]! > 1;
  }

  maySwap(a: number, b: number): boolean {
    if (bracketOf(a) === bracketOf(b)) return a !== b && opposite(a) !== b;
    return !this.#isIn(this.seats[a]!, bracketOf(b)) && !this.#isIn(this.seats[b]!, bracketOf(a));
  }

  swap(a: number, b: number): void {
    this.#count(a, -1);
    this.#count(b, -1);
    [this.seats[a], this.seats[b]] = [this.seats[b]!, this.seats[a]!];
    this.#count(a, 1);
    this.#count(b, 1);
  }

  #isIn(player: number, bracket: number): boolean {
    for (let seat = bracket * BRACKET_SIZE; seat < (bracket + 1) * BRACKET_SIZE; seat++) {
      if (this.seats[seat] === player) return true;
    }
    return false;
  }

  #pairAt(seat: number): number {
    const [one, other] = [this.seats[seat]!, this.seats[opposite(seat)]!];
    return Math.min(one, other) * this.#players + Math.max(one, other);
  }

  #count(seat: number, change: 1 | -1): void {
    const pair = this.#pairAt(seat);
    const others = this.#meetings[pair]! - (change === 1 ? 0 : 1);
    this.#meetings[pair]! += change;
    if (others === 0) return;
    this.repeats += change;
    this.cost += change * (REPEAT + others);
  }
}

/** `counts` has each player's entries, which fill the brackets exactly. It answers with the player in each seat. */
export function seatEntries(counts: number[], lot: Lot): number[] {
  const size = sum(counts);
  const seating = new Seating(counts, size / BRACKET_SIZE);
  for (let mixes = 0; mixes < MIXES_A_SEAT * size; mixes++) {
    const [a, b] = [below(size, lot), below(size, lot)];
    if (seating.maySwap(a, b)) seating.swap(a, b);
  }

  let best = { seats: [...seating.seats], cost: seating.cost, at: 0 };
  for (let tries = 0; seating.repeats > 0 && tries < Math.min(MOST_SWAPS, best.at + PATIENCE); tries++) {
    let a = below(size, lot);
    // Half of the tries start from a repeat. The others stir the rest, to make room for it.
    while (tries % 2 === 0 && !seating.isRepeat(a)) a = (a + 1) % size;
    const b = lot() < 0.5 ? bracketOf(a) * BRACKET_SIZE + below(BRACKET_SIZE, lot) : below(size, lot);
    if (!seating.maySwap(a, b)) continue;
    const { cost, repeats } = seating;
    seating.swap(a, b);
    const isKept = seating.cost <= cost || (seating.repeats <= repeats + 1 && lot() * size < UPHILL);
    if (!isKept) seating.swap(a, b);
    else if (seating.cost < best.cost) best = { seats: [...seating.seats], cost: seating.cost, at: tries };
  }
  return best.seats;
}
