// Each file in stored/ was written by a release, and must open for ever. Never change one: for a new release, add
// another with scripts/store-release.ts.
import { execFileSync } from "node:child_process";
import { createReadStream, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { brotliDecompressSync, gunzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { migrationsOf, readBackup } from "../../../src/server/backup/format.js";
import { checkBackup, replaceTables } from "../../../src/server/restore/tables.js";
import { Prisma } from "../../../src/server/platform/database/generated/client.js";
import { migrate, readMigrations } from "../../../src/server/platform/database/migrations.js";
import { openPostgres } from "../../../src/server/platform/database/postgres.js";
import { bodyOf } from "../../support/client.js";
import { postgresPlace, scratchFolder } from "../../support/databases.js";
import { startTestServer } from "../../support/server.js";
import { bowlOn, expectFreshStandings } from "../leagues/leagues.js";
import { readAll } from "./league-night.js";
import { lastBall } from "./untidy-season.js";

const stored = (name: string) => new URL(`stored/${name}`, import.meta.url);
const releasesWith = (ending: string) =>
  readdirSync(stored("")).flatMap((name) => (name.endsWith(ending) ? name.slice(0, -ending.length) : []));

const viewsOf = (release) => JSON.parse(gunzipSync(readFileSync(stored(`${release}.views.json.gz`))).toString());

/** A later release may add fields to a view, but may not change or drop one. */
async function expectAsItWas({ api }, release) {
  const views = viewsOf(release);
  expect(await readAll(api, Object.keys(views))).toMatchObject(views);
  expect((await api.bowl(7, 2)).sheet.lines[0].games[0].total).toBe(28);
  expect((await api.bowl(1, 10)).sheet.matchId).not.toBeNull();
}

test.each(releasesWith(".backup.gz"))(
  "a backup from %s has its sheets, histories and standings, and play goes on",
  async (release) => {
    const server = await startTestServer();
    onTestFinished(server.stop);
    const backup = readFileSync(stored(`${release}.backup.gz`));
    await server.api.post("/restore").type("application/gzip").send(backup).expect(200);
    await expectAsItWas(server, release);
    for (const { id } of viewsOf(release)["/tournaments"] ?? []) await expectSquadToGoOn(server.api, id);
  },
);

async function expectSquadToGoOn(api, tournamentId) {
  const lanes = bodyOf(await api.get("/lanes"));
  const { sheet } = lanes.find(({ sheet }) => sheet?.tournament?.id === tournamentId);
  await bowlOn(
    api,
    sheet.id,
    ({ legal }) => legal.at(-1),
    ({ game }) => game > 1,
  );
  const standings = `/tournaments/${tournamentId}/events/${sheet.tournament.eventId}/standings`;
  // Five frames of nine, and then strikes.
  expect(bodyOf(await api.get(standings)).entries[0]).toMatchObject({ name: "Ada", total: 45 + 150 });
}

test("the newest stored backup has rows in every table", async () => {
  const backups = [];
  for (const release of releasesWith(".backup.gz")) {
    const filled = new Set();
    const source = () => createReadStream(stored(`${release}.backup.gz`));
    backups.push({ filled, ...(await readBackup(source, ({ table }) => filled.add(table))) });
  }
  const { filled } = backups.sort((a, b) => a.createdAt.localeCompare(b.createdAt)).at(-1);
  const empty = Object.keys(Prisma.ModelName).filter((table) => !filled.has(table));
  expect(empty, "Fill them in every-table.ts, and run scripts/store-release.ts").toEqual([]);
});

function folderOf(release) {
  const data = scratchFolder();
  const input = brotliDecompressSync(readFileSync(stored(`${release}.folder.tar.br`)));
  execFileSync("tar", ["-xf", "-", "-C", data], { input });
  return { data, remove() {} };
}

/** A Postgres database with the release's own tables and rows, and none of the later migrations. */
async function postgresOf(release) {
  const place = await postgresPlace();
  const source = () => createReadStream(stored(`${release}.backup.gz`));
  const header = await checkBackup(source);
  const database = await openPostgres(place.databaseUrl);
  await database.withSql(async (sql) => {
    await migrate(sql, migrationsOf(header));
    await replaceTables(sql, source, header, migrationsOf(header));
  });
  await database.close();
  return place;
}

test.each(releasesWith(".folder.tar.br"))(
  "a database as %s left it is backed up and opens in place, and its night goes on",
  async (release) => {
    const { remove, ...place } = process.env.TEST_ON === "postgres" ? await postgresOf(release) : folderOf(release);
    const server = await startTestServer(place);
    onTestFinished(() => server.stop().then(remove));
    const { reason, name } = bodyOf(await server.api.get("/backups")).at(-1);
    const { migrations } = await checkBackup(() => createReadStream(join(place.data, "backups", name)));
    expect([reason, migrations.length < readMigrations().length]).toEqual(["upgrade", true]);
    await lastBall(server.api).expect(200);
    await expectAsItWas(server, release);

    const lanes = bodyOf(await server.api.get("/lanes"));
    const { sheet } = lanes.find(({ sheet }) => sheet?.match?.league === "Untidy" && sheet.last.length > 0);
    await bowlOn(server.api, sheet.id, ({ legal }) => legal.at(-1));
    expect(bodyOf(await server.api.get(`/matches/${sheet.matchId}`)).status).toBe("finished");
    await expectFreshStandings(server, sheet.match.leagueId);
  },
);
