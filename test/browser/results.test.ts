import { beforeAll, expect, test } from "vitest";
import { bowlOn, leagueOf } from "../server/leagues/leagues.js";
import { describeInBrowser, useBrowser } from "../support/browser.js";
import { bodyOf, until } from "../support/client.js";
import { barriers, HARD_NAMES, spills } from "../support/looks.js";
import { seedBalls } from "../support/seed.js";
import { useServer } from "../support/server.js";

const TV = { viewport: { width: 1280, height: 720 } };
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };
const SINGLES = { Owls: { Ada: 200 }, Aces: { Bo: 190 } };
const RULES = { handicap: { basis: 210, percent: 100 } };

const texts = (page, selector) => () => page.locator(selector).allTextContents();
const rows = (page, selector) => () =>
  page
    .locator(selector)
    .evaluateAll((all) => all.map((row) => [...row.children].map((cell) => cell.textContent).join(" ")));

describeInBrowser("how a match or a party is going, and how it ended", () => {
  const server = useServer();
  const openPage = useBrowser();
  const open = (path, device = TV) => openPage(server.url + path, device);
  const phoneFaults = async (page) => [...(await spills(page, { scrollsDown: true })), ...(await barriers(page))];
  beforeAll(() => server.api.patch("/centre", { lanes: 24 }).expect(200));

  test("both series run on the monitor and the phone, and a recap follows the last ball", async () => {
    const league = await leagueOf(server, SINGLES, { firstLane: 1, rules: RULES });
    const [{ id }] = await league.start(1);
    const pinsFor = ({ game }, name) => ({ Ada: [10, 0, 10], Bo: [4, 10, 4] })[name][game - 1];
    await bowlOn(server.api, id, pinsFor, ({ game }) => game === 3);
    const [monitor, phone] = [await openPage("about:blank", TV), await open("/follow/1", PHONE)];
    await monitor.clock.install();
    await monitor.goto(`${server.url}/monitor/1`);
    // The third game's handicap is not in the series until that game has a ball.
    await expect.poll(texts(monitor, ".bug-series")).toEqual(["320 Series", "420 Series"]);
    await bowlOn(server.api, id, pinsFor, ({ frame }) => frame === 2);
    await expect.poll(texts(monitor, ".bug-series")).toEqual(["340 Series", "448 Series"]);
    await expect.poll(texts(phone, ".match-series")).toEqual(["340 Series", "448 Series"]);

    await bowlOn(server.api, id, pinsFor);
    await monitor.getByText("Final: Owls 3, Aces 1").waitFor();
    await until(async () => {
      await monitor.clock.runFor(4000);
      expect(await monitor.getByText("Owls win 3–1").count()).toBe(1);
    });
    const recap = [
      ["Ada 300 0 300 600", "Handicap 10 10 10 30", "Total 310 10 310 630"],
      ["Bo 80 300 80 460", "Handicap 20 20 20 60", "Total 100 320 100 520"],
    ].flat();
    await expect.poll(rows(monitor, "[class*=row-of]")).toEqual(recap);
    expect(await texts(monitor, ".won")()).toEqual(["310", "310", "630", "320"]);
    await phone.getByText("Owls win 3–1").waitFor();
    expect([await rows(phone, "[class*=row-of]")(), await phoneFaults(phone)]).toEqual([recap, []]);
  });

  test("the largest match fits a whole TV and half of one, in play and at the end", async () => {
    const team = (side) => Object.fromEntries(HARD_NAMES.slice(0, 8).map((name) => [side + name.slice(1), 150]));
    const teams = { [HARD_NAMES[0]]: team("A"), [HARD_NAMES[2]]: team("B") };
    const league = await leagueOf(server, teams, { firstLane: 4, gamesPerMatch: 4 });
    const [sheet] = await league.start(1);
    for (const [balls, ready] of [
      [600, ".bug-series"],
      [2000, ".recap"],
    ]) {
      await seedBalls(server, sheet, balls);
      for (const path of ["/monitor/4", "/monitor/4?pair"]) {
        const page = await open(path);
        await page.locator(ready).first().waitFor();
        expect([await spills(page), await barriers(page)], path).toEqual([[], []]);
      }
    }
  });

  test("a party's ties share a step, and its code leads to a sheet that outlasts the lane", async () => {
    const pins = { Ann: 3, Bob: 4, Cy: 4, Dee: 2, Eve: 2 };
    const { id } = await server.api.open(7, Object.keys(pins));
    await bowlOn(server.api, id, (_, name) => pins[name]);
    const monitor = await open("/monitor/7");
    await monitor.getByText("Bob and Cy tie on 80").waitFor();
    await expect.poll(texts(monitor, ".step-names, .medal, .step b")).toEqual(["Bob, Cy", "1", "80", "Ann", "3", "60"]);
    expect(await rows(monitor, ".others > div")()).toEqual(["4 Dee 40", "4 Eve 40"]);
    const code = monitor.getByRole("img", { name: new RegExp(`QR code for .*/sheet/${id}`) });
    await expect.poll(() => code.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
    expect([await spills(monitor), await barriers(monitor)]).toEqual([[], []]);

    const phone = await open("/follow/7", PHONE);
    await phone.getByRole("link", { name: "Score sheet to keep" }).tap();
    await phone.waitForURL(`**/sheet/${id}`);
    await server.api.post(`/sheets/${id}/close`, {}).expect(200);
    await phone.reload();
    await phone.getByText("Bob and Cy tie on 80").waitFor();
    await phone.getByRole("img", { name: "Ann, frame 10: 3, 3, total 60" }).waitFor();
    expect(await phoneFaults(phone)).toEqual([]);
    await phone.emulateMedia({ media: "print" });
    const ink = await phone.evaluate(() => getComputedStyle(document.body).color);
    expect([ink, await phone.getByRole("button").count()]).toEqual(["rgb(0, 0, 0)", 0]);
  });

  test("a full pair's podium fits, and the sheet has every game", async () => {
    const { id } = await seedBalls(
      server,
      await server.api.open([10, 11], [...HARD_NAMES, ...HARD_NAMES], { games: 2 }),
      2000,
    );
    for (const path of ["/monitor/10", "/monitor/10?pair"]) {
      const page = await open(path);
      await page.getByText("more on the score sheet").waitFor();
      expect(await spills(page), path).toEqual([]);
    }
    const phone = await open(`/sheet/${id}`, PHONE);
    await expect.poll(() => phone.locator(".frame").count()).toBe(24 * 2 * 10);
    expect(await spills(phone, { scrollsDown: true })).toEqual([]);
  });

  test("a sheet that was closed early names no winner", async () => {
    const { id } = await server.api.open(13, ["Ann", "Bob"], { games: 2 });
    await server.api.bowl(13, 10);
    await server.api.post(`/sheets/${id}/close`, {}).expect(200);
    const phone = await open(`/sheet/${id}`, PHONE);
    await phone.getByText("Bowling stopped before the end.").waitFor();
    expect(await texts(phone, "h2")()).toEqual(["Game 1 "]);
  });

  test("a pre-bowl shows one bowler's games, and no team total", async () => {
    const teams = { Owls: { Ada: 150, Al: 150 }, Aces: { Bo: 150, Bea: 150 } };
    const league = await leagueOf(server, teams, { firstLane: 15, gamesPerMatch: 1 });
    const { match, lines } = await league.sideOf(2, "Owls");
    const body = { bowlerId: lines[0].bowlerId, lanes: [15] };
    const { sheet } = bodyOf(await server.api.post(`/matches/${match.id}/pre-bowl`, body));
    const monitor = await open("/monitor/15");
    await monitor.getByText("These games count for week 2").waitFor();
    expect(await monitor.locator(".bug").count()).toBe(0);
    await bowlOn(server.api, sheet.id, () => 10);
    await monitor.reload();
    await monitor.getByText("Banked for week 2").waitFor();
    await expect.poll(rows(monitor, "[class*=row-of]")).toEqual(["Ada 300 300"]);
  });
});
