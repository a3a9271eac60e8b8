import { expect, test } from "vitest";
import { sixTeams } from "../server/books/six-teams.js";
import { bowlOn, ownLanes } from "../server/leagues/leagues.js";
import { describeInBrowser, useBrowser } from "../support/browser.js";
import { bodyOf } from "../support/client.js";
import { keyed, PHONE, TABLET, tap } from "../support/console.js";
import { useServer } from "../support/server.js";

const DAY = 86_400_000;
const daysFromNow = (days) => new Date(Date.now() + days * DAY).toLocaleDateString("sv");
const nineGames = (pins) => `${pins}\n`.repeat(9);

describeInBrowser("a secretary's books", () => {
  const server = useServer();
  const openPage = useBrowser();
  const openDesk = (league, tab = "") => openPage(keyed(server.url, `/desk/leagues/${league.id}${tab}`), TABLET);
  const scratchOf = async (league, week, team) => (await league.sideOf(week, team)).series.scratch;

  test("the rules form saves only what was changed in it, and says so if that has changed meanwhile", async () => {
    const league = await sixTeams(server);
    const page = await openDesk(league, "/rules");
    const setPercent = (percent) => server.api.patch(league.path, { rules: { handicap: { percent } } }).expect(200);
    await page.getByLabel("Vacancy score").fill("130");
    await setPercent(80);
    await tap(page, "Save the rules");
    await expect.poll(league.read).toMatchObject({ rules: { handicap: { percent: 80 }, vacancy: { score: 130 } } });
    await page.getByText("Saved.").waitFor();

    const percent = page.getByLabel("Percent", { exact: true });
    await expect.poll(() => percent.inputValue()).toBe("80");
    await percent.fill("100");
    await setPercent(70);
    await tap(page, "Save the rules");
    await page.getByText("Somebody has changed the handicap percent to 70").waitFor();
    await percent.fill("250");
    await tap(page, "Save the rules");
    await page.getByText("Use 200 or less.").waitFor();
  });

  test("a slip stops the typing in its box, and no later score lands anywhere", async () => {
    const league = await sixTeams(server);
    const page = await openDesk(league, "/scores");
    await page.getByLabel("Owls1, game 1").click();
    await page.keyboard.type(`150\n1522\n${"150\n".repeat(7)}${nineGames(200)}`);
    const typed = await page.locator(".recap-table input").evaluateAll((boxes) => boxes.map(({ value }) => value));
    expect(typed.filter(Boolean)).toEqual(["150", "1522"]);
    expect(await league.history()).toHaveLength(1);

    await page.keyboard.press("Backspace");
    await page.keyboard.type(`152\n${"150\n".repeat(7)}${nineGames(200)}`);
    await expect.poll(async () => scratchOf(league, 1, await league.opponentOf(1, "Owls"))).toBe(1800);
    expect(await scratchOf(league, 1, "Owls")).toBe(1352);
  });

  test("a missing match of an old week is typed straight through, with one preview that Enter cannot agree to", async () => {
    const league = await sixTeams(server, { rules: { enteringAverageGames: 3 } });
    await league.typeWeek(1, "Owls");
    await league.typeWeek(2);
    const page = await openDesk(league, "/scores?week=1");
    await page.getByLabel("Owls1, game 1").click();
    await page.keyboard.type(nineGames(159) + nineGames(202));
    await page.getByRole("list", { name: "Handicaps" }).getByText("Owls1, week 2").waitFor();
    await page.keyboard.type("170\n\n");
    expect(await scratchOf(league, 1, "Owls")).toBe(0);

    await page.keyboard.press("Control+Enter");
    await expect.poll(() => scratchOf(league, 1, "Owls")).toBe(9 * 159);
    expect(await scratchOf(league, 1, await league.opponentOf(1, "Owls"))).toBe(9 * 202);
  });

  test("a correction that waits for an OK follows its typist round the desk, and the browser asks before it is lost", async () => {
    const league = await sixTeams(server);
    await league.typeWeek(1);
    const page = await openDesk(league, "/scores?week=1");
    await page.getByLabel("Owls1, game 1").fill("99");
    await page.getByRole("button", { name: "Save Owls" }).click();
    await page.getByRole("button", { name: "Cancel" }).click();
    await page.getByText("Waiting for your OK: Owls.").waitFor();

    const notice = page.getByText("the scores that you typed for Owls in week 1.");
    expect(await notice.count()).toBe(0);
    await page.getByRole("link", { name: "Teams", exact: true }).click();
    await notice.waitFor();
    const asked = page.waitForEvent("dialog");
    await page.close({ runBeforeUnload: true });
    await (await asked).dismiss();

    await page.getByRole("link", { name: "Go back to them" }).click();
    expect(await page.getByLabel("Owls1, game 1").inputValue()).toBe("99");
    await page.getByRole("button", { name: "Week after" }).press("Enter");
    await page.getByRole("button", { name: "Discard what was typed for week 1" }).click();
    await page.getByRole("button", { name: "Yes, discard" }).click();
    await notice.waitFor({ state: "detached" });
  });

  test("a make-up and a pre-bowl are offered today's date", async () => {
    const league = await sixTeams(server, { startDate: daysFromNow(-10), ...(await ownLanes(server, 3)) });
    const { match } = await league.sideOf(1, "Owls");
    await server.api.patch(`/matches/${match.id}`, { postponed: true }).expect(200);
    await league.typeWeek(1, "Owls");
    const page = await openDesk(league);
    await page.getByRole("link", { name: /^Owls v \w+, week 1$/ }).click();
    await page.getByRole("link", { name: "Type the scores" }).click();
    await page.getByLabel("Owls1, game 1").click();
    await page.keyboard.type(nineGames(150));
    await expect.poll(async () => (await league.sideOf(1, "Owls")).match.date).toBe(daysFromNow(0));

    await page.goto(`${server.url}/desk/leagues/${league.id}?week=4`);
    await tap(page, `Start ${(await league.pairings())[3].find((title) => title.includes("Owls"))}`);
    await page.getByLabel("Who bowls").selectOption("Owls alone");
    await tap(page, "Put it on the lanes");
    await expect.poll(async () => (await league.sideOf(4, "Owls")).date).toBe(daysFromNow(0));
    expect((await league.read()).week).toBe(1);
  });

  test.each(["", "/scores"])("a forfeit, a bye and a pre-bowl are said on the desk's page %j", async (tab) => {
    const league = await sixTeams(server);
    const matches = await league.read("/matches?week=2");
    const [forfeiter, early, alone] = matches.map(({ sides }) => sides[0].team);
    await league.typeWeek(1);
    await league.type(2, early, 150, { date: "2026-09-05" });
    await league.withdraw(matches[2].sides[1].team, 2);
    await server.api.patch((await league.sideOf(2, forfeiter)).path, { forfeit: { reason: "No show" } }).expect(200);
    const page = await openDesk(league, `${tab}?week=2`);
    for (const note of [`${forfeiter} forfeits: No show`, `${early} bowled ahead`, `${alone} has a bye`]) {
      await page.getByText(note).waitFor();
    }
  });

  test("the console says who has forfeited, and previews a correction that moves a later week", async () => {
    const settings = { gamesPerMatch: 1, rules: { enteringAverageGames: 1 }, ...(await ownLanes(server, 3)) };
    const league = await sixTeams(server, settings);
    const [{ id, lanes }] = await league.start(1);
    const opponent = await league.opponentOf(1, "Owls");
    const page = await openPage(keyed(server.url, `/console/${lanes[0]}?sheet=${id}`), TABLET);
    await server.api.patch((await league.sideOf(1, opponent)).path, { forfeit: { reason: "No show" } }).expect(200);
    await page.getByText(new RegExp(`${opponent}.*forfeit.*No show`)).waitFor();

    await bowlOn(server.api, id, () => 4);
    await league.type(2, "Owls", 150);
    await tap(page, "Owls1, frame 1: 4, 4, total 8", "Strike", "Save frame");
    await page.getByRole("list", { name: "Handicaps" }).getByText("Owls1, week 2 126 → 117").waitFor();
    expect(await scratchOf(league, 1, "Owls")).toBe(240);
    await tap(page, "Save the change");
    await expect.poll(() => scratchOf(league, 1, "Owls")).toBe(250);
  });

  test("an old change is undone from the history, and a deleted league from the list", async () => {
    const league = await sixTeams(server, { name: "Spare" });
    await league.typeWeek(1);
    const page = await openDesk(league, "/history");
    await tap(page, "Undo: Entered the scores of Owls in week 1.");
    await page.getByRole("list", { name: "Points" }).getByText("Owls, week 1 4 → 0").waitFor();
    await tap(page, "Undo it");
    await page.getByText("Undid this: entered the scores of Owls in week 1.").waitFor();

    await server.api.delete(league.path).expect(204);
    await page.goto(`${server.url}/desk/leagues`);
    await page.getByRole("button", { name: /Bring back.*Spare/ }).click();
    await expect.poll(async () => (await server.api.get(league.path)).status).toBe(200);
  });

  test("a phone follows a bowler into the kept record, and forgets an erased name", async () => {
    const add = async (name) => bodyOf(await server.api.post("/bowlers", { name }));
    const [old, kept] = [await add("Quin Old"), await add("Quin Kept")];
    const page = await openPage(`${server.url}/follow`, PHONE);
    await page.getByRole("searchbox").fill("Quin Old");
    await page.getByRole("link", { name: /Quin Old/ }).click();
    await page.getByRole("heading", { name: "Quin Old" }).waitFor();
    await server.api.post(`/bowlers/${old.id}/merge`, { into: kept.id }).expect(200);
    await page.getByRole("heading", { name: "Quin Kept" }).waitFor();

    await page.goto(`${server.url}/follow`);
    await page.getByRole("link", { name: /Quin Kept/ }).waitFor();
    await server.api.post(`/bowlers/${kept.id}/erase`, {}).expect(200);
    await page.reload();
    await page.getByRole("searchbox").waitFor();
    await expect.poll(() => page.getByText(/Quin|Former bowler/).count()).toBe(0);
  });

  test("namesakes are told apart by team and league, on a phone and at the desk", async () => {
    for (const [name, team] of [
      ["Monday Mixed", "Owls"],
      ["Friday Trios", "Jays"],
    ]) {
      const league = await sixTeams(server, { name });
      await server.api
        .post(`${league.path}/bowlers`, { name: "John Smith", teamId: await league.teamId(team) })
        .expect(201);
    }
    for (const path of ["/follow", "/desk/bowlers"]) {
      const page = await openPage(keyed(server.url, path), PHONE);
      await page.getByRole("searchbox").fill("john smith");
      for (const where of [/Owls.*Monday Mixed/, /Jays.*Friday Trios/]) await page.getByText(where).waitFor();
    }
  });
});
