import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    // Far from UTC, so that a date which slips by a day or an instant stored as local time shows.
    env: { TZ: "Pacific/Auckland" },
    testTimeout: 60_000,
    hookTimeout: 120_000,
  },
});
