// The other programs that tests and benchmarks need. Postgres and Redis run as our own processes, to stop and start.
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";

const postgresFolder = spawnSync("pg_config", ["--bindir"], { encoding: "utf8" }).stdout?.trim() ?? "";

export function findProgram(...names) {
  const folders = [...process.env.PATH.split(delimiter), "/usr/sbin"];
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}

// The headless shell is the same engine, and opens a page in well under half the time.
export const chromiumPath =
  process.env.CHROMIUM_PATH ?? findProgram("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome");
export const hasPostgres = postgresFolder !== "" && existsSync(join(postgresFolder, "initdb"));
export const hasRedis = findProgram("redis-server") !== undefined;

/** Below the ports that the system hands to outgoing connections, so that it stays free across a restart. */
export async function freePort() {
  const port = 20_000 + Math.floor(Math.random() * 10_000);
  const probe = createServer();
  try {
    await once(probe.listen(port, "127.0.0.1"), "listening");
  } catch {
    return freePort();
  }
  await once(probe.close(), "close");
  return port;
}

/** A program that can be stopped and started again. It is ready once it prints `ready`. */
export function service(program, args, { ready, stopSignal = "SIGKILL", ...options }) {
  let child;
  let exited;
  return {
    get pid() {
      return child.pid;
    },
    output: "",
    start() {
      child = spawn(program, args, options);
      exited = once(child, "exit");
      this.output = "";
      return new Promise((resolve, reject) => {
        for (const stream of [child.stdout, child.stderr]) {
          stream.on("data", (text) => ready.test((this.output = this.output.slice(-4000) + text)) && resolve(this));
        }
        exited.then(() => reject(new Error(`${program} stopped: ${this.output}`)), reject);
      });
    },
    async stop(signal = stopSignal) {
      child.kill(signal);
      await exited;
    },
    isRunning: () => child.exitCode === null && child.signalCode === null,
  };
}

export async function startPostgres() {
  const folder = mkdtempSync(join(tmpdir(), "pindeck-postgres-"));
  const idOf = (flag) => Number(execFileSync("id", [flag, "postgres"]));
  // Postgres refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: idOf("-u"), gid: idOf("-g"), cwd: folder } : {};
  if (user.uid) chownSync(folder, user.uid, user.gid);
  const setup = ["-D", folder, "-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"];
  execFileSync(join(postgresFolder, "initdb"), setup, { ...user, stdio: "ignore" });

  const port = await freePort();
  const args = ["-D", folder, "-h", "127.0.0.1", "-p", `${port}`, "-k", folder];
  // SIGQUIT is as good as a crash: the next start has to recover from the log.
  const postgres = service(join(postgresFolder, "postgres"), args, {
    ...user,
    ready: /ready to accept/,
    stopSignal: "SIGQUIT",
  });
  return Object.assign(await postgres.start(), {
    url: `postgresql://postgres@127.0.0.1:${port}/postgres`,
    folder,
    user,
    async remove() {
      await postgres.stop();
      rmSync(folder, { recursive: true, force: true });
    },
  });
}

export async function startRedis() {
  const port = await freePort();
  const args = ["--bind", "127.0.0.1", "--port", `${port}`, "--save", ""];
  const redis = service("redis-server", args, { ready: /Ready to accept/, cwd: tmpdir() });
  return Object.assign(await redis.start(), { url: `redis://127.0.0.1:${port}` });
}
