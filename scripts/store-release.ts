// Keeps what a release stores, for test/server/backup/stored.test.ts: its backup, and what it showed.
// Usage: tsx scripts/store-release.ts NAME [--folder]
// With --folder it keeps the data folder too. That is 2 MB, and tells more only when PGlite has changed.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import { fillEveryTable } from "../test/server/backup/every-table.js";
import { download, playANight, readAll } from "../test/server/backup/league-night.js";
import { playAnUntidySeason } from "../test/server/backup/untidy-season.js";
import { startMailServer } from "../test/support/carriers.js";
import { ADMIN_KEY, apiOf } from "../test/support/client.js";
import { freePort, service } from "../test/support/services.js";

const [name, flag] = process.argv.slice(2);
const stored = (kind: string): string => `test/server/backup/stored/${name}.${kind}`;
const data = mkdtempSync(join(tmpdir(), "pindeck-release-"));
const port = await freePort();
const api = apiOf(`http://127.0.0.1:${port}`);

async function serving<T>(settings: object, use: () => Promise<T>): Promise<T> {
  const args = ["dist/cli/main.js", "serve", "--host", "127.0.0.1", "--port", `${port}`, "--data", data];
  const env = { PINDECK_ADMIN_KEY: ADMIN_KEY, ...settings };
  const server = await service(process.execPath, args, { ready: /running at/, env }).start();
  return use().finally(() => server.stop("SIGTERM"));
}

const post = await startMailServer();
try {
  const paths = await serving({ PINDECK_SMTP_URL: post.url, PINDECK_PUBLIC_URL: "https://example.org" }, async () => [
    ...(await playANight(api)).paths,
    ...(await playAnUntidySeason(api)),
    ...(await fillEveryTable(api)),
  ]);
  // Started again, so that the views come from what it stored, and not from its memory or its settings.
  await serving({}, async () => {
    writeFileSync(stored("views.json.gz"), gzipSync(JSON.stringify(await readAll(api, paths))));
    writeFileSync(stored("backup.gz"), await download(api));
  });
  if (flag === "--folder") {
    const folder = execFileSync("tar", ["-cf", "-", "-C", data, "."], { maxBuffer: 2 ** 30 });
    // The widest window, since a new folder holds three copies of Postgres's own tables.
    const params = { [constants.BROTLI_PARAM_LGWIN]: 24 };
    writeFileSync(stored("folder.tar.br"), brotliCompressSync(folder, { params }));
  }
} finally {
  await post.stop();
  rmSync(data, { recursive: true });
}
