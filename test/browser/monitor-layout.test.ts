import { expect, test } from "vitest";
import { describeInBrowser, useBrowser } from "../support/browser.js";
import { barriers, HARD_NAMES, spills } from "../support/looks.js";
import { seedBalls } from "../support/seed.js";
import { useServer } from "../support/server.js";

const TVS = [
  { width: 1280, height: 720 },
  { width: 1920, height: 1080 },
  { width: 3840, height: 2160 },
];

describeInBrowser("the monitor fits every TV", () => {
  const server = useServer();
  const openPage = useBrowser();

  async function expectFit(page, rows) {
    await expect.poll(() => page.locator(".board-row[role=group]").count()).toBe(rows);
    // The stage only scales, and 4K is slow to draw, so the rest are checked at 720p.
    for (const size of [0, 1, 6, 12, 24].includes(rows) ? TVS : TVS.slice(0, 1)) {
      await page.setViewportSize(size);
      expect(await spills(page), `${rows} rows at ${size.height}p`).toEqual([]);
    }
  }

  // The second game has the most columns, and late frames the widest totals.
  test.each([
    ["tenpin", 12, 385],
    ["candlepin", 6, 290],
    ["fivepin", 12, 520],
  ])(
    "in %s, from %i bowlers down to one, alone and as half of a pair",
    async (discipline, bowlers, balls) => {
      const [lane] = [await server.freeLane(), await server.freeLane()];
      const opened = await server.api.open(lane, HARD_NAMES.slice(0, bowlers), { discipline, games: 3 });
      const sheet = await seedBalls(server, opened, balls);
      const pages = [
        await openPage(`${server.url}/monitor/${lane}`),
        await openPage(`${server.url}/monitor/${lane}?pair`),
      ];
      for (let rows = bowlers; rows > 0; rows--) {
        for (const page of pages) await expectFit(page, rows);
        if (rows > 1) await server.api.delete(`/sheets/${sheet.id}/lines/${sheet.lines[rows - 1].id}`).expect(200);
      }
    },
    240_000,
  );

  test("with twelve on each lane of a pair", async () => {
    const lanes = [await server.freeLane(), await server.freeLane()];
    await seedBalls(server, await server.api.open(lanes, [...HARD_NAMES, ...HARD_NAMES]), 60);
    await expectFit(await openPage(`${server.url}/monitor/${lanes[1]}`), 12);
    await expectFit(await openPage(`${server.url}/monitor/${lanes[1]}?pair`), 24);
  });

  test("when the lane is idle", async () => {
    await server.api.patch("/centre", { name: HARD_NAMES[0] }).expect(200);
    await server.api.put("/lanes/200", {}).expect(200);
    const page = await openPage(`${server.url}/monitor/200`);
    await page.getByText(HARD_NAMES[0]).waitFor();
    await expectFit(page, 0);
    expect(await barriers(page)).toEqual([]);
  });

  test("and the check notices when it does not", async () => {
    const lane = await server.freeLane();
    await server.api.open(lane);
    const page = await openPage(`${server.url}/monitor/${lane}`);
    await page.locator("b.total").evaluate((total) => (total.textContent = "3000000"));
    expect(await spills(page)).toEqual(['"3000000" leaves .total']);
  });
});
