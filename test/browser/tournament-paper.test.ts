import { expect, test } from "vitest";
import { tournamentOf } from "../server/tournaments/tournaments.js";
import { describeInBrowser, useBrowser } from "../support/browser.js";
import { ADMIN_KEY, bodyOf } from "../support/client.js";
import { violationsOn } from "../support/looks.js";
import { useServer } from "../support/server.js";

const faultsOf = async (page) => (await violationsOn(page)).map(({ id, nodes }) => [id, nodes[0].html]);

describeInBrowser("a tournament's paper", () => {
  const server = useServer();
  const openPage = useBrowser();

  async function atDesk() {
    const page = await openPage(`${server.url}/desk#key=${ADMIN_KEY}`);
    await page.getByRole("link", { name: "Leagues" }).waitFor();
    return page;
  }

  test("results have every stage, and payout slips are for the director alone", async () => {
    const stages = [{ kind: "pins", games: 1, advance: 2 }, { kind: "stepladder" }];
    const open = await tournamentOf(server, { stages, prizes: [5000] }, { Ada: 180, Bo: 170, Cy: 160 });
    await open.type(1, { Ada: [200], Bo: [190], Cy: [180] });
    bodyOf(await open.cut(1));
    await open.type(2, { Ada: [150], Bo: [160] });
    const address = (sheet) => `${server.url}/print/tournaments/${open.id}/${sheet}?event=${open.eventId}`;

    const guest = await openPage(address("results"));
    await guest.getByText("Champion: Bo").waitFor();
    expect(await guest.locator("h2").allTextContents()).toEqual(["Final places", "Stepladder", "Qualifying"]);
    await guest.getByRole("row", { name: "2 Bo 160" }).waitFor();
    await guest.getByRole("row", { name: "3 Cy 180 180" }).waitFor();
    expect(await faultsOf(guest)).toEqual([]);
    await guest.goto(address("payout"));
    await guest.getByText("This sheet is private.").waitFor();

    const director = await atDesk();
    await director.goto(address("payout"));
    expect(await director.locator(".signature").textContent()).toBe("Bo$50.00SignatureDate");
    expect(await faultsOf(director)).toEqual([]);
  });

  test("a squad's sheets give each game's lane, and make codes only when asked", async () => {
    const entrants = { Ada: 180, Bo: 170, Cy: 160, Di: 150 };
    const open = await tournamentOf(server, { stages: [{ kind: "pins", games: 2 }] }, entrants, {
      handicap: { percent: 100, basis: 200 },
    });
    const { id, firstLane, path } = await open.squad({ pairs: 2, move: { pairs: 1 } });
    const [{ key }] = bodyOf(await open.api.post(`${path}/codes`, {}));
    const scores = [{ entryId: open.idOf("Ada"), game: 1, pins: 150 }];
    const typeWithOldCode = async () =>
      (await server.api.as(key).put(`${open.eventPath}/scores`, { stage: 1, scores })).status;

    const page = await atDesk();
    await page.goto(`${server.url}/print/tournaments/${open.id}/squad?squad=${id}`);
    await page.getByRole("row", { name: `Entry 1 Lane ${firstLane} Lane ${firstLane + 2}` }).waitFor();
    await page.getByRole("row", { name: "Ada 180 20" }).waitFor();
    expect(await typeWithOldCode()).toBe(200);

    await page.getByRole("button", { name: "Print with new QR codes" }).click();
    await page.getByRole("img", { name: `The code for lanes ${firstLane + 2}–${firstLane + 3}` }).waitFor();
    expect(await typeWithOldCode()).toBe(401);
    expect(await faultsOf(page)).toEqual([]);
  });
});
