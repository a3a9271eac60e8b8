import { expect, test } from "vitest";
import { describeInBrowser, useBrowser } from "../support/browser.js";
import { until } from "../support/client.js";
import { button, keyed, tap } from "../support/console.js";
import { useServer } from "../support/server.js";

describeInBrowser("the desk", () => {
  const server = useServer();
  const openPage = useBrowser();
  const openDesk = (path = "") => openPage(keyed(server.url, `/desk${path}`));
  const read = async (path) => (await server.api.get(path)).body;

  test("renames, merges and erases bowlers, and shows markup in a name as text", async () => {
    for (const name of ["Rob Lee", "Robert Lee"]) await server.api.post("/bowlers", { name }).expect(201);
    const page = await openDesk("/bowlers");
    await tap(page, "Rename Robert Lee");
    await page.getByLabel("Name", { exact: true }).fill("<b>Bob</b> Lee");
    await tap(page, "Save", "Merge Rob Lee");
    await page.getByLabel("The record to keep").fill("Lee");
    await page.getByRole("option", { name: "<b>Bob</b> Lee" }).click();
    await tap(page, "Merge the records");
    await until(async () => expect(await read("/bowlers?search=Lee")).toMatchObject([{ name: "<b>Bob</b> Lee" }]));
    await tap(page, "Erase <b>Bob</b> Lee", "Yes, erase");
    await until(async () => expect(await read("/bowlers?search=Lee")).toEqual([]));
  });

  test("makes a lane's key, whose link opens its console until it is revoked", async () => {
    const page = await openDesk("/keys");
    await tap(page, "New key");
    await page.getByLabel("Name", { exact: true }).fill("Tablet 7");
    await tap(page, "Make the key");
    await page.getByRole("group", { name: "Lanes" }).getByText("Tick at least one lane.").waitFor();
    await page.getByLabel("Lane 7").check();
    await tap(page, "Make the key");
    const tablet = await openPage(await page.getByLabel("Link", { exact: true }).inputValue());
    await tablet.getByLabel("Bowler 1").fill("Ada");
    await tap(tablet, "Start bowling");
    await button(tablet, "Strike").waitFor();

    await tap(page, "Close", "Revoke Tablet 7", "Yes, revoke");
    await button(page, "Revoke Tablet 7").waitFor({ state: "detached" });
    await tap(tablet, "Strike");
    await tablet.getByText(/Not scored: Strike for Ada.*revoked/).waitFor();
  });

  test("pairs a TV by its code, and sees it online", async () => {
    const tv = await openPage(`${server.url}/display`);
    const page = await openDesk("/displays");
    const code = await tv.locator(".pairing-code").textContent();
    await page.getByLabel("Code on the TV").fill(code);
    await page.getByLabel("Shows").selectOption("Lane 8");
    await tap(page, "Pair");
    await page.getByText("Online", { exact: true }).waitFor();
    await server.api.open(8, ["Grace"]);
    await tv.getByText("Grace").first().waitFor();
  });

  test("saves the centre's settings, and shows a refusal beside its field", async () => {
    const page = await openDesk("/centre");
    const name = page.getByLabel("Name of the centre");
    await name.fill("x".repeat(61));
    await tap(page, "Save");
    await page.getByText("at most 60").waitFor();
    expect(await name.getAttribute("aria-invalid")).toBe("true");

    await name.fill("Maple Bowl");
    await page.getByLabel("Time zone").selectOption("America/Toronto");
    await page.getByLabel("Number of lanes").fill("12");
    await tap(page, "Save");
    await page.getByText("Saved.").waitFor();
    expect(await read("/centre")).toMatchObject({ name: "Maple Bowl", timeZone: "America/Toronto", lanes: 12 });
  });
});
