import fc from "fast-check";
import { expect, test } from "vitest";
import { NearIndex } from "../../../src/server/import/read/near-index.js";
import { nearlyMatches } from "../../../src/server/import/read/near.js";

function indexOf(keys: string[]): NearIndex<{ key: string }> {
  const index = new NearIndex();
  for (const key of keys) index.add({ key });
  return index;
}

test("the index passes over no name that nearly matches, and keeps their order", () => {
  const word = fc.stringMatching(/^[a-z]{1,9}[12]?$/);
  const slip = fc.tuple(fc.nat(18), fc.nat(1), fc.stringMatching(/^[a-z ]?$/));
  fc.assert(
    fc.property(word, word, fc.array(slip, { maxLength: 2 }), (given, family, slips) => {
      const key = `${given} ${family}`;
      const mistyped = slips.reduce((text, [at, lost, put]) => text.slice(0, at) + put + text.slice(at + lost), key);
      const shortened = [`${given[0]} ${family}`, `${given} ${family[0]}`, given];
      const keys = [key, mistyped, `${family} ${given}`, ...shortened, `${key} jr`, `${key} the third`];
      const index = indexOf(keys);
      for (const sought of keys) {
        const isNear = (other: string): boolean => other === sought || nearlyMatches(sought, other);
        const found = index.near(sought).map((item) => item.key);
        expect(found.filter(isNear)).toEqual(keys.filter(isNear));
      }
    }),
    { numRuns: 400 },
  );
});

test("a name is not held against all who share its given name", () => {
  const index = indexOf(Array.from({ length: 1000 }, (_, number) => `ada wren${number}`));
  expect(index.near("ada wrem7")).toEqual([{ key: "ada wren7" }]);
});
