import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { leagueOf, ownLanes, today } from "../server/leagues/leagues.js";
import { times } from "../support/balls.js";
import { describeInBrowser, LAN_HOST, useBrowser } from "../support/browser.js";
import { barriers, HARD_NAMES, spills } from "../support/looks.js";
import { useServer } from "../support/server.js";

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, locale: "en-US" };
const MARKUP = '"><img/src=x>$&';

const tap = (page, name) => page.getByRole("button", { name, exact: true }).tap();
const linkOn = (page) => page.getByLabel("Link").inputValue();

/** Notes each text as the canvas is given it, and whether it fitted there in a font that had arrived. */
function watchCanvas(page) {
  return page.evaluate(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
      if (window.drawn?.canvas !== this.canvas) window.drawn = { canvas: this.canvas, texts: [], faults: [] };
      const { actualBoundingBoxLeft: left, actualBoundingBoxRight: right } = this.measureText(text);
      const isInside = x - left >= 0 && x + right <= this.canvas.width;
      const isAbove = y + this.getTransform().f <= this.canvas.height;
      if (text) window.drawn.texts.push(text);
      if (text && !(isInside && isAbove && document.fonts.check(this.font, text))) window.drawn.faults.push(text);
      fillText.call(this, text, x, y);
    };
  });
}

/** All the words of the picture with this description. */
async function wordsOf(page, name) {
  await page.getByRole("dialog").getByRole("img", { name, exact: true }).waitFor();
  const { texts, faults } = await page.evaluate(() => ({ ...window.drawn, canvas: null }));
  expect(faults).toEqual([]);
  return texts.join(" ");
}

