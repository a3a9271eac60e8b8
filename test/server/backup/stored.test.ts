// Each backup in stored/ was taken by a release, and must restore for ever. Never change one: for a new release, add
// another with STORE_BACKUP=0.2.0 npx vitest run test/server/backup/stored.test.ts
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { gunzipSync, gzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { startTestServer } from "../../support/server.js";
import { download, playANight, readAll } from "./league-night.js";

const stored = (name: string) => new URL(`stored/${name}`, import.meta.url);

if (process.env.STORE_BACKUP) {
  const { api, stop } = await startTestServer();
  const views = await readAll(api, (await playANight(api)).paths);
  writeFileSync(stored(`${process.env.STORE_BACKUP}.views.json.gz`), gzipSync(JSON.stringify(views)));
  writeFileSync(stored(`${process.env.STORE_BACKUP}.backup.gz`), await download(api));
  await stop();
}

const releases = readdirSync(stored("")).flatMap((name) => /(.*)\.backup\.gz$/.exec(name)?.[1] ?? []);

test.each(releases)("a backup from %s has its sheets, histories and standings, and play goes on", async (release) => {
  const { api, stop } = await startTestServer();
  onTestFinished(stop);
  const backup = readFileSync(stored(`${release}.backup.gz`));
  await api.post("/restore").type("application/gzip").send(backup).expect(200);

  // A later release may add fields to a view, but may not change or drop one.
  const views = JSON.parse(gunzipSync(readFileSync(stored(`${release}.views.json.gz`))).toString());
  expect(await readAll(api, Object.keys(views))).toMatchObject(views);
  expect((await api.bowl(7, 2)).sheet.lines[0].games[0].total).toBe(28);
  expect((await api.bowl(1, 10)).sheet.matchId).not.toBeNull();
});
