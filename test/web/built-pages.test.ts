import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { PAGES } from "../../src/server/platform/http/pages.js";

const read = (path) => readFileSync(new URL(`../../dist/web/${path}`, import.meta.url), "utf8");

// Paper has a look of its own.
const THEMED = Object.keys(PAGES).filter((page) => page !== "print");

test.each(THEMED)("/%s loads the theme before the styles that overrule it", (page) => {
  const [, first] = /<link rel="stylesheet"[^>]*href="\/([^"]+)"/.exec(read(`${page}/index.html`));
  expect(read(first).includes("--maple:"), first).toBe(true);
});
