import { expect, test } from "vitest";
import { bowlOn, leagueOf } from "../server/leagues/leagues.js";
import { describeInBrowser, useBrowser } from "../support/browser.js";
import { barriers, spills } from "../support/looks.js";
import { useServer } from "../support/server.js";

const TV = { viewport: { width: 1280, height: 720 }, locale: "en-US" };
const PHONE = { viewport: { width: 360, height: 640 }, locale: "en-US" };
const wordsOf = (locator) => async () => (await locator.innerText()).replace(/\s+/g, " ");

describeInBrowser("live chances", () => {
  const server = useServer();
  const openPage = useBrowser();
  const open = (path, device = TV) => openPage(server.url + path, device);

  test("a match is followed on every screen, from level to certain", async () => {
    const rules = { awards: { local: [{ name: "Deuce", score: 299 }] } };
    const league = await leagueOf(
      server,
      { Owls: { Ada: 150 }, Jays: { Bo: 150 } },
      { gamesPerMatch: 1, weeks: 3, rules },
    );
    await league.recap(1, "Owls", "Ada 150");
    await league.recap(1, "Jays", "Bo 149");
    const [{ id }] = await league.start(2);
    const [monitor, lobby] = [await open("/monitor/1"), await open("/lobby")];
    const [phone, standings] = [await open("/follow/1", PHONE), await open(league.path, PHONE)];
    const bar = wordsOf(monitor.locator(".chance-bar").getByRole("group", { name: "Owls" }));
    await expect.poll(bar).toMatch(/^(49|50|51)%$/);

    const pinsFor = ({ legal, ball }, name) => (name === "Ada" ? legal.at(-1) : ball === 1 ? 9 : 0);
    await bowlOn(server.api, id, pinsFor, ({ frame }) => frame > 5);
    await expect.poll(bar).toBe(">99%");
    await expect.poll(wordsOf(lobby.getByRole("region", { name: "Lane 1 and 2" }))).toMatch(/Jays <1% to win/);
    await expect.poll(wordsOf(standings.locator(".match"))).toMatch(/Expected points: (2.0 – 0.0|0.0 – 2.0)/);
    const points = async () => (await phone.locator("polyline").first().getAttribute("points")).split(" ").length;
    await expect.poll(points).toBe(16);

    await bowlOn(server.api, id, pinsFor, ({ frame }) => frame > 9);
    await expect.poll(bar).toBe("100%");
    await phone.getByText("Deuce · needs two strikes and 9").waitFor();
    for (const page of [monitor, lobby]) expect([await spills(page), await barriers(page)]).toEqual([[], []]);
    expect([await spills(phone, { scrollsDown: true }), await barriers(phone)]).toEqual([[], []]);

    await bowlOn(server.api, id, pinsFor);
    await expect.poll(wordsOf(standings.locator(".standings"))).toMatch(/Owls CLINCHED .* Jays Cannot finish first/);
    await standings.goto(`${server.url}${league.path}/recaps`);
    await standings.getByRole("link", { name: "Score sheet" }).click();
    for (const page of [phone, standings]) {
      await expect
        .poll(wordsOf(page.locator(".chart-turning")))
        .toMatch(/The ball that turned it: Ada’s strike in game 1, frame \d took Owls from \d+% to \d+%\./);
    }
  });

  test("a team that has forfeited is given none", async () => {
    const teams = { Hawks: { Ed: 150 }, Doves: { Flo: 150 } };
    const league = await leagueOf(server, teams, { firstLane: 5, gamesPerMatch: 1, rules: { legalLineup: 1 } });
    await league.recap(1, "Doves", "Flo a");
    const [{ id }] = await league.start(1);
    await bowlOn(
      server.api,
      id,
      () => 1,
      ({ frame }) => frame > 3,
    );
    const tile = (await open("/lobby")).getByRole("region", { name: "Lane 5 and 6" });
    await expect.poll(wordsOf(tile)).toMatch(/Hawks <?\d+% to win/);
    expect(await tile.locator(".tile-chance").count()).toBe(1);
    const chart = wordsOf((await open("/follow/5", PHONE)).locator(".chance-chart"));
    await expect.poll(chart).toMatch(/Short of the target .*took Hawks from/);
    expect(await chart()).not.toMatch(/Doves/);
  });

  test("a league that turns them off sees none", async () => {
    const league = await leagueOf(server, { Larks: { Cy: 150 }, Wrens: { Di: 150 } }, { firstLane: 3 });
    await league.start(1);
    await server.api.bowl(3, 10);
    const pages = [await open("/monitor/3"), await open("/follow/3", PHONE)];
    for (const page of pages) await page.locator(".chance-bar").waitFor();
    await pages[1].locator(".chance-chart").waitFor();
    await server.api.patch(league.path, { rules: { chances: false } }).expect(200);
    for (const page of pages) await expect.poll(() => page.locator(".chance-bar, .chance-chart").count()).toBe(0);
    await (await open(league.path, PHONE)).getByRole("columnheader", { name: "If it ended now" }).waitFor();
  });
});
