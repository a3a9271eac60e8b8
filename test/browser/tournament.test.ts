import { expect, test } from "vitest";
import { bowlOn, ownLanes } from "../server/leagues/leagues.js";
import { bowlOut, tournamentOf } from "../server/tournaments/tournaments.js";
import { describeInBrowser, useBrowser } from "../support/browser.js";
import { bodyOf } from "../support/client.js";
import { button, keyed, PHONE, tap } from "../support/console.js";
import { barriers, spills } from "../support/looks.js";
import { useServer } from "../support/server.js";

const LONG = { timeout: 180_000 };

describeInBrowser("a tournament at the desk", () => {
  const server = useServer();
  const openPage = useBrowser();
  const goTo = (page, name) => page.getByRole("link", { name, exact: true }).click();
  const box = (page, label) => page.getByLabel(label, { exact: true });
  const row = (page, name) => page.getByRole("listitem", { name, exact: true });
  const sees = (page, text) => page.getByText(text).first().waitFor();
  const sheetOn = async (lane) => bodyOf(await server.api.get(`/lanes/${lane}`)).sheet;

  /** An open dialog lies outside its parent's box by design, so only axe looks at one. */
  async function frowns(page) {
    const hasDialog = (await page.getByRole("dialog").count()) > 0;
    return [...(hasDialog ? [] : await spills(page, { scrollsDown: true })), ...(await barriers(page))];
  }

  /** Types from one box on, with Enter after each score. */
  async function type(page, label, ...scores) {
    await box(page, label).focus();
    for (const pins of scores) {
      await page.keyboard.type(String(pins));
      await page.keyboard.press("Enter");
    }
  }

  test("24 bowlers go from entries to payout, by a tie at the cut and a stepladder", LONG, async () => {
    const desk = await openPage(keyed(server.url, "/desk/leagues"));
    await sees(desk, "Run a tournament");
    expect(await desk.getByRole("link", { name: "Tournaments" }).count()).toBe(0);
    await goTo(desk, "Run a tournament");
    await desk.getByLabel("Tournament name").fill("Spring Open");
    await desk.getByLabel("Format").selectOption("stepladder");
    await box(desk, "Games").fill("2");
    await desk.getByLabel("Cut to").selectOption("3");
    await desk.getByLabel("Handicap").selectOption("0");
    await desk.getByLabel("Entry fee").fill("30");
    await desk.getByLabel("Of that, for prizes").fill("20");
    expect(await frowns(desk)).toEqual([]);
    await tap(desk, "Create the tournament");

    for (const name of ["Ada", "Bo"]) {
      await box(desk, "Bowler").fill(name);
      await box(desk, "Average").fill("180");
      await desk.keyboard.press("Enter");
      await row(desk, name).waitFor();
    }
    const id = new URL(desk.url()).pathname.split("/")[3];
    const event = `/tournaments/${id}/events/${bodyOf(await server.api.get(`/tournaments/${id}`)).events[0].id}`;
    const others = ["Cy", "Di", ...Array.from({ length: 20 }, (_, index) => `Guest ${index + 1}`)];
    await goTo(desk, "Files");
    const file = { name: "entries.csv", mimeType: "text/csv", buffer: Buffer.from(["Name", ...others].join("\n")) };
    await desk.getByLabel("Choose an Excel or CSV file").setInputFiles(file);
    await sees(desk, "This will");
    expect(await barriers(desk)).toEqual([]);
    await tap(desk, "Import");
    await sees(desk, "Imported.");
    await goTo(desk, "Entries");
    await sees(desk, "24 entries");
    await desk.getByLabel("Name or number").fill("ada");
    await tap(row(desk, "Ada"), "Check in, $30.00");
    await sees(desk, "24 entries, 1 checked in");
    await desk.getByLabel("Name or number").fill("");
    expect(await frowns(desk)).toEqual([]);

    const { firstLane } = await ownLanes(server, 3);
    await goTo(desk, "Squads");
    await tap(desk, "Add a squad");
    await desk.getByLabel("First lane").fill(String(firstLane));
    await desk.getByLabel("Last lane").fill(String(firstLane + 3));
    await tap(desk, "Save the squad", "Give lanes", "Give the lanes");
    await sees(desk, "hold 16 entries, not 24");
    await tap(desk, "Close", "Edit Squad 1");
    await desk.getByLabel("Last lane").fill(String(firstLane + 5));
    await tap(desk, "Save the squad", "Give lanes", "Give the lanes");
    await button(desk.getByRole("group", { name: `Lane ${firstLane}`, exact: true }), "Move Ada").waitFor();
    expect(await frowns(desk)).toEqual([]);

    await goTo(desk, "Scores");
    await type(desk, "Ada, game 1", 250, 240, 230, 220, 200, 210, 205, 205);
    const entries = bodyOf(await server.api.get(`${event}/entries`));
    const scores = entries
      .slice(4)
      .flatMap(({ id: entryId }, index) => [1, 2].map((game) => ({ entryId, game, pins: 190 - index })));
    bodyOf(await server.api.put(`${event}/scores`, { stage: 1, scores }));
    await expect.poll(() => desk.getByRole("cell", { name: "410", exact: true }).count(), { timeout: 20_000 }).toBe(2);
    expect(await frowns(desk)).toEqual([]);

    await goTo(desk, "Standings");
    await sees(desk, "Level for the last place in the cut: Cy, Di");
    expect(await frowns(desk)).toEqual([]);
    await tap(desk, "Make the cut");
    await sees(desk, "Cy and Di are level on 410");
    await tap(desk, "Choose who goes on", "Leave out Cy");
    await desk.getByLabel("Also goes on").selectOption("Guest 1, 380");
    await desk.getByLabel("Reason").fill("Wild card");
    expect(await frowns(desk)).toEqual([]);
    await tap(desk, "Confirm this choice");
    await sees(desk, "The director’s choice: Wild card");
    await tap(desk, "Take the cut back", "Yes, take it back", "Hold a roll-off", "Start the roll-off");
    await sees(desk, "Roll-off: Cy (not finished)");
    await bowlOut(server, await sheetOn(firstLane), { Cy: 7, Di: 9 });
    await sees(desk, "Roll-off: Cy 14, Di 18.");
    await tap(desk, "Make the cut");
    await button(desk, "Confirm the cut").waitFor();
    expect(await desk.getByRole("dialog").getByRole("listitem").allInnerTexts()).toEqual([
      "Ada, 490",
      "Bo, 450",
      "Di, 410",
    ]);
    await tap(desk, "Confirm the cut");
    await sees(desk, "The cut is confirmed, with 3 entries.");

    await goTo(desk, "Scores");
    await goTo(desk, "Qualifying");
    await type(desk, "Cy, game 1", 290);
    await sees(desk, "A score has changed since the cut: Cy would make it");
    await goTo(desk, "History");
    await desk.getByRole("button", { name: /^Undo: .*game 1 of Cy from 200 to 290/ }).click();
    await tap(desk, "Yes, undo");
    await desk.getByText("A score has changed since the cut").waitFor({ state: "detached" });

    await goTo(desk, "Squads");
    await tap(desk, "Add a squad");
    await desk.getByLabel("First lane").fill(String(firstLane));
    await desk.getByLabel("Last lane").fill(String(firstLane + 1));
    await tap(desk, "Save the squad", "Start Stepladder (1 pair)");
    await sees(desk, "On the lanes");
    await bowlOut(server, await sheetOn(firstLane), { Bo: 8, Di: 9 });
    await button(desk, "Start the next games (1 pair)").waitFor();
    await goTo(desk, "Scores");
    await type(desk, "Ada, game 1", 215);
    await type(desk, "Di, game 2", 215);
    await button(desk, "Hold a roll-off").waitFor();
    expect(await frowns(desk)).toEqual([]);
    await tap(desk, "Hold a roll-off");
    await desk.getByLabel("Scored").selectOption("Typed here");
    await desk.getByLabel("Scratch pins of Ada").fill("38");
    await desk.getByLabel("Scratch pins of Di").fill("49");
    await tap(desk, "Save the roll-off");
    await goTo(desk, "Standings");
    await sees(desk, "Won by Di");

    await goTo(desk, "Payout");
    await tap(desk, "Change the prizes: Singles");
    for (const [place, amount] of Object.entries({ "1st": 200, "2nd": 130, "3rd": 90, "4th": 60 }))
      await box(desk, place).fill(String(amount));
    await sees(desk, "The list comes to $480.00. The entries so far put $480.00 in the fund.");
    expect(await frowns(desk)).toEqual([]);
    await tap(desk, "Save the event");
    await tap(row(desk, "Di"), "Pay $200.00");
    await row(desk, "Di").getByText("Paid", { exact: true }).waitFor();
    await tap(desk, "Pay all", "Yes, pay all");
    await row(desk, "Cy").getByText("Paid", { exact: true }).waitFor();
    const { rows, feesPaidCents } = bodyOf(await server.api.get(`${event}/payout`));
    expect(rows.map(({ place, name, paidCents }) => `${place} ${name} ${paidCents}`)).toEqual([
      "1 Di 20000",
      "2 Ada 13000",
      "3 Bo 9000",
      "4 Cy 6000",
    ]);
    expect(feesPaidCents).toBe(3000);

    await goTo(desk, "Scores");
    await type(desk, "Ada, game 1", 216);
    await desk.getByText("Seed 1 · Won").waitFor();
    await goTo(desk, "Payout");
    await sees(row(desk, "Di"), "Was paid $200.00, which is now $70.00 too much.");
    expect(await frowns(desk)).toEqual([]);
    await goTo(desk, "Set-up");
    expect(await frowns(desk)).toEqual([]);
    await tap(desk, "Lock the tournament", "Yes, lock");
    await button(desk, "Unlock").waitFor();
    await goTo(desk, "Payout");
    await tap(row(desk, "Di"), "Take back $70.00");
    await row(desk, "Di").getByText("Paid", { exact: true }).waitFor();
  });

  test("a squad's pot is set up, sold and paid in cash", LONG, async () => {
    const open = await tournamentOf(server, { stages: [{ kind: "pins", games: 1 }] }, { Uma: 200, Vic: 190 });
    await open.squad();
    const phone = await openPage(keyed(server.url, `/desk/tournaments/${open.id}/squads`, open.key), PHONE);
    await goTo(phone, "Pots");
    await tap(phone, "Add a pot");
    await phone.getByLabel("Kind").selectOption("High game");
    await phone.getByLabel("One entry").fill("3");
    await phone.getByLabel("1st").first().fill("1");
    await tap(phone, "Add it");
    await goTo(phone, "Sell");
    for (const name of ["Uma", "Vic"]) {
      const buyer = phone.getByRole("group", { name, exact: true });
      await buyer.getByLabel("Scratch high game").check();
      await sees(buyer, "$3.00 cash");
    }
    expect(await phone.getByLabel("On account").count()).toBe(0);
    expect(await frowns(phone)).toEqual([]);
    await open.type(1, { Uma: [180], Vic: [220] });
    await goTo(phone, "Pay");
    await tap(row(phone, "Vic"), "Pay $6.00");
    await button(phone, "Undo the payments of Vic").waitFor();
  });

  test("a director's phone edits entries and pairings, and is told of a score typed meanwhile", LONG, async () => {
    const stages = [{ kind: "round-robin", bonus: 30 }];
    const open = await tournamentOf(server, { stages }, { Eve: 200, Flo: 190, Gus: 180, Hal: 170, Ike: 160 });
    const phone = await openPage(keyed(server.url, "/desk", open.key), PHONE);
    await tap(phone, "Edit Ike", "Remove");
    await sees(phone, "4 entries");
    await tap(phone, "Edit Hal");
    await box(phone.getByRole("dialog"), "Average").fill("175");
    expect(await frowns(phone)).toEqual([]);
    await tap(phone, "Save");
    await sees(row(phone, "Hal"), "Average 175");
    expect(await frowns(phone)).toEqual([]);

    await goTo(phone, "Scores");
    await tap(phone, "Set the pairings");
    expect(await frowns(phone)).toEqual([]);
    await phone.getByLabel("Match 1, left").selectOption("Eve");
    await phone.getByLabel("Match 1, right").selectOption("Gus");
    await tap(phone, "Save the pairings");
    await phone.getByRole("dialog").waitFor({ state: "detached" });
    expect((await open.read("/board")).meetings[0].sides.map(({ name }) => name)).toEqual(["Eve", "Gus"]);
    await phone
      .locator("section", { has: box(phone, "Eve, game 1") })
      .getByLabel("Gus, game 1")
      .waitFor();

    await box(phone, "Eve, game 1").fill("201");
    await open.type(1, { Eve: [150] });
    await sees(phone, /^150$/);
    await phone.keyboard.press("Enter");
    await sees(phone, "has just been made 150 by somebody else");
    expect(await frowns(phone)).toEqual([]);
    await tap(phone, "Use mine");
    await sees(phone, /^201$/);
    await box(phone, "Gus, game 1").fill("301");
    await box(phone, "Gus, game 1").blur();
    await sees(phone, "Not saved: 301 for Gus, game 1. A game is a whole number from 0 to 300.");
    await type(phone, "Gus, game 1", 199);
    await expect
      .poll(async () => (await open.table(1)).slice(0, 2), { timeout: 20_000 })
      .toEqual(["1 Eve 231", "2 Gus 199"]);

    await goTo(phone, "Entries");
    await tap(phone, "Edit Flo", "Withdraw");
    await sees(row(phone, "Flo"), "Withdrawn");
  });

  test(
    "a league's average is offered, all-events takes everybody, and the counter starts the squad",
    LONG,
    async () => {
      const teams = [{ name: "Owls", bowlers: [{ name: "Jo March", enteringAverage: 172 }] }, { name: "Jays" }];
      bodyOf(
        await server.api.post("/leagues", {
          name: "Monday Mixed",
          teamSize: 1,
          gamesPerMatch: 3,
          weeks: 2,
          startDate: "2026-09-07",
          teams,
        }),
      );
      const desk = await openPage(keyed(server.url, "/desk"));
      bodyOf(
        await server.api.post("/tournaments", {
          name: "Earlier",
          events: [{ name: "Singles", entrySize: 1, stages: [{ kind: "pins", games: 1 }] }],
        }),
      );
      await goTo(desk, "Keys");
      await goTo(desk, "Tournaments");
      await tap(desk, "Set up a tournament");
      await desk.getByLabel("Tournament name").fill("City Championship");
      await desk.getByLabel("Format").selectOption("all-events");
      await tap(desk, "Create the tournament");
      await box(desk, "Event").selectOption("Doubles");
      await box(desk, "Bowler 1").fill("Jo M");
      await desk.getByRole("option", { name: "Jo March" }).click();
      await desk.getByRole("button", { name: /^Use 172: Monday Mixed/ }).click();
      await box(desk, "Bowler 2").fill("Kit");
      expect(await frowns(desk)).toEqual([]);
      await tap(desk, "Enter");
      await sees(desk, "Jo March 172, Kit (no average)");

      const { firstLane } = await ownLanes(server);
      await goTo(desk, "Squads");
      await tap(desk, "Add a squad");
      await desk.getByLabel("First lane").fill(String(firstLane));
      await desk.getByLabel("Last lane").fill(String(firstLane + 1));
      await tap(desk, "Save the squad", "Give lanes");
      await desk.getByLabel("Order").selectOption("By lot");
      await tap(desk, "Give the lanes", "Move Jo March / Kit");
      await desk.getByLabel("First lane").fill(String(firstLane + 1));
      await tap(desk, "Save the lane");
      await desk.getByRole("group", { name: `Lane ${firstLane + 1}`, exact: true }).waitFor();
      await goTo(desk, "Entries");
      await box(desk, "Event").selectOption("All-events");
      await tap(desk, "Enter everybody");
      await sees(row(desk, "Jo March"), "Average 172");
      await row(desk, "Kit").waitFor();

      await goTo(desk, "Keys");
      await tap(desk, "New key");
      await box(desk, "Name").fill("Lou");
      await desk.getByLabel("Role").selectOption("director");
      await box(desk, "Tournament").selectOption("City Championship");
      await tap(desk, "Make the key");
      await sees(desk, "Director of City Championship");

      const { key } = bodyOf(await server.api.post("/keys", { name: "Max", role: "counter" }));
      const counter = await openPage(keyed(server.url, "/desk", key));
      await button(counter, "Start Squad 1 (1 pair)").waitFor();
      expect(await barriers(counter)).toEqual([]);
      await tap(counter, "Start Squad 1 (1 pair)");
      await button(counter, "Start Squad 1 (1 pair)").waitFor({ state: "detached" });
      expect((await sheetOn(firstLane + 1)).lines.map(({ name }) => name)).toEqual(["Jo March", "Kit"]);
    },
  );

  test("one of 2,000 entries is found, checked in and given a score", LONG, async () => {
    const entrants = Object.fromEntries(Array.from({ length: 2000 }, (_, index) => [`Rival ${index + 1}`, 150]));
    const fee = [{ name: "Prizes", cents: 1000, prizeFund: true }];
    const open = await tournamentOf(server, { stages: [{ kind: "pins", games: 6 }], fee }, entrants);
    const phone = await openPage(keyed(server.url, "/desk", open.key), PHONE);
    await tap(phone, "Next");
    await sees(phone, "51 to 100 of 2,000");
    await phone.getByLabel("Show").selectOption("Not checked in");
    await sees(phone, "1 to 50 of 2,000");
    await phone.getByLabel("Name or number").fill("1234");
    await tap(phone, "Check in, $10.00");
    await sees(phone, "No entry fits that.");

    await goTo(phone, "Scores");
    await phone.getByLabel("Name or number").fill("rival 1234");
    await phone.getByLabel("Games").selectOption("Game 2");
    await type(phone, "Rival 1234, game 2", 222);
    await phone.getByRole("cell", { name: "222", exact: true }).nth(1).waitFor();
    expect(await frowns(phone)).toEqual([]);
    const { checkedIn, feePaidCents, scores } = (await open.read("/entries"))[1233];
    expect({ checkedIn, feePaidCents, scores }).toMatchObject({
      checkedIn: true,
      feePaidCents: 1000,
      scores: [{ game: 2, pins: 222 }],
    });
  });

  test("a Baker sweeper gains a division and a bracket, and a total replaces balls when asked", LONG, async () => {
    const event = { name: "Doubles", entrySize: 2, baker: true, stages: [{ kind: "pins", games: 1 }] };
    const open = await tournamentOf(server, event, { "Ned/Ola": 150, "Pia/Quin": 170, "Rex/Sue": 190 });
    const phone = await openPage(keyed(server.url, "/desk", open.key), PHONE);
    await goTo(phone, "Set-up");
    await phone.getByLabel("Handicap %").fill("66 2/3");
    await phone.getByLabel("Of the basis").fill("200");
    await tap(phone, "Save");
    await sees(phone, "66 2/3% of 200");
    await tap(phone, "Edit: Doubles", "Add a stage", "Add a division");
    const second = phone.getByRole("group", { name: "Stage 2" });
    await second.getByLabel("Kind").selectOption("Bracket");
    await second.getByLabel("Games a round").fill("1, 9");
    await box(phone, "Name").fill("Low");
    await phone.getByLabel("Averages up to").fill("320");
    await tap(phone, "Save the event");
    await sees(second, "Give 1 to 5 games for each round");
    expect(await frowns(phone)).toEqual([]);
    await second.getByLabel("Games a round").fill("1, 2");
    await tap(phone, "Save the event");
    await sees(phone, "1 game, then a bracket · 2 to an entry · Baker · 1 division");

    const [sheet] = (await (await open.squad()).start()).sheets;
    await bowlOn(server.api, sheet.id, ({ newRack }) => (newRack ? 9 : 0));
    await goTo(phone, "Scores");
    await expect.poll(() => box(phone, "Rex / Sue, game 1").inputValue(), { timeout: 20_000 }).toBe("90");
    await type(phone, "Rex / Sue, game 1", 250);
    await goTo(phone, "Standings");
    await sees(phone, "was bowled on the lanes");
    expect(await frowns(phone)).toEqual([]);
    await tap(phone, "Replace it");
    await phone.getByRole("row", { name: /^1 Rex/ }).waitFor();
    await tap(phone, "Make the cut", "Confirm the cut");
    await goTo(phone, "Type its scores");
    await sees(phone, "Rex / Sue waits for an opponent.");
    await type(phone, "Ned / Ola, game 1", 200, 100);
    await type(phone, "Rex / Sue, game 1", 150, 150, 200, 200);
    await expect.poll(async () => (await open.read("/board")).champions, { timeout: 20_000 }).toEqual(["Ned / Ola"]);
    expect(await frowns(phone)).toEqual([]);
  });
});
