import { expect, test } from "vitest";
import { describeInBrowser, LAN_HOST, useBrowser } from "../support/browser.js";
import { button, hasMarks, keyed, marksOn, showsFrame, TABLET, tap } from "../support/console.js";
import { useServer } from "../support/server.js";

describeInBrowser("a console that loses the network, on an origin that is not a secure context", () => {
  const server = useServer();
  const openPage = useBrowser();

  async function bowling() {
    const lane = await server.freeLane();
    const sheet = await server.api.open(lane, ["Ada"]);
    const page = await openPage(keyed(`http://${LAN_HOST}:${server.port}`, `/console/${lane}`), TABLET);
    expect(await page.evaluate(() => [isSecureContext, typeof crypto.randomUUID])).toEqual([false, "undefined"]);
    await page.getByText("frame 1, ball 1").waitFor();
    const rolls = async () =>
      (await server.api.get(`/sheets/${sheet.id}/history`)).body.filter(({ kind }) => kind === "roll");
    return { lane, sheet, page, rolls, waiting: page.getByText("Sending 4 for Ada") };
  }

  test("holds balls through a reload, and sends each once", async () => {
    const { lane, page, rolls, waiting } = await bowling();
    await page.context().setOffline(true);
    await tap(page, 4);
    await waiting.waitFor();
    await page.keyboard.press("3");

    // The page itself must be fetched again, so only the API stays out of reach.
    await page.route("**/api/**", (route) => route.abort());
    await page.context().setOffline(false);
    await page.reload();
    await waiting.waitFor();
    expect(await rolls()).toEqual([]);

    await page.unrouteAll();
    await waiting.waitFor({ state: "detached" });
    await page.reload();
    await tap(page, 1);
    await hasMarks(server.api, lane, "43 1");
    expect(await rolls()).toHaveLength(3);
  });

  test("does not count a ball twice when only its answer was lost", async () => {
    const { lane, page, rolls, waiting } = await bowling();
    const sent = [];
    await page.route("**/rolls", async (route) => {
      const [headers, body] = [route.request().headers(), route.request().postDataJSON()];
      sent.push(body);
      await server.api.post(`/lanes/${lane}/rolls`, body).set("Idempotency-Key", headers["idempotency-key"]);
      await route.abort();
    });
    await tap(page, 4);
    await waiting.waitFor();
    await page.reload();
    await waiting.waitFor();
    await page.unrouteAll({ behavior: "ignoreErrors" });
    await waiting.waitFor({ state: "detached" });

    expect(sent[0].expect).toMatchObject({ game: 1, frame: 1, ball: 1 });
    expect(await rolls()).toHaveLength(1);
    expect(await page.getByRole("alert").count()).toBe(0);
    await showsFrame(page, "Ada, frame 1: 4");
  });

  test("sends a ball that the page of an earlier version left waiting", async () => {
    const { lane, page } = await bowling();
    const ball = JSON.stringify({ id: "left-over", roll: { pins: 6 }, words: "6 for Ada" });
    await page.evaluate(([slot, text]) => localStorage.setItem(slot, text), [`pindeck.waiting.${lane}`, ball]);
    await page.reload();
    await hasMarks(server.api, lane, "6");
  });

  test("says until it is read that a ball missed its sheet, and never covers the pad", async () => {
    const { sheet, page } = await bowling();
    await page.context().setOffline(true);
    await tap(page, "Strike");
    const bar = await page.locator(".offline").boundingBox();
    expect(bar.y + bar.height).toBeLessThan((await page.locator(".pad").boundingBox()).y);

    const other = await server.freeLane();
    await server.api.post(`/sheets/${sheet.id}/move`, { lanes: [other] }).expect(200);
    await page.context().setOffline(false);
    const notice = page.getByText("Not scored: Strike for Ada");
    await notice.waitFor();
    await page.getByText(`Ada moved to lane ${other}.`).waitFor();
    expect(await notice.isVisible()).toBe(true);

    await page.goto(page.url().replace(/\d+$/, String(other)));
    await tap(page, 3);
    await button(page, "Undo 3 by Ada").waitFor();
    expect(await notice.isVisible()).toBe(true);
    await tap(page, "OK");
    await notice.waitFor({ state: "detached" });
  });

  test("never gives a late ball to the next party, and says that it was not scored", async () => {
    const { lane, sheet, page, waiting } = await bowling();
    await page.route("**/rolls", (route) => route.abort());
    await tap(page, 4);
    await waiting.waitFor();
    await server.api.post(`/sheets/${sheet.id}/close`, {}).expect(200);
    await server.api.open(lane, ["Bo"]);
    await page.getByRole("heading", { name: "Bo", exact: true }).waitFor();

    await page.unrouteAll();
    await page.getByText("Not scored: 4 for Ada").waitFor();
    expect(await marksOn(server.api, lane)).toBe("");
  });
});
