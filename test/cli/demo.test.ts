import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { apiOf, bodyOf } from "../support/client.js";
import { COMMAND } from "../support/command.js";
import { scratchFolder } from "../support/databases.js";

const SLOW = { timeout: 150_000, interval: 500 };

test("the demo bowls a league night by itself, ignores the real database, and leaves nothing", async () => {
  const [cwd, TMPDIR] = [scratchFolder(), scratchFolder()];
  const env = { TMPDIR, DATABASE_URL: "not even a URL", REDIS_URL: "nor this", PINDECK_DATA: cwd };
  const demo = spawn(process.execPath, [COMMAND, "demo", "--port", "0", "--host", "127.0.0.1"], { cwd, env });
  onTestFinished(() => demo.kill("SIGKILL"));
  let printed = "";
  demo.stdout.on("data", (text) => (printed += text));
  await expect.poll(() => printed, SLOW).toContain("Ctrl-C");

  const api = apiOf(/running at (\S+)/.exec(printed)[1], /#key=(\S+)/.exec(printed)[1]);
  const get = async (path) => bodyOf(await api.get(path));
  const [league] = await get("/leagues");
  const { teams } = await get(`/leagues/${league.id}/standings?week=6`);
  expect(teams.map(({ won, lost }) => won + lost)).toEqual(Array(8).fill(24));

  const [brackets] = (await get(`/leagues/${league.id}/weeks/7/pots`)).pots;
  expect((await get(`/pots/${brackets.id}`)).brackets.length).toBeGreaterThan(5);

  // Lane 11 is the last to be brought forward, so beyond its head start the night is running at its own pace.
  await expect.poll(async () => (await get("/lanes/11")).sheet.version, SLOW).toBeGreaterThan(27);
  const { version } = (await get("/lanes/1")).sheet;
  await expect.poll(async () => (await get("/lanes/1")).sheet.version).toBeGreaterThan(version);
  await api.open(12, ["A visitor"]);

  demo.kill("SIGINT");
  expect(await once(demo, "close")).toEqual([0, null]);
  expect([readdirSync(cwd), readdirSync(TMPDIR)]).toEqual([[], []]);
}, 300_000);
