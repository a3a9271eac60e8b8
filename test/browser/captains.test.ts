import QRCode from "qrcode";
import { expect, test } from "vitest";
import { leagueOf, today } from "../server/leagues/leagues.js";
import { describeInBrowser, useBrowser } from "../support/browser.js";
import { printRecaps, scan, tapScores, teamTotal } from "../support/captain.js";
import { bodyOf, until } from "../support/client.js";
import { button, keyed, PHONE, tap } from "../support/console.js";
import { barriers, HARD_NAMES, spills } from "../support/looks.js";
import { useServer } from "../support/server.js";

const doubles = { Owls: { Ada: 150, Bo: 160 }, Jays: { Cy: 140, Di: 170 } };

describeInBrowser("a match on its captains' phones", () => {
  const server = useServer();
  const openPage = useBrowser();

  async function tonight(teams = doubles, settings = {}) {
    const substitutes = [{ name: "Sue", enteringAverage: 120 }];
    const league = await leagueOf(server, teams, { startDate: await today(server), substitutes, ...settings });
    const [{ id: matchId }] = await league.read("/matches?week=1");
    const newLink = async () => {
      const { key } = bodyOf(await server.api.post("/keys", { name: "Recap", role: "match", matchId }));
      return keyed(server.url, `/match/${matchId}`, key);
    };
    const rows = async (team) =>
      (await league.sideOf(1, team)).lines.map(({ name, games }) =>
        [name, ...games.map((game) => game?.typed ?? ".")].join(" "),
      );
    const hasRows = (team, ...wanted) => until(async () => expect(await rows(team)).toEqual(wanted));
    return { league, link: await newLink(), newLink, hasRows };
  }

  test("only a secretary's blank recap has codes, a look at it stops none, and a reprint replaces them", async () => {
    const league = await leagueOf(server, doubles);
    const { key } = bodyOf(await server.api.post("/keys", { name: "Pat", role: "secretary", leagueId: league.id }));
    const address = `${server.url}/print${league.path}/recap?week=1&blank=true`;
    expect(await (await printRecaps(openPage, server.url, address)).links()).toEqual([]);

    const { page, links } = await printRecaps(openPage, server.url, `${address}#key=${key}`);
    const [first] = await links();
    const code = page.getByAltText("QR code that opens this match");
    const modules = await code.evaluate(async (image) => {
      await image.decode();
      const pen = new OffscreenCanvas(image.naturalWidth, image.naturalWidth).getContext("2d");
      pen.drawImage(image, 0, 0);
      const across = Array.from({ length: image.naturalWidth / 8 - 8 }, (_, index) => 36 + 8 * index);
      return across.flatMap((y) => across.map((x) => Number(pen.getImageData(x, y, 1, 1).data[0] === 0)));
    });
    expect(modules).toEqual([...QRCode.create(first).modules.data]);

    await page.reload();
    await page.getByText("Print makes new codes").waitFor();
    const phone = await scan(openPage, first, "Owls");
    await page.evaluate(() => (window.print = () => (document.title = "Printed")));
    await tap(page, "Print");
    await expect.poll(() => page.title()).toBe("Printed");
    await code.waitFor();
    await phone.reload();
    await phone.getByText("That code no longer works.").waitFor();
  });

  test("two captains set lineups, type their games and sign, and the desk sees it", async () => {
    const { league, link, hasRows } = await tonight(doubles, { gamesPerMatch: 2 });
    const [owls, jays] = [await scan(openPage, link, "Owls"), await scan(openPage, link, "Jays")];
    const desk = await openPage(keyed(server.url, `/desk${league.path}`));
    await desk.getByText("Recaps: 0 signed, 0 unsigned, 1 missing.").waitFor();
    await tap(owls, "Replace Bo", "Sue average 120", "Move Sue up");
    await hasRows("Owls", "Sue . .", "Ada . .");
    await tap(jays, "Absent: Cy");

    for (const phone of [owls, jays]) await tap(phone, "On to game 1");
    await tapScores(owls, 1167);
    await owls.getByText("1167 is above the best game, 300.").waitFor();
    await tap(owls, "Delete", "Delete", "Delete", "Delete");
    await Promise.all([tapScores(owls, 111, 98), tapScores(jays, 200)]);
    await expect.poll(() => teamTotal(owls)).toBe("209 362 447");

    await tap(owls, "On to game 2", "Replace Sue", "Somebody new");
    await owls.getByLabel("Name").fill("Zed");
    await owls.getByLabel("Average").fill("200");
    await tap(owls, "Bring them in");
    await tapScores(owls, 210, "a");
    await hasRows("Owls", "Sue 111 .", "Zed . 210", "Ada 98 a");
    await tap(owls, "Check and sign");
    await owls.getByText("Still to come: game 2 of Jays.").waitFor();
    await tap(jays, "On to game 2");
    await tapScores(jays, 150);
    await tap(owls, "Sign for Owls");
    await desk.getByText("Signed only by Owls").waitFor();
    await tap(jays, "Check and sign", "Sign for Jays");
    await owls.getByText("The recap is signed.").waitFor();
    await desk.getByText("Recaps: 1 signed, 0 unsigned, 0 missing.").waitFor();

    await tap(desk, "Reopen the recap of Owls v Jays");
    await button(owls, "Sign for Owls").waitFor();
  });

  test("changes of bowler made with no connection do not clash with each other", async () => {
    const { link, hasRows } = await tonight();
    const phone = await scan(openPage, link, "Owls");
    await tap(phone, "Absent: Bo");
    await hasRows("Owls", "Ada . . .", "Bo a a a");
    await button(phone, "Present: Bo").waitFor();
    await phone.context().setOffline(true);
    await tap(phone, "On to game 1", "Replace Ada", "Somebody new");
    await phone.getByLabel("Name").fill("Yan");
    await tap(phone, "Bring them in");
    await tapScores(phone, 101);
    await tap(phone, "Score of Bo: A150");
    await tapScores(phone, 161);
    await tap(phone, "On to game 2", "Replace Yan", "Ada average 150");
    await tapScores(phone, 152, 162);
    await tap(phone, "On to game 3", "Replace Ada", "Sue average 120");
    await tapScores(phone, 123, 163);
    await phone.context().setOffline(false);
    await hasRows("Owls", "Yan 101 . .", "Ada . 152 .", "Sue . . 123", "Bo 161 162 163");
    expect(await phone.getByRole("alert").count()).toBe(0);
  });

  test("scores typed with no connection are totalled, outlast the page, and arrive once", async () => {
    const { league, link, hasRows } = await tonight();
    const phone = await scan(openPage, link, "Owls");
    await phone.context().setOffline(true);
    await tap(phone, "On to game 1");
    await tapScores(phone, 150, 160);
    expect(await teamTotal(phone)).toBe("310 427");
    await tap(phone, "On to game 2", "Replace Bo", "Somebody new");
    await phone.getByLabel("Name").fill("Zed");
    await tap(phone, "Bring them in");
    await tapScores(phone, 99, 151);
    await tap(phone, "On to game 3");
    await tapScores(phone, 152);
    await tap(phone, "1", "0", "1", "Sign");
    await phone.getByText("Not sent yet, but kept on this phone: 6 scores.").waitFor();

    const context = phone.context();
    await phone.close();
    await context.setOffline(false);
    let answersLost = 0;
    await context.route("**/slots/*", async (route) => {
      if (answersLost++ !== 2) return route.continue();
      await route.fetch();
      return route.fulfill({ status: 502, body: "Bad gateway" });
    });
    await (await context.newPage()).goto(link);
    await hasRows("Owls", "Ada 150 151 152", "Bo 160 . .", "Zed . 99 101");
    expect((await league.read()).substitutes.map(({ name }) => name)).toEqual(["Sue", "Zed"]);
  });

  test("a score that clashes with the other phone's is not lost, and the captain chooses", async () => {
    const { link, hasRows } = await tonight();
    const [mine, theirs] = [await scan(openPage, link, "Owls"), await scan(openPage, link, "Owls")];
    for (const phone of [mine, theirs]) await tap(phone, "On to game 1");
    await tapScores(theirs, 167);
    await expect.poll(() => teamTotal(mine)).toMatch(/^167 /);
    await tapScores(mine, 176);
    const notice = mine.getByText("Not saved: Ada, game 1, 176. Another phone has made game 1 of Ada 167.");
    await notice.waitFor();
    await mine.reload();
    await notice.waitFor();
    await hasRows("Owls", "Ada 167 . .", "Bo . . .");
    await tap(mine, "Save mine");
    await hasRows("Owls", "Ada 176 . .", "Bo . . .");
  });

  test("a substitute for a vacancy shows on both phones, and keeps the slot until their score comes", async () => {
    const { link, hasRows } = await tonight({ Owls: { Ada: 150 }, Jays: doubles.Jays }, { teamSize: 2 });
    const [mine, theirs] = [await scan(openPage, link, "Owls"), await scan(openPage, link, "Owls")];
    await tap(mine, "On to game 1");
    await tapScores(mine, 150);
    await tap(mine, "On to game 2", "Replace Vacant", "Sue average 120", "Score of Ada: none");
    await tap(theirs, "Game 2");
    await button(theirs, "Replace Sue").waitFor();
    await tapScores(mine, 160, 222);
    await hasRows("Owls", "Ada 150 160 .", "Vacant v . .", "Sue . 222 .");
  });

  test("a score typed on a code that has been replaced is sent with the new one", async () => {
    const { link, newLink, hasRows } = await tonight();
    const phone = await scan(openPage, link, "Owls");
    const replacement = await newLink();
    await tap(phone, "On to game 1");
    await tapScores(phone, 150);
    await phone.getByText(/Not saved: Ada, game 1, 150.*newer recap/).waitFor();
    await phone.goto(replacement);
    await phone.reload();
    await tap(phone, "Save mine");
    await hasRows("Owls", "Ada 150 . .", "Bo . . .");
  });

  test("five a side with long names fit a small phone, pad and total in view, and pass axe", async () => {
    const five = (from) => Object.fromEntries(HARD_NAMES.slice(from, from + 5).map((name) => [name, 150]));
    const { link } = await tonight({ [HARD_NAMES[0]]: five(0), Jays: five(5) });
    const phone = await scan(openPage, link, HARD_NAMES[0]);
    for (const step of ["Lineup", "Sign", "Game 1"]) {
      await tap(phone, step);
      const scrolling = (await spills(phone)).filter((fault) => fault.startsWith("the page scrolls"));
      expect([step, scrolling, await barriers(phone)]).toEqual([step, [], []]);
    }
    const last = await button(phone, `Score of ${HARD_NAMES[4]}: none`).boundingBox();
    const total = await phone.getByRole("definition").first().boundingBox();
    const zero = await button(phone, "0").boundingBox();
    expect([last.y + last.height <= total.y, zero.y + zero.height <= PHONE.viewport.height]).toEqual([true, true]);
  });
});
