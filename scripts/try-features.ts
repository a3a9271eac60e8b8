// Uses each feature that loads a library only when it is wanted, or that needs a file from the package.
import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";
import type { Page } from "playwright-core";
import { leagueWithFees } from "../test/server/money/treasury.js";
import { tournamentOf } from "../test/server/tournaments/tournaments.js";
import { apiOf, bodyOf } from "../test/support/client.js";

export interface Installed {
  page: Page;
  url: string;
  key: string;
}

/** The tests' own `until` works only under Vitest. */
async function until(what: string, holds: () => unknown): Promise<void> {
  const deadline = Date.now() + 30_000;
  while (!(await holds())) {
    assert.ok(Date.now() < deadline, `Waited in vain for ${what}`);
    await pause(50);
  }
}

/** The server must have an HTTPS address, and send its mail to `post`. */
export async function tryFeatures({ page, url, key }: Installed, post): Promise<void> {
  const api = apiOf(url, key);
  const get = async (path: string) => bodyOf(await api.get(path));
  const file = async (path: string): Promise<Buffer> => bodyOf(await api.get(path).responseType("blob"));
  const league = await leagueWithFees({ api }, undefined, { firstLane: 3 });
  const { Ada: ada, Bo: bo, Owls: owls } = league.ids;

  const highGame = { leagueId: league.id, week: 1, kind: "high-game", entryCents: 500, prizes: [500], games: [1] };
  const pot = `/pots/${bodyOf(await api.post("/pots", highGame)).id}`;
  for (const id of [ada, bo]) bodyOf(await api.put(`${pot}/entries/${id}`, { count: 1 }));
  await league.recap(1, "Owls", "Ada 200 200 200", "Al 200 200 200");
  await league.recap(1, "Jays", "Bo 100 100 100", "Bea 100 100 100");
  assert.deepEqual((await get(pot)).payouts, [{ bowlerId: ada, cents: 500 }]);
  await league.pay("Ada", 2500);
  assert.equal((await league.balances(1)).Ada, 0);

  const copy = bodyOf(await api.post("/leagues/import", await file(`${league.path}/export/league.xlsx`)));
  assert.equal((await get(`/leagues/${copy.leagueId}/standings`)).teams[0].scratchPins, 1200);
  assert.match(`${await file(`${league.path}/teams/${owls}/calendar.ics`)}`, /SUMMARY:Owls v Jays/);
  assert.match(`${await file("/lanes/1/qr.svg")}`, /<svg/);
  assert.match(await (await fetch(`${url}/guides/secretary`)).text(), /id="run-a-league-night"/);

  const open = await tournamentOf({ api }, { stages: [{ kind: "pins", games: 1 }] }, { Cy: 150, Di: 150 });
  await open.type(1, { Cy: [180], Di: [190] });
  assert.deepEqual(await open.table(), ["1 Di 190", "2 Cy 180"]);

  const [sheet] = await league.start(2);
  await api.bowl(3, 10);
  assert.equal((await get(`/sheets/${sheet.id}/chances`)).series.length, 2);

  assert.match((await get(`/bowlers/${ada}/messages`)).pushKey, /^[\w-]{87}$/);
  const email = `${ada}@example.org`;
  bodyOf(await api.put(`/bowlers/${ada}/private`, { email }));
  bodyOf(await api.post(`${league.path}/bowler-links`, { bowlerIds: [ada], byMail: true }));
  await until("the mail", () => post.to(email).length > 0);
  const [link] = /\/me#key=\S+/.exec(post.to(email)[0].text)!;
  await tryOwnPage(page, url + link);
}

async function tryOwnPage(page: Page, address: string): Promise<void> {
  await page.goto(address);
  await page.getByText("Owls").first().waitFor();
  const workerState = "navigator.serviceWorker.getRegistration().then((found) => found?.active?.state)";
  await until("the service worker", async () => (await page.evaluate(workerState)) === "activated");
  const manifest = new URL((await page.locator("link[rel=manifest]").getAttribute("href"))!, address);
  const { icons } = await (await fetch(manifest)).json();
  for (const { src } of icons) assert.equal((await fetch(new URL(src, manifest))).status, 200, src);
}
