import { beforeAll, expect, test } from "vitest";
import { describeInBrowser, useBrowser } from "../support/browser.js";
import { bodyOf } from "../support/client.js";
import { keyed, PHONE, TABLET } from "../support/console.js";
import { barriers, HARD_NAMES } from "../support/looks.js";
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

describeInBrowser("the home page, the console, the desk and a league's pages", () => {
  const server = useServer();
  const openPage = useBrowser();
  let league;

  beforeAll(async () => {
    league = await midSeason(server);
    await server.api.patch("/centre", { lanes: 10 }).expect(200);
    await seedBalls(server, await server.api.open(7, HARD_NAMES, { discipline: "candlepin", games: 3 }), 90);
    await seedBalls(server, await server.api.open(8, HARD_NAMES.slice(0, 3), { discipline: "fivepin" }), 30);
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
    ["/desk/leagues", "Week 4 of 10", "Set up a league"],
    ["/desk/leagues/ID", "Forfeit", /^Date and lanes/, /^Forfeit/],
    ["/desk/leagues/ID/scores?week=3", "Saved.", /^Lineup/],
    ["/desk/leagues/ID/teams", "Enters at", "Edit Al"],
    ["/desk/leagues/ID/schedule", "Pair by standings", /^Dates/, "Edit week 5"],
    ["/desk/leagues/ID/rules", "Vacancy score"],
    ["/desk/leagues/ID/rulings", "Reason"],
    ["/desk/leagues/ID/season", "no tie"],
    ["/desk/leagues/ID/history", "Entered the scores"],
    ["/leagues/ID", "Expected points"],
    ["/leagues/ID/recaps?week=3", "Scratch", /^1\d\d$/],
    ["/leagues/ID/averages", "Averages to week"],
    ["/leagues/ID/highs", "Scratch game"],
    ["/leagues/ID/schedule", "Position round"],
    ["/leagues/ID/places", "Places by week"],
    ["/leagues/ID/teams/TEAM", "Position round"],
  ];

  async function faultsOf(page) {
    const found = await barriers(page);
    for (const { viewport } of [PHONE, TABLET]) {
      await page.setViewportSize(viewport);
      const tooWide = await page.evaluate(() =>
        [...document.querySelectorAll("html, dialog")].some((box) => box.scrollWidth > box.clientWidth),
      );
      if (tooWide) found.push(`it scrolls sideways at ${viewport.width}`);
    }
    return found;
  }

  test.each(pages)("%s passes axe, and fits a phone and a tablet with long names", async (path, drawn, ...dialogs) => {
    const page = await openPage(
      keyed(server.url, path.replace("ID", league.id).replace("TEAM", league.teams[1].id)),
      TABLET,
    );
    await page.getByText(drawn).first().waitFor();
    expect(await faultsOf(page)).toEqual([]);
    for (const name of dialogs) {
      await page.getByRole("button", { name, exact: true }).first().click();
      await page.getByRole("dialog").waitFor();
      expect(await faultsOf(page), String(name)).toEqual([]);
      await page.keyboard.press("Escape");
    }
  });
});
