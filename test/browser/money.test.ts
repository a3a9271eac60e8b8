import { expect, test } from "vitest";
import { leagueOf } from "../server/leagues/leagues.js";
import { leagueWithFees, PAIRS } from "../server/money/treasury.js";
import { describeInBrowser, useBrowser } from "../support/browser.js";
import { bodyOf } from "../support/client.js";
import { button, keyed, PHONE, TABLET, tap } from "../support/console.js";
import { barriers, HARD_NAMES, spills } from "../support/looks.js";
import { useServer } from "../support/server.js";

describeInBrowser("a league's money", () => {
  const server = useServer();
  const openPage = useBrowser();
  const goTo = (page, name) => page.getByRole("link", { name, exact: true }).click();
  const region = (page, name) => page.getByRole("region", { name, exact: true });
  const rowsOf = async (scope) => {
    await scope.locator("tbody tr").first().waitFor();
    return (await scope.locator("tbody tr").allInnerTexts()).map((row) => row.replace(/\s+/g, " ").trim());
  };

  async function treasurersPhone(league, path = "") {
    const { key } = bodyOf(await server.api.post("/keys", { name: "Pat", role: "treasurer", leagueId: league.id }));
    return openPage(keyed(server.url, `/desk${path}`, key), PHONE);
  }

  test("a season goes from its first envelope to the payout", async () => {
    const league = await leagueOf(server, PAIRS, { weeks: 2, rules: { handicap: null } });
    const desk = await openPage(keyed(server.url, `/desk${league.path}/season`), TABLET);
    await desk.getByText("If your league wants them").waitFor();
    expect(await desk.getByRole("link", { name: "Money", exact: true }).count()).toBe(0);
    await goTo(desk, "Dues and prize money");
    await desk.getByLabel("Lineage").fill("16");
    await desk.getByLabel("Prize fund").fill("9,00");
    await tap(desk, "Save the fee");
    await desk.getByText("From week 1: $25.00 (lineage $16.00, prize fund $9.00)").waitFor();

    const phone = await treasurersPhone(league);
    const [owls, jays] = [region(phone, "Owls"), region(phone, "Jays")];
    await tap(owls, "All paid $50.00");
    await tap(jays, "Bea $25.00", "Nothing");
    await goTo(phone, "Accounts");
    await goTo(phone, "Collect");
    await tap(jays, "Take in $25.00");
    await phone.getByText("2 of 2 in").waitFor();
    expect(await region(phone, "The night’s money").locator("tr").allInnerTexts()).toEqual([
      "Cash taken in\t$75.00",
      "To count\t$75.00",
      "Lineage to pay\t$64.00",
      "To bank\t$11.00",
    ]);
    await tap(phone, "Pay the lineage and bank the rest", "Enter both");
    await phone.getByText("and $64.00 has been paid").waitFor();

    await tap(phone, "Week after");
    await tap(owls, "Al $25.00");
    await phone.getByLabel("By").selectOption("Cheque");
    await phone.getByLabel("Cheque number").fill("104");
    await phone.getByLabel("Amount").fill("30");
    await tap(owls, "Use this amount", "Take in $55.00");
    await tap(jays, "Bea $25.00 behind $25.00", "Two weeks $50.00", "Take in $75.00");
    await phone.getByText("2 of 2 in").waitFor();
    await tap(phone, "Pay the lineage and bank the rest", "Enter both");
    await phone.getByText("and $64.00 has been paid").waitFor();
    for (const week of [1, 2]) {
      await league.recap(week, "Owls", "Ada 200 200 200", "Al 210 200 200");
      await league.recap(week, "Jays", "Bo 100 100 100", "Bea 100 100 100");
    }

    await goTo(desk, "Prizes");
    await tap(desk, "Add a proposal");
    await desk.getByLabel("Name of the proposal").fill("Steep");
    await desk.getByLabel("1st").fill("45");
    await desk.getByLabel("2nd").fill("20");
    await desk.getByText("which is $7.00 less than the fund of $72.00").waitFor();
    await tap(desk, "Save");
    expect(await button(desk, "Adopt Steep").isDisabled()).toBe(true);
    await tap(desk, "Change Steep", "Add a special prize");
    const special = desk.getByRole("group", { name: "Special prize 1" });
    await special.getByLabel("For").selectOption("Scratch game");
    await special.getByLabel("1st").fill("7");
    await tap(desk, "Save");
    await desk.getByText("It adds up to the fund.").waitFor();
    await tap(desk, "Adopt Steep", "Yes, adopt");
    await region(desk, "The prize list").waitFor();

    await goTo(desk, "Payout");
    await desk.getByText("$77.00 to pay out").waitFor();
    await tap(desk, "Pay out", "Yes, pay out");
    await desk.getByText("$77.00 was paid out").waitFor();
    await goTo(desk, "Payout slips");
    expect(await rowsOf(desk)).toEqual([
      "Ada $22.50 $0.00 $22.50",
      "Al $29.50 $5.00 $34.50",
      "Bo $10.00 $0.00 $10.00",
      "Bea $10.00 $0.00 $10.00",
    ]);
    expect(bodyOf(await server.api.get(`${league.path}/money/position`))).toMatchObject({
      inHand: 0,
      inBank: 0,
      balances: 0,
    });
  });

  test("an envelope whose answer is lost, or that another phone takes in, is entered once", async () => {
    const league = await leagueWithFees(server);
    const [phone, other] = [await treasurersPhone(league), await treasurersPhone(league)];
    await button(region(other, "Owls"), "All paid $50.00").waitFor();
    await other.route("**/money/weeks/1", (route) => route.abort());
    await phone.route("**/envelopes", (route) => route.fetch().then(() => route.abort()), { times: 1 });
    await tap(region(phone, "Owls"), "All paid $50.00");
    await phone.getByText("Paid $50.00", { exact: true }).waitFor();
    await tap(region(other, "Owls"), "All paid $50.00");
    await other.getByText("Owls now has $50.00 entered for week 1, so nothing was added.").waitFor();
    expect(await league.balances(1)).toMatchObject({ Ada: 0, Al: 0 });

    await tap(phone, "Take back the envelope of Owls", "Yes, take back");
    await button(region(phone, "Owls"), "All paid $50.00").waitFor();
  });

  test("every page fits a phone and passes axe, and a sheet needs a key", async () => {
    const [long, wide, ...names] = HARD_NAMES.toSorted((a, b) => b.length - a.length);
    const league = await leagueWithFees(server, {
      [long]: { [wide]: 150, [names[0]]: 150 },
      Jays: { [long]: 150, [names[1]]: 150 },
    });
    await league.pay(wide, 123456, 1, { note: "<b>early</b>" });
    bodyOf(await server.api.put(`${league.money}/prize-list`, { places: [9000, 3000] }));
    const phone = await treasurersPhone(league);
    for (const [tab, sign] of [
      ["Collect", "To bank"],
      ["Accounts", "is owed in all"],
      ["Ledger", "Payment, cash: <b>early</b>"],
      ["Fees", "Money from before"],
      ["Prizes", "if it ended now"],
      ["Payout", "to pay out"],
      ["Print", "Notes and coins"],
    ]) {
      await goTo(phone, tab);
      await phone.getByText(sign).first().waitFor();
      expect([...(await spills(phone, { scrollsDown: true })), ...(await barriers(phone))], tab).toEqual([]);
    }
    const guest = await openPage(`${server.url}/print${league.money}/arrears`);
    await guest.getByText("This sheet is private.").waitFor();
  });

  test("the ledger offers a next page only when there is something on it", async () => {
    const league = await leagueWithFees(server);
    // Setting the fee was the first entry.
    for (let entries = 1; entries < 50; entries++) await league.pay("Ada", 100);
    const phone = await treasurersPhone(league, `${league.path}/money/ledger`);
    await phone.getByText("No. 50 ·").waitFor();
    expect(await button(phone, "Next").count()).toBe(0);

    await league.pay("Ada", 100);
    await phone.reload();
    await tap(phone, "Next");
    await phone.getByText("No. 1 ·").waitFor();
  });
});
