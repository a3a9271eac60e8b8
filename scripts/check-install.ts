// Installs Pindeck as a stranger would, from a packed file and from git, and uses it from another folder.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { startMailServer } from "../test/support/carriers.js";
import { apiOf } from "../test/support/client.js";
import { chromiumPath, freePort, service } from "../test/support/services.js";
import { tryFeatures, type Installed } from "./try-features.js";

const scratch = mkdtempSync(join(tmpdir(), "pindeck-install-"));
const post = await startMailServer();
const env = { ...process.env, PINDECK_SMTP_URL: post.url, PINDECK_PUBLIC_URL: "https://example.org" };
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
async function withMonitor(
  command: string,
  args: string[],
  cwd: string,
  use: (seen: Installed) => Promise<void>,
): Promise<void> {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const server = service(command, [...args, "--host", "127.0.0.1", "--port", `${port}`], { cwd, env, ready: /#key=/ });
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

/** The last ball comes through the installed bridge. */
async function bowlAGame({ page, url, key }: Installed, command: string, cwd: string): Promise<void> {
  const api = apiOf(url, key);
  await api.open(1);
  await api.bowl(1, ...Array(20).fill(5));
  execFileSync(command, ["bridge", "--url", url, `--key=${key}`, "--lane", "1"], { cwd, input: "6 7 8 9 10\n" });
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
  assert.match(run(elsewhere, command, "bridge", "--help"), /--lane/);
  await withMonitor(command, ["demo"], elsewhere, ({ page }) =>
    page.getByText("/", { exact: true }).first().waitFor({ timeout: 90_000 }),
  );
  assert.deepEqual(readdirSync(elsewhere), []);
  await withMonitor(command, ["serve"], elsewhere, async (installed) => {
    await bowlAGame(installed, command, elsewhere);
    await tryFeatures(installed, post);
  });
  assert.ok(existsSync(join(elsewhere, "pindeck-data/postgres")));
  console.log(`${name}: the import with its types, score, demo, a game on a monitor and each feature all work`);
}

try {
  // The packed file holds the build that is there already. The install from git makes its own.
  const packed = run(".", "npm", "pack", "--ignore-scripts", "--loglevel=error", "--pack-destination", scratch)
    .split("\n")
    .at(-1)!;
  await check("packed", join(scratch, packed));
  await check("git", `git+${pathToFileURL(resolve("."))}#${run(".", "git", "rev-parse", "HEAD")}`);
} finally {
  await post.stop();
  rmSync(scratch, { recursive: true, force: true });
}
