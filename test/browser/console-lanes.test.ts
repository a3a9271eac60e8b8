import { expect, test } from "vitest";
import { describeInBrowser, useBrowser } from "../support/browser.js";
import { keyed, TABLET, tap } from "../support/console.js";
import { useServer } from "../support/server.js";

describeInBrowser("the lane that a party is offered", () => {
  const server = useServer();
  const openPage = useBrowser();
  const firstOn = async (lane) => (await server.api.get(`/lanes/${lane}`)).body.sheet?.lines[0].name;

  test("is an empty one, never changes unasked, and comes with a warning if it closes a sheet", async () => {
    await server.api.patch("/centre", { lanes: 6 }).expect(200);
    await server.api.open(1, ["Done"]);
    await server.api.bowl(1, ...Array(12).fill(10));
    const page = await openPage(keyed(server.url, "/"), TABLET);
    const lane = page.getByRole("combobox", { name: "Lane", exact: true });
    const warning = page.getByText("This closes the finished sheet of Done, on lane 1.");
    await page.getByLabel("Bowler 1").fill("Ann");
    expect(await lane.inputValue()).toBe("2");
    await lane.selectOption("1");
    await warning.waitFor();

    await lane.selectOption("5");
    await server.api.open(5, ["Quick"]);
    await page.getByText("Lane 5 has just been taken.").waitFor();
    await tap(page, "Start bowling");
    await page.getByText("A game is in play on lane 5.").waitFor();
    expect(await Promise.all([1, 2, 5].map(firstOn))).toEqual(["Done", undefined, "Quick"]);

    await lane.selectOption("3");
    await tap(page, "Start bowling", "Move the sheet: Lane 3");
    expect(await page.getByLabel("Move to").inputValue()).toBe("2");
    await page.getByLabel("Move to").selectOption("1");
    await warning.waitFor();
  });
});
