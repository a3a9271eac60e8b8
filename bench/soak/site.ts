// The processes of a soak, and the ways to break them.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openDatabase, type DatabasePlace } from "../../src/server/platform/database/open.js";
import { poweredFolder } from "../../test/support/disks/disks.js";
import { freePort, service, startPostgres, startRedis } from "../../test/support/services.js";
import { ADMIN_KEY, COMMAND } from "../pindeck.js";

export interface Site {
  urls: string[];
  place: DatabasePlace;
  kills: number;
  powerCuts: number;
  outages: number;
  kill(server: number): Promise<void>;
  /** Kills the embedded server, and throws away all that it had written and not synced. */
  cutPower(): Promise<void>;
  restartPostgres(): Promise<void>;
  restartRedis(): Promise<void>;
  stopServers(): Promise<void>;
  remove(): Promise<void>;
}

/** Two servers on Postgres and Redis, or one on the embedded database. */
export async function startSite(several: boolean, syncs: boolean): Promise<Site> {
  const data = mkdtempSync(join(tmpdir(), "pindeck-soak-"));
  const [postgres, redis] = several ? [await startPostgres(), await startRedis()] : [];
  if (!syncs) await (await openDatabase({ data })).close(); // so that there is a database to lose balls from
  const power = several ? undefined : poweredFolder(data, { syncs });
  const env = {
    ...power?.env,
    PINDECK_ADMIN_KEY: ADMIN_KEY,
    DATABASE_URL: postgres?.url,
    REDIS_URL: redis?.url,
    PINDECK_LOG: "error",
  };
  const ports = several ? [await freePort(), await freePort()] : [await freePort()];
  const servers = ports.map((port) =>
    service(process.execPath, [COMMAND, "serve", "--host", "127.0.0.1", "--port", `${port}`, "--data", data], {
      env,
      ready: /running at/,
    }),
  );
  await Promise.all(servers.map((server) => server.start()));

  function checkAllRunning(): void {
    const dead = servers.find((server) => !server.isRunning());
    if (dead) throw new Error(`A server stopped by itself: ${dead.output}`);
  }

  async function restart(program: ReturnType<typeof service>, meanwhile?: () => void): Promise<void> {
    checkAllRunning();
    await program.stop();
    meanwhile?.();
    await program.start();
  }

  const site: Site = {
    urls: ports.map((port) => `http://127.0.0.1:${port}`),
    place: { data, databaseUrl: postgres?.url },
    kills: 0,
    powerCuts: 0,
    outages: 0,
    kill: (server) => restart(servers[server]!).then(() => void site.kills++),
    async cutPower() {
      await restart(servers[0]!, power!.cutPower);
      site.kills++;
      site.powerCuts++;
    },
    restartPostgres: () => restart(postgres!).then(() => void site.outages++),
    restartRedis: () => restart(redis!).then(() => void site.outages++),
    async stopServers() {
      checkAllRunning();
      await Promise.all(servers.map((server) => server.stop("SIGTERM")));
    },
    async remove() {
      await Promise.all([...servers.map((server) => server.stop()), postgres?.remove(), redis?.stop()]);
      power?.remove();
      rmSync(data, { recursive: true, force: true });
    },
  };
  return site;
}
