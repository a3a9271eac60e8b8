import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { PROJECT } from "../../scripts/manual/markdown.js";

const read = (...path) => readFileSync(join(PROJECT, ...path), "utf8");

const pagesSource = ["src/web", "src/protocol"]
  .flatMap((folder) => readdirSync(join(PROJECT, folder), { recursive: true }).map((file) => join(folder, file)))
  .filter((file) => /\.tsx?$/.test(file))
  .map((file) => read(file).replace(/\s+/g, " "))
  .join("\n");

describe.each(readdirSync(join(PROJECT, "docs/guides")))("the guide %s", (guide) => {
  const text = read("docs/guides", guide);

  test("has in bold only words that are on a page", () => {
    // A page fills in a number, as in "Start week 1 on the lanes".
    const bold = [...text.matchAll(/\*\*(.+?)\*\*/g)].flatMap(([, words]) => words.split(/\d+/));
    expect(bold).not.toEqual([]);
    expect(bold.filter((words) => !pagesSource.includes(words))).toEqual([]);
  });

  test("has no route or rule key", () => {
    expect(text).not.toMatch(/`|\b(GET|POST|PUT|PATCH|DELETE)\b/);
  });
});
