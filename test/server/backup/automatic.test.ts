import { createReadStream, mkdirSync, readdirSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { bytesOf } from "../../../src/server/backup/backup.js";
import { readBackup } from "../../../src/server/backup/format.js";
import { backupsOf } from "../../../src/server/backup/keeper.js";
import { worthKeeping } from "../../../src/server/backup/retention.js";
import { takeBackupIfDue } from "../../../src/server/backup/schedule.js";
import { snapshotsOf } from "../../../src/server/backup/snapshot.js";
import { bodyOf, until } from "../../support/client.js";
import { scratchFolder } from "../../support/databases.js";
import { startTestServer } from "../../support/server.js";
import { bowlOn, leagueOf } from "../leagues/leagues.js";

const HOUR_MS = 60 * 60_000;
const DAY_MS = 24 * HOUR_MS;

async function centre(settings?) {
  const server = await startTestServer(settings);
  onTestFinished(server.stop);
  const { house, api } = server;
  return {
    ...server,
    folder: backupsOf(house).folder.path,
    /** The reasons of the backups, oldest first, once any that is due after `ahead` milliseconds has been taken. */
    async reasonsAfter(ahead = 0) {
      await takeBackupIfDue(house, Date.now() + ahead);
      await until(() => expect(backupsOf(house).isBusy).toBe(false));
      return bodyOf(await api.get("/backups"))
        .map(({ reason }) => reason)
        .reverse();
    },
  };
}

/** A zone in which it is now about noon, so that no bowling day ends during a test. */
const ZONE_AT_NOON = `Etc/GMT${new Date().getUTCHours() >= 12 ? "+" : ""}${new Date().getUTCHours() - 12}`;

async function tablesIn(source) {
  const tables = {};
  await readBackup(source, ({ table, rows }) => (tables[table] ??= []).push(...rows.map((row) => JSON.stringify(row))));
  return Object.fromEntries(Object.entries(tables).map(([table, rows]) => [table, rows.sort()]));
}

test("an empty centre takes none, and one with data takes one for each bowling day", async () => {
  const { api, reasonsAfter } = await centre();
  await api.patch("/centre", { timeZone: ZONE_AT_NOON }).expect(200);
  expect(await reasonsAfter()).toEqual([]);
  await api.open(1);
  expect(await reasonsAfter()).toEqual(["daily"]);
  expect(await reasonsAfter(14 * HOUR_MS)).toEqual(["daily"]);
  expect(await reasonsAfter(17 * HOUR_MS)).toEqual(["daily", "daily"]);
});

test("one is taken when a league night's last game has ended, and not in a pause", async () => {
  const server = await centre();
  const { api, reasonsAfter } = server;
  await api.patch("/centre", { timeZone: ZONE_AT_NOON }).expect(200);
  const league = await leagueOf(server, { Owls: { Ada: 150 }, Jays: { Bo: 150 } }, { gamesPerMatch: 2 });
  const [sheet] = await league.start(1);
  await reasonsAfter();
  const strikes = () => 10;
  await bowlOn(api, sheet.id, strikes, ({ game }) => game === 2);
  expect(await reasonsAfter(5 * 60_000)).toEqual(["daily"]);
  await bowlOn(api, sheet.id, strikes);
  expect(await reasonsAfter(60_000)).toEqual(["daily", "league-night"]);
  expect(await reasonsAfter(2 * HOUR_MS)).toEqual(["daily", "league-night"]);
});

test("a restore is followed by a backup, so that the latest is never of what was thrown away", async () => {
  const { api, reasonsAfter } = await centre();
  await api.patch("/centre", { timeZone: ZONE_AT_NOON }).expect(200);
  await api.open(1);
  await reasonsAfter();
  await api.post(`/backups/${bodyOf(await api.get("/backups"))[0].name}/restore`, {}).expect(200);
  for (let check = 0; check < 2; check++) expect(await reasonsAfter(1)).toEqual(["daily", "restore", "restored"]);
});

test("a deletion is backed up first, once, and a refused one is not", async () => {
  const server = await centre();
  const { api, folder } = server;
  const { path } = await leagueOf(server, { Owls: { Ada: 150 }, Jays: { Bo: 150 } });
  await api.patch(path, { locked: true }).expect(200);
  await api.delete(path).expect(409);
  await api.patch(path, { locked: false }).expect(200);
  for (let sent = 0; sent < 2; sent++) await api.delete(path).set("Idempotency-Key", "delete").expect(204);
  const names = readdirSync(folder).filter((name) => name.endsWith("deletion.backup.gz"));
  expect(names).toHaveLength(1);
  expect((await tablesIn(() => createReadStream(join(folder, names[0])))).League).toHaveLength(1);
});

test("a folder that cannot be written is a warning, and stops nothing but a restore over games", async () => {
  const file = join(scratchFolder(), "file");
  writeFileSync(file, "");
  const server = await centre({ backups: join(file, "backups") });
  const { api, reasonsAfter } = server;
  const { path } = await leagueOf(server, { Owls: { Ada: 150 }, Jays: { Bo: 150 } });
  expect(await reasonsAfter()).toEqual([]);
  expect(bodyOf(await api.get("/health")).find(({ subject }) => subject === "backups")).toMatchObject({
    finding: expect.stringMatching(/failed.*not a directory/),
    advice: expect.stringContaining(file),
  });
  await api.delete(path).expect(204);
  await api.open(1);
  const backup = (await api.get("/backup").responseType("blob")).body;
  await api.bowl(1, 7);
  expect((await api.post("/restore?replace=true").send(backup).expect(422)).body.error.code).toBe("backup_failed");
  expect((await api.bowl(1, 2)).sheet.version).toBe(3);
});

test("a snapshot is of its own instant, whatever is changed, deleted and vacuumed before it is read", async () => {
  const server = await centre();
  const { api, house } = server;
  const league = await leagueOf(server, { Owls: { Ada: 150 }, Jays: { Bo: 150 } }, { firstLane: 3 });
  await league.recap(1, "Owls", "Ada 200 200 200");
  await api.open(1);
  await api.bowl(1, 7);
  const snapshots = snapshotsOf(house.database);
  const expected = await snapshots((snapshot) => tablesIn(() => bytesOf(snapshot)));

  const seen = await snapshots(async (snapshot) => {
    await api.bowl(1, 2, 10, 10);
    await league.tryRecap(1, "Owls", ["Ada 90 90 90"], { query: "?dryRun=true" });
    await league.recap(1, "Owls", "Ada 100 100 100");
    await api.delete(league.path).expect(204);
    await house.database.tidyUp();
    await leagueOf(server, { Wrens: { Cy: 150 }, Larks: { Di: 150 } });
    return tablesIn(() => bytesOf(snapshot));
  });
  expect(seen).toEqual(expected);
  expect(await house.db.$queryRaw`SELECT 1 FROM pg_trigger WHERE NOT tgisinternal`).toEqual([]);
});

test("old backups and dead drafts are removed, and nobody else's files", async () => {
  const { api, folder } = await centre({ backupsBytes: 50_000 });
  mkdirSync(folder, { recursive: true });
  const old = [1, 2, 3].map((day) => `pindeck-2020-01-0${day}T04-00-00.000Z-daily.backup.gz`);
  const others = ["holiday.jpg", "pindeck-2020-01-01.backup.gz"];
  for (const name of [...old, ...others, `${old[0]}.7.part`]) {
    writeFileSync(join(folder, name), Buffer.alloc(30_000));
    utimesSync(join(folder, name), 0, 0);
  }
  const { name } = bodyOf(await api.post("/backups", {}));
  expect(readdirSync(folder).sort()).toEqual([...others, old[2], name].sort());
  await api.get(`/backups/${others[1]}`).expect(404);
  expect((await api.get(`/backups/${old[2]}`).responseType("blob").expect(200)).body).toHaveLength(30_000);
});

test("backups dated ahead of a clock that was put back are kept, and hide neither a due backup nor a failure", async () => {
  const { api, house, folder, reasonsAfter } = await centre();
  mkdirSync(folder, { recursive: true });
  const daysAway = [-9, -8, -7, -6, -5, -4, 1, 2, 3, 4, 5, 6];
  for (const days of daysAway) {
    const at = new Date(Date.now() + days * DAY_MS).toISOString().replaceAll(":", "-");
    writeFileSync(join(folder, `pindeck-${at}-daily.backup.gz`), "");
  }
  const finding = async () => bodyOf(await api.get("/health")).find(({ subject }) => subject === "backups").finding;
  expect(await finding()).toBe("This centre is empty, but there are backups of one.");
  await api.open(1);
  expect(await reasonsAfter()).toHaveLength(daysAway.length + 1);
  backupsOf(house).noteFailure(new Error("the disk is gone"));
  expect(await finding()).toContain("A backup failed: the disk is gone.");
});

describe("what is kept after two years of daily backups", () => {
  function agesKept(room, more = () => []) {
    let kept = [];
    const start = Date.parse("2026-01-01T04:00:00Z");
    for (let day = 0; day <= 730; day++) {
      for (const [index, reason] of ["daily", ...more(day)].entries()) {
        const takenAt = new Date(start + day * DAY_MS + index * 60_000).toISOString();
        const all = [{ name: takenAt, takenAt, reason, bytes: 1, age: 730 - day }, ...kept];
        const worth = worthKeeping(all, room);
        kept = all.filter((backup) => worth.has(backup));
      }
    }
    return kept.map(({ age }) => age);
  }

  test("is a week of days, a month of weeks and a year of months", () => {
    const months = [32, 62, 93, 123, 154, 185, 215, 246, 276, 307];
    expect(agesKept(Infinity)).toEqual([0, 1, 2, 3, 4, 5, 6, 10, 17, 24, ...months]);
  });

  test("is some of each where room is short, and the newest where there is none", () => {
    expect(agesKept(6)).toEqual([0, 1, 2, 3, 10, 32]);
    expect(agesKept(0)).toEqual([0]);
  });

  test("has the state from before a restore, however many backups follow it", () => {
    expect(agesKept(Infinity, (day) => (day === 710 ? ["restore"] : ["asked", "asked"]))).toContain(20);
  });
});
