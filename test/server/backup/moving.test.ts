import { createReadStream, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { checkBackup, replaceTables } from "../../../src/server/restore/tables.js";
import { readMigrations } from "../../../src/server/platform/database/migrations.js";
import { bodyOf } from "../../support/client.js";
import { pindeck } from "../../support/command.js";
import { embeddedPlace, postgresPlace, postgresUrl, scratchFolder } from "../../support/databases.js";
import { describeWith } from "../../support/programs.js";
import { startTestServer, useServer } from "../../support/server.js";
import { download, playANight, readAll } from "./league-night.js";

const busy = useServer();
let night, views, backup: Buffer, file: string;

beforeAll(async () => {
  night = await playANight(busy.api);
  views = await readAll(busy.api, night.paths);
  backup = await download(busy.api);
  file = join(scratchFolder(), "night.backup.gz");
  writeFileSync(file, backup);
});

async function serverOn(place?) {
  const server = await startTestServer(place);
  onTestFinished(() => server.stop());
  return server;
}

const upload = (api, bytes: Buffer) => api.post("/restore").type("application/gzip").send(bytes);
const edited = (change: (text: string) => string) => gzipSync(change(gunzipSync(backup).toString()));

async function expectTheNightGoesOn({ api }) {
  expect(await readAll(api, night.paths)).toEqual(views);
  const { sheet } = await api.bowl(7, 2);
  expect(sheet.lines[0].games[0].frames.slice(0, 2).map(({ total }) => total)).toEqual([18, null]);
  expect((await api.bowl(1, 10)).sheet.matchId).not.toBeNull();
}

test("a backup restored at the desk gives the same views, and whoever restored it keeps their key", async () => {
  const { api } = await serverOn();
  const { id, key } = bodyOf(await api.post("/keys", { name: "New desk", role: "admin" }));
  await upload(api.as(key), backup).expect(200);
  await api.as(key).delete(`/keys/${id}`).expect(200);
  await expectTheNightGoesOn({ api });
});

describeWith("a Postgres server (set TEST_DATABASE_URL)", postgresUrl)("with the commands", () => {
  test("a night in mid-game moves to Postgres and back to the embedded database", async () => {
    const [postgres, embedded] = [await postgresPlace(), embeddedPlace()];
    const env = { DATABASE_URL: postgres.databaseUrl };
    const second = join(scratchFolder(), "again.backup.gz");
    expect(pindeck(["restore", file], { env })).toMatchObject({ status: 0 });
    const server = await startTestServer(postgres);
    onTestFinished(() => server.stop().then(postgres.remove));
    expect(pindeck(["backup", second], { env })).toMatchObject({ status: 0 });
    await expectTheNightGoesOn(server);

    expect(pindeck(["restore", second, "--data", embedded.data])).toMatchObject({ status: 0 });
    await expectTheNightGoesOn(await serverOn(embedded));
  }, 120_000);
});

test("the commands name a missing file and a missing folder", () => {
  const data = join(scratchFolder(), "nothing");
  expect(pindeck(["restore", `${file}x`, "--data", data])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/no such file/),
  });
  expect(pindeck(["backup", file, "--data", data]).stderr).toMatch(/no Pindeck data/);
  expect(readFileSync(file)).toEqual(backup);
});

test("a backup taken while balls are bowled has each sheet with exactly its own history", async () => {
  const { api } = await serverOn();
  await api.open(1, ["Ada", "Ben", "Cy"], { games: 3 });
  const bowling = api.bowl(1, ...Array(120).fill(4));
  const backups = [await download(api), await download(api), await download(api)];
  await bowling;
  for (const taken of backups) {
    const pages = gunzipSync(taken)
      .toString()
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    const rowsOf = (name: string) => pages.filter(({ table }) => table === name).flatMap(({ rows }) => rows);
    const balls = rowsOf("Game").flatMap(({ card }) => card.frames.flat());
    expect(rowsOf("Change").length).toBe(rowsOf("Sheet")[0].version);
    expect(balls.length).toBe(rowsOf("Sheet")[0].version - 1);
  }
});

describe("a restore is refused, and changes nothing", () => {
  const empty = useServer();
  beforeAll(() => empty.api.post("/bowlers", { name: "Still Here" }).expect(201));

  test.each<[string, () => Buffer, string]>([
    ["for a file cut short", () => backup.subarray(0, -20), "damaged_backup"],
    ["for one changed byte", () => Buffer.from(backup).fill(backup[900] ^ 1, 900, 901), "damaged_backup"],
    ["for another kind of file", () => Buffer.from("team,bowler\n"), "damaged_backup"],
    ["for an empty file", () => Buffer.alloc(0), "damaged_backup"],
    ["for a lost page", () => edited((text) => text.replace(/^.*"table":"Change".*\n/m, "")), "damaged_backup"],
    [
      "for a row that points nowhere",
      () => edited((text) => text.replace(/"sheetId": "\w/, '"sheetId": "-')),
      "damaged_backup",
    ],
    ["for a newer format", () => edited((text) => text.replace('"version":1', '"version":2')), "newer_backup"],
    [
      "for newer tables",
      () => edited((text) => text.replace('"migrations":[', '"migrations":["2099_x",')),
      "newer_backup",
    ],
  ])("%s", async (_, bytes, code) => {
    expect((await upload(empty.api, bytes()).expect(422)).body.error.code).toBe(code);
    expect(await empty.house.db.bowler.findMany()).toMatchObject([{ name: "Still Here" }]);
  });

  test("on a database that holds games", async () => {
    expect((await upload(busy.api, backup).expect(422)).body.error.code).toBe("database_in_use");
    expect(await readAll(busy.api, night.paths)).toEqual(views);
  });
});

test("an older backup goes through the later migrations, and other programs' tables are left alone", async () => {
  const { database } = (await serverOn()).house;
  const script = `ALTER TABLE "Bowler" ADD "initial" TEXT; UPDATE "Bowler" SET "initial" = left(name, 1)`;
  const later = [...readMigrations(), { name: "99990101000000_initials", script }];
  const source = () => createReadStream(file);
  const header = await checkBackup(source, later);
  await database.withSql(async (sql) => {
    await sql.script(`CREATE TABLE snack_bar AS SELECT 'chips' AS item`);
    await replaceTables(sql, source, header, later);
    expect(await sql.query(`SELECT initial FROM "Bowler" WHERE name = 'Ada Wren'`)).toEqual([{ initial: "A" }]);
    expect(await sql.query("SELECT item FROM snack_bar")).toEqual([{ item: "chips" }]);
  });
});

test("only an admin may take a backup", async () => {
  const { api } = await serverOn();
  const { key } = bodyOf(await api.post("/keys", { name: "Lane 1", role: "lane", lanes: [1] }));
  await api.as(null).get("/backup").expect(401);
  await api.as(key).get("/backup").expect(403);
});
