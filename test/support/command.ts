import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished } from "vitest";
import { ADMIN_KEY, apiOf, until } from "./client.js";

export const COMMAND = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));

const environment = (env) => ({ PATH: process.env.PATH, TZ: process.env.TZ, ...env });

/** Runs the built command to its end. */
export function pindeck(args, { input, env, cwd } = {}) {
  return spawnSync(process.execPath, [COMMAND, ...args], {
    input,
    cwd,
    env: environment(env),
    encoding: "utf8",
    timeout: 50_000,
  });
}

/** Runs `pindeck serve` as a process of its own, until the test ends. `wrapper` is a command to run it under. */
export async function spawnServer({ data, databaseUrl }, { port = 0, env, wrapper = [] } = {}) {
  const [program, ...args] = [
    ...wrapper,
    process.execPath,
    COMMAND,
    "serve",
    "--host",
    "127.0.0.1",
    "--port",
    `${port}`,
    "--data",
    data,
  ];
  const settings = { PINDECK_ADMIN_KEY: ADMIN_KEY, DATABASE_URL: databaseUrl, ...env };
  const { child, output, exited, kill } = spawnUntilTestEnds(program, args, settings);

  await Promise.race([
    until(() => /link/.test(output.stdout) || Promise.reject(new Error("It has not started.")), 50_000),
    exited.then((code) => Promise.reject(new Error(`It stopped with ${code}: ${output.stderr}`))),
  ]);
  const url = /running at (\S+)/.exec(output.stdout)[1];
  return { child, url, port: Number(new URL(url).port), api: apiOf(url), output, exited, kill };
}

/** Runs `pindeck bridge` as a process of its own, until the test ends. Each of `flags` is given as `--name value`. */
export function spawnBridge(flags, env) {
  const args = Object.entries(flags).flatMap(([name, value]) => [`--${name}`, `${value}`]);
  const running = spawnUntilTestEnds(process.execPath, [COMMAND, "bridge", ...args], env);
  const { child, output } = running;
  return {
    ...running,
    type: (...lines) => child.stdin.write(`${lines.join("\n")}\n`),
    /** Ends the input, and gives the exit code. */
    end: () => (child.stdin.end(), running.exited),
    answers: () => output.stdout.split("\n").slice(0, -1),
    says: (text) => until(() => expect(output.stderr).toContain(text)),
  };
}

function spawnUntilTestEnds(program, args, env) {
  const child = spawn(program, args, { env: environment(env) });
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) child[stream].on("data", (text) => (output[stream] += text));
  const exited = once(child, "close").then(([code]) => code);
  const kill = (signal = "SIGKILL") => (child.kill(signal), exited);
  onTestFinished(() => kill());
  return { child, output, exited, kill };
}
