import { expect, test } from "vitest";
import { describeInBrowser, LAN_HOST, useBrowser } from "../support/browser.js";
import { ADMIN_KEY, bodyOf } from "../support/client.js";
import { barriers, spills } from "../support/looks.js";
import { useServer } from "../support/server.js";

describeInBrowser("a new TV", () => {
  const server = useServer();
  const openPage = useBrowser();
  const codeOn = (page) => page.locator(".pairing-code").textContent();

  test("shows a code, then what the desk chooses, and remembers it through a power cut", async () => {
    const { api } = server;
    const address = `http://${LAN_HOST}:${server.port}/display`;
    const first = await openPage(address);
    const code = await codeOn(first);
    expect([await spills(first), await barriers(first)]).toEqual([[], []]);

    await api.open(3, ["Ada"]);
    const { id } = bodyOf(
      await api.post("/displays/claim", { code, name: "Over 3", shows: { kind: "lane", lane: 3 } }),
    );
    await first.getByRole("group", { name: "Ada" }).waitFor();
    await api.post(`/displays/${id}/identify`, {}).expect(200);
    expect(await first.getByRole("alert").textContent()).toBe("Over 3");

    const storageState = await first.context().storageState();
    await first.close();
    const page = await openPage(address, { storageState });
    await page.getByRole("group", { name: "Ada" }).waitFor();
    expect(await page.getByRole("alert").count()).toBe(0);

    await api.patch(`/displays/${id}`, { shows: { kind: "lobby" } }).expect(200);
    await page.getByText("Today's high games").waitFor();
    await api.delete(`/displays/${id}`).expect(200);
    expect(await codeOn(page)).not.toBe(code);
  });

  test("stops being called Lane 3 when the desk makes it the lobby board", async () => {
    const { code } = bodyOf(await server.api.post("/displays", {}));
    await server.api.post("/displays/claim", { code, shows: { kind: "lane", lane: 3 } }).expect(200);
    const desk = await openPage(`${server.url}/desk/displays#key=${ADMIN_KEY}`);
    await desk.getByRole("button", { name: "Change Lane 3" }).click();
    await desk.getByRole("dialog").getByLabel("Shows").selectOption({ label: "Lobby board" });
    await desk.getByRole("button", { name: "Save" }).click();
    await desk.getByRole("button", { name: "Change Lobby" }).waitFor();
  });

  test("gets a new code when the server has forgotten its own", async () => {
    const page = await openPage(`${server.url}/display`);
    const lost = await codeOn(page);
    await server.house.db.display.deleteMany();
    await expect.poll(() => codeOn(page)).not.toBe(lost);
    await server.api.post("/displays/claim", { code: await codeOn(page), shows: { kind: "lobby" } }).expect(200);
  });
});
