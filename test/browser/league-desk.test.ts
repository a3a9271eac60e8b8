import { beforeAll, expect, test } from "vitest";
import { describeInBrowser, useBrowser } from "../support/browser.js";
import { bodyOf, until } from "../support/client.js";
import { button, keyed, PHONE, pressByKeyboard, TABLET, tabTo, tap } from "../support/console.js";
import { useServer } from "../support/server.js";

const ROSTERS = { Owls: ["Ada", "Bo"], Larks: ["Cy", "Di"], Wrens: ["Ed", "Flo"], Rooks: ["Gil", "Hal"] };

describeInBrowser("a league at the desk", () => {
  const server = useServer();
  const openPage = useBrowser();
  beforeAll(() => server.api.patch("/centre", { lanes: 14 }).expect(200));
  const read = async (path) => bodyOf(await server.api.get(path));
  const link = (page, name) => page.getByRole("link", { name, exact: true });

  /** Four teams of two who all enter at 150, with a desk open for their secretary. */
  async function secretaryAt(tab, more = {}) {
    const teams = Object.entries(ROSTERS).map(([name, bowlers]) => ({
      name,
      bowlers: bowlers.map((name) => ({ name, enteringAverage: 150 })),
    }));
    const format = { name: "Doubles", teamSize: 2, gamesPerMatch: 2, weeks: 6, startDate: "2027-01-05" };
    const { id } = bodyOf(await server.api.post("/leagues", { ...format, teams, ...more }));
    const { key } = bodyOf(await server.api.post("/keys", { name: "Secretary", role: "secretary", leagueId: id }));
    const page = await openPage(keyed(server.url, `/desk/leagues/${id}${tab}`, key));
    const won = async () =>
      Object.fromEntries((await read(`/leagues/${id}/standings`)).teams.map(({ name, won }) => [name, won]));
    return { id, page, hasPoints: (points) => until(async () => expect(await won()).toMatchObject(points)) };
  }

  /** Types a week through the API: the first team of each match bowls 160s, and the second 150s. */
  async function typeWeek(id, week, pins = [160, 150]) {
    for (const match of await read(`/leagues/${id}/matches?week=${week}`)) {
      for (const [index, side] of match.sides.entries()) {
        const lines = side.lines.map(({ bowlerId }) => ({ bowlerId, games: [pins[index], pins[index]] }));
        bodyOf(await server.api.put(`/matches/${match.id}/sides/${index + 1}/scores`, { lines }));
      }
    }
  }

  test("is set up, started and bowled to its last ball, which changes an open standings page", async () => {
    const desk = await openPage(keyed(server.url, "/desk/leagues"), TABLET);
    await tap(desk, "Set up a league");
    await desk.getByLabel("League name").fill("Tuesday Singles");
    await desk.getByLabel("Bowlers a team").selectOption("1");
    await desk.getByLabel("Games a night").selectOption("1");
    await desk.getByLabel("Teams, one on each line").fill("Owls\nLarks\n");
    await tap(desk, "Create the league");
    for (const [team, name, average] of [
      ["Owls", "Ada", "133"],
      ["Larks", "Cy", "200"],
    ]) {
      const roster = desk.getByRole("region", { name: team });
      await roster.getByLabel("Add a bowler").fill(name);
      await roster.getByLabel("Average").fill(average);
      await tap(roster, "Add");
      await roster.getByText(`Enters at ${average}`).waitFor();
    }
    const phone = await openPage(server.url + (await link(desk, "Public page").getAttribute("href")), PHONE);
    await phone.getByText("Before week 1").waitFor();
    let loads = 0;
    phone.on("load", () => loads++);

    await link(desk, "League night").click();
    await tap(desk, "Start week 1 on the lanes");
    await link(desk, "Console").click();
    for (let balls = 0; balls < 39; balls++) await server.api.bowl((await read("/lanes/1")).sheet.up[0].lane, 4);
    await phone.getByRole("columnheader", { name: "Expected" }).waitFor();
    await phone.getByRole("row", { name: /Owls 0 0/ }).waitFor();

    await desk.locator(".counts button:enabled", { hasText: "4" }).click();
    await phone.getByRole("row", { name: "1 Owls 2 0 158" }).waitFor();
    await phone.getByRole("row", { name: "2 Larks 0 2 98" }).waitFor();
    expect(loads).toBe(0);

    await link(phone, "Recap").click();
    await phone.getByTitle("Handicap of Ada").click();
    await phone.getByText("90% of (220 − 133) = 78.3").waitFor();
    await phone.keyboard.press("Escape");
    await phone.getByTitle("Game 1: points of Owls").click();
    await phone.getByText("80 + 78 handicap = 158, against 80 + 18 handicap = 98").waitFor();
  }, 120_000);

  test("a week is typed by keyboard alone, with an absentee, a vacancy, a slip and a new substitute", async () => {
    const { id, page, hasPoints } = await secretaryAt("/scores");
    await tabTo(page, page.getByLabel("Ada, game 1"));
    await page.keyboard.type("160\n170\na\n140\n" + "150\n150\nv\n151\n" + "100\n1100\n100\n100\n");
    await page.getByText("1100 is above the best possible game, 300.").waitFor();
    await page.keyboard.press("Backspace");
    await page.keyboard.type("110\n100\n100\n");

    await pressByKeyboard(page, button(page, "Lineup and substitutes: Rooks"));
    await page.getByRole("combobox", { name: "Substitute" }).waitFor();
    await page.keyboard.type("Ivy\n");
    await page.getByLabel("Ivy, game 1").waitFor();
    await tabTo(page, page.getByLabel("Gil, game 1"));
    await page.keyboard.type("100\n\n\n120\n100\n100\n");
    await until(async () => expect((await read(`/leagues/${id}/standings`)).status).toBe("finished"));

    const typed = (await read(`/leagues/${id}/matches?week=1`)).flatMap(({ sides }) =>
      sides.flatMap(({ lines }) =>
        lines.map(({ name, games }) => `${name} ${games.map((game) => game?.typed ?? "_").join(" ")}`),
      ),
    );
    expect(typed.join(", ")).toBe(
      "Ada 160 170, Bo a 140, Cy 150 150, Di v 151, Ed 100 110, Flo 100 100, Gil 100 _, Ivy _ 120, Hal 100 100",
    );
    await hasPoints({ Owls: 3, Larks: 0 });
    await page.keyboard.press("Enter");
    await page.getByText("After week 1").waitFor();
  }, 120_000);

  test("a correction to an old week shows what it will move, and saves nothing until it is agreed", async () => {
    const { id, page } = await secretaryAt("/scores?week=1");
    await typeWeek(id, 1);
    await typeWeek(id, 2);
    const { version } = await read(`/leagues/${id}`);
    await page.getByText("Week 2 of 6").waitFor();
    await page.getByRole("region", { name: "Owls" }).getByText("Saved.").waitFor();
    await page.getByLabel("Ada, game 1").fill("100");
    await tap(page, "Save Owls");
    await page.getByRole("list", { name: "Points" }).getByText("Owls, week 1").waitFor();
    expect(await page.getByRole("list", { name: "Handicaps" }).textContent()).toBe("Ada, week 2 54 → 81");
    await tap(page, "Cancel");
    expect((await read(`/leagues/${id}`)).version).toBe(version);

    await tap(page, "Save Owls");
    await page.getByLabel("Keep later weeks’ handicaps").check();
    await page.getByRole("list", { name: "Handicaps" }).waitFor({ state: "detached" });
    await tap(page, "Save the change");
    await until(async () =>
      expect((await read(`/leagues/${id}`)).overrides).toMatchObject([{ week: 2, handicap: 54 }]),
    );
    expect((await read(`/leagues/${id}/matches?week=1`))[0].sides.map(({ points }) => points)).toEqual([1, 2]);
  });

  test("a secretary sees only their league, and runs its rules, schedule, rulings and end", async () => {
    const { id, page, hasPoints } = await secretaryAt("/rules");
    const agree = () => tap(page, "Save the change");
    await typeWeek(id, 1);
    await page.getByLabel("Team game").fill("2");
    await page.getByLabel("Percent", { exact: true }).fill("66 2/3");
    expect(await link(page, "Keys").count()).toBe(0);
    await tap(page, "Save the rules");
    await agree();
    await hasPoints({ Owls: 5, Wrens: 5 });

    await link(page, "Schedule").click();
    await tap(page, "Dates, holidays and position rounds");
    await page.getByRole("checkbox", { name: "Jan 19" }).check();
    await page.getByLabel("Week 2", { exact: true }).check();
    await tap(page, "Save");
    await page.getByRole("list", { name: "Dates" }).getByText("Week 3").waitFor();
    await agree();
    await tap(page, "Pair by standings: week 2", "Yes, pair by standings");
    await until(async () => {
      const [, second, third] = await read(`/leagues/${id}/schedule`);
      expect(
        second.matches
          .map(({ sides }) =>
            sides
              .map(({ team }) => team)
              .sort()
              .join(),
          )
          .sort(),
      ).toEqual(["Larks,Rooks", "Owls,Wrens"]);
      expect(third.date).toBe("2027-01-26");
    });

    await link(page, "Season").click();
    await page.getByLabel("Winner").selectOption("Wrens");
    await tap(page, "Record the roll-off");
    await page.getByText("Week 1: Wrens, then Owls").waitFor();

    await link(page, "Rulings").click();
    await page.getByLabel("Team", { exact: true }).selectOption("Rooks");
    await page.getByLabel("Points").fill("1.5");
    await page.getByLabel("Reason").fill("Protest upheld");
    await tap(page, "Adjust");
    await hasPoints({ Rooks: 1.5 });

    await page.goto(`${server.url}/desk/leagues/${id}?week=1`);
    await tap(page, "Forfeit: Owls v Larks");
    await page.getByLabel("Reason").fill("Ineligible bowler");
    await tap(page, "Declare the forfeit");
    await agree();
    await hasPoints({ Owls: 0, Larks: 5 });

    await link(page, "Teams").click();
    await tap(page, "Edit Rooks", "Withdraw Rooks", "Yes, withdraw");
    await page.getByText("Withdrawn from week 2").waitFor();

    await link(page, "Season").click();
    await tap(page, "Lock the season", "Yes, lock the season");
    await page.getByText("This season is locked").waitFor();
  }, 120_000);

  test("a captain sets the order, marks an absentee, brings in a new substitute and credits a late bowler", async () => {
    const { id, page } = await secretaryAt("", { firstLane: 5 });
    await tap(page, "Start week 1 on the lanes");
    await link(page, "Console").first().click();
    const choose = async (name, section) => {
      await tap(page, "Bowlers", name);
      await page.locator("summary", { hasText: section }).click();
      return page.locator("details[open]");
    };

    await tap(page, "Bowlers", "Move Bo up");
    await page.getByRole("heading", { name: "Bo", exact: true }).waitFor();
    await tap(page.getByRole("dialog"), "Close");
    await tap(await choose("Ada", "Absent or present"), "Save");
    await tap(page, "Bowlers", "Cy");
    await page.locator("summary", { hasText: "substitute" }).click();
    await server.api.post("/bowlers", { name: "Ivy" }).expect(201);
    await page.getByRole("combobox", { name: "Substitute" }).fill("Ivy");
    await page.getByRole("option", { name: "Somebody new, with the same name" }).click();
    await page.locator("details[open]").getByLabel("Game", { exact: true }).selectOption("2");
    await tap(page, "Bring in");
    const credit = await choose("Di", "will not be bowled");
    for (const frame of [1, 2, 3]) await credit.getByLabel(`Frame ${frame}`, { exact: true }).check();
    await tap(credit, "Save");
    await page.getByLabel(/^Di, frame 3: credited/).waitFor();

    const { lines } = (await read("/lanes/5")).sheet;
    expect(
      lines.map(({ name, games }) => `${name} ${games.map(({ kind, total }) => kind ?? total).join(" ")}`),
    ).toEqual(["Bo 0 0", "Ada absent absent", "Cy 0 out", "Ivy out 0", "Di 42 0"]);
    expect((await read(`/leagues/${id}`)).substitutes).toMatchObject([{ name: "Ivy" }]);
  });

  test("a total typed over a game that is half bowled asks first", async () => {
    const { id, page } = await secretaryAt("/scores", { firstLane: 11 });
    await server.api.post(`/leagues/${id}/weeks/1/start`, {}).expect(201);
    await server.api.bowl(11, 10);
    await page.reload();
    await page.getByLabel("Ada, game 1").fill("170");
    await tap(page, "Save Owls");
    await page.getByText("replace a game that was bowled ball by ball").waitFor();
    await tap(page, "Save the change");
    await until(async () =>
      expect((await read("/lanes/11")).sheet.lines[0].games[0]).toMatchObject({ kind: "typed", total: 170 }),
    );
  });

  test("a match is postponed, bowled another day with a late bowler, and corrected after it has left the lanes", async () => {
    const { id, page } = await secretaryAt("", { firstLane: 21, gamesPerMatch: 1 });
    const match = async () => (await read(`/leagues/${id}/matches?week=1`))[0];
    await tap(page, "Date and lanes: Owls v Larks");
    await page.getByLabel("Postponed").check();
    await tap(page, "Save");
    await page.getByText("· Postponed").waitFor();

    await tap(page, "Start Owls v Larks");
    await page.getByLabel("Left lane").fill("9");
    await page.getByLabel("Bowled on").fill("2027-01-08");
    await tap(page, "Put it on the lanes");
    await link(page, "Console").click();
    await tap(page, "Bowlers", "Ada", "Late or away: skip until back");
    await page.getByRole("heading", { name: "Bo", exact: true }).waitFor();
    await server.api.bowl(9, 4, 4);
    await tap(page, "Bowlers", "Ada", "Back: catch up missed frames now");
    await page.getByRole("heading", { name: "Ada", exact: true, level: 2 }).waitFor();
    let { sheet } = await read("/lanes/9");
    while (sheet.up.length > 0) ({ sheet } = await server.api.bowl(sheet.up[0].lane, 4));
    await server.api.post(`/sheets/${sheet.id}/close`, {}).expect(200);
    expect(await match()).toMatchObject({
      date: "2027-01-08",
      status: "finished",
      sides: [{ points: 1 }, { points: 1 }],
    });

    await page.getByText("This sheet is closed").first().waitFor();
    await tap(page, "Ada, frame 1: 4, 4, total 8", "Strike", "Save frame", "Save the change");
    await until(async () => expect((await match()).sides).toMatchObject([{ points: 2 }, { points: 0 }]));

    await page.goto(`${server.url}/desk/leagues/${id}/scores`);
    await page.getByLabel("Ada, game 1").fill("70");
    await tap(page, "Save Owls");
    await page.getByText("replace a game that was bowled ball by ball").waitFor();
    await tap(page, "Save the change");
    await until(async () => expect((await match()).sides).toMatchObject([{ points: 0 }, { points: 2 }]));
  }, 120_000);

  test("the desk edits teams, pairings and a week's handicap, and starts the next season from this one", async () => {
    const { id, page } = await secretaryAt("");
    const league = () => read(`/leagues/${id}`);
    await page.goto(keyed(server.url, `/desk/leagues/${id}/teams`));
    await tap(page, "Add a team");
    await page.getByLabel("Team name").fill("Swifts");
    await tap(page, "Add the team", "Move Bo up", "Edit Hal");
    await page.getByLabel("Name", { exact: true }).fill("Harold");
    await page.getByLabel("Team from week 1").selectOption("Swifts");
    await tap(page, "Save");
    await page.getByRole("region", { name: "Swifts" }).getByText("Harold").waitFor();
    expect((await league()).teams[0].bowlers).toMatchObject([{ name: "Bo" }, { name: "Ada" }]);
    await tap(page, "Edit Swifts", "Remove Swifts", "Yes, remove");
    await page.getByRole("region", { name: "Substitutes" }).getByText("Harold").waitFor();

    await link(page, "Schedule").click();
    await tap(page, "Edit week 1");
    await page.getByLabel("Starts on the right").first().selectOption("Rooks");
    await tap(page, "Save");
    await page.getByRole("alert").getByText("Rooks").waitFor();
    await page.getByLabel("Starts on the right").last().selectOption("Larks");
    await tap(page, "Save");
    await until(async () => expect((await read(`/leagues/${id}/schedule`))[0].matches[0].sides[1].team).toBe("Rooks"));

    await link(page, "Rulings").click();
    await page.getByLabel("Handicap").fill("10");
    await tap(page, "Set");
    await page.getByText("Week 1, Bo: handicap 10").waitFor();
    await tap(page, "Take back", "Yes, take back");
    await until(async () => expect((await league()).overrides).toEqual([]));

    await link(page, "Season").click();
    await tap(page, "Start the next season");
    await page.getByLabel("Name", { exact: true }).fill("Autumn Doubles");
    await page.getByLabel("First night").fill("2027-09-07");
    await tap(page, "Create the season");
    await page.getByRole("heading", { name: "Autumn Doubles" }).waitFor();
    await link(page, "Season").click();
    await tap(page, "Delete the league", "Yes, delete the league");
    await page.waitForURL("**/desk/leagues");
    expect((await read("/leagues")).map(({ name }) => name)).not.toContain("Autumn Doubles");
  }, 120_000);
});
