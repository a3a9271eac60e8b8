import { describe, expect, test } from "vitest";
import {
  cellsOf,
  edited,
  figuresOf,
  notesOf,
  refusalOf,
  roster,
  scores,
  wide,
  without,
  workbookOf,
  workOut,
} from "./samples.js";

const clean = await figuresOf(scores);
const [headings, ...rows] = cellsOf(scores);
const csv = (table) => table.map((row) => row.join(",")).join("\n");
const ofWeek = (week: string, ...dropped: string[]) =>
  without(csv([headings, ...rows.filter(([own]) => own === week)]), "week", "date", ...dropped);
const weekly = { "Week 1": ofWeek("1"), Wk2: ofWeek("2") };

/** Blanks each cell of these columns that is the same as the one above it. */
const namedOnce = (text: string, ...columns: number[]) =>
  csv(
    cellsOf(text).map((row, at, all) =>
      row.map((cell, n) => (columns.includes(n) && all[at - 1]?.[n] === cell ? "" : cell)),
    ),
  );

describe("scores give the clean result as", () => {
  const games = rows.flatMap((row) => [1, 2, 3].map((game) => [...row.slice(0, 6), game, row[5 + game]]));
  const rowPerGame = csv([[...headings.slice(0, 6), "game", "score"], ...games]);
  const typeOf = (game: string) => (/^[av]/.test(game) ? game.toUpperCase() : game ? "S" : "0");
  const typed = rows.map((row) => [
    ...row.slice(0, 6),
    ...[...row.slice(6), ""].flatMap((game) => [typeOf(game), Number(game) || 0]),
  ]);

  test.each<[string, string]>([
    ["a row for each game", rowPerGame],
    ["a row for each game, with each name once", namedOnce(rowPerGame, 0, 2, 5)],
    ["a row for each game, in order and with no numbers", without(rowPerGame, "game")],
    ["a wide sheet", wide],
    ["a wide sheet with its weeks over the middle", wide.replace(",,Week 1,,,,,Week 2", ",,,,Week 1,,,,,Week 2")],
    ["a wide sheet with dates for weeks", wide.replace("Week 1", "2026-09-08").replace("Week 2", "15 Sep 2026")],
    [
      "a wide sheet with the weeks in its headings",
      wide.replace(
        /^,,Week.*\n.*/m,
        "Name,Book avg,W1 Lane,W1 G1,W1 G2,W1 G3,W1 Total,Wk 2 Lane,Wk 2 G1,Wk 2 G2,Wk 2 G3,Wk 2 Total,Season",
      ),
    ],
    [
      "a wide sheet with the name over the weeks' row",
      wide.replace(",,Week 1", "Name,Book avg,Week 1").replace("\nName,Book avg,Lane", "\n,,Lane"),
    ],
    ["weeks and teams named once", namedOnce(scores, 0, 2)],
    ["weeks on rows of their own", `Week 1\n${ofWeek("1")}\nWeek 2\n${ofWeek("2")}`],
    ["headings as BLS prints them", scores.replace("game 1,game 2,game 3", "-1-,-2-,-3-")],
    [
      "score types, with a game that the league does not bowl",
      csv([[...headings.slice(0, 6), ...[1, 2, 3, 4].flatMap((n) => [`ScoreType${n}`, `Score${n}`])], ...typed]),
    ],
    ["a team's id beside its number", csv([[...headings, "TeamID", "TeamNum"], ...rows.map((row) => [...row, 77, 1])])],
    [
      "a block pasted from a web page",
      cellsOf(scores)
        .map((row) => row.join(" \t"))
        .join("\r\n"),
    ],
  ])("%s", async (_, file) => expect(await figuresOf(file)).toEqual(clean));

  test("a tab for each week", async () => {
    expect(await figuresOf(await workbookOf({ Roster: roster, ...weekly, "Week 3": ofWeek("3") }))).toEqual(clean);
  });

  test("a tab for each team", async () => {
    const tabOf = (team) => [team, without(csv([headings, ...rows.filter((row) => row[2] === team)]), "team")];
    expect(
      await figuresOf(await workbookOf(Object.fromEntries(["Wrens", "Owls", "Jays", "Larks"].map(tabOf)))),
    ).toEqual(clean);
  });

  test("no teams at all, where the roster has them", async () => {
    const file = without(scores, "team", "opponent");
    expect(await figuresOf(file)).toEqual(clean);
    expect(await notesOf(file)).toContain("Row 14: Counted for Wrens in week 2, the one team with room.");
  });

  test("a wide sheet alone, which is its own roster", async () => {
    expect(await figuresOf(wide, null)).toEqual(clean);
  });
});

