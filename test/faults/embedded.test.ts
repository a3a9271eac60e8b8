import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { openDatabase } from "../../src/server/platform/database/open.js";
import { times } from "../support/balls.js";
import { bodyOf, displayOf, until } from "../support/client.js";
import { pindeck, spawnServer } from "../support/command.js";
import { embeddedPlace, scratchFolder } from "../support/databases.js";
import { describeWith } from "../support/programs.js";
import { freePort } from "../support/services.js";

const total = ({ sheet }) => sheet.lines[0].games[0].total;

test("after kill -9 every acknowledged ball is there, and a repeat of the last does not score twice", async () => {
  const place = embeddedPlace();
  const first = await spawnServer(place);
  await first.api.open(1);
  await first.api.bowl(1, 10, 7, 3);
  const lastBall = ({ api }) => api.post("/lanes/1/rolls", { pins: 9 }).set("Idempotency-Key", "last");
  const acknowledged = (await lastBall(first).expect(201)).body;
  await first.kill();

  const second = await spawnServer(place);
  expect((await lastBall(second).expect(200)).body).toEqual(acknowledged);
  expect(total(await second.api.bowl(1, 0))).toBe(48);
});

describe("the disk", () => {
  /** A server whose calls to the disk are noted in a file, and fail once `breakOn` has named one. */
  async function serverOnWatchedDisk() {
    const [place, folder] = [embeddedPlace(), scratchFolder()];
    const [calls, broken, preload] = ["calls", "broken", "preload.mjs"].map((name) => join(folder, name));
    for (const file of [calls, broken]) writeFileSync(file, "");
    writeFileSync(
      preload,
      `import fs from "node:fs";
      for (const [call, code] of [["fsyncSync", "EIO"], ["writeSync", "ENOSPC"]]) {
        const real = fs[call];
        fs[call] = (descriptor, ...rest) => {
          if (descriptor > 2 && fs.readFileSync(${JSON.stringify(broken)}, "utf8") === call) throw Object.assign(new Error(code), { code });
          if (call === "fsyncSync") fs.appendFileSync(${JSON.stringify(calls)}, ".");
          return real(descriptor, ...rest);
        };
      }`,
    );
    const server = await spawnServer(place, { env: { NODE_OPTIONS: `--import ${pathToFileURL(preload)}` } });
    await server.api.open(1);
    return { place, server, syncs: () => readFileSync(calls).length, breakOn: (call) => writeFileSync(broken, call) };
  }

  test("is synced before each ball is acknowledged", async () => {
    const { server, syncs } = await serverOnWatchedDisk();
    for (const pins of times(10, 4)) {
      const before = syncs();
      await server.api.bowl(1, pins);
      expect(syncs()).toBeGreaterThan(before);
    }
  });

  test.each(["fsyncSync", "writeSync"])(
    "stops the server when %s fails, with nothing acknowledged or broadcast",
    async (call) => {
      const { place, server, breakOn } = await serverOnWatchedDisk();
      await server.api.bowl(1, 7);
      const display = displayOf(server.url, { reconnection: false });
      await display.watch("lane:1");
      breakOn(call);
      await expect(server.api.post("/lanes/1/rolls", { pins: 2 })).rejects.toThrow(/hang up|ECONNRESET/);
      expect(await server.exited).toBe(1);
      expect(server.output.stderr).toContain("could not write to its data folder");
      await until(() => expect(display.socket.connected).toBe(false));
      expect(display.heard.roll).toEqual([]);

      const { sheet } = bodyOf(await (await spawnServer(place)).api.get("/lanes/1"));
      expect(sheet.lines[0].games[0].frames[0].balls[0].pins).toBe(7);
    },
  );
});

describe("a start that cannot work gets one plain sentence", () => {
  function expectRefusal(args, env, message) {
    const { status, stdout, stderr } = pindeck(["serve", "--host", "127.0.0.1", ...args], { env });
    expect({ status, stdout, lines: stderr.trim().split("\n") }).toEqual({
      status: 1,
      stdout: "",
      lines: [expect.stringContaining(message)],
    });
  }

  test("a busy port, and a locked folder even when its owner is stalled", async () => {
    const place = embeddedPlace();
    const owner = await spawnServer(place);
    expectRefusal(["--port", `${owner.port}`, "--data", embeddedPlace().data], {}, `Port ${owner.port} is in use`);
    owner.child.kill("SIGSTOP");
    expectRefusal(["--port", "0", "--data", place.data], {}, "is in use by another Pindeck");
    owner.child.kill("SIGCONT");
    await owner.api.open(1);
  });

  test("an unreachable database, without its password", async () => {
    const DATABASE_URL = `postgresql://pindeck:hush@127.0.0.1:${await freePort()}/pindeck`;
    expectRefusal(["--port", "0"], { DATABASE_URL }, "Cannot reach the database in DATABASE_URL: connect ECONNREFUSED");
  });

  test("a database from a newer version", async () => {
    const { data } = embeddedPlace();
    const database = await openDatabase({ data });
    await database.prisma.$executeRaw`
      INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at) VALUES ('', '', '29990101_future', now())`;
    await database.close();
    expectRefusal(["--port", "0", "--data", data], {}, "from a newer version of Pindeck");
  });

  test("a data folder that is a file", () => {
    const file = join(scratchFolder(), "file");
    writeFileSync(file, "");
    expectRefusal(["--port", "0", "--data", file], {}, "as the data folder");
  });
});

test("the first start prints a sign-in link, and whoever has the machine can get another", async () => {
  const place = embeddedPlace();
  const env = { PINDECK_ADMIN_KEY: "", PINDECK_LOG: "debug" };
  const server = await spawnServer(place, { env });
  const keyIn = (text) => new RegExp(`${server.url}/#key=(\\S+)`).exec(text)[1];
  const keys = [keyIn(server.output.stdout), keyIn(pindeck(["link", "--data", place.data]).stdout)];
  for (const key of keys) await server.api.as(key).post(`/bowlers?key=${key}`, {}).expect(400);
  expect(await server.kill("SIGTERM")).toBe(0);

  const log = server.output.stderr
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line).msg);
  expect(log).toEqual(["started", "request refused", "request refused", "stopped"]);
  expect(keys.filter((key) => server.output.stderr.includes(key))).toEqual([]);
  const again = await spawnServer(place, { env });
  expect(again.output.stdout).not.toContain("#key=");
  for (const key of keys) await again.api.as(key).post("/bowlers", { name: "Ada" }).expect(201);
});

describeWith("ss", spawnSync("ss", ["-V"]).status === 0)("the embedded database", () => {
  test("opens no port", async () => {
    const { child, port } = await spawnServer(embeddedPlace());
    const listening = spawnSync("ss", ["-Hlnp"], { encoding: "utf8" }).stdout.split("\n");
    expect(listening.filter((line) => line.includes(`pid=${child.pid},`))).toEqual([
      expect.stringContaining(`:${port} `),
    ]);
  });
});
