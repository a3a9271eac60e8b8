import { expect, test } from "vitest";
import { bowlOut, tournamentOf } from "../server/tournaments/tournaments.js";
import { describeInBrowser, useBrowser } from "../support/browser.js";
import { bodyOf } from "../support/client.js";
import { button, keyed, PHONE, TABLET, tap } from "../support/console.js";
import { barriers, HARD_NAMES, spills } from "../support/looks.js";
import { useServer } from "../support/server.js";

const TV = { viewport: { width: 1280, height: 720 } };

describeInBrowser("a tournament's screens", () => {
  const server = useServer();
  const openPage = useBrowser();
  const open = (path, device) => openPage(server.url + path, device);
  const shows = (page, text) => page.getByText(text).first().waitFor();
  const frowns = async (page, scrollsDown = true) => [
    ...(await spills(page, { scrollsDown })),
    ...(await barriers(page)),
  ];
  const fieldOf = (names) => Object.fromEntries(names.map((name) => [name, 180]));
  const bowlerOf = ({ entries }, name) => entries.find((entry) => entry.name === name).bowlers[0].id;

  test("a squad's move is announced on the monitor, the phone and the console, which starts the next game", async () => {
    const stages = [{ kind: "pins", games: 2, advance: 2 }, { kind: "stepladder" }];
    const event = await tournamentOf(server, { stages }, fieldOf(["Ada", "Bo", "Cy", "Di"]));
    const squad = await event.squad({ pairs: 2, perLane: 1, move: { pairs: 1 } });
    const lane = squad.firstLane;
    const [left, right] = (await squad.start()).sheets;
    const monitor = await open(`/monitor/${lane}?pair`, TV);
    const phone = await open(`/follow?bowler=${bowlerOf(event, "Ada")}`, PHONE);
    const board = await open(`/tournaments/${event.id}`, PHONE);
    const tablet = await openPage(keyed(server.url, `/console/${lane}`, event.key), TABLET);
    await shows(monitor, "Saturday Open · Singles, Qualifying");

    await tap(tablet, "Bowlers");
    await shows(tablet, "Only the director can change who bowls");
    for (const name of ["Add bowler", "Add a game", "Use a phone"]) expect(await button(tablet, name).count()).toBe(0);
    await tablet.keyboard.press("Escape");
    await tap(tablet.getByRole("region", { name: `Lane ${lane}` }), 9);
    await board.getByRole("row", { name: /Ada 9 Game 1, frame 1/ }).waitFor();
    await shows(board, "Ranked by pace");

    const counts = { Ada: 9, Bo: 8, Cy: 7, Di: 6 };
    await bowlOut(server, left, counts);
    await shows(monitor, `Next game on lanes ${lane + 2}–${lane + 3}`);
    await shows(phone, `Move to lane ${lane + 2}`);
    await shows(tablet, `Move to lane ${lane + 3}`);
    await tap(tablet, "Start the next game");
    await tablet
      .getByRole("alert")
      .filter({ hasText: String(lane + 2) })
      .waitFor();

    await bowlOut(server, right, counts);
    await shows(board, "Cut line: the top 2 go on");
    await shows(phone, "1st on pace");
    await shows(phone, /Needs \d+ for the cut/);
    for (const page of [phone, board]) expect(await frowns(page)).toEqual([]);
    expect(await barriers(tablet)).toEqual([]);
    await tap(tablet, "Start the next game");
    await monitor.getByRole("group", { name: "Cy" }).waitFor();
    await shows(monitor, /^Game 2$/);
    await shows(phone, `Lanes ${lane + 2}–${lane + 3}`);
    expect(await frowns(monitor, false)).toEqual([]);
  });

  test("a roll-off and a two-game final are told by total pins, with no word of a league", async () => {
    const stages = [
      { kind: "pins", games: 1, advance: 2 },
      { kind: "stepladder", games: [2] },
    ];
    const event = await tournamentOf(server, { stages }, fieldOf(["Eve", "Fay", "Gus"]));
    await event.type(1, { Eve: [200], Fay: [180], Gus: [180] });
    const finals = await event.squad({ stage: 2 });
    const lanes = [finals.firstLane, finals.firstLane + 1];
    const board = await open(`/tournaments/${event.id}?stage=1`, PHONE);
    const monitor = await open(`/monitor/${lanes[0]}`, TV);
    const phone = await open(`/follow/${lanes[0]}`, PHONE);
    await shows(board, "Fay and Gus are level for the last place in the cut.");

    bodyOf(
      await event.api.post(`${event.eventPath}/stages/1/roll-offs`, {
        entryIds: ["Fay", "Gus"].map(event.idOf),
        lanes,
      }),
    );
    await shows(monitor, "Singles, roll-off");
    await bowlOut(server, bodyOf(await server.api.get(`/lanes/${lanes[0]}`)).sheet, { Fay: 7, Gus: 9 });
    await shows(board, "Roll-off over the ninth and tenth frames: Fay 14, Gus 18.");
    bodyOf(await event.cut(1));
    await shows(await open(`/follow?bowler=${bowlerOf(event, "Fay")}`, PHONE), "Total 180");

    const [final] = (await finals.start()).sheets;
    await bowlOut(server, final, { Eve: 9, Gus: 8 }, ({ game, frame }) => game > 1 && frame > 1);
    for (const page of [monitor, phone]) {
      await shows(page, "Chance to win the match");
      expect(await page.locator("main").innerText()).not.toMatch(/pts|points|week|standings/i);
    }
    const tv = await open(`/tournaments/${event.id}/tv`, TV);
    await shows(tv, `On lanes ${lanes.join("–")}`);
    await bowlOut(server, final, { Eve: 9, Gus: 8 });
    await shows(phone, "Eve beat Gus 180–160");
    await shows(tv, "Won by Eve");
    await monitor.reload();
    await shows(monitor, "Champion: Eve");
    expect(await phone.locator('a[href^="/leagues"]').count()).toBe(0);
    await board.getByRole("link", { name: "Final places" }).click();
    await board.getByRole("row", { name: "3 Fay Qualifying 180" }).waitFor();
    expect([await frowns(board), await frowns(tv, false)]).toEqual([[], []]);
  });

  test("a long board is paged and searched on a phone, and turns its pages on a paired TV", async () => {
    const names = [...HARD_NAMES, ...Array.from({ length: 63 }, (_, index) => `Bowler ${index + 13}`)];
    const settings = {
      stages: [{ kind: "pins", games: 2 }],
      prizes: [3000, 2000],
      divisions: [{ name: "B", maxAverage: 160 }, { name: "A" }],
    };
    const event = await tournamentOf(server, settings, { ...fieldOf(names), "Bowler 70": 150 }, { name: "Long Open" });
    await event.type(1, Object.fromEntries(names.map((name, index) => [name, [280 - index]])));

    const phone = await open("/", PHONE);
    await phone.getByRole("link", { name: "Leaderboard: Long Open" }).click();
    await shows(phone, "Cash line: 2 places paid");
    expect(await frowns(phone)).toEqual([]);
    await tap(phone, "Lower");
    await phone.getByRole("row", { name: /^75 Bowler 75/ }).waitFor();
    await phone.getByLabel("Find a name").fill("bowler 66");
    await phone.getByRole("row", { name: /^75 Bowler 75/ }).waitFor({ state: "detached" });
    await event.type(1, { "Bowler 66": [300] });
    await phone.getByRole("row", { name: /^1 Bowler 66/ }).waitFor();
    await phone.getByLabel("Find a name").fill("");
    await phone.getByLabel("Division").selectOption("B");
    await phone.getByRole("row", { name: /^1 Bowler 70/ }).waitFor();

    const tv = await open("/lobby", TV);
    await tv.clock.install();
    await tv.goto(`${server.url}/display`);
    const desk = await openPage(keyed(server.url, "/desk/displays"));
    await desk.getByLabel("Code on the TV").fill(await tv.locator(".pairing-code").innerText());
    await desk.getByLabel("Shows").selectOption("Tournament: Long Open");
    await tap(desk, "Pair");
    await shows(tv, "1 / 4");
    expect(await frowns(tv, false)).toEqual([]);
    for (const page of [2, 3, 4]) {
      await expect.poll(() => tv.clock.runFor(2000).then(() => tv.getByText(`${page} / 4`).count())).toBe(1);
    }
    await shows(tv, "Bowler 75");
  });

  test.each([
    ["bracket", { kind: "bracket" }, "Semi-final"],
    ["round robin", { kind: "round-robin", bonus: 30 }, "Game 9"],
  ])("a %s is drawn on a phone and a TV, with the reason for its cut", async (_, stage, sign) => {
    const event = await tournamentOf(
      server,
      { stages: [{ kind: "pins", games: 1, advance: 10 }, stage] },
      fieldOf(HARD_NAMES),
    );
    await event.type(1, Object.fromEntries(HARD_NAMES.map((name, index) => [name, [250 - index]])));
    const entryIds = [...HARD_NAMES.slice(0, 9), HARD_NAMES[10]].map(event.idOf);
    bodyOf(await event.cut(1, { entryIds, reason: "Priya had to leave" }));
    const [phone, tv] = [await open(`/tournaments/${event.id}`, PHONE), await open(`/tournaments/${event.id}/tv`, TV)];
    await shows(phone, sign);
    await shows(tv, "Dmitri Volkov");
    expect([await frowns(phone), await frowns(tv, false)]).toEqual([[], []]);
    await phone.getByRole("link", { name: "Qualifying" }).click();
    await shows(phone, "Priya had to leave");
  });

  test("a pair types its totals by its code, is told where to move, and hears of a clash", async () => {
    const event = await tournamentOf(
      server,
      { stages: [{ kind: "pins", games: 2 }] },
      fieldOf(["Hal", "Ivy", "Jo", "Kit"]),
    );
    const squad = await event.squad({ pairs: 2, perLane: 1, move: { pairs: 1 } });
    const lane = squad.firstLane;
    const path = `/pair/${event.id}/${squad.id}/${lane}`;
    const [code, other] = bodyOf(await event.api.post(`${squad.path}/codes`, {}));
    const phone = await openPage(keyed(server.url, path, other.key), PHONE);
    await shows(phone, "To enter scores, scan the code");
    await phone.goto(keyed(server.url, path, code.key));

    await tap(phone, 3, 0, 1, "Enter");
    await shows(phone, "301 is above the best game, 300.");
    expect(await frowns(phone)).toEqual([]);
    await tap(phone, "Delete", "Delete", "Delete", 1, 8, 0, "Enter", 1, 5, 0, "Enter");
    await shows(phone, `Move to lanes ${lane + 2} and ${lane + 3}`);
    await expect.poll(async () => (await event.table(1)).slice(0, 2)).toEqual(["1 Hal 180", "2 Ivy 150"]);

    await tap(phone, "On to game 2", 2, 0);
    await event.type(1, { Hal: [170] }, { firstGame: 2 });
    await tap(phone, 0, "Enter");
    await shows(phone, "Game 2 of Hal has just been made 170 by somebody else.");
    await tap(phone, "Save mine");
    await expect.poll(async () => (await event.table(1))[0]).toBe("1 Hal 380");

    bodyOf(await event.api.post(`${squad.path}/codes`, {}));
    await tap(phone, 9, 9, "Enter");
    await shows(phone, "Not saved: Ivy, game 2, 99. That code no longer works.");
  });
});
