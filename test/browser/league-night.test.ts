import { beforeAll, expect, test } from "vitest";
import { describeInBrowser, useBrowser } from "../support/browser.js";
import { bodyOf, until } from "../support/client.js";
import { barriers, HARD_NAMES, spills } from "../support/looks.js";
import { seedBalls } from "../support/seed.js";
import { useServer } from "../support/server.js";

const TV = { viewport: { width: 1280, height: 720 }, locale: "en-US" };
const PHONE = { viewport: { width: 360, height: 640 }, locale: "en-US" };
const [HOME, AWAY] = ["The Right Honourable Society of Wednesday Evening Keglers", "Pin Pals"];

describeInBrowser("a league night on the screens", () => {
  const server = useServer();
  const openPage = useBrowser();
  const open = (path, device) => openPage(server.url + path, device);
  beforeAll(() => server.api.patch("/centre", { lanes: 24 }).expect(200));

  async function create(firstLane, teamSize, gamesPerMatch) {
    const teams = [HOME, AWAY].map((name, side) => ({
      name,
      bowlers: HARD_NAMES.slice(side * teamSize, (side + 1) * teamSize).map((name) => ({ name, enteringAverage: 160 })),
    }));
    const settings = { teamSize, gamesPerMatch, firstLane, weeks: 4, startDate: "2099-09-08", startTime: "19:00" };
    return bodyOf(await server.api.post("/leagues", { name: HARD_NAMES[0], teams, ...settings }));
  }
  const start = async ({ id }) => bodyOf(await server.api.post(`/leagues/${id}/weeks/1/start`, {})).sheets[0];

  test("before the night, an idle lane and a bowler's phone say what is next", async () => {
    const league = await create(1, 5, 3);
    const monitor = await open("/monitor/1", TV);
    await monitor.getByText(/Next · Tue, Sep 8 · 7:00\sPM/).waitFor();
    await monitor.getByText(`${HOME} v ${AWAY}`).waitFor();
    expect(await spills(monitor)).toEqual([]);

    const phone = await open(`/follow?bowler=${league.teams[0].bowlers[0].id}`, PHONE);
    expect(await phone.locator(".next-night").innerText()).toMatch(
      /Sep 8 · 7:00\sPM.*Lanes 1–2.*v Pin Pals.*Handicap\s+54/is,
    );
    expect([await spills(phone, { scrollsDown: true }), await barriers(phone)]).toEqual([[], []]);
  });

  test("five a side fit a lane's monitor, a pair's, the lobby, a league's TV and a phone", async () => {
    const league = await create(3, 5, 3);
    const sheet = await seedBalls(server, await start(league), 300);
    const totals = sheet.match.sides.map((side) => String(side.totals[1]));

    for (const [path, rows] of [
      ["/monitor/3", 5],
      ["/monitor/4?pair", 10],
    ]) {
      const page = await open(path, TV);
      await expect.poll(() => page.locator(".bug-total").allTextContents()).toEqual(totals);
      expect(await page.locator(".board-row[role=group]").count()).toBe(rows);
      expect(await barriers(page)).toEqual([]);
      for (const height of [720, 1080, 2160]) {
        await page.setViewportSize({ width: (height * 16) / 9, height });
        expect(await spills(page)).toEqual([]);
      }
    }

    const tv = await open("/display", TV);
    const code = await tv.locator(".pairing-code").textContent();
    await server.api.post("/displays/claim", { code, shows: { kind: "league", leagueId: league.id } }).expect(200);
    for (const page of [tv, await open("/lobby", TV)]) {
      await page.getByText("Expected points").waitFor();
      expect([await spills(page), await barriers(page)]).toEqual([[], []]);
    }

    const phone = await open("/follow/4", PHONE);
    for (const { name } of sheet.lines) {
      const row = phone.getByRole("group", { name, exact: true });
      await row.scrollIntoViewIfNeeded();
      const { x, y, width, height } = await row.boundingBox();
      expect([x >= 0, y > -1, x + width <= 360, y + height < 641]).toEqual([true, true, true, true]);
    }
    expect([await spills(phone, { scrollsDown: true }), await barriers(phone)]).toEqual([[], []]);
  }, 240_000);

  test("a lane's monitor shows the team that is bowling under it", async () => {
    await start(await create(9, 4, 1));
    const page = await open("/monitor/9", TV);
    const team = page.locator(".board-head .name");
    expect(await team.textContent()).toBe(HOME);
    for (const lane of [9, 10]) await server.api.bowl(lane, 10, 10, 10, 10);
    await expect.poll(() => team.textContent()).toBe(AWAY);
    expect(await page.locator(".board-row.up").getAttribute("aria-label")).toBe(HARD_NAMES[4]);
  });

  test("the last bowler is told what it takes, and the result stays up", async () => {
    await start(await create(5, 1, 1));
    const page = await open("/monitor/5?pair", TV);
    // The first team has 5 and 4 in every frame. The other matches it for nine frames.
    for (let frame = 1; frame <= 9; frame++) for (const lane of [5, 6]) await server.api.bowl(lane, 5, 4);
    const { sheet } = await server.api.bowl(6, 5, 4);
    expect(sheet.match.needs.total).toBe(91);
    await page.getByText(`${HARD_NAMES[1]} ${sheet.match.needs.text}`).waitFor();
    expect(await barriers(page)).toEqual([]);

    await server.api.bowl(5, 10, 0, 0);
    await page.getByText(`Final: ${HOME} 0, ${AWAY} 2`).waitFor();
    expect(await page.locator(".bug-total").allTextContents()).toEqual(["144", "145"]);
  });

  test("the lobby turns its own pages", async () => {
    const page = await openPage("about:blank", TV);
    await page.clock.install();
    await page.goto(`${server.url}/lobby`);
    await page.getByRole("region", { name: "Lane 7", exact: true }).waitFor();
    await until(async () => {
      await page.clock.runFor(2000);
      expect(await page.getByRole("region", { name: "Lane 24" }).isVisible()).toBe(true);
    });
  });
});
