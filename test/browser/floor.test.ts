import QRCode from "qrcode";
import { beforeAll, expect, test } from "vitest";
import { bowlOn, leagueOf, today } from "../server/leagues/leagues.js";
import { describeInBrowser, useBrowser } from "../support/browser.js";
import { bodyOf } from "../support/client.js";
import { button, keyed, pressByKeyboard, TABLET, tabTo, tap } from "../support/console.js";
import { barriers, HARD_NAMES } from "../support/looks.js";
import { useServer } from "../support/server.js";

/** What a 1366 by 768 screen leaves to a page, after the browser's bars and the taskbar. */
const LAPTOP = { viewport: { width: 1366, height: 650 }, locale: "en-US" };

const tile = (page, words) => page.getByRole("button", { name: new RegExp(`^Lanes? ${words}\\b`) });

describeInBrowser("the desk's floor plan", () => {
  const server = useServer();
  const openPage = useBrowser();
  const openDesk = (path = "", key = undefined) => openPage(keyed(server.url, `/desk${path}`, key), LAPTOP);
  const read = async (path) => (await server.api.get(path)).body;
  const finish = ({ id }) => bowlOn(server.api, id, () => 10);
  let counter;

  async function tabletAt(lane) {
    const { key } = bodyOf(await server.api.post("/keys", { name: "Tablet", role: "lane", lanes: [lane] }));
    return openPage(keyed(server.url, `/console/${lane}`, key), TABLET);
  }

  beforeAll(async () => {
    await server.api.patch("/centre", { lanes: 24 }).expect(200);
    counter = bodyOf(await server.api.post("/keys", { name: "Counter", role: "counter" })).key;
  });

  test("opens, moves and closes a lane by keyboard alone, with a known bowler and a guest", async () => {
    const known = (await server.api.post("/bowlers", { name: "Zoë Müller" })).body;
    const page = await openDesk();
    await pressByKeyboard(page, tile(page, 2));
    await pressByKeyboard(page, button(page, "Type the names here"));
    await tabTo(page, page.getByLabel("Bowler 1"));
    await page.keyboard.type("zoe");
    await page.getByRole("option", { name: "Zoë Müller" }).waitFor();
    for (const key of ["ArrowDown", "Enter", "Tab"]) await page.keyboard.press(key);
    await page.keyboard.type("Bo\n");
    await pressByKeyboard(page, tile(page, "2 .*Zoë Müller, Bo"));
    await pressByKeyboard(page, button(page, "Move the sheet: Lane 2"));
    await tabTo(page, page.getByLabel("Move to"));
    await page.keyboard.press("ArrowDown");
    await pressByKeyboard(page, button(page, "Move"));

    await pressByKeyboard(page, tile(page, "3 .*Bo"));
    await pressByKeyboard(page, button(page, "Close the sheet: Lane 3"));
    expect((await read("/lanes/3")).sheet.lines).toMatchObject([
      { bowlerId: known.id },
      { name: "Bo", bowlerId: null },
    ]);
    await pressByKeyboard(page, button(page, "Yes, close"));
    await tile(page, "3 Free").waitFor();
    expect((await read("/lanes/3")).sheet).toBeNull();
  });

  test("starts a Baker game of candlepin", async () => {
    const page = await openDesk();
    await tile(page, 5).click();
    await tap(page, "Type the names here");
    await page.getByLabel("Baker").check();
    await page.getByLabel("Discipline").selectOption("Candlepin");
    await page.getByLabel("Team name").fill("Owls");
    await page.getByLabel("Bowler 1").fill("Ada");
    await tap(page, "Start bowling");
    await page.getByText("at least two bowlers").waitFor();
    await page.getByLabel("Bowler 2").fill("Bo");
    await tap(page, "Start bowling");
    await tile(page, "5 .*Owls").waitFor();
    expect((await read("/lanes/5")).sheet).toMatchObject({
      discipline: "candlepin",
      lines: [{ baker: [{ name: "Ada" }, { name: "Bo" }] }],
    });
  });

  test("the counter starts tonight's league around a walk-in, closes it in one tap, and reopens a sheet", async () => {
    const { api } = server;
    const teams = Object.fromEntries(
      [HARD_NAMES[0], "Jays", "Larks", "Wrens"].map((name, n) => [name, { [`B${n}`]: 150 }]),
    );
    await leagueOf(server, teams, {
      firstLane: 9,
      gamesPerMatch: 1,
      startTime: "18:30",
      startDate: await today(server),
    });
    const walkIn = await api.open(12, HARD_NAMES);
    const [page, admin] = [await openDesk("", counter), await openDesk()];
    for (const desk of [page, admin])
      await desk
        .getByText(/^6:30\sPM · Tuesday$/)
        .nth(2)
        .waitFor();
    const { y, height } = await tile(admin, 24).boundingBox();
    expect(y + height).toBeLessThan(LAPTOP.viewport.height);
    expect([await barriers(page), await page.getByRole("navigation").count()]).toEqual([[], 0]);

    await tap(page, "Start on the lanes: Tuesday");
    await page.getByText("Not started: Larks v Wrens, lanes 11–12. A game is in play on lane 12.").waitFor();
    await tile(page, "9–10 .*Jays").waitFor();
    expect(await page.getByText("Jays").count()).toBe(1);
    await api.post(`/sheets/${walkIn.id}/close`, {}).expect(200);
    await tap(page, "Start on the lanes: Tuesday");
    await tile(page, "11–12").waitFor();

    for (const lane of [9, 11]) await finish((await read(`/lanes/${lane}`)).sheet);
    await tap(page, "Close all finished (2)");
    for (const lane of [9, 10, 11, 12]) await tile(page, `${lane} Free`).waitFor();
    await tap(page, "Closed today", "Reopen: Larks v Wrens", "Reopen");
    await tile(page, "11–12 .*Finished").waitFor();
  });

  test("a lane is opened by head count in two taps, calls the desk, and is sent a message", async () => {
    const page = await openDesk("", counter);
    await tile(page, 20).click();
    await tap(page, "Open for 4");
    await tile(page, "20 0 min .*Party of 4").waitFor();

    const tablet = await tabletAt(20);
    await tablet.getByRole("combobox", { name: "Bowler 1" }).fill("Mum");
    await tablet.getByRole("combobox", { name: "Bowler 3" }).fill("Kit");
    expect(await barriers(tablet)).toEqual([]);
    await tap(tablet, "Start bowling", "Strike");
    await tile(page, "20 .*Mum, Bowler 2, Kit, Bowler 4").waitFor();

    await tap(tablet, "Call", "Call the mechanic to lane 20");
    await button(tablet, "Mechanic called").waitFor();
    await page.getByText("Lane 20 calls the mechanic").waitFor();
    expect(await barriers(page)).toEqual([]);
    await tap(page, "Answered: lane 20");
    await button(tablet, "Call").waitFor();

    await tile(page, 20).click();
    await tap(page, "Message: Lane 20");
    await page.getByLabel("Message", { exact: true }).fill("<b>Pizza</b> is ready");
    await tap(page, "Put it up");
    await tile(page, "20 .*Message up").waitFor();
    expect([(await read("/lanes/20")).message, (await read("/lanes/19")).message]).toEqual([
      "<b>Pizza</b> is ready",
      null,
    ]);
  });

  test("where the desk opens the lanes, an idle console says so and offers no form", async () => {
    const page = await openDesk("/centre");
    await page.getByLabel("Bowlers can start open play").uncheck();
    await tap(page, "Save");
    await page.getByText("Saved.").waitFor();
    const tablet = await tabletAt(19);
    await tablet.getByText("Ask at the desk to bowl on this lane").waitFor();
    expect(await button(tablet, "Start bowling").count()).toBe(0);
  });

  test("a lane's dialog closes when another party takes the lane, and a silent bridge is named", async () => {
    await server.api.put("/lanes/22/bridge", { waiting: 3 }).expect(200);
    await server.house.db.bridge.update({ where: { lane: 22 }, data: { seenAt: new Date(Date.now() - 60_000) } });
    const page = await openDesk();
    await tile(page, "22 .*Bridge silent").click();
    await page.getByText(/The bridge of lane 22 has been silent since .* It had 3 balls to send/).waitFor();
    await server.api.open(22);
    await page.getByRole("dialog").waitFor({ state: "detached" });
  });

  test("a large picture becomes a logo that fits, and a file that is none is refused by name", async () => {
    const page = await openDesk("/centre");
    const choose = (name, buffer) =>
      page.getByLabel("Choose a picture").setInputFiles({ name, buffer, mimeType: "image/png" });
    await choose("notes.png", Buffer.from("no picture"));
    await page.getByText("notes.png is not a picture").waitFor();
    await choose("logo.png", await QRCode.toBuffer("Maple Bowl", { width: 2000 }));
    await expect.poll(() => page.getByAltText("The centre’s logo").evaluate((image) => image.naturalWidth)).toBe(480);
  });

  test("League night sets an absence and starts a pre-bowl in two taps each, and stays on tonight", async () => {
    const teams = { Owls: { Ada: 150, Al: 150 }, Jays: { Bo: 150, Bea: 150 } };
    const league = await leagueOf(server, teams, { firstLane: 15, startDate: await today(server) });
    await league.recap(1, "Owls", "Ada 150 150 150", "Al 150 150 150");
    await league.recap(1, "Jays", "Bo 150 150 150", "Bea 150 150 150");
    const page = await openDesk(`/leagues/${league.id}`);
    await page.getByRole("heading", { name: /^Week 1:/ }).waitFor();
    await page.getByRole("link", { name: "Standing sheet, week 1" }).waitFor();
    expect(await page.getByText(/signed/i).count()).toBe(0);

    await page.getByLabel("Week", { exact: true }).selectOption("Week 2");
    await page.getByRole("button", { name: /^Lineups/ }).click();
    await tap(page, "Absent: Al");
    await button(page, "Present: Al").waitFor();
    expect(await barriers(page)).toEqual([]);
    await tap(page, "Close");
    await page.getByText("Absent for Owls: Al.").waitFor();

    await page.getByRole("button", { name: /^Pre-bowl/ }).click();
    await tap(page, "Al");
    await page.getByText("Al is on lane 1.").waitFor();
    await finish((await read("/lanes/1")).sheet);
    await page.getByText("Al has banked 300, 300, 300.").waitFor();
  });
});
