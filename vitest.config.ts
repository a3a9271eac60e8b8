import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

const shared = {
  testTimeout: 90_000,
  hookTimeout: 120_000,
  expect: { poll: { timeout: 20_000 } },
  // The files of one worker share their modules, and so the compiled database and Prisma.
  isolate: false,
  // Tests spend part of their time waiting. Each worker holds a database or two, of some 600 MB each.
  maxWorkers: Math.min(availableParallelism() + 1, 6),
  // Optimising the database's WebAssembly would take longer than it saves in a run this short.
  execArgv: ["--liftoff-only"],
};

// Far from UTC, so that a date which slips by a day or an instant stored as local time shows.
const TZ = "Pacific/Auckland";

const embedded = { name: "embedded", include: ["test/**/*.test.ts"], env: { TZ } };
const postgres = { name: "postgres", include: ["test/server/**/*.test.ts"], env: { TZ, TEST_ON: "postgres" } };

export default defineConfig({
  test: {
    globalSetup: "test/support/global-setup.ts",
    // With TEST_DATABASE_URL, the server's tests run a second time, on that Postgres server.
    projects: (process.env.TEST_DATABASE_URL ? [embedded, postgres] : [embedded]).map((project) => ({
      test: { ...shared, ...project },
    })),
  },
});
