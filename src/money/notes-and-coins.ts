import { unitOf } from "./currency.js";

/** What a bank hands over the counter, in cents. Notes that shops dislike are left out. */
const IN_USE: Record<string, number[]> = {
  USD: [10000, 5000, 2000, 1000, 500, 100, 25, 10, 5, 1],
  CAD: [10000, 5000, 2000, 1000, 500, 200, 100, 25, 10, 5],
  AUD: [10000, 5000, 2000, 1000, 500, 200, 100, 50, 20, 10, 5],
  NZD: [10000, 5000, 2000, 1000, 500, 200, 100, 50, 20, 10],
  GBP: [2000, 1000, 500, 200, 100, 50, 20, 10, 5, 2, 1],
  EUR: [5000, 2000, 1000, 500, 200, 100, 50, 20, 10, 5, 2, 1],
  JPY: [10000, 5000, 1000, 500, 100, 50, 10, 5, 1],
};

function piecesOf(currency: string): number[] {
  const usual = [100, 10, 1, 0.1, 0.01].flatMap((step) => [5, 2, 1].map((times) => times * step * unitOf(currency)));
  return IN_USE[currency] ?? usual.filter((cents) => cents >= 1).map(Math.round);
}

export interface Change {
  pieces: { cents: number; count: number }[];
  /** What no coin of the currency can pay. */
  odd: number;
}

/** The fewest notes and coins that fill each envelope by itself. */
export function notesAndCoins(envelopes: number[], currency: string): Change {
  const pieces = piecesOf(currency).map((cents) => ({ cents, count: 0 }));
  let odd = 0;
  for (let left of envelopes) {
    for (const piece of pieces) {
      piece.count += Math.floor(left / piece.cents);
      left %= piece.cents;
    }
    odd += left;
  }
  return { pieces: pieces.filter(({ count }) => count > 0), odd };
}
