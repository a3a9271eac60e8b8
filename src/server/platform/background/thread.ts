import { once } from "node:events";
import { createRequire } from "node:module";
import { Worker } from "node:worker_threads";
import AsyncLock from "async-lock";

const script = `
  const { parentPort, workerData: { path, input, finish } } = require("node:worker_threads");
  const result = require(path)(...input);
  (finish ? result[finish]() : result).then((answer) => parentPort.postMessage(answer));
`;

/** One thread at a time for each package: a crowd of downloads can neither take every core, nor hold up an import. */
const threads = new AsyncLock({ maxPending: Infinity });

/**
 * Calls a package's main function on a thread of its own, and then the method `finish` of what it returns. The
 * workbook libraries work through a sheet with hardly a pause, which for a large season would stop every lane.
 */
export async function callOnThread<Answer>(name: string, input: unknown[], finish?: string): Promise<Answer> {
  const workerData = { path: createRequire(import.meta.url).resolve(name), input, finish };
  const start = (): Worker => new Worker(script, { eval: true, workerData, execArgv: [] });
  const [answer] = await threads.acquire(name, () => once(start(), "message"));
  return answer;
}
