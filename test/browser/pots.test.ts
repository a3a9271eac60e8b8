import { expect, test } from "vitest";
import { bowlOn, ownLanes } from "../server/leagues/leagues.js";
import { potsLeague } from "../server/pots/night.js";
import { potsSquad } from "../server/pots/squad.js";
import { describeInBrowser, useBrowser } from "../support/browser.js";
import { bodyOf } from "../support/client.js";
import { keyed, PHONE, tap } from "../support/console.js";
import { barriers, spills } from "../support/looks.js";
import { useServer } from "../support/server.js";

describeInBrowser("brackets and pots", () => {
  const server = useServer();
  const openPage = useBrowser();
  const goTo = (page, name) => page.getByRole("link", { name, exact: true }).click();
  const buyer = (page, name) => page.getByRole("group", { name, exact: true });
  const frowns = async (page) => [...(await spills(page, { scrollsDown: true })), ...(await barriers(page))];

  test("a night's pots are sold, followed on a phone and a TV, and paid", async () => {
    const league = await potsLeague(server, { rules: { handicap: null }, ...(await ownLanes(server)) });
    const { key } = bodyOf(await server.api.post("/keys", { name: "Pat", role: "treasurer", leagueId: league.id }));
    const desk = await openPage(keyed(server.url, "/desk", key), PHONE);
    await goTo(desk, "Pots");
    await tap(desk, "Add a pot");
    await desk.getByLabel("One entry").fill("5");
    await desk.getByLabel("1st").fill("25");
    await desk.getByLabel("2nd").fill("100");
    await desk.getByText("takes $40.00 and pays $125.00, which is $85.00 too much.").waitFor();
    await desk.getByLabel("2nd").fill("10");
    await desk.getByText("takes $40.00 and pays $35.00, which leaves a fee of $5.00.").waitFor();
    await tap(desk, "Add it", "Add a pot");
    await desk.getByLabel("Kind").selectOption("High game");
    await desk.getByLabel("One entry").fill("3");
    await desk.getByLabel("1st").first().fill("1");
    await tap(desk, "Add it");
    await goTo(desk, "Sell");

    for (const name of Object.keys(league.ids)) {
      if (name === "Bess")
        await desk.getByText("Scratch brackets: 7 bowlers, 0 brackets. 1 more would fill one.").waitFor();
      await buyer(desk, name)
        .getByRole("combobox")
        .selectOption(name === "Ada" ? "all" : name === "Bo" ? "2" : "1");
    }
    for (const name of ["Ada", "Bo"]) await buyer(desk, name).getByLabel("Scratch high game").check();
    await buyer(desk, "Ada").getByLabel("On account").check();
    await buyer(desk, "Bo").getByText("$13.00 cash").waitFor();
    await buyer(desk, "Ada").getByText("$3.00 on account").waitFor();
    expect(await frowns(desk)).toEqual([]);
    await goTo(desk, "Set up and draw");
    await tap(desk, "Draw Scratch brackets", "Yes, draw");
    await desk.getByText("Drawn", { exact: true }).waitFor();

    const [sheet] = await league.start(1);
    const phone = await openPage(`${server.url}/follow?bowler=${league.ids.Ada}`, PHONE);
    const tv = await openPage(`${server.url}/pots/${league.id}`, { viewport: { width: 1920, height: 1080 } });
    await phone.getByText("you: no score yet").waitFor();
    await phone.getByRole("region", { name: "Scratch high game" }).getByText("Entered").waitFor();
    const adaStrikes = ({ legal }, name) => (name === "Ada" ? legal.at(-1) : 0);
    await bowlOn(server.api, sheet.id, adaStrikes, ({ frame }) => frame > 1);
    await phone.getByText("Up 10").waitFor();
    expect(await frowns(phone)).toEqual([]);
    await tv.getByText("Alive in 1 bracket").waitFor();
    await bowlOn(server.api, sheet.id, adaStrikes, ({ game }) => game > 1);
    await phone.getByText("In the money: 1st in game 1.").waitFor();
    expect([...(await spills(tv)), ...(await barriers(tv))]).toEqual([]);
    expect(await phone.locator("main").innerText()).not.toContain("$");

    const rows = (names) =>
      names.map((name, at) => `${name} ${name === "Ada" ? "290 290 290" : `${100 + at} 100 100`}`);
    bodyOf(await league.tryRecap(1, "Owls", rows(["Ada", "Al", "Amy", "Art"]), { replace: true }));
    bodyOf(await league.tryRecap(1, "Jays", rows(["Bo", "Bea", "Ben", "Bess"]), { replace: true }));
    await phone.getByText("Won 1 of 1").waitFor();
    await goTo(desk, "Pay");
    await desk.getByRole("button", { name: "Pay $31.00" }).waitFor();
    await tap(desk.getByRole("listitem", { name: "Ada" }), "To dues");
    await desk.getByText("$31.00 credited to dues").waitFor();
    await tap(desk, "Undo the payments of Ada", "Yes, undo");
    await tap(desk.getByRole("listitem", { name: "Ada" }), "To dues");
    await desk.getByText("You owe the league $23.00").waitFor();
    await desk.getByRole("listitem", { name: "Bo" }).getByRole("button", { name: /^Pay / }).click();
    await desk
      .getByRole("listitem", { name: "Bo" })
      .getByText(/^Paid .* in cash$/)
      .waitFor();
    expect(await frowns(desk)).toEqual([]);
    expect((await league.read("/money/accounts?week=1"))[0]).toMatchObject({ name: "Ada", balance: 2300 });
    await goTo(desk, "Print the payout sheet");
    await desk.getByText("Scratch brackets: $45.00 in entries = $35.00 won + $5.00 refunded + $5.00 fee.").waitFor();

    await desk.goto(`${server.url}/desk${league.path}/pots?week=2`);
    await tap(desk, "Run the same as last time: Scratch brackets, Scratch high game");
    await goTo(desk, "Sell");
    await tap(buyer(desk, "Bo"), "Same as last week: 2 brackets, high game");
    await buyer(desk, "Bo").getByText("$13.00 cash").waitFor();
  });

  test("a squad's payout sheet is printed with the director's key, and its games are in the winner's record", async () => {
    const { open, squad, ids, pot, bowl } = await potsSquad(server);
    await pot();
    await bowl();
    const page = await openPage(keyed(server.url, "/desk", open.key), PHONE);
    await page.waitForFunction(() => localStorage.getItem("pindeck.keys")?.includes("director"));
    await page.goto(`${server.url}/print/tournaments/${open.id}/pots/payout?squad=${squad.id}`);
    await page.getByRole("row", { name: /^Ada .*\$25\.00/ }).waitFor();
    expect(await page.locator(".letterhead").innerText()).toMatch(/Saturday Open\s+Squad/);

    await page.goto(`${server.url}/bowlers/${ids.Ada}`);
    await page.locator(".past-games").getByRole("link", { name: "Saturday Open" }).waitFor();
    expect(await frowns(page)).toEqual([]);
  });
});
