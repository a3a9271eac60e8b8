import { readFile } from "node:fs/promises";
import { beforeAll, expect, test } from "vitest";
import { leagueOf, ownLanes } from "../server/leagues/leagues.js";
import { describeInBrowser, useBrowser } from "../support/browser.js";
import { bodyOf } from "../support/client.js";
import { barriers, HARD_NAMES, spills } from "../support/looks.js";
import { seedBalls } from "../support/seed.js";
import { useServer } from "../support/server.js";

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, locale: "en-US" };

describeInBrowser("a bowler's statistics, on a phone", () => {
  const server = useServer();
  const openPage = useBrowser();
  const faults = async (page) => [...(await spills(page, { scrollsDown: true })), ...(await barriers(page))];
  const headings = (page) => page.locator("h2").allTextContents();
  const section = (page, name) => page.locator("section", { has: page.getByRole("heading", { name }) });
  const open = async (name) => openPage(`${server.url}/bowlers/${(await league.bowler(name)).id}`, PHONE);
  let league;

  beforeAll(async () => {
    const rules = { awards: { local: [{ name: "<b>Big</b> game", of: "game", score: 200 }] } };
    const settings = { ...(await ownLanes(server)), name: HARD_NAMES[0], startDate: "2025-09-02", rules };
    league = await leagueOf(server, { Owls: { Ada: 150, Al: 150 }, Jays: { Bo: 150, Bea: 150 } }, settings);
    await league.recap(1, "Owls", "Ada 150 160 200", "Al 100 100 100");
    await league.recap(1, "Jays", "Bo 150 170 120", "Bea a a a");
    await league.recap(2, "Owls", "Ada 180 170 190", "Al 110 110 110");
    await league.recap(2, "Jays", "Bo 120 120 120", "Bea a a a");
    bodyOf(await server.api.patch(`/bowlers/${(await league.bowler("Bo")).id}`, { name: HARD_NAMES[2] }));
  });

  test("typed totals show all that needs no balls, and a filter reaches the games and the download", async () => {
    const page = await open("Ada");
    await page.getByText("First in scratch series").waitFor();
    expect(await headings(page)).toEqual([
      "Scores over time",
      "Against the league",
      "Game 1 against game 3",
      "Left lane against right",
      "Head to head",
      "Awards",
      "By league",
      "Past games",
    ]);
    expect(await page.locator(".headline b").allTextContents()).toEqual(["175", "200", "540"]);
    await page.getByText("175.0 over 2 weeks, which is 37.3 pins above the league's 137.7").waitFor();
    await page.getByText("Game 3 is 30.0 pins above game 1.").waitFor();
    await page.getByText("From 2 whole series. That is a small sample.").waitFor();
    await page.getByText("<b>Big</b> game").waitFor();
    expect(await section(page, "Head to head").locator("td b").allTextContents()).toEqual(["4–1", "175.0"]);
    expect(await faults(page)).toEqual([]);
    await page.getByRole("button", { name: "Teammates" }).tap();
    await page.getByText("6–0").waitFor();

    await page.getByLabel("Games", { exact: true }).selectOption("Last 3 games");
    await page.getByText("540 pins in 3 games").waitFor();
    await expect.poll(() => page.locator(".score-total b").allTextContents()).toEqual(["540"]);
    const download = page.waitForEvent("download");
    await page.getByRole("link", { name: "Download these games as CSV" }).tap();
    const rows = (await readFile(await (await download).path(), "utf8")).trim().split("\r\n");
    expect(rows.map((row) => row.split(",")[5])).toEqual(["score", "180", "170", "190"]);
  });

  test("a bowler who was always absent has no statistics", async () => {
    const page = await open("Bea");
    await page.getByText("No games yet.").waitFor();
    expect(await headings(page)).toEqual([]);
  });

  test("games with balls add the rates and the spares, and say how many they are", async () => {
    await seedBalls(server, (await league.start(3))[0], 300);
    const page = await open("Al");
    await page.getByText("From 3 of 9 games. The others have only a total.").waitFor();
    await page.getByText("The leaves are from 3 games entered pin by pin.").waitFor();
    const spares = section(page, "Spare by spare");
    const { figures } = bodyOf(await server.api.get(`/bowlers/${(await league.bowler("Al")).id}/statistics`));
    await spares.getByRole("button", { name: /^All \d+ spares$/ }).tap();
    await expect.poll(() => spares.locator(".pin-deck").count()).toBe(figures.spareShooting.leaves.length);
    expect(await faults(page)).toEqual([]);
  });
});
