// A computer that runs Windows, loses power, fills its disk and loses files.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import supertest from "supertest";
import { describe, expect, onTestFinished, test } from "vitest";
import { lockFolder } from "../../src/server/platform/database/folder-lock.js";
import { openDatabase } from "../../src/server/platform/database/open.js";
import { leagueWithFees } from "../server/money/treasury.js";
import { bodyOf, until } from "../support/client.js";
import { pindeck, spawnServer } from "../support/command.js";
import { embeddedPlace, scratchFolder } from "../support/databases.js";
import { poweredFolder, preloading } from "../support/disks/disks.js";
import { describeWith } from "../support/programs.js";
import { startTestServer } from "../support/server.js";

const totalOn = async ({ api }) => bodyOf(await api.get("/lanes/1")).sheet?.lines[0].games[0].total;

/** A stopped centre with a game of 7 on lane 1, and a backup of that. */
async function centreWithBackup(logRows = 0) {
  const { data } = embeddedPlace();
  const server = await startTestServer({ data });
  await server.api.open(1);
  await server.api.bowl(1, 7);
  await server.house.db.$executeRaw`
    INSERT INTO "Command" (id, "keyId", by, route, subject, "subjectId")
    SELECT n, '', repeat(md5(n::text), 30), '', '', '' FROM generate_series(1, ${logRows}::int) n`;
  const { id, key } = bodyOf(await server.api.post("/keys", { name: "Revoked later", role: "admin" }));
  const { name } = bodyOf(await server.api.post("/backups", {}));
  await server.api.delete(`/keys/${id}`).expect(200);
  const [{ file }] = await server.house.db.$queryRaw`SELECT pg_relation_filepath('"Game"') AS file`;
  await server.stop();
  return { data, revokedKey: key, backup: join(data, "backups", name), gamesFile: join(data, "postgres", file) };
}

async function serverOn(data) {
  const server = await startTestServer({ data });
  onTestFinished(server.stop);
  return server;
}

test("a restore by command lists the payments that it would lose", async () => {
  const { data } = embeddedPlace();
  const server = await startTestServer({ data });
  const league = await leagueWithFees(server);
  await league.pay("Ada", 2500);
  const { name } = bodyOf(await server.api.post("/backups", {}));
  await league.pay("Bo", 1200, 2, { method: "cheque", cheque: "7" });
  await server.stop();
  const restore = (...flags) => pindeck(["restore", join(data, "backups", name), "--data", data, ...flags]);
  const listed = expect.stringMatching(/enter them again:\n {2}Tuesday, week 2, Bo, \$12.00. Payment, cheque 7\n\S/);
  expect(restore()).toMatchObject({ status: 1, stderr: listed });
  expect(restore("--replace")).toMatchObject({ status: 0, stderr: listed });
});

