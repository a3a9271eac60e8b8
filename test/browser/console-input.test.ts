import { expect, test } from "vitest";
import { describeInBrowser, useBrowser } from "../support/browser.js";
import {
  button,
  centreOf,
  changesTo,
  hasMarks,
  keyed,
  marksOn,
  PHONE,
  showsFrame,
  slowDown,
  TABLET,
  tap,
} from "../support/console.js";
import { useServer } from "../support/server.js";

const WIDER_PHONE = { ...PHONE, viewport: { width: 390, height: 844 } };

describeInBrowser("no tap or key is dropped, doubled or applied to something unseen", () => {
  const server = useServer();
  const openPage = useBrowser();

  async function consoleFor(bowlers, balls = [], device = WIDER_PHONE, more = {}) {
    const lane = await server.freeLane();
    const sheet = await server.api.open(lane, bowlers, more);
    await server.api.bowl(lane, ...balls);
    const page = await openPage(keyed(server.url, `/console/${lane}`), device);
    await button(page, "History").waitFor();
    // Before any tap, or a timer that one had started would run on when the clock is stopped.
    await page.clock.install();
    return { lane, sheet, page, changes: async () => (await changesTo(server.api, sheet)).slice(balls.length) };
  }

  /**
   * Taps twice, 200 ms apart by the page's clock, which stands still meanwhile so that a busy machine makes no odds.
   * `lurking` is what has come under the finger by the second tap.
   */
  async function doubleTap(page, control, between, lurking) {
    const spot = await centreOf(control);
    await page.clock.pauseAt(Date.now() + 5000);
    await page.touchscreen.tap(...spot);
    await between();
    await page.clock.runFor(200);
    const under = ([x, y]) => document.elementsFromPoint(x, y).find((one) => one.matches("button"))?.textContent;
    expect(await page.evaluate(under, spot)).toMatch(lurking);
    await page.touchscreen.tap(...spot);
    await page.clock.resume();
  }

  test("a double tap on a frame opens its dialog, and does nothing in it", async () => {
    const { page, changes } = await consoleFor(["Ann", ..."BCDEF"], Array(14).fill(4));
    const frame = button(page, "Ann, frame 2: 4, 4, total 16");
    const dialog = page.getByRole("dialog");
    await frame.tap();
    const [, emptyAt] = await centreOf(button(dialog, "Empty this frame"));
    await page.keyboard.press("Escape");
    const [, frameAt] = await centreOf(frame);
    await page.evaluate((pixels) => scrollBy(0, pixels), frameAt - emptyAt);

    await doubleTap(page, frame, () => dialog.waitFor(), "Empty this frame");
    await tap(dialog, 1, 2, "Save frame");
    await showsFrame(page, "Ann, frame 2: 1, 2, total 11");
    expect(await changes()).toEqual(["correction"]);
  });

  test("a double tap on Move it moves one ball, and bowls none, however late the dialog closes", async () => {
    const { lane, page, changes } = await consoleFor(["Ann", "Bob"], [10], {
      ...PHONE,
      viewport: { width: 390, height: 664 },
    });
    await slowDown(page);
    await tap(page, "Wrong bowler");
    await doubleTap(
      page,
      button(page, "Move it"),
      () => page.getByRole("dialog").waitFor({ state: "detached" }),
      /^\d$/,
    );
    await page.keyboard.press("-");
    await hasMarks(server.api, lane, "-");
    expect(await changes()).toEqual(["move-ball", "roll"]);
  });

  test("a double tap on the last ball does not add a game", async () => {
    const { page, changes } = await consoleFor(["Ann"], Array(11).fill(10), TABLET);
    await doubleTap(page, button(page, "7"), () => page.getByText("All bowled").waitFor(), "Add a game");
    await page.keyboard.press("u");
    await expect.poll(changes).toEqual(["roll", "undo"]);
  });

  test("keys typed faster than the network answers are all scored, in order", async () => {
    const { lane, page } = await consoleFor(["Ann"], [], TABLET);
    await slowDown(page);
    await page.keyboard.type("7/9-x81", { delay: 300 });
    await hasMarks(server.api, lane, "7/ 9- X 81");
    await page.keyboard.type("6us7f");
    await showsFrame(page, "Ann, frame 5: 7 split, foul, total 63");
    expect(await page.getByRole("alert").count()).toBe(0);
  });

  test("so are the keys of a correction, and its Enter", async () => {
    const { lane, page } = await consoleFor(["Ann"], [3, 4], TABLET);
    await slowDown(page);
    await tap(page, "Ann, frame 1: 3, 4, total 7");
    await page.keyboard.type("7/\n");
    await hasMarks(server.api, lane, "7/");
  });

  test("a key that cannot be scored stops those behind it, and a notice names them", async () => {
    const { lane, page } = await consoleFor(["Ann"], [], TABLET);
    await slowDown(page);
    await page.keyboard.type("78x");
    await page.getByText("Not scored: 8, X. The pins that stand cannot make 8.").waitFor();
    expect(await marksOn(server.api, lane)).toBe("7");
  });

  test("taps wait their turn too, but the same tap again is not taken for a second ball", async () => {
    const { lane, page } = await consoleFor(["Ann"]);
    let answer;
    const answered = new Promise((resolve) => (answer = resolve));
    await page.route("**/rolls", (route) => answered.then(() => route.continue()));
    const [seven, two] = [await centreOf(button(page, "7")), await centreOf(button(page, "2"))];
    const touch = (spot) => page.touchscreen.tap(...spot);
    await touch(seven);
    await touch(two);
    await page.getByText("Sending 7 for Ann, then 2").waitFor();
    await expect.poll(() => touch(two).then(() => page.getByText("2 was still on its way").count())).toBe(1);
    answer();
    await page.getByText("frame 2, ball 1").waitFor();
    expect(await marksOn(server.api, lane)).toBe("72");
    expect(await page.getByRole("alert").textContent()).toContain("not entered again");
  });

  test("Undo names the last thing done, and undoes that", async () => {
    const { lane, page } = await consoleFor(["Ann", "Bob"], [7, 2, 8, 1]);
    const marks = async () => [await marksOn(server.api, lane, 0), await marksOn(server.api, lane, 1)];
    await tap(page, "Bob, frame 1: 8, 1, total 9", "Empty this frame", "Undo correction of Bob’s frame 1");
    await tap(page, "Skip Ann", "Undo skip of Ann");
    await button(page, "Undo 1 by Bob").waitFor();
    await tap(page, "Wrong bowler", "Move it", "Undo move of Bob’s ball", "Add a game", "Undo adding of game 2");
    await button(page, "Undo 1 by Bob").waitFor();
    expect(await marks()).toEqual(["72", "81"]);
    expect(await button(page, "Game 2").count()).toBe(0);
  });

  test("where the last thing done cannot be undone, Undo says so and takes no ball", async () => {
    const { sheet, page } = await consoleFor(["Ann"], [7], TABLET);
    const other = await server.freeLane();
    await server.api.post(`/sheets/${sheet.id}/move`, { lanes: [other] }).expect(200);
    await page.getByText(`Ann moved to lane ${other}.`).waitFor();

    await page.goto(`${server.url}/console/${other}`);
    expect(await button(page, "Cannot undo move to other lanes").isDisabled()).toBe(true);
    await page.keyboard.press("u");
    await page.getByText("The move to other lanes cannot be undone.").waitFor();
    await server.api.bowl(other, 2);
    await page.getByRole("alert").waitFor({ state: "detached" });
    expect(await marksOn(server.api, other)).toBe("72");
  });

  test("somebody who leaves after the last game keeps it, and is not in the next, which can be removed", async () => {
    const { lane, page } = await consoleFor(["Cy", "Di"], Array(40).fill(4));
    await tap(page, "Bowlers", "Cy");
    await page.locator("summary", { hasText: "Leaving" }).click();
    await tap(page, "Save", "Add a game");
    await page.getByRole("heading", { name: "Di", exact: true }).waitFor();
    const { games } = (await server.api.get(`/lanes/${lane}`)).body.sheet.lines[0];
    expect(games.map(({ kind, total }) => kind ?? total)).toEqual([80, "out"]);

    await tap(page, "Remove game 2");
    await page.getByText("All bowled").waitFor();
  });

  test("on a phone, Close is no larger than its neighbours", async () => {
    const { page, lane } = await consoleFor(["Ann"]);
    const [close, bowlers] = await Promise.all(
      [`Close the sheet: Lane ${lane}`, "Bowlers"].map((name) => button(page, name).boundingBox()),
    );
    expect(close.width * close.height).toBeLessThan(bowlers.width * bowlers.height);
  });
});
