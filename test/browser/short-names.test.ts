import { expect, test } from "vitest";
import { leagueOf } from "../server/leagues/leagues.js";
import { describeInBrowser, useBrowser } from "../support/browser.js";
import { bodyOf } from "../support/client.js";
import { button, keyed, tap } from "../support/console.js";
import { useServer } from "../support/server.js";

describeInBrowser("shortened names", () => {
  const server = useServer();
  const openPage = useBrowser();

  test("a secretary shortens a name and is stopped from adding her twice, and the desk shows it in full again", async () => {
    const league = await leagueOf(server, { Owls: { "Ada Whitfield": 150 }, Jays: { "Bo Lark": 150 } });
    const { key } = bodyOf(await server.api.post("/keys", { name: "Sue", role: "secretary", leagueId: league.id }));
    const office = await openPage(keyed(server.url, `/desk${league.path}/teams`, key));
    await tap(office, "Edit Ada Whitfield");
    await office.getByLabel("Show first name and initial only").check();
    await office.getByLabel("Name", { exact: true }).fill("Ada Whitford");
    await office.getByText("say “Ada W.”").waitFor();
    await tap(office, "Save");
    await button(office, "Edit Ada W.").waitFor();
    await office.getByLabel("Add a bowler").last().fill("Ada Whitford");
    await office.getByLabel("Add a bowler").last().press("Enter");
    await office.getByText("The centre already has a bowler called Ada W. Pick").waitFor();

    const desk = await openPage(keyed(server.url, "/desk/bowlers"));
    await tap(desk, "Rename Ada W.");
    expect(await desk.locator("input:focus").inputValue()).toBe("Ada Whitford");
    await desk.getByLabel("Show first name and initial only").uncheck();
    await tap(desk, "Save");
    await button(office, "Edit Ada Whitford").waitFor();
  });
});