describe("a database that has lost files", () => {
  test.each([
    ["its version file", (files) => fs.rmSync(join(files, "PG_VERSION"))],
    ["its control file", (files) => fs.rmSync(join(files, "global", "pg_control"))],
    ["all that was in it", (files) => [fs.rmSync(files, { recursive: true }), fs.mkdirSync(files)]],
    ["its whole folder", (files) => fs.rmSync(files, { recursive: true })],
  ])("is refused and left as it is without %s", async (_, lose) => {
    const { data } = embeddedPlace();
    fs.writeFileSync(join(data, "address"), "");
    lose(join(data, "postgres"));
    const listing = () => fs.readdirSync(data, { recursive: true }).filter((name) => !name.endsWith(".pid"));
    const before = listing();
    await expect(openDatabase({ data })).rejects.toThrow(/Cannot open the database.*backups.*pindeck doctor --data/);
    expect(listing()).toEqual(before);
  });

  test("is brought back by the very command that the doctor gives", async () => {
    const { data, backup } = await centreWithBackup();
    fs.rmSync(join(data, "postgres", "PG_VERSION"));
    // Later ones that it must pass over: one cut short, and one of what a restore threw away.
    const later = (reason) => join(data, "backups", `pindeck-2999-01-01T00-00-00.000Z-${reason}.backup.gz`);
    fs.writeFileSync(later("daily"), fs.readFileSync(backup).subarray(0, -30));
    fs.copyFileSync(backup, later("restore"));
    const { status, stdout } = pindeck(["doctor", "--port", "0", "--data", data]);
    expect([status, stdout]).toEqual([1, expect.stringContaining("!!  Database: Cannot open")]);
    const args = /pindeck (restore .*)/.exec(stdout)[1].replaceAll('"', "").split(" ");
    expect(args).toEqual(["restore", backup, "--replace", "--data", data]);

    expect(pindeck(["restore", backup, "--data", data]).stderr).toContain("Add --replace");
    const orphans = gunzipSync(fs.readFileSync(backup))
      .toString()
      .replace(/"sheetId": "\w/, '"sheetId": "-');
    fs.writeFileSync(later("asked"), gzipSync(orphans));
    expect(pindeck(args.with(1, later("asked"))).stderr).toContain("Nothing was changed");
    expect(fs.readdirSync(data).sort()).toEqual(["backups", "postgres"]);
    await expect(openDatabase({ data })).rejects.toThrow("Cannot open");

    expect(pindeck(args)).toMatchObject({ status: 0, stderr: expect.stringContaining("postgres.damaged-") });
    expect(await totalOn(await serverOn(data))).toBe(7);
  });
});

test("a corrupt table gives a 503 and advice everywhere, is not backed up, and is restored with its revocations", async () => {
  const { data, backup, revokedKey, gamesFile } = await centreWithBackup();
  fs.writeFileSync(gamesFile, Buffer.alloc(fs.statSync(gamesFile).size, 0x5a));
  const { api, url, stop } = await serverOn(data);
  for (const request of [
    supertest(url).get("/healthz"),
    api.get("/lanes/1"),
    api.post("/lanes/1/rolls", { pins: 1 }),
  ]) {
    expect((await request.expect(503)).body.error.message).toMatch(/damaged.*pindeck doctor/);
  }
  expect(bodyOf(await api.get("/health"))[0]).toMatchObject({ finding: expect.stringContaining("invalid page") });
  await api.post("/backups", {}).expect(409);
  expect(fs.readdirSync(join(data, "backups"))).toHaveLength(1);

  await stop();
  expect(pindeck(["restore", backup, "--replace", "--data", data]).status).toBe(0);
  const restored = await serverOn(data);
  expect(await totalOn(restored)).toBe(7);
  await restored.api.as(revokedKey).get("/keys").expect(401);
});

test("a table whose file has been emptied is damage, and is not backed up as an empty table", async () => {
  const { data, gamesFile } = await centreWithBackup();
  fs.truncateSync(gamesFile);
  const { api, url } = await serverOn(data);
  await api.post("/backups", {}).expect(409);
  await supertest(url).get("/healthz").expect(503);
});

test("the doctor finds a sound centre well, and changes nothing in an unused folder", async () => {
  const { data } = await centreWithBackup();
  const { status, stdout } = pindeck(["doctor", "--port", "0", "--data", data]);
  expect([status, stdout]).toEqual([0, expect.stringMatching(/ok {2}Database.*\nok {2}Last backup: .* 1 minute ago/)]);
  const unused = join(scratchFolder(), "unused");
  expect(pindeck(["doctor", "--port", "0", "--data", unused]).stdout).toContain("There is no Pindeck data");
  expect(fs.existsSync(unused)).toBe(false);
});

test("on a disk that is nearly full a backup fails and leaves nothing, and the lanes go on", async () => {
  const place = embeddedPlace();
  const FREE_MB_FILE = join(scratchFolder(), "free");
  fs.writeFileSync(FREE_MB_FILE, "60");
  const server = await spawnServer(place, { env: { ...preloading("small"), FREE_MB_FILE } });
  const { api } = server;
  await api.open(1);
  expect((await api.post("/backups", {}).expect(409)).body.error.message).toContain("has 60 MB free");
  expect(fs.readdirSync(join(place.data, "backups"))).toEqual([]);
  const warnings = async () =>
    bodyOf(await api.get("/health")).flatMap(({ subject, advice }) => (advice ? subject : []));
  expect(await warnings()).toEqual(["backups", "disk", "backup-disk"]);
  await api.get("/backup").expect(200);
  await api.bowl(1, 7);

  fs.writeFileSync(FREE_MB_FILE, "9000");
  await api.post("/backups", {}).expect(201);
  expect(await warnings()).toEqual(["backup-disk"]);
});

test("what a killed backup left in the database is gone at the next start", async () => {
  const { data } = embeddedPlace();
  const first = await openDatabase({ data });
  await first.withSql((sql) => sql.script(`CREATE SCHEMA pindeck_scratch_1; CREATE TEMP TABLE copy AS TABLE "Lane"`));
  await first.withSql((sql) => sql.script("CHECKPOINT"));
  const killed = scratchFolder();
  fs.cpSync(join(data, "postgres"), join(killed, "postgres"), { recursive: true });
  await first.close();

  const temporaryFiles = () => fs.readdirSync(killed, { recursive: true }).filter((name) => /\/t\d+_\d+$/.test(name));
  expect(temporaryFiles()).not.toEqual([]);
  const second = await openDatabase({ data: killed });
  onTestFinished(second.close);
  expect(temporaryFiles()).toEqual([]);
  expect(await second.prisma.$queryRaw`SELECT 1 FROM pg_namespace WHERE nspname ~ 'scratch'`).toEqual([]);
});

describeWith("Linux's /proc", process.platform === "linux")("on a simulated disk", () => {
  test("under Windows's rules it is made, bowls, backs up, restores, survives a kill and stops", async () => {
    const place = { data: join(scratchFolder(), "Bowling Data") };
    const env = preloading("windows", "hurry");
    const first = await spawnServer(place, { env });
    await first.api.open(1);
    await first.api.bowl(1, 7);
    const { name } = bodyOf(await first.api.post("/backups", {}));
    await first.api.bowl(1, 2);
    await first.api.post(`/backups/${name}/restore`, {}).expect(200); // which ends with a checkpoint
    await first.api.bowl(1, 1);
    await first.kill();

    const second = await spawnServer(place, { env });
    expect(await totalOn(second)).toBe(8);
    expect(await second.kill("SIGTERM")).toBe(0);
    expect(first.output.stderr + second.output.stderr).not.toMatch(/failed|Windows does not/);
  });

  test.each([
    [true, 8],
    [false, undefined],
  ])("a power cut after a restore, with syncing %s, leaves a total of %s", async (syncs, total) => {
    // A restored table of over 2 MB is synced itself, and is not in the log.
    const { backup } = await centreWithBackup(3000);
    const place = embeddedPlace();
    const { env, cutPower } = poweredFolder(place.data, { syncs });
    const server = await spawnServer(place, { env });
    await server.api.post("/restore").send(fs.readFileSync(backup)).expect(200);
    await server.api.bowl(1, 1);
    await server.kill();
    cutPower();
    const after = await serverOn(place.data);
    expect(await totalOn(after)).toBe(total);
    expect(await after.house.db.command.count({ where: { route: "" } })).toBe(syncs ? 3000 : 0);
  });
});

describe("after a power cut the folder's lock is taken over", () => {
  test("when the clock has come back behind", async () => {
    const folder = scratchFolder();
    const ahead = new Date(Date.now() + 10 * 60_000);
    fs.mkdirSync(join(folder, "lock"));
    fs.utimesSync(join(folder, "lock"), ahead, ahead);
    const unlock = await lockFolder(folder);
    expect(parseInt(fs.readFileSync(join(folder, "owner"), "utf8"))).toBe(process.pid);
    await unlock();
  });

  // These ask `ps`, as on macOS, or a stand-in for PowerShell.
  test.each(["linux", "darwin", "win32"])("on %s, when another program has its owner's id", async (platform) => {
    const [folder, programs] = [scratchFolder(), scratchFolder()];
    fs.writeFileSync(join(programs, "powershell"), "#!/bin/sh\necho 134110000000000000", { mode: 0o755 });
    const [realPlatform, realPath] = [process.platform, process.env.PATH];
    onTestFinished(() => {
      Object.defineProperty(process, "platform", { value: realPlatform });
      process.env.PATH = realPath;
    });
    Object.defineProperty(process, "platform", { value: platform });
    process.env.PATH = `${programs}:${realPath}`;

    const unlock = await lockFolder(folder);
    const owner = fs.readFileSync(join(folder, "owner"), "utf8");
    await unlock();
    fs.writeFileSync(join(folder, "owner"), owner);
    await expect(lockFolder(folder)).rejects.toThrow("in use");
    fs.writeFileSync(join(folder, "owner"), owner.replace(" ", " 1"));
    await (
      await lockFolder(folder)
    )();
  });
});

test.runIf(process.getuid?.() === 0)("what root's commands leave in a service's folder is the service's", () => {
  const { data } = embeddedPlace();
  execFileSync("chown", ["-R", "61234:61234", data]);
  expect(pindeck(["link", "--data", data]).status).toBe(0);
  expect(pindeck(["doctor", "--port", "0", "--data", data]).status).toBe(0);
  expect(fs.readdirSync(join(data, "tickets"))).toHaveLength(1);
  expect(execFileSync("find", [data, "-not", "-uid", "61234"], { encoding: "utf8" })).toBe("");
});

test("a server with data and no backup takes one by itself, where it is told to, for its owner alone", async () => {
  const PINDECK_BACKUPS = join(scratchFolder(), "other disk", "pindeck");
  const place = embeddedPlace();
  const { api } = await spawnServer(place, { env: { PINDECK_BACKUPS } });
  await api.open(1);
  await until(async () => expect(bodyOf(await api.get("/backups"))).toMatchObject([{ reason: "daily" }]));
  const [{ name }] = bodyOf(await api.get("/backups"));
  const modes = [PINDECK_BACKUPS, join(PINDECK_BACKUPS, name)].map((path) => fs.statSync(path).mode & 0o777);
  expect(modes).toEqual([0o700, 0o600]);
  expect(pindeck(["doctor", "--port", "0", "--data", place.data]).stdout).toContain("The last backup was taken");
});