describeInBrowser("sharing a result", () => {
  const server = useServer();
  const openPage = useBrowser();

  async function open(path, { host = "127.0.0.1", ...options } = {}) {
    const page = await openPage(`http://${host}:${server.port}${path}`, { ...PHONE, ...options });
    await watchCanvas(page);
    return page;
  }

  async function bowled(name) {
    const lane = await server.freeLane();
    const { id, lines } = await server.api.open(lane, [name]);
    await server.api.bowl(lane, { standing: [7, 10] }, 1, 9, 1, ...times(10, 10));
    return { lane, id, path: `/game/${id}/${lines[0].id}/1` };
  }

  test("on a plain LAN address a game is saved as a picture, and its copied link opens on it", async () => {
    const { lane, path } = await bowled("Nguyễn Thị Hương");
    const page = await open(`/follow/${lane}`, { host: LAN_HOST });
    const hasDrawingCode = () =>
      page.evaluate(() => performance.getEntriesByType("resource").some(({ name }) => /\/dialog-.*\.js/.test(name)));
    await page.getByRole("button", { name: "Share a game" }).waitFor();
    expect(await hasDrawingCode()).toBe(false);
    await tap(page, "Share a game");
    const words = await wordsOf(page, "Nguyễn Thị Hương bowled 269");
    expect(words).toContain("269 Nguyễn Thị Hương 10 strikes · 1 spare 1 8 1 9 2 9 / 29 3 X 59");
    expect(words).toMatch(/10 X X X 269$/);
    expect(await hasDrawingCode()).toBe(true);
    expect(await page.getByRole("button", { name: "Share", exact: true }).count()).toBe(0);
    await page.getByText("Sending straight to an app needs HTTPS").waitFor();
    expect(await barriers(page)).toEqual([]);

    const [download] = await Promise.all([page.waitForEvent("download"), tap(page, "Save picture")]);
    const file = readFileSync(await download.path());
    expect([file.toString("latin1", 1, 4), file.readUInt32BE(16)]).toEqual(["PNG", 1080]);

    await tap(page, "Copy link");
    await page.getByText("Link copied.").waitFor();
    await page.goto(`${server.url}/follow`);
    await page.locator("input").press("ControlOrMeta+v");
    expect(await page.locator("input").inputValue()).toContain((server.url + path).slice(0, 60));

    await page.goto(server.url + path);
    await page.getByRole("img", { name: "Nguyễn Thị Hương, frame 1: 8 split, 1, total 9" }).waitFor();
    expect([await spills(page, { scrollsDown: true }), await barriers(page)]).toEqual([[], []]);
  });

  test("a device that can share is given the picture and the link, or the link where it takes no files", async () => {
    const { id, path } = await bowled(MARKUP);
    const page = await open(`/sheet/${id}`, { permissions: ["clipboard-read", "clipboard-write"] });
    // Chromium on Linux has no share sheet, so this stands in for a phone's.
    await page.evaluate(() => {
      navigator.canShare = () => true;
      navigator.share = async ({ files = [], ...rest }) => {
        window.shared = { ...rest, files: files.map(({ name, type }) => `${name} ${type}`) };
      };
    });
    const shared = () => page.evaluate(() => window.shared);
    const [title, link] = [`${MARKUP} bowled 269`, server.url + path];
    await tap(page, "Share a game");
    expect(await wordsOf(page, title)).toContain(MARKUP);
    await tap(page, "Share");
    await expect.poll(shared).toEqual({ title, text: link, files: ["img-src-x-bowled-269.png image/png"] });

    await page.evaluate(() => void (navigator.canShare = () => false));
    await tap(page, "Share");
    await expect.poll(shared).toEqual({ title, url: link, files: [] });

    await page.evaluate(() => void (navigator.share = () => Promise.reject(new DOMException("", "NotAllowedError"))));
    await tap(page, "Share");
    await page.getByText("This device could not share it.").waitFor();
    await tap(page, "Copy link");
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(link);
  });

  test("the page of a game in play follows its balls, and its picture says that it is not final", async () => {
    const lane = await server.freeLane();
    const { id, lines } = await server.api.open(lane, [HARD_NAMES[0]], { discipline: "candlepin" });
    await server.api.bowl(lane, 3);
    const page = await open(`/game/${id}/${lines[0].id}/1`);
    await page.getByText("Not final: still being bowled").waitFor();
    await server.api.bowl(lane, 4, 2);
    await page.getByRole("img", { name: "frame 1: 3, 4, 2, total 9" }).waitFor();
    expect(await spills(page, { scrollsDown: true })).toEqual([]);
    await tap(page, "Share this game");
    const words = await wordsOf(page, `${HARD_NAMES[0]} has 9 so far · Not final: still being bowled`);
    expect(words).toMatch(/Candlepin 9 Bartholomew .*… 1 3 4 2 9 2 .* Not final: still being bowled$/);

    await page.goto(`${server.url}/game/${id}/${lines[0].id}/2`);
    await page.getByText("There is no such game.").waitFor();
  });

  test("a typed match is shared from its recap, and any of its games from there or a bowler's phone", async () => {
    const teams = { Owls: { Ada: 200, Bo: 160 }, Jays: { Cy: 140, Di: 170 } };
    const league = await leagueOf(server, teams, { startDate: await today(server), ...(await ownLanes(server)) });
    await league.recap(1, "Owls", "Ada 201 202 203", "Bo 150 a 170");
    await league.recap(1, "Jays", "Cy 140 141 142", "Di 160 161 162");
    const { match, lines } = await league.sideOf(1, "Owls");

    const page = await open(`${league.path}/recaps`);
    await tap(page, "Share the match");
    const words = await wordsOf(page, "Owls beat Jays 4–0");
    expect(words).toContain("Ada 201 202 203 606 Bo 150 a150 170 470 Handicap 72 72 72 216 Total 423 424 445 1292");
    expect(await linkOn(page)).toBe(`${server.url}${league.path}/recaps?week=1&match=${match.id}`);
    await page.keyboard.press("Escape");

    await page.getByRole("button", { name: "Share a game" }).press("Enter");
    await wordsOf(page, "Ada bowled 203");
    await page.getByLabel("Bowler", { exact: true }).selectOption("Bo");
    await page.getByLabel("Game", { exact: true }).selectOption("1");
    expect(await wordsOf(page, "Bo bowled 150")).toMatch(/Game 1 150 Game 3 170 Series 320$/);
    await page.goto(await linkOn(page));
    await expect.poll(() => page.locator(".game-result").textContent()).toBe("BoOwls150");

    const phone = await open(`/follow?bowler=${lines[1].bowlerId}`);
    await tap(phone, "Share a game");
    await wordsOf(phone, "Bo bowled 170");
  });

  test("the standings of 32 teams are all in the picture, and the buttons stay in sight", async () => {
    const names = Array.from({ length: 32 }, (_, index) => `T${index} ${HARD_NAMES[index % 12]}`.slice(0, 60));
    const teams = Object.fromEntries(names.map((name, index) => [name, { [`B${index}`]: 150 }]));
    const league = await leagueOf(server, teams, await ownLanes(server, 16));
    const page = await open(league.path);
    await tap(page, "Share the standings");
    const words = await wordsOf(page, "Tuesday: Standings before week 1");
    expect(words.match(/T\d+/g)).toHaveLength(32);
    expect(await linkOn(page)).toBe(`${server.url}${league.path}?week=1`);
    const { y, height } = await page.getByRole("button", { name: "Copy link" }).boundingBox();
    expect([y + height < PHONE.viewport.height, await barriers(page)]).toEqual([true, []]);
  });

  test("no figure of a match of ten games is cut short", async () => {
    const settings = { gamesPerMatch: 10, ...(await ownLanes(server)) };
    const league = await leagueOf(server, { Owls: { Ada: 200 }, Jays: { Bo: 100 } }, settings);
    await league.recap(1, "Owls", `Ada ${times(10, 288).join(" ")}`);
    const page = await open(`${league.path}/recaps`);
    await tap(page, "Share the match");
    const words = await wordsOf(page, "Owls v Jays · Not final: partly bowled");
    expect([words.includes("288 2880"), words.includes("…")]).toEqual([true, false]);
  });

  test("a phone that has lost the Wi-Fi says so", async () => {
    const { id } = await bowled("Ada");
    const page = await open(`/sheet/${id}`);
    await page.getByRole("button", { name: "Share a game" }).waitFor();
    await page.context().setOffline(true);
    await tap(page, "Share a game");
    await page.getByText("Sharing did not load.").waitFor();
  });
});
