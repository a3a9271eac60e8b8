// A small league from an empty server to a restored backup, with nothing done outside the browser.
import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { describeInBrowser, useBrowser } from "../support/browser.js";
import { button, keyed, PHONE, showsFrame, TABLET, tap } from "../support/console.js";
import { startTestServer } from "../support/server.js";

const ROSTER = `Friday Doubles 2026-27

Team Name,Name,Average
Pin Pals,José Núñez,172
Pin Pals,Mary O'Neil,141
Gutter Gang,Tom Baker,165
Gutter Gang,Sue Park,
Subs,Ivy Finch,133
`;

async function follow(page, ...names) {
  for (const name of names) await page.getByRole("link", { name, exact: true }).first().click();
}

const upload = (page, label, name, content) =>
  page.getByLabel(label).setInputFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });

async function hasRows(page, ...names) {
  for (const name of names) await page.getByRole("row", { name }).first().waitFor();
}

async function setUpLeague(desk) {
  await follow(desk, "Desk", "Centre");
  await desk.getByLabel("Name of the centre").fill("Riverside Lanes");
  await tap(desk, "Save");
  await desk.getByText("Saved.").waitFor();

  await follow(desk, "Leagues");
  await tap(desk, "Set up a league");
  await desk.getByLabel("League name").fill("Friday Doubles");
  await desk.getByLabel("Bowlers a team").selectOption("2");
  await desk.getByLabel("Games a night").selectOption("2");
  // Week 2 is typed below, and would count as bowled ahead if its night were still to come.
  await desk.getByLabel("First night").fill("2026-09-01");
  await tap(desk, "Create the league");
  await follow(desk, "import a roster");
  await upload(desk, "Choose a roster file", "roster.csv", ROSTER);
  await tap(desk, "Import");
  await desk.getByText("It added 2 teams and 5 bowlers.").waitFor();
}

async function pair(desk, tv, label) {
  await follow(desk, "Displays");
  await desk.getByLabel("Code on the TV").fill(await tv.locator(".pairing-code").textContent());
  await desk.getByLabel("Shows").selectOption({ label });
  await tap(desk, "Pair");
  await button(desk, `Unpair ${label}`).waitFor();
  await tv.getByText("Riverside Lanes").first().waitFor();
}

async function secretarysLink(desk) {
  await follow(desk, "Keys");
  await tap(desk, "New key");
  await desk.getByLabel("Name").fill("Pat");
  await desk.getByLabel("Role").selectOption("secretary");
  await tap(desk, "Make the key");
  const link = await desk.getByLabel("Link", { exact: true }).inputValue();
  await tap(desk, "Close");
  return link;
}

/** Keys in a strike for whoever is up. Without a count, it goes on to the end of the match. */
async function strike(page, count = Infinity) {
  const panels = page.locator(".who-is-up");
  for (let balls = 0; balls < count; balls++) {
    const before = await panels.allTextContents();
    const side = before.findIndex((text) => /ball \d/.test(text));
    if (side < 0) return;
    await page.keyboard.press(side === 0 ? "ArrowLeft" : "ArrowRight");
    await page.locator(".lane-panel.active", { hasText: before[side] }).waitFor();
    await page.keyboard.press("x");
    await expect.poll(() => panels.allTextContents(), { interval: 20 }).not.toEqual(before);
  }
}

async function bowlTheNight(page, screens) {
  const dialogClosed = () => page.getByRole("dialog").waitFor({ state: "detached" });
  await tap(page, "Start week 1 on the lanes");
  await follow(page, "Console");
  await tap(page, "Bowlers", "Mary O'Neil", "Late or away: skip until back");
  await dialogClosed();
  await strike(page, 6);
  await tap(page, "Bowlers", "Mary O'Neil", "Back: catch up missed frames now");

  await page.getByRole("button", { name: /^José Núñez, frame 1:/ }).click();
  await tap(page.getByRole("dialog").getByRole("group", { name: "Pins felled" }), 7, 2);
  await tap(page, "Save frame");
  for (const screen of screens) await showsFrame(screen, "José Núñez, frame 1: 7, 2, total 9");

  // Typed and not picked, this name would make a second Ivy Finch, with no average.
  await tap(page, "Bowlers", "Tom Baker");
  await page.getByText("Bring in a substitute").click();
  await page.getByRole("combobox", { name: "Game", exact: true }).selectOption("2");
  await page.getByRole("combobox", { name: "Substitute" }).fill("ivy finch");
  await tap(page, "Bring in");
  await page.getByText("The centre already has a bowler called ivy finch.").waitFor();
  await page.getByRole("option", { name: "Ivy Finch" }).click();
  await tap(page, "Bring in");
  await dialogClosed();

  await strike(page);
  // 579 + 114 against 600 + 49, then 600 + 114 against 600 + 78. Sue's own 300s leave her no handicap.
  for (const screen of screens) await screen.getByText(/Final: Pin Pals 3, Gutter Gang 0|Pin Pals win 3–0/).waitFor();
}

