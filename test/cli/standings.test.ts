import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { roster, scores } from "../server/files/samples.js";
import { pindeck } from "../support/command.js";
import { scratchFolder } from "../support/databases.js";

function standings(files: Record<string, string>, ...args: string[]) {
  const cwd = scratchFolder();
  for (const [name, text] of Object.entries({ "scores.csv": scores, "roster.csv": roster, ...files })) {
    writeFileSync(join(cwd, name), text);
  }
  return pindeck(["standings", "scores.csv", "--roster", "roster.csv", ...args], { cwd });
}

test("it prints tables, with its notes kept apart", () => {
  const { status, stdout, stderr } = standings({ "scores.csv": `Tuesday Pairs\n${scores}` });
  expect(status).toBe(0);
  expect(stdout).toMatch(/^Standings after week 2\n\nPlace +Team +Won +Lost/);
  expect(stdout).toMatch(/^Wrens +Ada Wren +150 +4 +614 +153 +60 +167 +459$/m);
  expect(stderr).toBe("scores.csv: Row 1: Passed over, as it is above the headings.\n");
});

test("--json follows the rules file", () => {
  const { stdout } = standings({ "rules.json": '\ufeff{"handicap": null}' }, "--rules", "rules.json", "--json");
  const { standings: table, matches } = JSON.parse(stdout);
  expect(table.teams).toHaveLength(4);
  expect(matches[0].sides[0]).toMatchObject({ team: "Wrens", totals: [357, 325, 343], points: 4 });
});

test.each([
  [{ "scores.csv": scores.replace("167", "340") }, [], /^scores\.csv: Row 2, column "game 1": 340 is above/],
  [{ "rules.json": '{"handicap": {"base": 200}}' }, ["--rules", "rules.json"], /^rules\.json: handicap: .*"base"/],
  [{ "rules.json": "{" }, ["--rules", "rules.json"], /^rules\.json: The rules are not JSON/],
  [{}, ["--rules", "none.json"], /^Cannot read none\.json: no such file or directory\.$/m],
])("a refusal names the file and the cause: %#", (files, args, cause) => {
  expect(standings(files, ...args)).toMatchObject({ status: 1, stdout: "", stderr: expect.stringMatching(cause) });
});
