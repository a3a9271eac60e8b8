import { expect, test } from "vitest";
import { describeInBrowser, useBrowser } from "../support/browser.js";
import { spawnServer } from "../support/command.js";
import {
  button,
  hasMarks,
  keyed,
  marksOn,
  PHONE,
  pressByKeyboard,
  showsFrame,
  TABLET,
  tap,
} from "../support/console.js";
import { freshPlace } from "../support/databases.js";
import { useServer } from "../support/server.js";

describeInBrowser("the console", () => {
  const server = useServer();
  const openPage = useBrowser();

  async function consoleFor(bowlers, more) {
    const lane = await server.freeLane();
    const sheet = await server.api.open(lane, bowlers, more);
    const page = await openPage(keyed(server.url, `/console/${lane}`), TABLET);
    await button(page, "Miss").waitFor();
    return { lane, sheet, page };
  }

  test("the printed link and the form are all it takes to bowl a game, which a monitor and a phone follow", async () => {
    const place = await freshPlace();
    const { url, output, kill } = await spawnServer(place, { env: { PINDECK_ADMIN_KEY: undefined } });
    const monitor = await openPage(`${url}/monitor/1`);
    const phone = await openPage(`${url}/follow/1`, PHONE);
    const tablet = await openPage(/http\S+#key=\S+/.exec(output.stdout)[0], TABLET);

    await tablet.getByLabel("Bowler 1").fill("Ada");
    expect(tablet.url()).toBe(`${url}/`);
    await tap(tablet, "Start bowling", "Strike", "Strike", "Strike", 7, 2);
    for (const page of [tablet, monitor, phone]) await showsFrame(page, "Ada, frame 4: 7, 2, total 85");

    await tap(tablet, "Pin 7", "Pin 10", "Enter: 2 standing", "Spare", "Foul", 9);
    await tap(tablet, "Strike", 7, "Spare", 9, "Miss", "Strike", "Strike", 8);
    for (const page of [tablet, monitor, phone]) {
      await showsFrame(page, "Ada, frame 5: 8 split, spare, total 95");
      await showsFrame(page, "Ada, frame 10: strike, strike, 8, total 180");
    }

    await tap(tablet, "Add a game");
    await tablet.getByText("Game 2, frame 1, ball 1").waitFor();
    await kill();
    await place.remove();
  }, 120_000);

  test("a strike corrected to a spare, and a move to another lane, reach both monitors and a phone", async () => {
    const ada = (await server.api.post("/bowlers", { name: "Ada" })).body;
    const { lane, page } = await consoleFor([{ bowlerId: ada.id }]);
    const other = await server.freeLane();
    await server.api.bowl(lane, 3, 4, 5, 2, 10, 8, 1, 6, 2, 7, 1, 4);
    const oldMonitor = await openPage(`${server.url}/monitor/${lane}`);
    const newMonitor = await openPage(`${server.url}/monitor/${other}`);
    const phone = await openPage(`${server.url}/follow/${lane}`, PHONE);
    let loads = 0;
    for (const screen of [oldMonitor, newMonitor, phone]) screen.on("load", () => loads++);
    for (const screen of [oldMonitor, phone]) await showsFrame(screen, "Ada, frame 3: strike, total 33");

    await tap(page, "Ada, frame 3: strike, total 33");
    await tap(page.getByRole("dialog"), 9, "Spare", "Save frame");
    for (const screen of [page, oldMonitor, phone]) await showsFrame(screen, "Ada, frame 3: 9, spare, total 32");

    await tap(page, `Move the sheet: Lane ${lane}`);
    await page.getByLabel("Move to").selectOption(`Lane ${other}`);
    await tap(page, "Move");
    await page.waitForURL(`**/console/${other}`);
    await tap(page, 5);
    for (const screen of [page, newMonitor, phone]) await showsFrame(screen, "Ada, frame 7: 4, 5, total 66");
    await oldMonitor
      .getByLabel(/^Ada, frame/)
      .first()
      .waitFor({ state: "detached" });
    expect(await marksOn(server.api, other)).toBe("34 52 9/ 81 62 71 45");
    expect(loads).toBe(0);

    await tap(page, "History");
    const correction = page.getByRole("listitem").filter({ hasText: "Corrected" });
    expect(await correction.textContent()).toMatch(/Ada’s frame 3 of game 1 from X to 9 \/.*by /);
  }, 120_000);

  test("only legal buttons work, and a tenth corrected to a mark asks for its fill ball", async () => {
    const { lane, page } = await consoleFor(["Ada"]);
    await server.api.bowl(lane, ...Array(18).fill(0), 7);
    await button(page, "Spare").waitFor();
    expect(await page.locator(".counts button:enabled").allTextContents()).toEqual(["1", "2", "3"]);

    await tap(page, 2, "Ada, frame 10: 7, 2, total 9");
    const dialog = page.getByRole("dialog");
    await tap(dialog, 7, "Spare");
    await dialog.getByText("enter ball 3").waitFor();
    expect(await button(dialog, "Save frame").count()).toBe(0);
    await tap(dialog, "Strike", "Save frame");
    await showsFrame(page, "Ada, frame 10: 7, spare, strike, total 20");
  });

  test("a correction of a frame that somebody else has changed is refused, and says so", async () => {
    const { lane, sheet, page } = await consoleFor(["Ada"]);
    await server.api.bowl(lane, 3, 4);
    await tap(page, "Ada, frame 1: 3, 4, total 7");
    await server.api
      .put(`/sheets/${sheet.id}/lines/${sheet.lines[0].id}/games/1/frames/1`, { balls: [{ pins: 10 }] })
      .expect(200);
    await tap(page.getByRole("dialog"), 1, 1, "Save frame");
    await page.getByRole("dialog").getByRole("alert").waitFor();
    expect(await marksOn(server.api, lane)).toBe("X");
  });

  test("a double tap bowls once, even when the next ball is already up", async () => {
    const { lane, page } = await consoleFor(["Ada"]);
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 5000);
    await button(page, "Strike").dispatchEvent("click");
    await page.clock.runFor(150);
    await page.getByText("frame 2, ball 1").waitFor();
    await button(page, "Strike").dispatchEvent("click");
    await page.clock.resume();

    await button(page, "4").dblclick();
    await tap(page, "Miss");
    await hasMarks(server.api, lane, "X 4-");
    await button(page, "Undo - by Ada").dblclick();
    await tap(page, 5);
    await hasMarks(server.api, lane, "X 45");
  });

  test("balls, undo and a correction work by keyboard alone", async () => {
    const { lane, page } = await consoleFor(["Ada"]);
    const marksAfter = ["X", "X", "X 7", "X 7/", "X 7/ F", "X 7/ F-", "X 7/ F"];
    for (const [index, key] of [..."xs7/f-u"].entries()) {
      await page.keyboard.press(key);
      await hasMarks(server.api, lane, marksAfter[index]);
      await page.locator(".clearing[aria-disabled=false]").waitFor();
    }
    await pressByKeyboard(page, button(page, "Ada, frame 2: 7 split, spare, total 30"));
    for (const [ball, key] of ["6", "2"].entries()) {
      await page.getByText(`enter ball ${ball + 1}`).waitFor();
      await page.keyboard.press(key);
    }
    await page.locator(":focus", { hasText: "Save frame" }).waitFor();
    await page.keyboard.press("Enter");
    await hasMarks(server.api, lane, "X 62 F");
  });

  test("five-pin takes two-digit counts, letters from the deck, and a foul with its pins", async () => {
    const { lane, page } = await consoleFor(["Ada"], { discipline: "fivepin" });
    await page.keyboard.type("13");
    await showsFrame(page, "Ada, frame 1: 13");
    await tap(page, "Spare", "Pin 1, worth 2", "Pin 5, worth 2", "Enter: 2 standing", "Foul", 2);
    await page.getByText("Fouls −15").waitFor();
    const { frames } = (await server.api.get(`/lanes/${lane}`)).body.sheet.lines[0].games[0];
    expect(frames[1].balls).toMatchObject([
      { mark: "A", pins: 11 },
      { pins: 2, foul: true },
    ]);
  });

  test("the rest of a night: skip, catch up, the wrong bowler, add, reorder, rename and remove", async () => {
    const { lane, page } = await consoleFor(["Ada", "Bo"]);
    await tap(page, "Skip Ada");
    await page.getByRole("heading", { name: "Bo", exact: true }).waitFor();
    await tap(page, "Strike", "Ada, frame 1: owed", "Bowl this frame next");
    await page.getByText("frame 1, ball 1").waitFor();
    await tap(page, 6, 3, 8, 1);
    await hasMarks(server.api, lane, "63 81");

    await showsFrame(page, "Ada, frame 2: 8, 1, total 18");
    await tap(page, "Wrong bowler", "Move it");
    await hasMarks(server.api, lane, "X 81", 1);
    expect(await marksOn(server.api, lane)).toBe("63");

    await tap(page, "Bowlers");
    await page.getByLabel("Another bowler").fill("Cy");
    await tap(page, "Add bowler", "Move Cy up", "Bo", "Remove Bo", "Yes, remove", "Cy");
    await page.locator("summary", { hasText: "Rename" }).click();
    await page.getByLabel("Name on this line").fill("Cyril");
    await tap(page, "Rename");
    await showsFrame(page, "Cyril, frame 10: not bowled");
    expect((await server.api.get(`/lanes/${lane}`)).body.sheet.lines.map(({ name }) => name)).toEqual(["Ada", "Cyril"]);
  });

  test("one console takes both lanes of a pair", async () => {
    const lanes = [await server.freeLane(), await server.freeLane()];
    await server.api.open(lanes, ["Ada", "Bo"]);
    const page = await openPage(keyed(server.url, `/console/${lanes[0]}`), TABLET);
    await tap(page.getByRole("region", { name: `Lane ${lanes[1]}` }), 8);
    await page.keyboard.press("ArrowLeft");
    await page.keyboard.press("x");
    await hasMarks(server.api, lanes[0], "X", 0);
    await hasMarks(server.api, lanes[0], "8", 1);
  });
});
