import { beforeAll, expect, test } from "vitest";
import { leagueOf } from "../server/leagues/leagues.js";
import { describeInBrowser, useBrowser } from "../support/browser.js";
import { barriers, HARD_NAMES, spills } from "../support/looks.js";
import { useServer } from "../support/server.js";

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, locale: "en-US" };

describeInBrowser("a long season of 16 teams, on a phone", () => {
  const server = useServer();
  const openPage = useBrowser();
  const open = (path) => openPage(server.url + path, PHONE);
  const faults = async (page) => [...(await spills(page, { scrollsDown: true })), ...(await barriers(page))];
  let league;

  beforeAll(async () => {
    await server.api.patch("/centre", { lanes: 24 }).expect(200);
    const names = ["Owls", HARD_NAMES[0], ...Array.from({ length: 14 }, (_, index) => `Team ${index + 3}`)];
    const teams = Object.fromEntries(names.map((name, index) => [name, { [`B${index + 1}`]: 150 }]));
    league = await leagueOf(server, teams, { weeks: 32, startTime: "18:30", startDate: "2024-09-03" });
    for (let week = 1; week <= 5; week++) await league.recap(week, "Owls", `B1 ${week}0 150 160`);
  });

  test("the standings are on the home page's first screen", async () => {
    const page = await open("/");
    const link = page.getByRole("link", { name: "Standings: Tuesday" });
    expect((await link.boundingBox()).y).toBeLessThan(300);
    expect(await faults(page)).toEqual([]);
    await link.tap();
    await page.getByText(/Tuesday 6:30\sPM · Week 5 of 32/).waitFor();
  });

  test("the schedule opens at the week at hand, and any other takes a tap", async () => {
    const page = await open(`${league.path}/schedule`);
    await expect.poll(() => page.locator("[open] summary b").allTextContents()).toEqual(["Week 5"]);
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThan(2500);
    expect(await barriers(page)).toEqual([]);
    await page.getByText("Week 32", { exact: true }).tap();
    await expect.poll(() => page.locator(".fixture:visible").count()).toBe(16);
  });

  test("the chart of places shows the whole of a long name", async () => {
    const page = await open(`${league.path}/places`);
    await page.getByText(HARD_NAMES[0]).waitFor();
    expect(await faults(page)).toEqual([]);
  });

  test("a bowler's typed games are one row a night, under the league's name", async () => {
    const page = await open(`/bowlers/${(await league.bowler("B1")).id}`);
    await page.getByRole("button", { name: "Earlier games" }).tap();
    await expect
      .poll(() => page.locator(".score-total b").allTextContents())
      .toEqual(["360", "350", "340", "330", "320"]);
    expect(await page.locator(".score-line").first().textContent()).toBe(
      "Oct 1, 2024 TuesdayGame 1 50Game 2 150Game 3 160360 series",
    );
    expect(await faults(page)).toEqual([]);
  });
});