describe("a roster gives the clean result with", () => {
  const banners = (cell: (team: string) => string, own: (row: string[]) => string[]) =>
    cellsOf(roster).flatMap((row, at, all) =>
      at && row[0] !== all[at - 1][0] ? [[cell(row[0] || "Subs")], own(row)] : [own(row)],
    );

  test.each<[string, string]>([
    [
      "teams on rows of their own",
      csv(
        banners(
          (team) => team,
          (row) => (row[0] === "team" ? row : ["", ...row.slice(1)]),
        ),
      ),
    ],
    [
      "teams on rows of their own among the names",
      csv(
        banners(
          (team) => team,
          (row) => row.slice(1),
        ),
      ),
    ],
    [
      "numbered teams among the names",
      csv(
        banners(
          (team) => (team === "Subs" ? team : `Team 1 - ${team}`),
          (row) => row.slice(1),
        ),
      ),
    ],
    ["each team named once", namedOnce(roster.replace("\n,Ivy", "\nSubs,Ivy"), 0)],
    [
      "marks on the averages",
      roster.replace("150", "bk150").replace("180", "e180").replace("160", "160*").replace("140", "(140)"),
    ],
  ])("%s", async (_, file) => expect(await figuresOf(scores, file)).toEqual(clean));

  test("merged cells, under which a blank is still a substitute", async () => {
    const ranges = [2, 4, 6, 8].map((row) => `<mergeCell ref="A${row}:A${row + 1}"/>`).join("");
    const merged = edited(await workbookOf({ Roster: namedOnce(roster, 0) }), {
      "worksheets/sheet1": (xml) => xml.replace("</sheetData>", `</sheetData><mergeCells>${ranges}</mergeCells>`),
    });
    expect(await figuresOf(scores, merged)).toEqual(clean);
  });

  test("an answer, where a last row with no team may be a substitute", async () => {
    const teamOfIvy = async (answers) =>
      (await workOut(scores, namedOnce(roster, 0), { answers })).standings.bowlers.at(-1).teamId;
    expect([await teamOfIvy({}), await teamOfIvy({ "row: no team": "substitutes" })]).toEqual(["team-4", null]);
  });

  test("an answer, where a name alone may be a team's or a bowler's", async () => {
    const file = "name,average\nWrens\nAda Wren,150\nJosé Núñez\nOwls\nCy Barn,160\nDi Tawny,140";
    expect((await refusalOf(scores, file)).message).toMatch(/^Row 4: .*"José Núñez", "Owls"\. Are they all teams\?/);
    const { standings } = await workOut(scores, file, {
      answers: { "row: names alone": "each", "row: José Núñez": "bowler", "row: Owls": "team" },
    });
    expect(standings.bowlers.slice(0, 3).map(({ name, teamId }) => [name, teamId])).toEqual([
      ["Ada Wren", "team-1"],
      ["José Núñez", "team-1"],
      ["Cy Barn", "team-2"],
    ]);
  });
});

