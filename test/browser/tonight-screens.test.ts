import { beforeAll, expect, test } from "vitest";
import { leagueOf } from "../server/leagues/leagues.js";
import { describeInBrowser, useBrowser } from "../support/browser.js";
import { barriers, HARD_NAMES, spills } from "../support/looks.js";
import { useServer } from "../support/server.js";

const TV = { viewport: { width: 1280, height: 720 }, locale: "en-US" };
const PHONE = { viewport: { width: 360, height: 640 }, locale: "en-US" };
const DOUBLES = { Owls: { Ada: 150, Al: 150 }, Aces: { Bo: 150, Bea: 150 } };
const PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8DwHwAFBQIAX8jx0gAAAABJRU5ErkJggg==";

// A zone where it is about noon, so that the day cannot end during a test.
const hoursBehind = new Date().getUTCHours() - 12;
const timeZone = `Etc/GMT${hoursBehind < 0 ? "" : "+"}${hoursBehind}`;
const today = new Date().toLocaleDateString("sv", { timeZone });

const wordsOf = (locator) => async () => (await locator.innerText()).replace(/\s+/g, " ");
const tileOf = (page, name) => wordsOf(page.getByRole("region", { name, exact: true }));

describeInBrowser("tonight on the public screens", () => {
  const server = useServer();
  const openPage = useBrowser();
  const open = (path, device = TV) => openPage(server.url + path, device);
  const leagueTonight = (more) => leagueOf(server, DOUBLES, { startDate: today, startTime: "18:30", ...more });
  beforeAll(() => server.api.patch("/centre", { lanes: 8, timeZone }).expect(200));

  test("a league on somebody else's scorer moves the lobby and phones with each game", async () => {
    const league = await leagueTonight({ gamesPerMatch: 2, rules: { handicap: null } });
    const [lobby, lane] = [await open("/lobby"), await open("/follow/2", PHONE)];
    const bowler = await open(`/follow?bowler=${(await league.bowler("Ada")).id}`, PHONE);
    const tile = tileOf(lobby, "Lane 1 and 2");
    await expect.poll(tile).toBe("1 2 LEAGUE AT 6:30 PM Tuesday Owls Aces");
    await lane.getByText(/Today at 6:30\sPM/).waitFor();

    await league.recap(1, "Owls", "Ada 201 .", "Al 100 .");
    await league.recap(1, "Aces", "Bo 150 .", "Bea . .");
    await expect.poll(tile).toBe("1 2 GAME 1 OF 2 Owls 301 0 pt Aces – 0 pt");

    await league.recap(1, "Aces", "Bo 150 .", "Bea 140 .");
    await expect.poll(tile).toBe("1 2 GAME 1 OF 2 Owls 301 1 pt Aces 290 0 pt");
    expect(await lobby.locator(".ranking:not(.standings) .rank").first().textContent()).toBe("1Ada201");
    for (const phone of [lane, bowler]) {
      await expect.poll(tileOf(phone, "The match")).toMatch(/Owls 1 point .* Ada 201 201 .* Total 301 – 301 Aces 0/);
    }
    expect([await spills(bowler, { scrollsDown: true }), await barriers(bowler)]).toEqual([[], []]);

    await league.recap(1, "Owls", "Ada 201 100", "Al 100 100");
    await league.recap(1, "Aces", "Bo 150 150", "Bea 140 150");
    await bowler.getByText("Lanes 1–2 · Final").waitFor();
    await lobby.reload();
    await expect.poll(tile).toBe("1 2 FINAL SERIES Owls 501 1 pt Aces 590 2 pt");
  });

  test("the lobby has a tile for a match on lanes that this centre lacks", async () => {
    const league = await leagueTonight({ firstLane: 41, rules: { handicap: null } });
    await league.recap(1, "Owls", "Ada 120 . .", "Al 100 . .");
    await expect.poll(tileOf(await open("/lobby"), "Lane 41 and 42")).toMatch(/Owls 220/);
  });

  test("practice counts down on the monitor, the lobby and a phone, until it is ended", async () => {
    const [{ id }] = await (await leagueTonight({ firstLane: 3, rules: { practiceMinutes: 10 } })).start(1);
    const [monitor, lobby, phone] = [await open("/monitor/3"), await open("/lobby"), await open("/follow/3", PHONE)];
    for (const page of [monitor, phone]) await expect.poll(wordsOf(page.getByRole("timer"))).toMatch(/^9:\d\d$/);
    await expect.poll(tileOf(lobby, "Lane 3 and 4")).toMatch(/PRACTICE · 9:\d\d Owls Aces/);
    expect([await spills(monitor), await barriers(monitor)]).toEqual([[], []]);

    await server.api.post(`/sheets/${id}/end-practice`, {}).expect(200);
    await monitor.locator(".board").waitFor();
    await phone.getByText("Frame 1, ball 1").first().waitFor();
  });

  test("the lanes that a match was moved from are free again", async () => {
    await server.api.patch("/centre", { lanes: 12 }).expect(200);
    const league = await leagueTonight({ firstLane: 9 });
    const [home, phone] = [await open("/", PHONE), await open("/follow/9", PHONE)];
    await expect.poll(tileOf(home, "Lane 9")).toMatch(/League today TUESDAY/);
    await phone.getByText(/Today at/).waitFor();
    const [{ id }] = await league.start(1);
    await server.api.post(`/sheets/${id}/move`, { lanes: [11, 12] }).expect(200);
    await expect.poll(tileOf(home, "Lane 9")).toMatch(/Free/);
    await phone.goto(`${server.url}/follow/10`);
    await phone.waitForLoadState("networkidle");
    await phone.getByText("Nobody is bowling here").waitFor();
  });

  test("the desk's message, the logo and a call cover no score, and go when they are taken down", async () => {
    await server.api.open(5, HARD_NAMES);
    const [monitor, idle, lobby] = [await open("/monitor/5"), await open("/monitor/7?pair"), await open("/lobby")];
    const text = "<b>The kitchen</b> closes at half past nine. ".repeat(3).slice(0, 120).trim();
    await server.api.put("/centre/message", { text }).expect(200);
    await server.api
      .put("/centre/logo")
      .type("application/octet-stream")
      .send(Buffer.from(PIXEL, "base64"))
      .expect(200);
    await server.api.put("/lanes/5/call", { to: "desk" }).expect(200);
    await monitor.getByText("Desk called").waitFor();
    for (const page of [monitor, idle, lobby]) {
      await page.getByText(text).waitFor();
      await page.getByAltText("The centre's logo").first().waitFor();
      expect(await spills(page)).toEqual([]);
    }

    await server.api.put("/centre/message", { text: null }).expect(200);
    await server.api.put("/lanes/5/call", { to: null }).expect(200);
    await server.api.delete("/centre/logo").expect(200);
    await expect.poll(() => monitor.locator(".strip, .centre-logo").count()).toBe(0);
  });

  test("the lobby gives each lane of a party its own game, and every name one size", async () => {
    await server.api.open([7, 8], [HARD_NAMES[0], "Al"], { games: 2 });
    await server.api.bowl(8, ...Array(12).fill(10), 7);
    const lobby = await open("/lobby");
    await expect.poll(tileOf(lobby, "Lane 8")).toBe("8 GAME 2 · FRAME 1 Al 7");
    expect(await tileOf(lobby, "Lane 7")()).toMatch(/^7 GAME 1 · FRAME 1 Bartholomew/);
    expect(await spills(lobby)).toEqual([]);
    const sizes = await lobby
      .locator(".tile-row bdi")
      .evaluateAll((all) => all.map((name) => getComputedStyle(name).fontSize));
    expect(new Set(sizes).size).toBe(1);
  });
});
