import { describe } from "vitest";

/** `describe`, for tests that need something which a machine may lack. They skip with a notice, but never in CI. */
export function describeWith(what, found) {
  if (found) return describe;
  if (process.env.CI) throw new Error(`${what} is missing, and in CI no test may skip.`);
  return (name, ...rest) => {
    process.stderr.write(`SKIPPED, since ${what} is missing: ${name}\n`);
    describe.skip(name, ...rest);
  };
}
