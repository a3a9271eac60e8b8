import { expect, test } from "vitest";
import { leagueOf } from "../server/leagues/leagues.js";
import { FOURS, potsLeague } from "../server/pots/night.js";
import { tournamentOf } from "../server/tournaments/tournaments.js";
import { describeInBrowser, useBrowser } from "../support/browser.js";
import { bodyOf } from "../support/client.js";
import { button, keyed, PHONE, tap } from "../support/console.js";
import { spills, violationsOn } from "../support/looks.js";
import { useServer } from "../support/server.js";

describeInBrowser("a first visit to the desk", () => {
  const server = useServer();
  const openPage = useBrowser();
  const keyFor = async (scope) => bodyOf(await server.api.post("/keys", { name: "Pat", ...scope })).key;

  test("an empty desk leads to each next step, until it is told not to", async () => {
    const page = await openPage(keyed(server.url, "/desk"), PHONE);
    const steps = page.getByRole("region", { name: "First steps" });
    await steps.waitFor();
    expect(await violationsOn(page)).toEqual([]);
    expect(await spills(page, { scrollsDown: true })).not.toContain("the page scrolls sideways");
    for (const [link, nextButton] of [
      ["Set up a league", "Set up a league"],
      ["Name the centre", "Save"],
      ["Pair a TV", "Pair"],
      ["Make a key", "New key"],
      ["Run a tournament", "Create the tournament"],
    ]) {
      await steps.getByRole("link", { name: link }).press("Enter");
      await button(page, nextButton).waitFor();
      await page.goBack();
    }
    await tap(page, "Hide these steps");
    await steps.waitFor({ state: "detached" });
  });

  test("an officer's link to the home page goes on to their own work, and only once", async () => {
    const { id: leagueId } = await leagueOf(server, FOURS);
    const open = await tournamentOf(server, { stages: [{ kind: "pins", games: 1 }] });
    const page = await openPage(server.url);
    for (const [key, address, words] of [
      [await keyFor({ role: "treasurer", leagueId }), `/desk/leagues/${leagueId}/money`, "Set the weekly fee"],
      [await keyFor({ role: "secretary", leagueId }), `/desk/leagues/${leagueId}`, "Type the scores"],
      [open.key, `/desk/tournaments/${open.id}`, "New entry"],
      [await keyFor({ role: "counter" }), "/desk", "Closed today"],
    ]) {
      await page.goto(keyed(server.url, "/", key));
      await page.getByText(words).waitFor();
      expect(page.url()).toBe(server.url + address);
      await page.getByRole("link", { name: "Pindeck" }).click();
      await page.getByText("needs a key to start a game").waitFor();
    }
  });

  test("the secretary of two leagues prints the private sheet of either", async () => {
    const leagues = [await leagueOf(server, FOURS), await leagueOf(server, FOURS)];
    const page = await openPage("about:blank");
    for (const { id: leagueId } of leagues) {
      await page.goto(keyed(server.url, `/desk/leagues/${leagueId}`, await keyFor({ role: "secretary", leagueId })));
      await page.getByText("Type the scores").waitFor();
    }
    for (const { id } of leagues) {
      await page.goto(`${server.url}/print/leagues/${id}/averages`);
      await page.getByText("Member number").waitFor();
    }
  });

  test("a TV is offered the pots only of a league that has had one", async () => {
    await leagueOf(server, FOURS, { name: "Plain" });
    await (await potsLeague(server, { name: "Sporting" })).pot();
    const page = await openPage(keyed(server.url, "/desk/displays"));
    await expect
      .poll(() => page.locator("option", { hasText: "Pots: " }).allTextContents())
      .toEqual(["Pots: Sporting"]);
  });
});
