import { expect, test } from "vitest";
import { docsEndingIn } from "../../scripts/manual/markdown.js";
import { addressOf } from "../../scripts/manual/render.js";
import { leagueWithFees } from "../server/money/treasury.js";
import { describeInBrowser, useBrowser } from "../support/browser.js";
import { keyed, TABLET } from "../support/console.js";
import { violationsOn } from "../support/looks.js";
import { useServer } from "../support/server.js";

describeInBrowser("the guides", () => {
  const server = useServer();
  const openPage = useBrowser();

  /** The title of the guide that Help opens, and the heading that it has scrolled to. */
  async function followHelp(desk) {
    const opening = desk.context().waitForEvent("page");
    await desk.getByRole("link", { name: "Help", exact: true }).click();
    const guide = await opening;
    const section = guide.locator(":target");
    await expect.poll(async () => Math.abs((await section.boundingBox()).y)).toBeLessThan(TABLET.viewport.height / 2);
    return [await guide.locator("h1").innerText(), await section.innerText()];
  }

  test("Help follows the desk from page to page", async () => {
    const league = await leagueWithFees(server);
    const desk = await openPage(keyed(server.url, `/desk${league.path}`), TABLET);
    await desk.getByRole("link", { name: "Type scores", exact: true }).click();
    expect(await followHelp(desk)).toEqual(["The secretary’s guide", "Type or correct scores"]);

    await desk.getByRole("link", { name: "Money", exact: true }).click();
    await desk.getByRole("link", { name: "Prizes", exact: true }).click();
    expect(await followHelp(desk)).toEqual(["The treasurer’s guide", "Write the prize list"]);
  });

  test.each(["/guides", "/guides/bowler", "/guides/reference/api"])("%s passes axe, and fits a phone", async (path) => {
    const page = await openPage(server.url + path, { viewport: { width: 360, height: 640 } });
    expect(await violationsOn(page)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    expect(await page.evaluate(() => getComputedStyle(document.body).fontFamily)).toContain("Barlow");
  });

  test("the server has every page of the manual, and all that they link to", async () => {
    const linked = new Set();
    for (const address of ["/guides", ...docsEndingIn(".md").map(addressOf)]) {
      const answer = await fetch(server.url + address);
      expect(answer.status, address).toBe(200);
      expect(answer.headers.get("content-security-policy")).toContain("default-src 'self'");
      for (const [, link] of (await answer.text()).matchAll(/(?:href|src)="([^"#]+)/g)) {
        linked.add(new URL(link, answer.url).href);
      }
    }
    expect(linked).toContain(`${server.url}/guides/pictures/console.png`);
    for (const link of linked) {
      expect(new URL(link).origin, link).toBe(server.url);
      expect((await fetch(link, { method: "HEAD" })).status, link).toBe(200);
    }
  });
});
