import { beforeAll, expect, test } from "vitest";
import { SHEETS } from "../../src/web/shared/money/sheets.js";
import { BRACKETS } from "../server/pots/night.js";
import { potsSquad } from "../server/pots/squad.js";
import { describeInBrowser, useBrowser } from "../support/browser.js";
import { bodyOf } from "../support/client.js";
import { keyed, PHONE, TABLET } from "../support/console.js";
import { HARD_NAMES, violationsOn } from "../support/looks.js";
import { seedBalls } from "../support/seed.js";
import { useServer } from "../support/server.js";

const TEAMS = [
  "Split Happens",
  "The Extraordinarily Persistent Gutter Dwellers of Route 9",
  "Les Quilles d’Été",
  "Owls",
  "Pin Pals",
  "Alley Cats",
];

/** Six teams of five: three weeks typed, and the fourth on lanes 1 to 6. */
async function midSeason(server) {
  const { api } = server;
  const teams = TEAMS.map((name, team) => ({
    name,
    bowlers: [0, 1, 2, 3, 4].map((slot) => ({
      name: HARD_NAMES[(team * 5 + slot) % 12],
      enteringAverage: 130 + ((team * 31 + slot * 17) % 80),
    })),
  }));
  const format = {
    teamSize: 5,
    gamesPerMatch: 3,
    weeks: 10,
    startDate: "2027-01-05",
    startTime: "19:00",
    positionRounds: [6],
  };
  const league = bodyOf(
    await api.post("/leagues", {
      name: "Tuesday Night Mixed Industrial",
      ...format,
      rules: { points: { bowlerGame: 1 } },
      teams,
    }),
  );
  let count = 0;
  for (const match of bodyOf(await api.get(`/leagues/${league.id}/matches`)).filter(({ week }) => week <= 3)) {
    for (const [side, { lines }] of match.sides.entries()) {
      const game = (average) => (++count % 23 === 0 ? "a" : average - 30 + ((count * count * 7) % 61));
      const typed = lines.map(({ bowlerId, average }) => ({
        bowlerId,
        games: [game(average), game(average), game(average)],
      }));
      bodyOf(await api.put(`/matches/${match.id}/sides/${side + 1}/scores`, { lines: typed }));
    }
  }
  const { sheets } = bodyOf(await api.post(`/leagues/${league.id}/weeks/4/start`, {}));
  for (const sheet of sheets) await seedBalls(server, sheet, 70);
  return league;
}

/** Fees, a prize list, a payment, and brackets for the fifth week. */
async function addMoney({ api }, { id, teams }) {
  const bowlers = teams.flatMap((team) => team.bowlers);
  bodyOf(await api.put(`/leagues/${id}/money/fees`, { weekly: { lineage: 1600, secretary: 100, prizeFund: 800 } }));
  bodyOf(await api.put(`/leagues/${id}/money/prize-list`, { places: [50_000, 30_000], perPoint: "rest" }));
  bodyOf(await api.post(`/leagues/${id}/money/payments`, { bowlerId: bowlers[2].id, cents: 2500, week: 1 }));
  const pot = bodyOf(await api.post("/pots", { leagueId: id, week: 5, ...BRACKETS }));
  for (const bowler of bowlers.slice(0, 9)) bodyOf(await api.put(`/pots/${pot.id}/entries/${bowler.id}`, { count: 1 }));
  bodyOf(await api.post(`/pots/${pot.id}/draw`, {}));
}

/** Eight entries, whose brackets are settled and whose stepladder is under way. Two share seventh place. */
async function midTournament(server) {
  const names = HARD_NAMES.slice(0, 8);
  const event = {
    stages: [{ kind: "pins", games: 3, advance: 3 }, { kind: "stepladder" }],
    fee: [{ name: "Prize fund", cents: 2000, prizeFund: true }],
    prizes: [10_000, 6000],
  };
  const { open, squad, pot } = await potsSquad(server, event, Object.fromEntries(names.map((name) => [name, 170])));
  await pot();
  const games = names.map((name, index) => [name, Array(3).fill(250 - 10 * Math.min(index, 6))]);
  await open.type(1, Object.fromEntries(games));
  bodyOf(await open.cut(1));
  await open.type(2, { [names[1]]: [180], [names[2]]: [190] });
  return { OPEN: open.id, SQUAD: squad.id };
}

