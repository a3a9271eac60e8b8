import { expect, test } from "vitest";
import { seeded } from "../../src/cli/demo/pinfall.js";
import { expectFreshStandings, leagueOf, today } from "../server/leagues/leagues.js";
import { describeInBrowser, useBrowser } from "../support/browser.js";
import { printRecaps, scan, tapScores } from "../support/captain.js";
import { bodyOf } from "../support/client.js";
import { button, keyed, TABLET, tap } from "../support/console.js";
import { useServer } from "../support/server.js";

// A real night is NIGHT_TEAM_SIZE=5 NIGHT_GAMES=3, and takes some minutes.
const TEAM_SIZE = Number(process.env.NIGHT_TEAM_SIZE ?? 2);
const GAMES = Number(process.env.NIGHT_GAMES ?? 1);
const TEAMS = [..."ABCDEFGHIJKLMNOP"];

const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);

describeInBrowser("a night of sixteen teams", () => {
  const server = useServer();
  const openPage = useBrowser();

  async function setUp(name) {
    const roster = (team, n) =>
      Object.fromEntries(upTo(TEAM_SIZE).map((at) => [team + at, 120 + ((n * 13 + at * 29) % 80)]));
    return leagueOf(server, Object.fromEntries(TEAMS.map((team, n) => [team, roster(team, n)])), {
      name,
      gamesPerMatch: GAMES,
      startDate: await today(server),
      substitutes: [{ name: "Sue", enteringAverage: 133 }],
      rules: { practiceMinutes: 10, points: { bowlerGame: 1 } },
    });
  }

  /** Types a ball for each lane that is up, and waits until the console shows it, to the end of the match. */
  async function bowlAtConsole(sheetId, lanes) {
    const { key } = bodyOf(await server.api.post("/keys", { name: "Tablet", role: "lane", lanes }));
    const tablet = await openPage(keyed(server.url, `/console/${lanes[0]}`, key), TABLET);
    await tap(tablet, "End practice");
    await button(tablet, "Strike").first().waitFor();
    const random = seeded(lanes[0]);
    let sheet = bodyOf(await server.api.get(`/sheets/${sheetId}`));
    while (sheet.up.length > 0) {
      const { lane, legal, clears } = sheet.up[Math.floor(random() * sheet.up.length)];
      const most = Math.max(...legal);
      const pins = Math.max(0, most - Math.floor(random() ** 2 * 4));
      const answer = tablet.waitForResponse((response) => response.url().endsWith("/rolls"));
      await tablet.keyboard.press(lane === lanes[0] ? "ArrowLeft" : "ArrowRight");
      await tablet.keyboard.press(pins === most ? clears : String(pins));
      const response = await answer;
      expect([response.status(), response.url()]).toEqual([201, `${server.url}/api/v1/lanes/${lane}/rolls`]);
      ({ sheet } = await response.json());
    }
    await tablet.context().close();
    return sheet;
  }

  async function onTheLanes(league) {
    const desk = await openPage(keyed(server.url, `/desk${league.path}`));
    await tap(desk, "Lineups: A v B", "Absent: A1", "Replace B2", "Sue average 133");
    await desk.getByRole("dialog", { name: /^Who bowls/ }).waitFor({ state: "detached" });
    await tap(desk, "Close", "Start week 1 on the lanes");
    await desk.getByRole("link", { name: "Console" }).nth(7).waitFor();
    const matches = await league.read("/matches?week=1");
    const sheets = await Promise.all(matches.map(({ sheetId, lanes }) => bowlAtConsole(sheetId, lanes)));
    await desk.getByRole("link", { name: "Lanes", exact: true }).click();
    await tap(desk, "Close all finished (8)");
    return sheets;
  }

  /** Copies a team's games from the overhead. */
  async function typeTotals(link, sheet, side) {
    const { team } = sheet.match.sides[side - 1];
    const phone = await scan(openPage, link, team);
    if (team === "A") await tap(phone, "Absent: A1");
    if (team === "B") await tap(phone, "Replace B2", "Sue average 133");
    if (team === "A" || team === "B") await button(phone, team === "A" ? "Present: A1" : "Replace Sue").waitFor();
    for (const game of upTo(GAMES)) {
      await tap(phone, `On to game ${game}`);
      const games = sheet.lines.filter((line) => line.side === side).map((line) => line.games[game - 1]);
      await tapScores(phone, ...games.filter(({ kind }) => kind !== "absent").map(({ total }) => total));
    }
    await tap(phone, "Check and sign");
    return async () => {
      await tap(phone, `Sign for ${team}`);
      await button(phone, `Sign for ${team}`).waitFor({ state: "detached" });
      await phone.context().close();
    };
  }

  async function byPhones(league, sheets) {
    const address = keyed(server.url, `/print${league.path}/recap?week=1&blank=true`);
    const links = await (await printRecaps(openPage, server.url, address)).links();
    for (const [index, link] of links.entries()) {
      for (const sign of await Promise.all([1, 2].map((side) => typeTotals(link, sheets[index], side)))) await sign();
    }
    const desk = await openPage(keyed(server.url, `/desk${league.path}`));
    await desk.getByText("Recaps: 8 signed, 0 unsigned, 0 missing.").waitFor();
  }

  async function figuresOf(league) {
    const { teams, bowlers, status, provisional } = await league.read("/standings");
    const page = await openPage(server.url + league.path);
    await page.getByRole("row").nth(TEAMS.length).waitFor();
    const rows = [...teams, ...bowlers].map(({ id, teamId, ...row }) => row);
    return { status, provisional, rows, shown: await page.getByRole("table").first().innerText() };
  }

  test(
    "gives the same standings on the lanes as by phones' totals alone",
    { timeout: 120_000 * TEAM_SIZE * GAMES },
    async () => {
      await server.api.patch("/centre", { lanes: 16 }).expect(200);
      const bowled = await setUp("On the lanes");
      const sheets = await onTheLanes(bowled);
      const typed = await setUp("By phones");
      await byPhones(typed, sheets);

      const figures = await figuresOf(bowled);
      expect(figures).toMatchObject({ status: "finished", provisional: false });
      expect(await figuresOf(typed)).toEqual(figures);
      expect([await typed.bowler("A1"), await typed.bowler("Sue")].map(({ games }) => games)).toEqual([0, GAMES]);
      for (const { id } of [bowled, typed]) await expectFreshStandings(server, id);
    },
  );
});
