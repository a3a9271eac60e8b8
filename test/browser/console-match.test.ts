import { expect, test } from "vitest";
import { leagueOf, lineOn, ownLanes } from "../server/leagues/leagues.js";
import { describeInBrowser, useBrowser } from "../support/browser.js";
import { bodyOf } from "../support/client.js";
import { button, hasMarks, keyed, TABLET, tap } from "../support/console.js";
import { useServer } from "../support/server.js";

describeInBrowser("a match's console, with a lane's key", () => {
  const server = useServer();
  const openPage = useBrowser();

  async function night(settings) {
    const teams = { Owls: { Ada: 150, Bo: 140 }, Jays: { Cy: 150, Di: 130 } };
    const substitutes = [{ name: "Sue", enteringAverage: 171 }];
    const league = await leagueOf(server, teams, { ...(await ownLanes(server)), substitutes, ...settings });
    const [{ id, lanes }] = await league.start(1);
    const { key } = bodyOf(await server.api.post("/keys", { name: "Tablet", role: "lane", lanes }));
    const page = await openPage(keyed(server.url, `/console/${lanes[0]}`, key), TABLET);
    const line = async (name) => lineOn(bodyOf(await server.api.get(`/sheets/${id}`)), name);
    const kinds = async (name) => (await line(name))?.games.map(({ kind }) => kind ?? "bowls").join(" ");
    return { page, lane: lanes[0], line, kinds };
  }

  test("an absentee takes three taps, and so does one of the league's substitutes", async () => {
    const { page, kinds } = await night();
    await tap(page, "Bowlers", "Ada", "Absent for the whole match");
    await expect.poll(() => kinds("Ada")).toBe("absent absent absent");
    await tap(page, "Bowlers", "Cy", "Sue 171");
    await expect.poll(() => kinds("Sue")).toBe("bowls bowls bowls");

    await button(page, "Undo substitution for Cy").first().tap();
    await expect.poll(() => kinds("Cy")).toBe("bowls bowls bowls");
    expect(await kinds("Sue")).toBeUndefined();
  });

  test("a newcomer comes in with an average", async () => {
    const { page, line } = await night();
    await tap(page, "Bowlers", "Di");
    await page.getByText("Bring in a substitute").tap();
    await page.getByRole("combobox", { name: "Substitute" }).fill("Newt");
    await page.getByLabel("Entering average").fill("123");
    await tap(page, "Bring in");
    await expect.poll(() => line("Newt")).toMatchObject({ average: 123, provisional: false });
  });

  test("practice counts down in place of the pad, until it is ended", async () => {
    const { page, lane } = await night({ rules: { practiceMinutes: 10 } });
    expect(await page.getByRole("timer").textContent()).toMatch(/^(10|9):\d\d$/);
    expect(await button(page, "Strike").count()).toBe(0);
    await tap(page, "End practice");
    await tap(page.getByRole("region", { name: `Lane ${lane}` }), "Strike");
    await hasMarks(server.api, lane, "X");
  });
});