async function keepTheBooks(page) {
  await follow(page, "See the standings", "Desk", "Type scores");
  await page.getByRole("heading", { name: /^Week 2/ }).waitFor();
  await page.getByLabel("Tom Baker, game 1").click();
  await page.keyboard.type("160\n158\n149\n152\n" + "170\n165\n140\n150\n");
  await page.getByText("Week 2 of 30").waitFor();
  await page.getByRole("region", { name: "Pin Pals" }).getByText("Saved.").waitFor();

  await tap(page, "Week before");
  await page.getByLabel("Ivy Finch, game 2").waitFor();
  await page.getByLabel("José Núñez, game 1").fill("101");
  await tap(page, "Save Pin Pals");
  await page.getByRole("list", { name: "Handicaps" }).getByText("José Núñez, week 2 0 → 18").waitFor();
  await tap(page, "Save the change");
  await page.getByRole("region", { name: "Pin Pals" }).getByText("Saved. Points: 1").waitFor();

  await follow(page, "Public page", "Recaps");
  await page.getByTitle("Handicap of José Núñez").click();
  await page.getByText("90% of (220 − 200) = 18").waitFor();
  await tap(page, "Close");
  await page.getByTitle("Game 1: points of Pin Pals").click();
  await page.getByText("310 + 18 handicap = 328, against 309 + 49 handicap = 358").waitFor();
  await tap(page, "Close");
}

async function standingSheet(page) {
  await follow(page, "Standing sheet, week 2");
  await hasRows(page, /^1 \d Gutter Gang 5 1 /, /^2 \d Pin Pals 1 5 /, /^Ivy Finch \(300\) e133 78 300 1/);
  return page.getByRole("main").innerText();
}

describeInBrowser("a whole league", () => {
  const openPage = useBrowser();

  test("is set up, bowled, typed, corrected, printed and moved to a new server", async () => {
    let server = await startTestServer();
    onTestFinished(() => server.stop());
    const { url, port } = server;

    const desk = await openPage(keyed(url, "/"));
    await setUpLeague(desk);
    const still = { reducedMotion: "reduce" };
    const tvs = [await openPage(`${url}/display`, still), await openPage(`${url}/display`, still)];
    await pair(desk, tvs[0], "Lane 1");
    await pair(desk, tvs[1], "Lanes 1–2");

    const secretary = await openPage(await secretarysLink(desk), TABLET);
    await bowlTheNight(secretary, [...tvs, await openPage(`${url}/follow/1`, PHONE)]);
    await keepTheBooks(secretary);
    await follow(secretary, "Desk");
    const printed = await standingSheet(secretary);

    await follow(desk, "Centre");
    const downloading = desk.waitForEvent("download");
    await tap(desk, "Download a backup");
    const backup = readFileSync(await (await downloading).path());

    // The new server takes the old one's address, and the TVs stay on while it is still empty.
    await server.stop();
    server = await startTestServer({ port });
    for (const tv of tvs) await tv.getByText("Pair this screen").waitFor();
    await desk.reload();
    await upload(desk, "Restore a backup", "friday.backup.gz", backup);
    await tap(desk, "Restore friday.backup.gz");
    await desk.waitForURL("**/desk");

    for (const tv of tvs) await tv.getByText(/Final: Pin Pals 1, Gutter Gang 2|Gutter Gang win 2–1/).waitFor();
    await follow(secretary, "‹ Desk");
    expect(await standingSheet(secretary)).toBe(printed);
  }, 240_000);
});
