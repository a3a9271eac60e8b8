// How much script the monitor and the phone load, and whether a monitor's memory grows as it watches.
import type { CDPSession, Page } from "playwright-core";
import { inStudio, type Studio } from "../scripts/studio.js";
import { bowlOn } from "../src/cli/demo/bowling.js";
import { seeded } from "../src/cli/demo/pinfall.js";

const SCRIPT_BUDGETS_KB = { "/monitor/1": 50, "/follow/1": 50, "/me": 60 };
const BALLS = 5000;
const SAMPLE_EVERY = 1000;
/** From the first sample to the last. Compiled code is still settling, so it is never quite nothing. */
const GROWTH_BUDGET_KB = 300;

function judge(passed: boolean, figure: string): void {
  console.log(`${passed ? "ok  " : "OVER"} ${figure}`);
  if (!passed) process.exitCode = 1;
}

async function weighScript({ url, browser }: Studio, path: string, budgetKb: number): Promise<void> {
  const page = await browser.newPage();
  await page.goto(url + path, { waitUntil: "networkidle" });
  // My page asks for its files again, to keep them for offline use, so each is counted once.
  const bytes = await page.evaluate(() => {
    const loaded = performance.getEntriesByType("resource") as PerformanceResourceTiming[];
    const scripts = new Map(loaded.filter(({ name }) => name.endsWith(".js")).map((one) => [one.name, one]));
    return [...scripts.values()].reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0);
  });
  await page.close();
  judge(bytes > 0 && bytes < budgetKb * 1000, `${path} loads ${(bytes / 1000).toFixed(1)} KB of compressed script`);
}

async function sample(devtools: CDPSession): Promise<{ heapKb: number; nodes: number; listeners: number }> {
  await devtools.send("HeapProfiler.collectGarbage");
  const { usedSize } = await devtools.send("Runtime.getHeapUsage");
  const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
  return { heapKb: Math.round(usedSize / 1000), nodes, listeners: jsEventListeners };
}

/** One party after another, with every ball drawn before the next is bowled. */
async function* bowlUnder(page: Page, { client }: Studio): AsyncGenerator<number> {
  const random = seeded(1);
  for (let balls = 0, party = 1; ; party++) {
    const bowlers = ["Ada", "Bo", "Cy", "Di", "Ed"].map((name) => ({ name: `${name} ${party}` }));
    let { sheet } = await client("POST /sheets", { body: { lanes: [1], games: 3, bowlers } });
    while (sheet.up[0]) {
      sheet = await bowlOn(client, sheet, sheet.up[0], random);
      const shown = sheet.up[0] ? `Frame ${sheet.up[0].frame} · Ball ${sheet.up[0].ball}` : "Final";
      if (!(await page.evaluate((text) => document.body.textContent.includes(text), shown)))
        await page.getByText(shown).waitFor();
      yield ++balls;
    }
  }
}

await inStudio(async (studio) => {
  for (const [path, budgetKb] of Object.entries(SCRIPT_BUDGETS_KB)) await weighScript(studio, path, budgetKb);

  const page = await studio.browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.goto(`${studio.url}/monitor/1`);
  const devtools = await page.context().newCDPSession(page);
  const samples = [];
  for await (const balls of bowlUnder(page, studio)) {
    if (balls % SAMPLE_EVERY === 0) samples.push({ balls, ...(await sample(devtools)) });
    if (balls === BALLS) break;
  }
  console.table(samples);
  const growth = samples.at(-1)!.heapKb - samples[0]!.heapKb;
  judge(growth < GROWTH_BUDGET_KB, `the monitor's heap grew ${growth} KB from ball ${SAMPLE_EVERY} to ball ${BALLS}`);
});
