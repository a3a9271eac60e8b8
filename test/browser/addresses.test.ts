import { expect, test } from "vitest";
import { describeInBrowser, useBrowser } from "../support/browser.js";
import { barriers, spills } from "../support/looks.js";
import { useServer } from "../support/server.js";

describeInBrowser("an address that is typed wrong", () => {
  const server = useServer();
  const openPage = useBrowser();

  test.each(["/monitor", "/monitor/abc"])("%s asks which lane", async (path) => {
    const page = await openPage(server.url + path);
    await page.getByRole("link", { name: "Lane 2", exact: true }).waitFor();
    expect([await spills(page), await barriers(page)]).toEqual([[], []]);
    await page.getByRole("link", { name: "Lane 2", exact: true }).click();
    await page.getByText("Open for bowling").waitFor();
  });

  test.each([
    ["/console", "/"],
    ["/console/abc", "/"],
    ["/follow/1.5", "/follow"],
    ["/bowlers", "/follow"],
    ["/leagues", "/"],
  ])("%s leads to %s", async (path, chooser) => {
    expect((await fetch(server.url + path)).url).toBe(server.url + chooser);
  });

  test("any other gives a person a page, and a program its JSON", async () => {
    const page = await openPage(`${server.url}/scores`);
    await page.getByRole("heading", { name: "There is no such page" }).waitFor();
    const answer = await fetch(`${server.url}/scores`);
    expect([answer.status, (await answer.json()).error.code]).toEqual([404, "not_found"]);
  });
});
