import { expect, test } from "vitest";
import { percentText } from "../../src/web/bowler/percent.js";

test.each([
  [2, 3, "67%"],
  [1, 3, "33%"],
  [299, 300, "99%"],
  [300, 300, "100%"],
  [1, 300, "1%"],
  [0, 300, "0%"],
])("%i of %i is %s", (made, chances, text) => {
  expect(percentText(made, chances)).toBe(text);
});
