// Installs Pindeck as a stranger would, from a packed file and from git, and uses it from another folder.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { chromiumPath, freePort, service } from "../test/support/services.js";

const scratch = mkdtempSync(join(tmpdir(), "pindeck-install-"));
const run = (cwd: string, program: string, ...args: string[]): string =>
  execFileSync(program, args, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] }).trim();

function checkLibrary(project: string): void {
  const program = `import { BowlingGame } from "pindeck";
    const game = new BowlingGame("candlepin");
    for (const pins of [10, 1, 2, 3]) game.roll(pins);
    const total: number = game.score();
    // @ts-expect-error The types know the disciplines.
    () => new BowlingGame("skittles");
    console.log(total);`;
  writeFileSync(join(project, "use.mts"), program);
  run(project, resolve("node_modules/.bin/tsc"), "--strict", "--module", "nodenext", "use.mts");
  assert.equal(run(project, process.execPath, "use.mjs"), "19");
}

/** Runs a command that serves, and gives `use` a monitor on lane 1. */
async function withMonitor(command: string, args: string[], cwd: string, use: (seen) => Promise<void>): Promise<void> {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const server = service(command, [...args, "--host", "127.0.0.1", "--port", `${port}`], { cwd, ready: /#key=/ });
  const browser = await chromium.launch({ executablePath: chromiumPath });
  try {
    await server.start();
    const page = await browser.newPage();
    await page.goto(`${url}/monitor/1`);
    await use({ page, url, key: /#key=(\S+)/.exec(server.output)![1] });
  } finally {
    await browser.close();
    await server.stop("SIGTERM");
  }
}

async function bowlAGame({ page, url, key }): Promise<void> {
  const post = async (path: string, body: object): Promise<void> => {
    const init = { method: "POST", headers: { Authorization: `Bearer ${key}` }, body: JSON.stringify(body) };
    assert.equal((await fetch(`${url}/api/v1${path}`, init)).status, 201);
  };
  await post("/sheets", { lanes: [1], bowlers: [{ name: "Ada" }] });
  for (let ball = 0; ball < 21; ball++) await post("/lanes/1/rolls", { pins: 5 });
  await page.getByText("150", { exact: true }).first().waitFor();
}

async function check(name: string, source: string): Promise<void> {
  const [project, elsewhere] = [join(scratch, name), join(scratch, `${name}-elsewhere`)];
  for (const folder of [project, elsewhere]) mkdirSync(folder);
  writeFileSync(join(project, "package.json"), "{}");
  run(project, "npm", "install", "--loglevel=error", source);
  const command = join(project, "node_modules/.bin/pindeck");

  checkLibrary(project);
  assert.equal(run(elsewhere, command, "score", "X", "7/", "9-"), "48");
  await withMonitor(command, ["demo"], elsewhere, ({ page }) =>
    page.getByText("/", { exact: true }).first().waitFor({ timeout: 90_000 }),
  );
  assert.deepEqual(readdirSync(elsewhere), []);
  await withMonitor(command, ["serve"], elsewhere, bowlAGame);
  assert.ok(existsSync(join(elsewhere, "pindeck-data/postgres")));
  console.log(`${name}: the import with its types, score, demo and a game on a monitor all work`);
}

try {
  // The packed file holds the build that is there already. The install from git makes its own.
  const packed = run(".", "npm", "pack", "--ignore-scripts", "--loglevel=error", "--pack-destination", scratch)
    .split("\n")
    .at(-1)!;
  await check("packed", join(scratch, packed));
  await check("git", `git+${pathToFileURL(resolve("."))}#${run(".", "git", "rev-parse", "HEAD")}`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
