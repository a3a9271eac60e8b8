import { expect, test } from "vitest";
import { leagueOf } from "../server/leagues/leagues.js";
import { describeInBrowser, useBrowser } from "../support/browser.js";
import { bodyOf } from "../support/client.js";
import { changesTo, keyed, TABLET, tap } from "../support/console.js";
import { useServer } from "../support/server.js";

describeInBrowser("pressing again after a lost answer", () => {
  const server = useServer();
  const openPage = useBrowser();

  /** The next such write reaches the server, and its answer does not come back. */
  function loseAnswer(page, address) {
    return page.route(address, (route) => route.fetch().then(() => route.abort()), { times: 1 });
  }

  test("sets up one league", async () => {
    const page = await openPage(keyed(server.url, "/desk/leagues"), TABLET);
    await tap(page, "Set up a league");
    await page.getByLabel("League name").fill("Only Once");
    await loseAnswer(page, "**/api/v1/leagues");
    await tap(page, "Create the league");
    await page.getByText("The server did not answer").waitFor();
    await tap(page, "Create the league");
    await page.getByRole("heading", { name: "Only Once" }).waitFor();
    expect(bodyOf(await server.api.get("/leagues"))).toMatchObject([{ name: "Only Once" }]);
  });

  test.each([
    ["Add a game", /games$/, "add-game"],
    ["Skip Bo", /skip$/, "skip"],
    ["Undo X by Ada", /undo$/, "undo"],
  ])("is not needed for %s, which the console sends again by itself", async (name, address, kind) => {
    const lane = await server.freeLane();
    const sheet = await server.api.open(lane, ["Ada", "Bo"]);
    await server.api.bowl(lane, 10);
    const page = await openPage(keyed(server.url, `/console/${lane}`), TABLET);
    await loseAnswer(page, address);
    await tap(page, name, 4);
    await expect.poll(() => changesTo(server.api, sheet)).toEqual(["roll", kind, "roll"]);
    expect(await page.getByRole("alert").count()).toBe(0);
  });

  test("adds one bowler, though a ball was bowled between the presses", async () => {
    const lane = await server.freeLane();
    const sheet = await server.api.open(lane, ["Ada"]);
    const page = await openPage(keyed(server.url, `/console/${lane}`), TABLET);
    await tap(page, "Bowlers");
    await page.getByLabel("Another bowler").fill("Bo");
    await loseAnswer(page, /lines$/);
    await tap(page, "Add bowler");
    await page.getByText("The server did not answer").waitFor();
    await server.api.bowl(lane, 10);
    await page.getByLabel("Undo X by Ada").waitFor();
    await tap(page, "Add bowler");
    await expect.poll(() => page.getByLabel("Another bowler").inputValue()).toBe("");
    expect(await changesTo(server.api, sheet)).toEqual(["add-line", "roll"]);
  });

  test("docks points once, and the same again only when it is asked for afresh", async () => {
    const league = await leagueOf(server, { Owls: { Ada: 150 }, Jays: { Bo: 150 } });
    await league.recap(1, "Owls", "Ada 200 200 200");
    await league.recap(1, "Jays", "Bo 100 100 100");
    const page = await openPage(keyed(server.url, `/desk/leagues/${league.id}/rulings`), TABLET);
    async function dock() {
      await page.getByLabel("Points").fill("-1");
      await page.getByLabel("Reason").fill("Late");
      await tap(page, "Adjust");
    }
    await loseAnswer(page, /adjustments$/);
    await dock();
    await page.getByText("The server did not answer").waitFor();
    await tap(page, "Adjust");
    await expect.poll(() => page.getByLabel("Reason").inputValue()).toBe("");
    expect(await league.table()).toEqual(["Owls 3-1-0", "Jays 0-4-0"]);

    await dock();
    await expect.poll(league.table).toEqual(["Owls 2-2-0", "Jays 0-4-0"]);
  });
});
