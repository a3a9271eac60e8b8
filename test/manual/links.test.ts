import { existsSync } from "node:fs";
import { join } from "node:path";
import { marked } from "marked";
import { expect, test } from "vitest";
import { docsEndingIn, headingsOf, leavesProject, PROJECT, targetOf, tokensOf } from "../../scripts/manual/markdown.js";
import { SECTIONS, sectionFor } from "../../src/web/desk/help/sections.js";

const PAGES = ["README.md", ...docsEndingIn(".md")];

function linksOf(page) {
  const links = [];
  marked.walkTokens(tokensOf(page), ({ type, href, raw }) => {
    if (type === "link" || type === "image") links.push(href);
    if (type === "html") links.push(...[...raw.matchAll(/(?:src|href)="([^"]+)"/g)].map(([, link]) => link));
  });
  return links.filter((link) => !leavesProject(link));
}

function resolves({ file, id }) {
  if (!existsSync(join(PROJECT, file))) return false;
  return id === undefined || headingsOf(file).some((heading) => heading.id === id);
}

test.each(PAGES)("every link, anchor and picture in %s leads somewhere", (page) => {
  expect(linksOf(page).filter((link) => !resolves(targetOf(page, link)))).toEqual([]);
});

test("the README leads to every page, and every picture is shown", () => {
  const filesLinkedFrom = (page) => linksOf(page).map((link) => targetOf(page, link).file);
  expect(filesLinkedFrom("README.md")).toEqual(expect.arrayContaining(docsEndingIn(".md")));
  expect(PAGES.flatMap(filesLinkedFrom)).toEqual(expect.arrayContaining(docsEndingIn(".png")));
});

test("every section that Help leads to exists", () => {
  const missing = Object.values(SECTIONS).filter((section) => {
    const [guide, id] = section.split("#");
    return !resolves({ file: `docs/guides/${guide}.md`, id });
  });
  expect(missing).toEqual([]);
});

test.each([
  [undefined, "desk/keys", "counter#sign-in"],
  ["admin", "desk", "counter#run-the-lanes"],
  ["admin", "desk/nowhere", "counter#run-the-lanes"],
  ["admin", "desk/leagues", "secretary#set-up-the-league"],
  ["admin", "desk/leagues/ID", "secretary#run-a-league-night"],
  ["admin", "desk/tournaments/ID/standings", "director#make-the-cut"],
  ["counter", "desk/keys", "counter#run-the-lanes"],
  ["secretary", "desk", "secretary#run-a-league-night"],
  ["secretary", "desk/leagues/ID/pots/sell", "treasurer#sell-brackets-and-pots"],
  ["treasurer", "desk", "treasurer#collect-the-envelopes"],
  ["treasurer", "desk/leagues/ID/money/ledger", "treasurer#enter-other-money"],
  ["director", "desk", "director#take-entries"],
])("with the role %s, Help on /%s leads to %s", (role, path, section) => {
  expect(sectionFor(path.split("/"), role)).toBe(section);
});
