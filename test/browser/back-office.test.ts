import { expect, test } from "vitest";
import { describeInBrowser, useBrowser } from "../support/browser.js";
import { bodyOf } from "../support/client.js";
import { keyed, PHONE, showsFrame, tap } from "../support/console.js";
import { barriers, spills } from "../support/looks.js";
import { useServer } from "../support/server.js";

describeInBrowser("the back office", () => {
  const server = useServer();
  const openPage = useBrowser();

  test("a warning at the top of the desk leads to what to do", async () => {
    await server.api.open(2);
    const page = await openPage(keyed(server.url, "/desk/bowlers"), PHONE);
    await page.getByRole("complementary", { name: "Warning" }).getByRole("link", { name: "What to do" }).click();
    await page.getByText("Set PINDECK_BACKUPS to a folder on another disk").waitFor();
    expect([...(await barriers(page)), ...(await spills(page, { scrollsDown: true }))]).toEqual([]);

    await page.getByRole("link", { name: "Bowlers" }).click();
    const warning = page.getByRole("complementary", { name: "Warning" }).getByText("on the same disk");
    await warning.getByRole("button", { name: "Hide for a week" }).click();
    await warning.waitFor({ state: "detached" });
    await page.clock.setFixedTime(Date.now() + 8 * 24 * 3_600_000);
    await page.reload();
    // The clocks now differ, which is graver.
    await page.getByRole("link", { name: "What to do, and 1 more to see to" }).waitFor();
  });

  test("going back shows what will be lost, and an open monitor goes back too", async () => {
    const { api, url } = server;
    await api.open(1);
    await api.bowl(1, 7, 2);
    const [desk, monitor] = [await openPage(keyed(url, "/desk/centre")), await openPage(`${url}/monitor/1`)];
    await tap(desk, "Back up now");
    const asked = desk.getByRole("listitem").filter({ hasText: "Asked for at the desk" });
    await asked.waitFor();
    await api.bowl(1, 1, 1, 10);
    await showsFrame(monitor, "Ada, frame 2: 1, 1, total 11");

    await asked.getByRole("button", { name: /^Go back to/ }).click();
    await desk.getByText("Changes to 1 score sheet, with 3 balls").waitFor();
    expect(await barriers(desk)).toEqual([]);
    await tap(desk, "Yes, restore it");
    await desk.getByText(/^The backup of .* is restored/).waitFor();
    await api.bowl(1, 4, 4);
    await showsFrame(monitor, "Ada, frame 2: 4, 4, total 17");
    expect(bodyOf(await api.get("/backups")).map(({ reason }) => reason)).toContain("restore");
  });
});
