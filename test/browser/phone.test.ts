import { expect, test } from "vitest";
import { describeInBrowser, useBrowser } from "../support/browser.js";
import { bodyOf } from "../support/client.js";
import { barriers, HARD_NAMES, spills } from "../support/looks.js";
import { seedBalls } from "../support/seed.js";
import { useServer } from "../support/server.js";

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };

describeInBrowser("a phone", () => {
  const server = useServer();
  const openPage = useBrowser();
  const openPhone = (path) => openPage(server.url + path, PHONE);
  const newBowler = async (name) => bodyOf(await server.api.post("/bowlers", { name })).id;
  const faults = async (page) => [...(await spills(page, { scrollsDown: true })), ...(await barriers(page))];

  test.each(["tenpin", "candlepin", "fivepin"])("fits a lane of %s in 360 px", async (discipline) => {
    const lane = await server.freeLane();
    await seedBalls(server, await server.api.open(lane, HARD_NAMES.slice(0, 4), { discipline, games: 3 }), 62);
    const page = await openPhone(`/follow/${lane}`);
    await page.locator(".score-grid").waitFor();
    expect(await faults(page)).toEqual([]);
  });

  test("finds a bowler without their accents, and follows them from lane to lane", async () => {
    const bowlerId = await newBowler("Amélie Côté");
    const [from, to] = [await server.freeLane(), await server.freeLane()];
    const page = await openPhone("/follow");
    await page.getByLabel("Name").fill("amelie");
    await page.getByRole("link", { name: "Amélie Côté" }).waitFor();
    expect(await faults(page)).toEqual([]);
    await page.getByRole("link", { name: "Amélie Côté" }).tap();
    await page.getByText("Not bowling just now").waitFor();

    const sheet = await server.api.open(from, [{ bowlerId }]);
    await page.getByText(`Up on ${from}`).waitFor();
    await server.api.post(`/sheets/${sheet.id}/move`, { lanes: [to] }).expect(200);
    await server.api.bowl(to, 8);
    await page.getByText(`Up on ${to}`).waitFor();
    await page.getByRole("img", { name: "Amélie Côté, frame 1: 8" }).waitFor();
  });

  test("finds a guest on their lane", async () => {
    const lane = await server.freeLane();
    await server.api.open(lane, ["Grandpa Joe"]);
    const page = await openPhone("/follow");
    await page.getByLabel("Name").fill("grandpa");
    expect(await page.getByRole("link", { name: "Grandpa Joe" }).getAttribute("href")).toBe(`/follow/${lane}`);
  });

  test("offers the console only with a key to that sheet", async () => {
    const [lane, other] = [await server.freeLane(), await server.freeLane()];
    const { id: sheetId } = await server.api.open(lane);
    const { key } = bodyOf(await server.api.post("/keys", { name: "Ada's phone", role: "sheet", sheetId }));
    const page = await openPhone(`/follow/${lane}#key=${key}`);
    expect(await page.getByRole("link", { name: "Enter balls" }).getAttribute("href")).toBe(`/console/${lane}`);
    await page.goto(`${server.url}/follow/${other}`);
    await page.getByText("Nobody is bowling here").waitFor();
    expect(await page.getByRole("link", { name: "Enter balls" }).count()).toBe(0);
  });

  test("asks for the score again on waking", async () => {
    const lane = await server.freeLane();
    await server.api.open(lane);
    const page = await openPage("about:blank", PHONE);
    await page.routeWebSocket(/socket\.io/, (socket) =>
      socket.connectToServer().onMessage((message) => message.includes('["roll"') || socket.send(message)),
    );
    await page.goto(`${server.url}/follow/${lane}`);
    await page.locator(".score-grid").waitFor();
    await server.api.bowl(lane, 6);
    expect(await page.locator(".score-total b").textContent()).toBe("0");
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await expect.poll(() => page.locator(".score-total b").textContent()).toBe("6");
  });

  test("shows a bowler's record, a discipline at a time", async () => {
    const bowlerId = await newBowler(HARD_NAMES[2]);
    const lane = await server.freeLane();
    await seedBalls(server, await server.api.open(lane, [{ bowlerId }], { games: 13 }), 300);
    await server.api.open(lane, [{ bowlerId }], { discipline: "candlepin" });
    const page = await openPhone(`/bowlers/${bowlerId}`);
    await page.getByRole("button", { name: "Earlier games" }).tap();
    await expect.poll(() => page.locator(".score-line").count()).toBe(13);
    expect(await page.locator(".chart circle").count()).toBe(13);
    expect(await faults(page)).toEqual([]);

    await server.api.bowl(lane, ...Array(30).fill(3));
    await page.getByRole("button", { name: "Candlepin" }).tap();
    await page.getByText("90 pins in 1 game").waitFor();
    await expect.poll(() => page.locator(".score-total").allTextContents()).toEqual(["90"]);
  });

  test("every public page shows HTML in a name as text, and asks nothing of another origin", async () => {
    const name = `<img src=x onerror="alert(1)"><b>Bo`;
    const bowlerId = await newBowler(name);
    await server.api.put("/lanes/1", {}).expect(200);
    const { sheet } = bodyOf(await server.api.get("/lanes/1"));
    if (sheet) await server.api.post(`/sheets/${sheet.id}/close`, {}).expect(200);
    const { id } = await server.api.open(1, [{ bowlerId }]);
    await server.api.bowl(1, 5);

    const page = await openPage("about:blank");
    const hosts = new Set();
    const blocked = [];
    page.on("request", (request) => hosts.add(new URL(request.url()).host));
    page.on("websocket", (socket) => hosts.add(new URL(socket.url()).host));
    page.on("console", (message) => /Content Security Policy/.test(message.text()) && blocked.push(message.text()));
    for (const path of [
      "/monitor/1",
      "/follow/1",
      `/follow?bowler=${bowlerId}`,
      `/bowlers/${bowlerId}`,
      `/sheet/${id}`,
      "/lobby",
    ]) {
      await page.goto(server.url + path);
      // The lobby cuts so long a name short.
      await page.getByText("<img src=x onerror").first().waitFor();
      await page.evaluate(() => document.fonts.ready);
      expect(await page.locator("img[src=x]").count()).toBe(0);
    }
    expect([[...hosts], blocked]).toEqual([[new URL(server.url).host], []]);
  });
});
