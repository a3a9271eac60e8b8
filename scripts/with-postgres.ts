// Runs a command beside a throwaway Postgres server, named in TEST_DATABASE_URL and SHADOW_DATABASE_URL.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { startPostgres } from "../test/support/services.js";

const [program, ...args] = process.argv.slice(2);
const postgres = await startPostgres();
const env = { ...process.env, TEST_DATABASE_URL: postgres.url, SHADOW_DATABASE_URL: postgres.url };
try {
  const [code] = await once(spawn(program!, args, { env, stdio: "inherit" }), "exit");
  process.exitCode = code ?? 1;
} finally {
  await postgres.remove();
}
