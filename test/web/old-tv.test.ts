// The build lowers syntax for Chromium 79, but adds no missing function and rewrites no layout.
import { expect, test } from "vitest";
import { assetsOf } from "../support/built.js";

const NEWER_SCRIPT =
  /\.(at|replaceAll|replaceChildren|findLast|findLastIndex|toSorted|toReversed|toSpliced|with|hasOwn|groupBy|withResolvers|randomUUID)\(|structuredClone|WeakRef|Promise\.any|AbortSignal\.(timeout|any)/g;
const NEWER_STYLE =
  /[{;](inset|aspect-ratio|translate|scale|rotate):|:(is|where|has)\(|@(container|layer)|color-mix|\d(dvh|svh|cqw)/g;

test.each(["monitor", "lobby", "display", "tournament-tv"])(
  "/%s uses nothing that we know Chromium 79 to lack",
  (page) => {
    const [script, style] = [assetsOf(page, ".js").join("\n"), assetsOf(page, ".css").join("\n")];
    expect(script).toContain("socket.io");
    expect(style).toContain("display:flex");
    expect(script.match(NEWER_SCRIPT)).toBeNull();
    expect(style.match(NEWER_STYLE)).toBeNull();
    expect(style.split("}").filter((rule) => /display:(inline-)?flex/.test(rule) && /gap:/.test(rule))).toEqual([]);
  },
);
