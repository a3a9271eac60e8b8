// Keeps what a release stores, for test/server/backup/stored.test.ts: its data folder, its backup, and what it showed.
// Usage: tsx scripts/store-release.ts NAME [the release's dist/cli/main.js]
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import { download, playANight, readAll } from "../test/server/backup/league-night.js";
import { playAnUntidySeason } from "../test/server/backup/untidy-season.js";
import { ADMIN_KEY, apiOf } from "../test/support/client.js";
import { freePort, service } from "../test/support/services.js";

const [name, command = "dist/cli/main.js"] = process.argv.slice(2);
const stored = (kind: string): string => `test/server/backup/stored/${name}.${kind}`;
const data = mkdtempSync(join(tmpdir(), "pindeck-release-"));
const port = await freePort();
const args = [command, "serve", "--host", "127.0.0.1", "--port", `${port}`, "--data", data];
const server = service(process.execPath, args, { ready: /running at/, env: { PINDECK_ADMIN_KEY: ADMIN_KEY } });

await server.start();
try {
  const api = apiOf(`http://127.0.0.1:${port}`);
  const night = await playANight(api);
  const paths = [...night.paths, ...(await playAnUntidySeason(api))];
  // So that the views come from what it stored, and not from its memory.
  await server.stop("SIGTERM");
  await server.start();
  const views = await readAll(api, paths);
  writeFileSync(stored("views.json.gz"), gzipSync(JSON.stringify(views)));
  writeFileSync(stored("backup.gz"), await download(api));
} finally {
  await server.stop("SIGTERM");
}

const folder = execFileSync("tar", ["-cf", "-", "-C", data, "."], { maxBuffer: 2 ** 30 });
// The widest window, since a new folder holds three copies of Postgres's own tables.
writeFileSync(stored("folder.tar.br"), brotliCompressSync(folder, { params: { [constants.BROTLI_PARAM_LGWIN]: 24 } }));
rmSync(data, { recursive: true });
