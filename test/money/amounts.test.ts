import fc from "fast-check";
import { expect, test } from "vitest";
import { sum } from "../../src/competition/lists.js";
import { rounded, shareOut, sharePlaces } from "../../src/competition/prizes.js";
import { amountText, MAX_CENTS, readAmount } from "../../src/money/currency.js";
import { notesAndCoins } from "../../src/money/notes-and-coins.js";

test.each([
  ["25", 2500],
  ["25.5", 2550],
  ["25,50", 2550],
  [" $1,250.00 ", 125000],
  ["1.250,00 €", 125000],
  ["1 250", 125000],
  ["1,250", 125000],
  [".75", 75],
  ["-40", -4000],
  ["19.99", 1999],
  ["25.505", null],
  ["1.250", null],
  ["0,125", null],
  ["2o", null],
  ["1e3", null],
  [".", null],
  ["", null],
])("%j is %j cents", (typed, cents) => expect(readAmount(typed, "USD")).toBe(cents));

test("an amount reads back as it is written, in currencies with no decimals and with three", () => {
  const amounts = fc.integer({ min: -MAX_CENTS, max: MAX_CENTS });
  fc.assert(
    fc.property(
      amounts,
      fc.constantFrom("USD", "GBP", "JPY"),
      (cents, currency) => readAmount(amountText(cents, currency), currency) === cents,
    ),
    { seed: 1 },
  );
  expect([amountText(2500, "JPY"), amountText(-2500, "EUR"), readAmount("1.250", "KWD")]).toEqual([
    "¥2,500",
    "−€25.00",
    1250,
  ]);
});

test("shares add up, and each is within a cent of its due", () => {
  fc.assert(
    fc.property(fc.nat(MAX_CENTS), fc.array(fc.integer({ min: 1, max: 5000 }), { minLength: 1 }), (cents, weights) => {
      const shares = shareOut(cents, weights);
      expect(sum(shares)).toBe(cents);
      shares.forEach((share, at) => expect(Math.abs(share - (cents * weights[at]) / sum(weights))).toBeLessThan(1));
    }),
    { seed: 2 },
  );
  expect(shareOut(100, [1, 1, 1])).toEqual([34, 33, 33]);
  expect(shareOut(100, [1, 2, 4])).toEqual([14, 29, 57]);
});

test("a tie adds its places, and one across the last paid place shares that", () => {
  const paid = (prizes, places) =>
    sharePlaces(
      prizes,
      places.map((place) => ({ place })),
    ).map(({ cents }) => cents);
  expect(paid([500, 300, 101], [1, 2, 2, 4])).toEqual([500, 201, 200, 0]);
  expect(paid([500, 300, 100], [1, 2, 3, 3, 3])).toEqual([500, 300, 34, 33, 33]);
  expect(["cents", "up", "down"].map((way) => rounded(20250, way, 100))).toEqual([20250, 20300, 20200]);
});

test("each envelope gets its own notes and coins", () => {
  const counts = ({ pieces, odd }) => [...pieces.map(({ cents, count }) => `${count}×${cents}`), odd];
  expect(counts(notesAndCoins([1500, 1526], "USD"))).toEqual(["2×1000", "2×500", "1×25", "1×1", 0]);
  expect(counts(notesAndCoins([1527], "CAD"))).toEqual(["1×1000", "1×500", "1×25", 2]);
  expect(counts(notesAndCoins([2203], "CHF"))).toEqual(["1×2000", "1×200", "1×2", "1×1", 0]);
});
