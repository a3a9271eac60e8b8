import { expect, test } from "vitest";
import { PAGES } from "../../src/server/platform/http/pages.js";
import { assetsOf } from "../support/built.js";

// Paper has a look of its own.
const THEMED = Object.keys(PAGES).filter((page) => page !== "print");

test.each(THEMED)("/%s loads the theme before the styles that overrule it", (page) => {
  const [style] = assetsOf(page, ".css");
  // The theme opens with its fonts.
  expect(style.slice(0, 10)).toBe("@font-face");
  expect(style).toContain("--maple:");
});

test.each(["follow", "monitor", "console"])("/%s waits for one script and one stylesheet", (page) => {
  expect([assetsOf(page, ".js").length, assetsOf(page, ".css").length]).toEqual([1, 1]);
});
