import fc from "fast-check";
import { expect, test } from "vitest";
import { mayMatch, nearlyMatches, outlineOf } from "../../../src/server/import/read/near.js";

test("the quick look passes over no name that nearly matches", () => {
  const word = fc.stringMatching(/^[a-z]{1,9}$/);
  const slip = fc.tuple(fc.nat(18), fc.nat(1), fc.stringMatching(/^[a-z ]?$/));
  fc.assert(
    fc.property(word, word, fc.array(slip, { maxLength: 2 }), (given, family, slips) => {
      const key = `${given} ${family}`;
      const mistyped = slips.reduce((text, [at, lost, put]) => text.slice(0, at) + put + text.slice(at + lost), key);
      const others = [mistyped, `${family} ${given}`, `${given[0]} ${family}`, `${given} ${family[0]}`, `${key} jr`];
      for (const other of others.filter((one) => nearlyMatches(key, one))) {
        expect(mayMatch(outlineOf(key), outlineOf(other))).toBe(true);
      }
    }),
    { numRuns: 2000 },
  );
});
