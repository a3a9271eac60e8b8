import { expect, test } from "vitest";
import { bowlOn, leagueOf, today } from "../server/leagues/leagues.js";
import { leagueWithLinks } from "../server/me/bowlers.js";
import { describeInBrowser, LAN_HOST, useBrowser } from "../support/browser.js";
import { PUBLIC_URL, useSendingServer } from "../support/carriers.js";
import { ADMIN_KEY, bodyOf, until } from "../support/client.js";
import { keyed, PHONE, tap } from "../support/console.js";
import { barriers, HARD_NAMES, spills } from "../support/looks.js";

describeInBrowser("a bowler's own page", () => {
  const server = useSendingServer();
  const openPage = useBrowser();
  const frowns = async (page) => [...(await spills(page, { scrollsDown: true })), ...(await barriers(page))];
  /** Links carry the centre's public address, which here is this server. */
  const here = (link) => link.replace(PUBLIC_URL, server.url);
  const isSaved = (page) =>
    until(async () => expect(await page.evaluate(async () => !!(await caches.match("/me")))).toBe(true));

  /** A phone whose browser subscribes at the stand-in push service. `receive` hands its worker what has arrived there. */
  async function pushedPhone(url) {
    const page = await openPage("about:blank", { ...PHONE, permissions: ["notifications"] });
    const pushed = server.push.phone();
    await page.context().addInitScript((address) => {
      const subscription = { toJSON: () => address };
      PushManager.prototype.subscribe = async () => ((localStorage.subscribed = "yes"), subscription);
      PushManager.prototype.getSubscription = async () => (localStorage.subscribed ? subscription : null);
    }, pushed.address);
    await page.goto(url);

    async function receive() {
      await until(() => expect(pushed.notices).not.toEqual([]));
      const { headers, ...notice } = pushed.notices.shift();
      const [worker] = page.context().serviceWorkers();
      // A headless browser has nowhere to show one.
      return worker.evaluate(
        (data) =>
          new Promise((shown) => {
            self.registration.showNotification = async (title, options) => shown({ title, ...options });
            self.dispatchEvent(new PushEvent("push", { data }));
          }),
        JSON.stringify(notice),
      );
    }
    return { page, receive };
  }

  async function choose(page, ...ticks) {
    await tap(page, "Messages");
    for (const tick of ticks) await page.getByLabel(tick).check();
    expect(await barriers(page)).toEqual([]);
    await tap(page, "Save");
    await page.getByRole("dialog").waitFor({ state: "detached" });
  }

  test("from the link in a mail to a shared game", async () => {
    const league = await leagueWithLinks(server, { startDate: await today(server), gamesPerMatch: 1 });
    const [{ email }, gus] = [league.as("Ada"), league.as("Gus")];
    const { key } = bodyOf(await server.api.post("/keys", { name: "Sam", role: "secretary", leagueId: league.id }));
    const desk = await openPage(keyed(server.url, `/desk${league.path}/phones`, key));
    await tap(desk, "New link for Ada");
    await desk.getByLabel("How").selectOption("Send it by e-mail");
    await desk.getByLabel("E-mail address").fill(email);
    await tap(desk, "Make the link");
    await until(() => expect(server.post.to(email)).toHaveLength(1));

    const ada = await pushedPhone(here(/https:\S+#key=\S+/.exec(server.post.to(email)[0].text)[0]));
    await ada.page.getByText("Tonight", { exact: true }).waitFor();
    expect(await ada.page.locator(".next-night dl").innerText()).toMatch(/average\s+150\s+handicap\s+45/i);
    expect(await frowns(ada.page)).toEqual([]);
    const browser = await ada.page.context().newCDPSession(ada.page);
    const { errors, data } = await browser.send("Page.getAppManifest");
    expect([errors, JSON.parse(data).start_url]).toEqual([[], "/me"]);
    for (const { src } of JSON.parse(data).icons)
      expect((await fetch(server.url + src)).headers.get("content-type")).toBe("image/png");
    await isSaved(ada.page);
    await choose(ada.page, "Phone: Our result", "E-mail: Our result", "Phone: A place");

    const sub = await pushedPhone(keyed(server.url, "/me", gus.key));
    await choose(sub.page, "Phone: A place");
    await tap(ada.page, "I’m out tonight");
    await ada.page.getByText("You are out. Nobody has your place yet.").waitFor();
    await desk.goto(`${server.url}/desk${league.path}`);
    await desk.getByRole("region", { name: "Who is out" }).getByText("Team short", { exact: true }).waitFor();

    const offer = await sub.receive();
    expect(offer.title).toMatch(/^Gus, can you bowl for Owls on /);
    await sub.page.goto(server.url + offer.data);
    await tap(sub.page, "I’ll bowl tonight for Owls");
    await sub.page.getByText("You are the substitute for Owls.").waitFor();
    expect((await ada.receive()).title).toMatch(/^Gus bowls for Ada on /);
    await desk.getByText("Gus has the place").waitFor();

    const [sheet] = await league.start(1);
    await bowlOn(
      server.api,
      sheet.id,
      (_, name) => (name === "Gus" ? 10 : 4),
      ({ frame }) => frame > 5,
    );
    for (const page of [sub.page, ada.page])
      await page.getByRole("region", { name: "The match" }).getByText("Owls").first().waitFor();
    expect(await frowns(sub.page)).toEqual([]);
    await bowlOn(server.api, sheet.id, (_, name) => (name === "Gus" ? 10 : 4));
    expect(await ada.receive()).toMatchObject({ title: "Owls beat Jays 2–0" });
    await until(() => expect(server.post.to(email).map(({ subject }) => subject)).toContain("Owls beat Jays 2–0"));

    await tap(sub.page.getByRole("region", { name: "Last match" }), "Share a game");
    const [picture] = await Promise.all([sub.page.waitForEvent("download"), tap(sub.page, "Save picture")]);
    expect(picture.suggestedFilename()).toMatch(/Gus.*\.png$/i);

    await ada.page.goto(here(/https:\S+\/stop-mail\/\S+/.exec(server.post.to(email)[1].text)[0]));
    await tap(ada.page, "Stop all mail");
    await ada.page.getByRole("heading", { name: "Your mail is stopped" }).waitFor();
  });

  test("with no connection it opens on the last scores, marked as old, with a key or without", async () => {
    const league = await leagueWithLinks(server, { startDate: await today(server, -1) });
    await league.finish();
    const own = await openPage(keyed(server.url, "/me", league.as("Ada").key), PHONE);
    const fan = await openPage(`${server.url}/follow?bowler=${league.as("Ada").id}`, PHONE);
    await fan.getByRole("heading", { name: "Ada" }).waitFor();
    await fan.getByRole("link", { name: "My page" }).click();
    for (const [page, scores] of [
      [own, "200 + 201 + 202"],
      [fan, "200, 201, 202"],
    ]) {
      await page.getByText(scores).waitFor();
      await isSaved(page);
      await page.context().setOffline(true);
      await page.reload();
      await page.getByText(/^Offline. These scores are old, from /).waitFor();
      await page.getByText(scores).waitFor();
      await page.context().setOffline(false);
      await page.getByText(/^Offline/).waitFor({ state: "detached" });
    }
  });

  test("on a plain LAN address it says what needs HTTPS, and sells brackets, shows the account and fits any name", async () => {
    const [long, zoe, wide, other] = HARD_NAMES;
    const teams = { [long]: { [wide]: 150, [long]: 160 }, [wide]: { [zoe]: 140, [other]: 170 } };
    const league = await leagueWithLinks(server, { startDate: await today(server), name: long }, teams);
    bodyOf(
      await server.api.put(`${league.path}/money/fees`, { weekly: { lineage: 1200, secretary: 0, prizeFund: 800 } }),
    );
    bodyOf(
      await server.api.post("/pots", {
        leagueId: league.id,
        week: 1,
        kind: "brackets",
        entryCents: 500,
        prizes: [2500],
      }),
    );
    const page = await openPage(keyed(server.url.replace("127.0.0.1", LAN_HOST), "/me", league.as(wide).key), PHONE);
    await page.getByText("This address is not HTTPS").waitFor();
    await tap(page, "Buy Scratch brackets");
    await page.getByLabel("Brackets in all").fill("3");
    await tap(page, "Put $15.00 on my account");
    await page.getByText("You owe $35.00").click();
    await page.getByRole("row", { name: /Scratch brackets, entries/ }).waitFor();
    await page.getByText("Later nights").click();
    expect(await frowns(page)).toEqual([]);

    bodyOf(
      await league.secretary.post(`${league.path}/bowler-links`, { bowlerIds: [league.as(wide).id], replace: true }),
    );
    await page.reload();
    await page.getByText("A link on this phone no longer works").waitFor();
    expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain("arrears");
  });

  test("a league that has no links shows no sign of them, and its cards are printed from the desk", async () => {
    const league = await leagueOf(server, { Owls: { Ada: 150 }, Jays: { Bo: 140 } });
    const desk = await openPage(keyed(server.url, `/desk${league.path}/season`, ADMIN_KEY));
    const way = desk.getByRole("link", { name: "Bowlers’ own pages" });
    await way.waitFor();
    expect(await desk.getByRole("link", { name: "Phones" }).count()).toBe(0);
    await way.click();
    await tap(desk, "Print cards for 2 bowlers");
    await desk.getByRole("img", { name: "The code of Bo" }).waitFor();
    await desk.getByRole("link", { name: "‹ Desk" }).click();
    await until(async () => expect(await desk.getByText("Has a link for all their leagues").count()).toBe(2));
  });
});