describe("choices", () => {
  test("say what unknown columns hold, by heading or by letter", async () => {
    const german = scores.replace(/^.*/, "Woche,Datum,Mannschaft,Gegner,Bahn,Spieler,Spiel 1,Spiel 2,Spiel 3");
    const byHeading = Object.fromEntries(
      cellsOf(german)[0].map((heading, at) => [heading.toUpperCase(), headings[at]]),
    );
    const byLetter = Object.fromEntries(headings.map((field, at) => [`$${"ABCDEFGHI"[at]}`, field]));
    expect((await refusalOf(german)).message).toMatch(/^Row 1: No column is headed "bowler"/);
    expect(await figuresOf(german.replaceAll(",", ";"), roster, { choices: { columns: byHeading } })).toEqual(clean);
    expect(await figuresOf(csv(rows), roster, { choices: { columns: byLetter } })).toEqual(clean);
  });

  test("give the week, for the file or for each tab", async () => {
    expect((await refusalOf(ofWeek("1"))).message).toMatch(/Say which week it is/);
    expect((await figuresOf(ofWeek("1"), roster, { choices: { week: 1 } })).matches).toEqual(clean.matches.slice(0, 2));
    const workbook = await workbookOf({ Opening: ofWeek("1"), Next: ofWeek("2") });
    expect(
      await figuresOf(workbook, roster, { choices: { sheets: { Opening: { week: 1 }, Next: { week: 2 } } } }),
    ).toEqual(clean);
    expect((await refusalOf(workbook, roster, { choices: { sheets: { Last: { week: 1 } } } })).message).toMatch(
      /"Last"/,
    );
  });

  test("give the bowler of a sheet of one's own", async () => {
    const { standings } = await workOut("week,g1,g2\n1,150,160\n2,170,180", roster, {
      choices: { bowler: "ada wren" },
    });
    expect(standings.bowlers[0]).toMatchObject({ name: "Ada Wren", games: 4, pins: 660 });
  });

  test("give the first week of a wide sheet that marks none", async () => {
    const unmarked = wide.replace(/^,,Week.*\n/m, "").replace(/1,2,3/g, "G1,G2,G3");
    // The second group could as well be the same games with handicap.
    expect((await refusalOf(unmarked, roster, { choices: { week: 1 } })).message).toMatch(/say which the first is/);
    expect(await figuresOf(unmarked, roster, { choices: { weeks: { $D: 1 } } })).toEqual(clean);
  });
});

describe("a workbook", () => {
  test("stops at a week's tab with a bad heading, or a title of another week", async () => {
    const slipped = await workbookOf({ ...weekly, Wk2: weekly.Wk2.replace("bowler", "bolwer") });
    expect((await refusalOf(slipped)).message).toMatch(/^Sheet "Wk2", row 1: No column is headed "bowler"/);
    const stale = await workbookOf({ ...weekly, Wk2: `Scores for week 1\n${weekly.Wk2}` });
    expect((await refusalOf(stale)).message).toMatch(/The tab and the titles speak of weeks 2 and 1/);
  });

  test("has its scores read, and not its dues or its summary", async () => {
    const dues = "team,bowler,Week 1,Week 2\nWrens,Ada Wren,50,50";
    const workbook = await workbookOf({ Dues: dues, Scores: scores, "Week 2": ofWeek("2", "lane") });
    expect(await figuresOf(workbook)).toEqual(clean);
    expect((await notesOf(workbook)).filter((note) => note.includes("seems to have games too"))).toHaveLength(2);
  });

  test("leaves out a hidden sheet, and says so", async () => {
    const workbook = edited(await workbookOf({ Old: scores.replace("167", "100"), Scores: scores }), {
      workbook: (xml) => xml.replace('name="Old"', 'name="Old" state="hidden"'),
    });
    expect(await figuresOf(workbook)).toEqual(clean);
    expect(await notesOf(workbook)).toEqual(['Sheet "Old": Passed over, as it is hidden.']);
  });

  test("is read despite a chart, a phone number as a date, and a styled last row", async () => {
    const workbook = edited(await workbookOf({ Phones: "name,phone\nAda,2026-01-01", Scores: scores }), {
      workbook: (xml) => xml.replace("<sheets>", '<sheets><sheet name="Chart" sheetId="9" r:id="rId99"/>'),
      "worksheets/sheet1": (xml) =>
        xml
          .replace(/<v>460\d\d<\/v>/, "<v>5551234567</v>")
          .replace("</sheetData>", '<row r="1048576" s="1"/></sheetData>'),
      "worksheets/sheet2": (xml) =>
        xml.replace("</sheetData>", '<row r="1048576"><c r="XFD1048576" s="1"/></row></sheetData>'),
    });
    expect(await figuresOf(workbook)).toEqual(clean);
  });

  test("that counts its dates from 1904 has the right ones", async () => {
    const workbook = edited(await workbookOf({ Scores: scores }), {
      workbook: (xml) => xml.replace(/<workbookPr[^>]*>|(?=<bookViews|<sheets)/, '<workbookPr date1904="true"/>'),
      "worksheets/sheet1": (xml) => xml.replace(/<v>(462\d\d)</g, (_, day) => `<v>${day - 1462}<`),
    });
    expect((await workOut(workbook)).standings.date).toBe("2026-09-15");
  });

  test.each(["<f>100+67</f>", "<f>100+67</f><v></v>"])("names a formula with no result: %s", async (formula) => {
    const workbook = edited(await workbookOf({ Scores: scores }), {
      "worksheets/sheet1": (xml) => xml.replace(/<c r="G2".*?<\/c>/, `<c r="G2">${formula}</c>`),
    });
    expect((await refusalOf(workbook)).message).toMatch(
      /^Row 2, column "game 1": This formula was saved without its result/,
    );
  });
});