describeInBrowser("the home page, the console, the desk, its paper and a league's pages", () => {
  const server = useServer();
  const openPage = useBrowser();
  let ids;

  beforeAll(async () => {
    const league = await midSeason(server);
    await addMoney(server, league);
    await server.api.patch("/centre", { lanes: 10 }).expect(200);
    await seedBalls(server, await server.api.open(7, HARD_NAMES, { discipline: "candlepin", games: 3 }), 90);
    await seedBalls(server, await server.api.open(8, HARD_NAMES.slice(0, 3), { discipline: "fivepin" }), 30);
    ids = { ID: league.id, TEAM: league.teams[1].id, ...(await midTournament(server)) };
  });

  // Each page, something that shows once it is drawn, and the buttons that open its dialogs.
  const pages = [
    ["/", "Week 4 of 10"],
    ["/console/1", "Tap a frame", "Bowlers", "History", /, frame 1:/],
    ["/console/7", "Tap a frame", "Bowlers"],
    ["/console/8", "Tap a frame", "Use a phone"],
    ["/console/9", "Who is bowling?"],
    ["/desk", "Closed today", /^Lane 9 /, /^Lane 7 /, "Closed today"],
    ["/desk/bowlers", "Merge"],
    ["/desk/displays", "Pair a TV"],
    ["/desk/keys", "Anyone can read", "New key"],
    ["/desk/centre", "Time zone"],
    ["/desk/health", "Fine"],
    ["/desk/leagues", "Week 4 of 10", "Set up a league"],
    ["/desk/leagues/ID", "Forfeit", /^Date and lanes/, /^Forfeit/],
    ["/desk/leagues/ID/scores?week=3", "Saved.", /^Lineup/],
    ["/desk/leagues/ID/teams", "Enters at", "Edit Al"],
    ["/desk/leagues/ID/schedule", "Pair by standings", /^Dates/, "Edit week 5"],
    ["/desk/leagues/ID/rules", "Vacancy score"],
    ["/desk/leagues/ID/rulings", "Reason"],
    ["/desk/leagues/ID/season", "no tie", "Final averages and member numbers"],
    ["/desk/leagues/ID/history", "Entered the scores"],
    ["/desk/leagues/ID/files", "Scores for week 5"],
    ["/desk/leagues/ID/phones", "No link"],
    ["/desk/leagues/ID/money", "To count", /^Zoë/],
    ["/desk/leagues/ID/money/accounts", "Tap a name", /^WWW/],
    ["/desk/leagues/ID/money/ledger", "entered by", "New entry"],
    ["/desk/leagues/ID/money/fees", "Who owes", "Enter opening balances"],
    ["/desk/leagues/ID/money/prizes", "All prizes", "Change the prize list"],
    ["/desk/leagues/ID/money/payout", "Notes and coins"],
    ["/desk/leagues/ID/money/print", "Pay envelopes"],
    ["/desk/leagues/ID/pots?week=5", "an entry", "Add a pot"],
    ["/desk/leagues/ID/pots/sell?week=5", "$5.00 cash"],
    ["/desk/leagues/ID/pots/standings?week=5", "Print the alive list"],
    ["/desk/leagues/ID/pots/pay?week=5", "You should be holding"],
    ["/desk/tournaments", "Saturday Open", "Set up a tournament"],
    ["/desk/tournaments/OPEN", "8 entries", /^Edit WWW/],
    ["/desk/tournaments/OPEN/squads", "Who starts where", "Add a squad"],
    ["/desk/tournaments/OPEN/scores?stage=1", "750"],
    ["/desk/tournaments/OPEN/scores", "Seed 1"],
    ["/desk/tournaments/OPEN/standings?stage=1", "7="],
    ["/desk/tournaments/OPEN/payout", "Still to pay"],
    ["/desk/tournaments/OPEN/files", "Payout slips"],
    ["/desk/tournaments/OPEN/history", "Undo"],
    ["/desk/tournaments/OPEN/set-up", "When it is over", "Edit: Singles"],
    ["/desk/tournaments/OPEN/pots/pay?squad=SQUAD", "You should be holding"],
    ["/print/leagues/ID/standings?week=3", "Rosters"],
    ["/print/leagues/ID/recap?week=3", "Captain"],
    ["/print/leagues/ID/recap?week=5&blank=true", "Captains: scan this"],
    ["/print/leagues/ID/schedule", "Each column"],
    ["/print/leagues/ID/final", "Most improved"],
    ["/print/leagues/ID/averages", "Member number"],
    ["/print/leagues/ID/cards", "There are no cards"],
    ...Object.keys(SHEETS).map((sheet) => [`/print/leagues/ID/money/${sheet}`, "Printed"]),
    ["/print/leagues/ID/pots/alive?week=5", "Printed"],
    ["/print/leagues/ID/pots/brackets?week=5", "Printed"],
    ["/print/tournaments/OPEN/pots/payout?squad=SQUAD", "Printed"],
    ["/print/tournaments/OPEN/results", "7="],
    ["/print/tournaments/OPEN/payout", "Payout slips"],
    ["/print/tournaments/OPEN/squad", "Checked by"],
    ["/leagues/ID", "Expected points"],
    ["/leagues/ID/recaps?week=3", "Scratch", /^1\d\d$/],
    ["/leagues/ID/averages", "Averages to week"],
    ["/leagues/ID/highs", "Scratch game"],
    ["/leagues/ID/schedule", "Position round"],
    ["/leagues/ID/places", "Places by week"],
    ["/leagues/ID/teams/TEAM", "Position round"],
  ];

  async function faultsOf(page) {
    const found = (await violationsOn(page)).map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
    for (const { viewport } of [PHONE, TABLET]) {
      await page.setViewportSize(viewport);
      const tooWide = await page.evaluate(async () => {
        // A page hears of its new size just before it is drawn.
        await new Promise(requestAnimationFrame);
        return [...document.querySelectorAll("html, dialog")].some((box) => box.scrollWidth > box.clientWidth);
      });
      if (tooWide) found.push(`it scrolls sideways at ${viewport.width}`);
    }
    return found;
  }

  test.each(pages)(
    "%s passes axe, fits a phone and a tablet with long names, and opens its dialogs by keyboard",
    async (path, drawn, ...dialogs) => {
      const page = await openPage(
        keyed(
          server.url,
          path.replace(/[A-Z]{2,}/g, (name) => ids[name]),
        ),
        TABLET,
      );
      await page.getByText(drawn).first().waitFor();
      expect(await faultsOf(page)).toEqual([]);
      for (const name of dialogs) {
        const opener = page.getByRole("button", { name, exact: true }).first();
        await opener.press("Enter");
        await page.locator("dialog:focus-within").waitFor();
        expect(await faultsOf(page), String(name)).toEqual([]);
        await page.keyboard.press("Escape");
        await opener.and(page.locator(":focus-visible")).waitFor();
      }
    },
  );
});
