// The build lowers syntax for Chromium 79, but adds no missing function and rewrites no layout.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

const read = (path) => readFileSync(new URL(`../../dist/web/${path}`, import.meta.url), "utf8");

const assetsOf = (page, extension) =>
  [...read(`${page}/index.html`).matchAll(/"\/(assets\/[^"]+)"/g)]
    .map(([, path]) => path)
    .filter((path) => path.endsWith(extension))
    .map(read)
    .join("\n");

const NEWER_SCRIPT =
  /\.(at|replaceAll|replaceChildren|findLast|findLastIndex|toSorted|toReversed|toSpliced|with|hasOwn|groupBy|withResolvers|randomUUID)\(|structuredClone|WeakRef|Promise\.any|AbortSignal\.(timeout|any)/g;
const NEWER_STYLE =
  /[{;](inset|aspect-ratio|translate|scale|rotate):|:(is|where|has)\(|@(container|layer)|color-mix|\d(dvh|svh|cqw)/g;

test.each(["monitor", "lobby", "display", "tournament-tv"])(
  "/%s uses nothing that we know Chromium 79 to lack",
  (page) => {
    const [script, style] = [assetsOf(page, ".js"), assetsOf(page, ".css")];
    expect(script).toContain("socket.io");
    expect(style).toContain("display:flex");
    expect(script.match(NEWER_SCRIPT)).toBeNull();
    expect(style.match(NEWER_STYLE)).toBeNull();
    expect(style.split("}").filter((rule) => /display:(inline-)?flex/.test(rule) && /gap:/.test(rule))).toEqual([]);
  },
);
