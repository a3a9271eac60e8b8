import { expect, test } from "vitest";
import { describeInBrowser, LAN_HOST, useBrowser } from "../support/browser.js";
import { spawnServer } from "../support/command.js";
import { embeddedPlace } from "../support/databases.js";
import { barriers, spills } from "../support/looks.js";
import { useServer } from "../support/server.js";

const totals = (page) => () => page.locator("b.total").allTextContents();

describeInBrowser("the monitor", () => {
  const server = useServer();
  const openPage = useBrowser();

  async function hangOver(bowlers, more, options) {
    const lane = await server.freeLane();
    const sheet = await server.api.open(lane, bowlers, more);
    const page = await openPage(`${server.url}/monitor/${lane}`, options);
    await page.locator(".board").waitFor();
    return { lane, sheet, page };
  }

  test("shows who is up, a circled split, the standing pins and the best possible", async () => {
    const { lane, page } = await hangOver(["Ada", "Bo"]);
    await server.api.bowl(lane, 10, { standing: [7, 10] });
    await page.getByRole("img", { name: "Standing pins: 7, 10" }).waitFor();
    expect(await page.locator(".board-row.up .name").textContent()).toBe("Bo");
    expect(await page.locator(".split").textContent()).toBe("8");
    expect(await page.locator("[role=group] .max").allTextContents()).toEqual(["300", "290"]);
    expect(await barriers(page)).toEqual([]);
  });

  test("keeps a finished game up until the next one has a ball", async () => {
    const { lane, page } = await hangOver(["Ada"], { games: 2 });
    await server.api.bowl(lane, ...Array(20).fill(1));
    await page.getByText("Up now · Game 2 · Frame 1").waitFor();
    expect(await totals(page)()).toEqual(["20"]);
    await server.api.bowl(lane, 7);
    await expect.poll(totals(page)).toEqual(["7"]);
  });

  test("celebrates below the scores, holds still under reduced motion, and stops for an undo", async () => {
    const { lane, sheet, page } = await hangOver(["Ada"], {}, { reducedMotion: "reduce" });
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 1000);
    const { change } = await server.api.bowl(lane, 10, 10, 10);
    await page.getByText("Turkey").waitFor();
    const [cheer, board] = [
      await page.locator(".celebration").boundingBox(),
      await page.locator(".boards").boundingBox(),
    ];
    expect(cheer.y).toBeGreaterThanOrEqual(board.y + board.height - 1);
    expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);

    await server.api.post(`/sheets/${sheet.id}/undo`, { change }).expect(200);
    await expect.poll(totals(page)).toEqual(["30"]);
    expect(await page.locator(".celebration").count()).toBe(0);
  });

  test("comes back after the server hangs up, and does not cheer a ball that it missed", async () => {
    const { lane, page } = await hangOver(["Ada"]);
    server.house.live.io.disconnectSockets();
    await server.api.bowl(lane, 10);
    await expect.poll(totals(page)).toEqual(["10"]);
    expect(await page.locator(".celebration").count()).toBe(0);
  });

  test("says within 15 seconds that a silent link is offline", async () => {
    const lane = await server.freeLane();
    const page = await openPage("about:blank");
    let silent = false;
    await page.routeWebSocket(/socket\.io/, (socket) =>
      socket.connectToServer().onMessage((message) => silent || socket.send(message)),
    );
    await page.clock.install();
    await page.goto(`${server.url}/monitor/${lane}`);
    await page.getByText("Open for bowling").waitFor();

    silent = true;
    await page.route(/socket\.io/, () => {});
    await page.clock.pauseAt(await page.evaluate(() => Date.now() + 500));
    for (let second = 0; second < 14; second++) await page.clock.runFor(1000);
    await page.clock.runFor(400);
    expect(await page.getByRole("status").textContent()).toMatch(/^Offline/);
  });

  test("reloads when the server's pages change", async () => {
    const { page } = await hangOver(["Ada"]);
    const reloaded = page.waitForEvent("load");
    for (const build of ["before", "after"]) server.house.live.io.emit("tick", { build });
    await reloaded;
    await expect.poll(totals(page)).toEqual(["0"]);
  });

  test("catches up by itself after kill -9 and a restart, on an origin that is not a secure context", async () => {
    const place = embeddedPlace();
    const first = await spawnServer(place);
    await first.api.open(1, ["Ada"]);
    const page = await openPage(`http://${LAN_HOST}:${first.port}/monitor/1`);
    expect(await page.evaluate(() => [isSecureContext, "wakeLock" in navigator])).toEqual([false, false]);
    await first.api.bowl(1, 7, 2);
    await expect.poll(totals(page)).toEqual(["9"]);

    await first.kill();
    await page.getByText("Offline").waitFor();
    expect([await totals(page)(), await spills(page)]).toEqual([["9"], []]);

    const second = await spawnServer(place, { port: first.port });
    await second.api.bowl(1, 5);
    await expect.poll(totals(page)).toEqual(["14"]);
    await page.getByText("Offline").waitFor({ state: "hidden" });
  });
});
