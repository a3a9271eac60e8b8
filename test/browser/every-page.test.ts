import { beforeAll, expect, test } from "vitest";
import { bowlOn, ownLanes, today } from "../server/leagues/leagues.js";
import { leagueWithLinks } from "../server/me/bowlers.js";
import { tournamentOf } from "../server/tournaments/tournaments.js";
import { describeInBrowser, useBrowser } from "../support/browser.js";
import { ADMIN_KEY, bodyOf } from "../support/client.js";
import { button, hasMarks, keyed, PHONE, pressByKeyboard, tabTo } from "../support/console.js";
import { keyboardFaults, spills, violationsOn } from "../support/looks.js";
import { useServer } from "../support/server.js";

const TV = { viewport: { width: 1280, height: 720 } };

/** A split season. Its first half is typed, with a game for the average only, and its second starts today. */
async function splitLeague(server) {
  const rules = { splitAfterWeeks: [1] };
  const league = await leagueWithLinks(server, { startDate: await today(server, -7), rules });
  await league.finish(1);
  await league.recap(2, "Owls", "Ada 180 . .", "Al x150 . .");
  const terms = { kind: "high-game", entryCents: 200, prizes: [200], handicap: false };
  const pot = bodyOf(await server.api.post("/pots", { leagueId: league.id, week: 3, ...terms }));
  bodyOf(await server.api.put(`/pots/${pot.id}/entries/${league.as("Ada").id}`, { count: 1 }));
  return league;
}

/** A bracket of four that has yet to start, after a squad in which the first two were level. */
async function bracketOfFour(server) {
  const stages = [{ kind: "pins", games: 1, advance: 4 }, { kind: "bracket" }];
  const event = await tournamentOf(server, { stages }, { Eve: 180, Fay: 180, Ivy: 180, Jo: 180, Kit: 180 });
  await event.squad();
  await event.type(1, { Eve: [200], Fay: [200], Ivy: [190], Jo: [180], Kit: [170] });
  bodyOf(await event.cut(1));
  return event;
}

describeInBrowser("every page but the desk's", () => {
  const server = useServer();
  const openPage = useBrowser();
  let ids;

  const axeFaults = async (page) =>
    (await violationsOn(page)).map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(" ")}`);
  const hasFocus = (control) => control.evaluate((element) => element === document.activeElement);

  async function visit(path, sign, device) {
    const page = await openPage(server.url + path.replace(/[A-Z_]{3,}/g, (name) => ids[name]), device);
    await page.getByText(sign).first().waitFor();
    return page;
  }

  beforeAll(async () => {
    const league = await splitLeague(server);
    const bracket = await bracketOfFour(server);
    const open = await tournamentOf(server, { stages: [{ kind: "pins", games: 2 }] }, { Lee: 150, Max: 150 });
    const squad = await open.squad();
    const { firstLane: lane } = await ownLanes(server);
    await server.api.open(lane, ["Mum", "Tom"]);
    const finished = await server.api.open(lane + 1, ["Nan"]);
    await bowlOn(server.api, finished.id, () => 4);
    ids = {
      ADMIN: ADMIN_KEY,
      LANE: lane,
      SHEET: finished.id,
      LINE: finished.lines[0].id,
      LEAGUE: league.id,
      MATCH: (await league.sideOf(2, "Owls")).match.id,
      ADA: league.as("Ada").id,
      ADA_KEY: league.as("Ada").key,
      EVE: bracket.entries[0].bowlers[0].id,
      BRACKET: bracket.id,
      PAIR: `${open.id}/${squad.id}/${squad.firstLane}`,
    };
  });

  // Each page, something that shows once it is drawn, and the buttons that open its dialogs.
  test.each([
    ["/#key=ADMIN", "Leaderboard: Saturday Open"],
    ["/console/LANE#key=ADMIN", "Tap a frame", "Bowlers", "Mum, frame 1: not bowled"],
    ["/follow", "Or pick a lane"],
    ["/follow/LANE", "Frame 1, ball 1"],
    ["/follow?bowler=ADA", "x150"],
    ["/follow?bowler=EVE", "Next: Semi-final"],
    ["/leagues/LEAGUE?week=2", "Second half: Week 2", "Share the standings"],
    ["/leagues/LEAGUE/rules", "Handicap"],
    ["/match/MATCH#key=ADMIN", "Which is your team?"],
    ["/bowlers/ADA", "Game 3"],
    ["/me#key=ADA_KEY", "x150", "Messages", "Sign out"],
    ["/game/SHEET/LINE/1", "Open play"],
    ["/sheet/SHEET", "Nan bowled 80"],
    ["/pair/PAIR#key=ADMIN", "Lee, game 1"],
    ["/tournaments/BRACKET", "Semi-final"],
    ["/tournaments/BRACKET?stage=1", "1="],
    ["/tournaments/BRACKET?show=lanes", "Kit"],
    ["/tournaments/nothing", "no such tournament"],
    ["/leagues/nothing", "no such league"],
    ["/stop-mail/token", "Stop all mail?"],
    ["/scores", "There is no such page"],
  ])("%s passes all of axe, fits a phone and needs no mouse", async (path, sign, ...dialogs) => {
    const page = await visit(path, sign, PHONE);
    expect(await axeFaults(page)).toEqual([]);
    expect(await spills(page, { scrollsDown: true })).toEqual([]);
    expect(await keyboardFaults(page)).toEqual([]);
    for (const name of dialogs) {
      await button(page, name).press("Enter");
      await page.locator("dialog:focus-within", { hasNotText: "Loading…" }).waitFor();
      expect(await keyboardFaults(page), name).toEqual([]);
      await page.keyboard.press("Escape");
      await expect.poll(() => hasFocus(button(page, name)), { message: name }).toBe(true);
    }
  });

  test.each([
    ["/monitor/LANE", "Up now"],
    ["/lobby", "Nan"],
    ["/pots/LEAGUE", "Tuesday"],
    ["/tournaments/BRACKET/tv", "Semi-final"],
    ["/display", "Pair this screen"],
  ])("%s passes all of axe on a TV", async (path, sign) => {
    expect(await axeFaults(await visit(path, sign, TV))).toEqual([]);
  });
});

describeInBrowser("an empty server", () => {
  const server = useServer();
  const openPage = useBrowser();

  test("tells a phone with no key how to get one, on its first screen", async () => {
    const page = await openPage(server.url, PHONE);
    const notice = page.getByRole("heading", { name: "This device needs a key" });
    await expect.poll(async () => (await notice.boundingBox()).y).toBeLessThan(PHONE.viewport.height);
  });

  test("lets a family type their names and bowl, with no word of money, pots or tournaments", async () => {
    const page = await openPage(keyed(server.url, "/"), PHONE);
    await tabTo(page, page.getByLabel("Bowler 1"));
    expect(await page.locator("body").innerText()).not.toMatch(/money|\bpots?\b|tournament/i);
    await page.keyboard.type("Mum");
    await tabTo(page, page.getByLabel("Bowler 2"));
    await page.keyboard.type("Tom\n");
    await pressByKeyboard(page, button(page, "Strike"));
    await hasMarks(server.api, 1, "X");
  });
});