describe("a recap as it is kept on paper", () => {
  const blockOf = (week: string, team: string) => {
    const own = rows.filter((row) => row[0] === week && row[2] === team);
    const lines = [[`Lane ${own[0][4]}: ${team}`], ["Name", "1st", "2nd", "3rd"], ...own.map((row) => row.slice(5))];
    return [...lines, ["Team total"], ["All in", "601", "602", "603"]].map((row) =>
      [...row, "", "", "", ""].slice(0, 5),
    );
  };
  const beside = (left, right) =>
    [...(left.length > right.length ? left : right).keys()].map((at) => [
      ...(left[at] ?? Array(5).fill("")),
      ...(right[at] ?? []),
    ]);
  const pairs = {
    1: [
      ["Wrens", "Owls"],
      ["Jays", "Larks"],
    ],
    2: [
      ["Larks", "Wrens"],
      ["Owls", "Jays"],
    ],
  };

  test.each([
    ["one team under another", (left, right) => [...left, ...right]],
    ["teams side by side", beside],
  ])("gives the clean result, with lanes from its banners: %s", async (_, join) => {
    const tabOf = (week) =>
      csv([
        [`Tuesday Pairs - Week ${week} - 2026`],
        ...pairs[week].flatMap((teams) => join(...teams.map((team) => blockOf(week, team)))),
      ]);
    expect(
      await figuresOf(
        await workbookOf({ Opening: tabOf("1"), Next: tabOf("2"), Dues: "Name,Wk 1,Wk 2\nAda Wren,18,18" }),
      ),
    ).toEqual(clean);
  });
});

test("a substitute at the foot of teams that are named once bowls for the team that has room", async () => {
  const file = without(ofWeek("2"), "opponent", "lane").split("\n");
  const atFoot = namedOnce([...file.filter((line) => !line.includes("Ivy")), "Jays,Ivy Finch,,161,148"].join("\n"), 0);
  expect(await notesOf(`Week 2\n${atFoot}`)).toContain("Row 11: Counted for Wrens in week 2, the one team with room.");
});

test.each([
  [
    "titles that speak of two weeks",
    `Week 5 results\nNext week: Week 6\n${ofWeek("1")}`,
    /titles speak of weeks 5 and 6/,
  ],
  ["a title that has a season's length", `Pairs - 32 Week 26/27 season\n${ofWeek("1")}`, /Say which week it is/],
  ["a week in words", `Week 1\n${ofWeek("1")}\nWeek Two\n${ofWeek("2")}`, /"Week Two" does not say which week/],
])("no week is guessed from %s", async (_, file, cause) => expect((await refusalOf(file)).message).toMatch(cause));

