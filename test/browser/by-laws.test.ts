import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { leagueOf, ownLanes } from "../server/leagues/leagues.js";
import { describeInBrowser, useBrowser } from "../support/browser.js";
import { scan, tapScores, teamTotal } from "../support/captain.js";
import { bodyOf } from "../support/client.js";
import { keyed, PHONE, TABLET, tap } from "../support/console.js";
import { barriers, HARD_NAMES, spills } from "../support/looks.js";
import { useServer } from "../support/server.js";

const singles = { Owls: { Ada: 150 }, Jays: { Bo: 150 }, Wrens: { Cy: 150 }, Larks: { Di: 150 } };

describeInBrowser("a league's by-laws", () => {
  const server = useServer();
  const openPage = useBrowser();
  const openDesk = (league, tab) => openPage(keyed(server.url, `/desk${league.path}${tab}`), TABLET);
  const goTo = (page, name) => page.getByRole("navigation").getByRole("link", { name, exact: true }).click();

  test("a split season is taken through a roll-off and a final to its champion", async () => {
    const league = await leagueOf(server, singles, {
      gamesPerMatch: 1,
      weeks: 4,
      startDate: "2020-09-01",
      ...(await ownLanes(server, 2)),
    });
    const desk = await openDesk(league, "/rules");
    await desk.getByLabel("Handicap", { exact: true }).selectOption("None: scratch");
    await desk.getByText("Split season, divisions and play-offs").click();
    await desk.getByLabel("Week 1", { exact: true }).check();
    await desk.getByLabel("Play-offs", { exact: true }).selectOption("A bracket");
    await tap(desk, "Save the rules");
    await desk.getByText("Saved.", { exact: true }).waitFor();

    await goTo(desk, "Schedule");
    await tap(desk, "Type or paste a schedule");
    await desk.getByLabel("The schedule").fill("1 1-2 3-4\n2 1-3 2-4\n3 4-1 2-3\n4 2-1 4-3");
    await tap(
      desk,
      "Use this schedule",
      "Save the change",
      "Play-offs, roll-offs and fun nights",
      "Add a week",
      "Add a week",
    );
    await desk.getByLabel("Is for").first().selectOption("Roll-offs");
    await desk.getByText("The season will have 6 weeks.").waitFor();
    await tap(desk, "Save");
    await desk.getByRole("button", { name: "Pair the roll-offs: week 5" }).waitFor();

    async function type(week, scores) {
      await desk.goto(`${server.url}/desk${league.path}/scores?week=${week}`);
      for (const [name, pins] of Object.entries(scores)) {
        const box = desk.getByLabel(`${name}, game 1`);
        await box.fill(String(pins));
        await box.press("Enter");
        await desk
          .getByRole("region")
          .filter({ has: box })
          .getByText(/^Saved/)
          .waitFor();
      }
    }
    await type(1, { Ada: 200, Bo: 100, Cy: 190, Di: 100 });
    for (const week of [2, 3, 4]) await type(week, { Ada: 150, Bo: 200, Cy: 140, Di: 130 });

    const phone = await openPage(`${server.url}${league.path}/play-offs`, PHONE);
    await phone.getByText("Owls and Wrens are tied for first place in the first half").waitFor();
    await desk.goto(`${server.url}/desk${league.path}`);
    await tap(desk, "Pair the roll-offs: week 5", "Pair them");
    await desk.getByText("Owls v Wrens", { exact: true }).waitFor();
    await type(5, { Ada: 150, Cy: 160 });

    await desk.goto(`${server.url}/desk${league.path}`);
    await tap(desk, "Pair the play-offs: week 6");
    await desk.getByLabel("The other teams bowl a fun night").check();
    await tap(desk, "Pair them", "Start week 6 on the lanes");
    const monitor = await openPage(`${server.url}/monitor/${league.firstLane}`);
    await monitor.getByText("Tuesday · Play-off final").waitFor();
    let { sheet } = bodyOf(await server.api.get(`/lanes/${league.firstLane}`));
    while (sheet.up.length > 0)
      ({ sheet } = await server.api.bowl(sheet.up[0].lane, sheet.up[0].line === sheet.lines[1].id ? 4 : 3));

    for (const page of [phone, desk]) await page.getByText("Champions Wrens").waitFor();
    expect([await spills(phone, { scrollsDown: true }), await barriers(phone)]).toEqual([[], []]);
    await desk.goto(`${server.url}/print${league.path}/final`);
    await desk.getByText("Final, week 6: Jays 0 (60 pins) v Wrens 2 (80 pins)").waitFor();
    expect([(await league.table())[0], (await league.bowler("Cy")).games]).toEqual(["Jays 6-0-0", 6]);
  });

  test("the Rules tab is short, and what is set in its folds is on the public page in words", async () => {
    const league = await leagueOf(server, { Owls: { Ada: 150, Bo: 150 }, Jays: { Cy: 150, Di: 150 } });
    bodyOf(await server.api.patch(`${league.path}/bowlers/${(await league.bowler("Ada")).id}`, { group: "Women" }));
    const desk = await openDesk(league, "/rules");
    await desk.getByLabel("Points", { exact: true }).selectOption("petersen");
    expect(await desk.locator("input:visible, select:visible").count()).toBeLessThan(15);
    for (const fold of await desk.locator("summary").all()) await fold.click();
    await desk.getByLabel("Extra pins a game").fill("8");
    await desk.getByLabel("Absent: percent off the average").fill("10");
    await desk.getByLabel("Absent: a flat score").fill("125");
    await tap(desk, "Add an award of the league’s own");
    await desk.getByLabel("Name of the award").fill("Big game");
    await desk.getByLabel("Pins over average").fill("75");
    expect(await barriers(desk)).toEqual([]);
    await tap(desk, "Save the rules");
    await desk.getByText("cannot get both the average less 10% and a flat score of 125").waitFor();
    await desk.getByLabel("Absent: a flat score").fill("");
    await tap(desk, "Save the rules");

    const phone = await openPage(`${server.url}${league.path}/rules`, PHONE);
    for (const words of [
      "their average less 10%",
      "Women get 8 extra pins",
      "every whole 50 pins",
      "Big game: a game 75 pins or more over average",
    ]) {
      await phone.getByText(words).waitFor();
    }
    await desk.getByLabel("Extra pins a game").fill("");
    await tap(desk, "Save the rules");
    await phone.getByText("Women get").waitFor({ state: "detached" });
  });

  test("a captain of a Baker team sets its order, is warned of a substitute, and types one score a game", async () => {
    const teams = { Owls: { Ada: 200, Bo: 150, Ed: 120 }, Jays: { Cy: 140, Di: 170, Flo: 160 } };
    const rules = { format: "baker", eligibility: { lineupAverage: 500 } };
    const league = await leagueOf(server, teams, { rules, substitutes: [{ name: "Sue", enteringAverage: 210 }] });
    const matchId = (await league.sideOf(1, "Owls")).match.id;
    const { key } = bodyOf(await server.api.post("/keys", { name: "Recap", role: "match", matchId }));
    const phone = await scan(openPage, keyed(server.url, `/match/${matchId}`, key), "Owls");
    await tap(phone, "Replace Ed", "Sue average 210", "Move Sue up");
    await phone.getByText("add up to 560, and the cap is 500").waitFor();
    await tap(phone, "On to game 1");
    await phone.getByText("Ada / Sue / Bo, game 1").waitFor();
    await tapScores(phone, 180);
    await expect.poll(() => teamTotal(phone)).toBe("180 210");
  });

  test("member numbers print only with the key, and the longest season's schedule is one page", async () => {
    const teams = Object.fromEntries(
      Array.from({ length: 24 }, (_, n) => [`${n} ${HARD_NAMES[n % 12]}`.slice(0, 30), { [`Bowler${n}`]: 150 }]),
    );
    const league = await leagueOf(server, teams, { weeks: 60 });
    await league.recap(1, Object.keys(teams)[0], "Bowler0 150 150 150");
    const desk = await openDesk(league, "/season");
    await tap(desk, "Final averages and member numbers");
    await desk.getByLabel("Member number of Bowler0").fill("77-4242");
    await tap(desk, "Print");
    await desk.getByRole("row", { name: "77-4242 Bowler0 3 450 150" }).waitFor();

    const page = await openPage(`${server.url}/print${league.path}/averages`);
    await page.getByRole("heading", { name: /is private/ }).waitFor();
    await page.goto(`${server.url}/print${league.path}/schedule`);
    await page.getByRole("table").waitFor();
    const info = execFileSync("pdfinfo", ["-"], { input: await page.pdf({ format: "Letter" }) });
    expect(String(info)).toMatch(/^Pages: +1$/m);
  });
});
