import { expect, test } from "vitest";
import { describeInBrowser, useBrowser } from "../support/browser.js";
import { button, hasMarks, keyed, PHONE, TABLET, tap } from "../support/console.js";
import { useServer } from "../support/server.js";

describeInBrowser("keys on a device", () => {
  const server = useServer();
  const openPage = useBrowser();

  test("a device with no key, or a wrong one, is told how to get one", async () => {
    const page = await openPage(`${server.url}/`, PHONE);
    await page.getByText("pindeck link").waitFor();
    await page.goto(keyed(server.url, "/", "not-a-key"));
    await page.getByText("no longer valid").waitFor();
    expect(await button(page, "Start bowling").count()).toBe(0);
  });

  test("the console's code lets a phone bowl that sheet, on any lane, and the key is in no request's address", async () => {
    const [lane, other] = [await server.freeLane(), await server.freeLane()];
    const sheet = await server.api.open(lane, ["Ada"]);
    const { key } = (await server.api.post("/keys", { name: "Tablet", role: "lane", lanes: [lane] })).body;
    const tablet = await openPage(keyed(server.url, `/console/${lane}`, key), TABLET);
    const addresses = [];
    tablet.on("request", (request) => addresses.push(request.url()));
    await tap(tablet, "Use a phone", "Show the code");
    expect(await tablet.getByAltText("QR code").getAttribute("src")).toMatch(/^data:image\/png/);
    const link = await tablet.getByLabel("Link", { exact: true }).inputValue();
    expect(addresses.join()).not.toContain(link.split("key=")[1]);

    const phone = await openPage(link, PHONE);
    await tap(phone, "Strike");
    await hasMarks(server.api, lane, "X");
    expect(await button(phone, "Bowlers").count()).toBe(0);

    await server.api.post(`/sheets/${sheet.id}/move`, { lanes: [other] }).expect(200);
    await phone.waitForURL(`**/console/${other}`);
    await tap(phone, 7);
    await hasMarks(server.api, other, "X 7");
  });

  test("scanning a sheet's code does not cost a device its stronger key", async () => {
    const lane = await server.freeLane();
    const sheet = await server.api.open(lane, ["Ada"]);
    const { key } = (await server.api.post("/keys", { name: "Phone", role: "sheet", sheetId: sheet.id })).body;
    const page = await openPage(keyed(server.url, "/desk"));
    await page.getByRole("heading", { name: "Lanes" }).waitFor();
    await page.goto(keyed(server.url, `/console/${lane}`, key));
    await button(page, "Bowlers").waitFor();
    await page.goto(`${server.url}/desk/keys`);
    await page.getByText("One sheet, until it closes").first().waitFor();
  });
});