test("a week's tab stops the file whatever is wrong with its headings, and a summary's does not", async () => {
  const misspelt = await workbookOf({ "Week 1": ofWeek("1"), "Week 2": ofWeek("2").replaceAll("game ", "Gme ") });
  expect((await refusalOf(misspelt)).message).toMatch(/^Sheet "Week 2", row 1: No column is headed "game 1"/);
  expect(
    await figuresOf(
      await workbookOf({ Scores: without(scores, "date"), Highs: without(scores, "date").replace("week", "rank") }),
    ),
  ).toEqual(clean);
  expect(await figuresOf(scores, roster.replaceAll("\n", ",12,5400\n").replace("12,5400", "week,pins"))).toEqual(clean);
});

describe("labels between the rows", () => {
  const lineupsOf = async (file, withRoster = null) =>
    (await workOut(file, withRoster)).matches.flatMap(({ week, lanes, sides }) =>
      sides.flatMap(({ team, lines }) =>
        lines.filter(({ games }) => games[0]).map(({ name }) => `${week} ${lanes[0]} ${team} ${name}`),
      ),
    );
  const pair = ["Wrens,Ada Wren,100", "Owls,Cy Barn,120"];

  test.each([
    ["a week in two cells", `Week 1\nTeam,Name,G1\n${pair.join("\n")}\nWeek,2\n${pair.join("\n")}`],
    [
      "a week over tables side by side",
      `Week 1\nTeam,Name,G1,,Team,Name,G1\n${pair.join(",,")}\nWeek 2,,,,Position round\n${pair.join(",,")}`,
    ],
  ])("give two weeks from %s", async (_, file) => {
    expect((await lineupsOf(file)).sort()).toEqual([
      "1 1 Owls Cy Barn",
      "1 1 Wrens Ada Wren",
      "2 1 Owls Cy Barn",
      "2 1 Wrens Ada Wren",
    ]);
  });

  test("give a pair of lanes, and leave a team's own name alone", async () => {
    const file =
      "Mixed 2026-27 Week 1\nName,G1\nLanes 5-6\nLane 7 Legends\nAda Wren,100\nTeam 2: Owls\nCy Barn,120\nWeek 2 is a holiday";
    expect(await lineupsOf(file)).toEqual(["1 5 Lane 7 Legends Ada Wren", "1 5 Owls Cy Barn"]);
  });

  test.each([
    [
      "a remark about a week",
      `Week 3\nTeam,Name,G1\nWeek 4 is position night\n${pair.join("\n")}`,
      /does not say which week/,
    ],
    ["a match", "Week 1\nName,G1\nWrens vs Owls\nAda Wren,100\nCy Barn,120", /No column is headed "team"/],
  ])("make no week or team of %s", async (_, file, cause) =>
    expect((await refusalOf(file, null)).message).toMatch(cause),
  );

  test.each([
    "team,bowler\nWrens,Ada Wren\nWrens,Bo Wren\nAvailable to sub:,\n,Ivy Finch",
    "Name,Avg\nWrens\nAda Wren,150\nSubstitutes:\nIvy Finch,150",
    "Name,Avg,,Name,Avg\nWrens,,,Team 2: Owls\nAda Wren,150,,Cy Barn,160\nSubs\nJo Kite,140,,Ivy Finch,150",
  ])("mark a roster's substitutes: %j", async (file) => {
    const { bowlers } = (await workOut("week,team,bowler,g1\n1,Wrens,Ada Wren,100", file)).standings;
    expect(bowlers.find(({ name }) => name === "Ivy Finch").teamId).toBeNull();
  });

  test("and other tabs leave a plain workbook as it is", async () => {
    const tabs = {
      Roster: roster.replace("bowler", "name"),
      Teams: "team,number,entering average\nWrens,1,750",
      "Week 1": scores,
      "Week 3": "team,bowler,so far\nWrens,Ada Wren,150",
    };
    expect(
      await figuresOf(await workbookOf(tabs), await workbookOf({ Roster: tabs.Roster, Teams: tabs.Teams })),
    ).toEqual(clean);
  });
});
