import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { Game } from "../../src/protocol/sheets/game.js";
import { COMMAND, pindeck } from "../support/command.js";

const score = (args, input) => pindeck(["score", ...args], { input });

test("it prints the total alone, from arguments or standard input", () => {
  expect(score(["10", "3", "4"])).toMatchObject({ status: 0, stdout: "24\n", stderr: "" });
  expect(score(["-7", "-/", "x"]).stdout).toBe("37\n");
  expect(score(["--discipline", "Candlepin"], "\ufeff5\r\n5\r\n1\r\n2\r\n3\r\n").stdout).toBe("17\n");
  expect(score([], "").stdout).toBe("0\n");
});

test("two gutters are a frame, wherever they stand", () => {
  expect(score(["--", "X", "--", "9-", "--", "--discipline", "tenpin", "--json"]).stdout).toContain(
    '"total":19,"max":169',
  );
});

test("--json prints a Game", () => {
  expect(Game.parse(JSON.parse(score(["--json", "X 7/"]).stdout))).toMatchObject({ total: 30, complete: false });
});

test("--each answers every line, and goes on after a bad one", () => {
  const { status, stdout, stderr } = score(["--each", "--json"], "10 3 4\n5 6\n1 1\n");
  expect(
    stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  ).toMatchObject([{ total: 24 }, { error: { code: "too_many_pins" } }, { total: 2 }]);
  expect([status, stderr]).toEqual([1, "Line 2: Ball 2 (6): Only 5 pins are standing, so 6 cannot fall.\n"]);
});

test.each([
  [["-1"], "Ball 1 (-1)"],
  [["--complete", "X"], "frame 2 needs another ball"],
  [["--discipline", "skittles", "1"], 'There is no discipline "skittles"'],
  [["--jsno", "1"], "There is no option --jsno"],
])("%j is refused on standard error", (args, message) => {
  expect(score(args)).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining(message) });
});

test("it loads neither the server nor the database", () => {
  const { stderr } = spawnSync(process.execPath, [COMMAND, "score", "X"], {
    env: { NODE_DEBUG: "esm" },
    encoding: "utf8",
  });
  expect(stderr).toContain("dist/scoring/game.js");
  expect(stderr).not.toMatch(/dist\/server|prisma|pglite|express/);
});
