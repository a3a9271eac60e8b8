import { expect, test } from "vitest";
import { leagueOf } from "../server/leagues/leagues.js";
import { describeInBrowser, useBrowser } from "../support/browser.js";
import { bodyOf } from "../support/client.js";
import { keyed, showsFrame, TABLET, tap } from "../support/console.js";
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

  test("skips a bowler again, once balls have been bowled since", async () => {
    const { id, lines } = await server.api.open(await server.freeLane(), ["Ada", "Bo"]);
    const page = await openPage(keyed(server.url, "/console/1"), TABLET);
    const skips = async () =>
      bodyOf(await server.api.get(`/sheets/${id}/history`)).filter(({ kind }) => kind === "skip").length;
    await loseAnswer(page, /skip$/);
    await tap(page, "Skip Ada");
    await page.getByText("The server did not answer").waitFor();
    await server.api.bowl(1, 10);
    await showsFrame(page, "Bo, frame 1: strike");
    await server.api.post(`/sheets/${id}/lines/${lines[0].id}/rejoin`, {}).expect(200);
    await tap(page, "Skip Ada");
    await expect.poll(skips).toBe(2);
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
