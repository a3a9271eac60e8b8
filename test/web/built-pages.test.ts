import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { PAGES } from "../../src/server/platform/http/pages.js";

const read = (path) => readFileSync(new URL(`../../dist/web/${path}`, import.meta.url), "utf8");
const filesOf = (page, extension) =>
  [...read(`${page}/index.html`).matchAll(/"\/(assets\/[^"]+)"/g)]
    .map(([, path]) => path)
    .filter((path) => path.endsWith(extension));

// Paper has a look of its own.
const THEMED = Object.keys(PAGES).filter((page) => page !== "print");

test.each(THEMED)("/%s loads the theme before the styles that overrule it", (page) => {
  const style = read(filesOf(page, ".css")[0]);
  // The theme opens with its fonts.
  expect(style.slice(0, 10)).toBe("@font-face");
  expect(style).toContain("--maple:");
});

test.each(["follow", "monitor", "console"])("/%s waits for one script and one stylesheet", (page) => {
  expect([filesOf(page, ".js").length, filesOf(page, ".css").length]).toEqual([1, 1]);
});
