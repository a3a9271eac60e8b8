import { describe, expect, test } from "vitest";
import { cellsOf, figuresOf, roster, scores, without, workbookOf, workOut } from "./samples.js";

const clean = await figuresOf(scores);
const eachLine = (csv: string, change) => csv.trimEnd().split("\n").map(change).join("\n");
const headed = (headings: string) => scores.replace(/^.*/, headings);
const dated = (first: string, second: string) =>
  without(scores, "week").replaceAll("2026-09-08", first).replaceAll("2026-09-15", second);

test("the clean file gives the figures worked by hand", () => {
  // Wrens get 63 + 36 and Owls 54 + 72. Di's absent game is 140 less 10.
  expect(clean.matches[0]).toEqual([1, ["Wrens", [456, 424, 442]], ["Owls", [414, 420, 419]]]);
  expect(clean.bowlers[0]).toEqual(["Ada Wren", 4, 614, 60]);
});

describe("a roster and scores give the clean result with", () => {
  test.each<[string, (csv: string) => string]>([
    ["semicolons", (csv) => csv.replaceAll(",", ";")],
    ["tabs", (csv) => csv.replaceAll(",", "\t")],
    ["a byte-order mark and Windows line ends", (csv) => `\ufeff${csv.replaceAll("\n", "\r\n")}`],
    ["old Mac line ends", (csv) => csv.replaceAll("\n", "\r")],
    ["title rows", (csv) => `Tuesday Mixed, Fall 2026\nTeam,scores\n\n${csv}`],
    ["a title with commas over semicolons", (csv) => `A, b, c, d, e, f, g, h, i, j\n${csv.replaceAll(",", ";")}`],
    ["blank rows", (csv) => csv.replaceAll("\n", "\n,,\n\n")],
    ["a blank first column", (csv) => eachLine(csv, (line) => `,${line}`)],
    ["another column", (csv) => eachLine(csv, (line, index) => `${line},${index ? "paid" : "dues"}`)],
    ["the columns backwards", (csv) => eachLine(csv, (line) => line.split(",").reverse().join(","))],
    ["167.0 for 167", (csv) => csv.replace(/(?<=^|,)(\d+)(?=,|$)/gm, "$1.0")],
    ["167,0 for 167", (csv) => csv.replaceAll(",", ";").replace(/;(\d+)(?=;|$)/gm, ";$1,0")],
    ["family names first", (csv) => csv.replace(/([A-Z]\p{L}+) ([A-Z]\p{L}+)/gu, '"$2, $1"')],
    ["names in capitals", (csv) => csv.replace(/[A-Z]\p{L}+ [A-Z]\p{L}+/gu, (name) => name.toUpperCase())],
    ["accents as separate characters", (csv) => csv.normalize("NFD")],
    ["stray spaces", (csv) => csv.replaceAll(",", " , ").replaceAll("Ada Wren", "Ada\u00a0 Wren")],
    ["the headings again lower down", (csv) => csv.replace(/^(.*\n)((?:.*\n){4})/, "$1$2$1")],
    ["a footer of totals", (csv) => `${csv}Totals,,2573\n`],
  ])("%s", async (_, change) => {
    expect(await figuresOf(change(scores), change(roster))).toEqual(clean);
  });

  test("one workbook that has a sheet for each", async () => {
    const workbook = await workbookOf({ Notes: "Dues are $15", Roster: roster, Scores: scores });
    expect(await figuresOf(workbook, workbook)).toEqual(clean);
  });

  test.each(["Team,Name,Avg", "TEAM NAME,Bowler Name,Book Avg", "team,player,entering_average"])(
    "the roster headed %s",
    async (headings) => expect(await figuresOf(scores, roster.replace(/^.*/, headings))).toEqual(clean),
  );
});

describe("scores give the clean result with", () => {
  test.each<[string, string]>([
    ["short headings", headed("Wk,Date,Team,Opp,Lane,Name,Gm1,Gm2,Gm3")],
    ["shorter headings", headed("WEEK #,DATE,TEAM,VS,LN,BOWLER,G1,G2,G3")],
    ["underscores", headed("week,date,team_name,opponent,lane,bowler_name,Game_1,Game_2,Game_3")],
    ["a name without its accents", scores.replace("José Núñez", "Jose Nunez")],
    ["a team in another case", scores.replace("Wrens,Owls,1,Ada", "WRENS,owls,1,Ada")],
    ["teams by number", scores.replaceAll("Wrens", "1").replaceAll("Owls", "2")],
    ["words for absent and vacant", scores.replace(",a,", ",Absent,").replace("v,v,v", "120,VAC,vacant")],
    ["lanes and no opponents", without(scores, "opponent")],
    ["opponents and no lanes", without(scores, "lane")],
    [
      "dates that read two ways, beside weeks",
      scores.replace(/2026-09-08/g, "8/9/26").replace(/2026-09-15/g, "1/10/26"),
    ],
    ["ISO dates alone", dated("2026-09-08", "2026-09-15T19:00:00")],
    ["the month first", dated("9/8/2026", "9/15/2026")],
    ["the day first", dated("08.09.26", "15.09.26")],
    ["month names", dated('"Tue, Sept 8th, 2026"', "15-Sep-26")],
    ["a spreadsheet's day numbers", dated("46273", "46280")],
    ["dates that read two ways in the same order", dated("9/1/2026", "9/8/2026")],
  ])("%s", async (_, file) => expect(await figuresOf(file)).toEqual(clean));

  test("real dates in a workbook with a sheet for each week", async () => {
    const [headings, ...rows] = without(scores, "week").split("\n");
    const sheet = (some: string[]) => [headings, ...some].join("\n");
    const workbook = await workbookOf({ One: sheet(rows.slice(0, 8)), Two: sheet(rows.slice(8)) });
    expect(await figuresOf(workbook)).toEqual(clean);
    expect((await workOut(workbook)).standings.date).toBe("2026-09-15");
  });

  test("first and last names in two columns", async () => {
    const split = scores.replace("bowler", "first name,last name").replace(/(\p{L}) ([A-Z])/gu, "$1,$2");
    expect(await figuresOf(split.replace("Vacant", "Vacant,"))).toEqual(clean);
  });
});

test("rows that are passed over are noted", async () => {
  const { notes } = await workOut(`Tuesday Mixed\n${scores}2,,Jays,,,Jays total,298,318,302\nPrinted on Monday\n`);
  expect(notes.map(({ row, message }) => [row, message])).toEqual([
    [1, "Passed over, as it is above the headings."],
    [20, "Passed over, as a row of totals."],
    [21, 'Passed over, as it holds only "Printed on Monday".'],
  ]);
});

test("a substitute takes the slot whose blanks she fills", async () => {
  const { matches } = await workOut(scores);
  const wrens = matches.find(({ week }) => week === 2).sides[1];
  expect(Object.fromEntries(wrens.lines.map(({ name, slot }) => [name, slot]))).toEqual({
    "Ada Wren": 1,
    "José Núñez": 2,
    "Ivy Finch": 1,
  });
});

test("with no opponents or lanes, week 1 is 1-2 and 3-4", async () => {
  const firstWeek = without(scores, "opponent", "lane").split("\n").slice(0, 9).join("\n");
  expect((await figuresOf(firstWeek)).matches).toEqual(clean.matches.slice(0, 2));
});

test("a team alone on its pair has a bye", async () => {
  const rows = cellsOf(without(scores, "opponent")).filter(([week, , team]) => week !== "2" && team !== "Larks");
  const { matches } = await workOut(rows.join("\n"));
  expect(matches.map(({ sides }) => sides.map(({ team }) => team))).toEqual([["Wrens", "Owls"], ["Jays"]]);
});

test("the order of day and month can be given", async () => {
  const file = dated("12/10/2026", "02/11/2026");
  expect(await figuresOf(file, roster, { dateOrder: "day-first" })).toEqual(clean);
  expect((await workOut(file, roster, { dateOrder: "month-first" })).standings.date).toBe("2026-12-10");
});

test("substitutes for a whole night take the slots of the rows left blank", async () => {
  const subs = "1,2026-09-08,Wrens,Owls,1,Ivy Finch,1,2,3\n1,2026-09-08,Wrens,Owls,1,Hal Sky,4,5,6\n";
  const { matches } = await workOut(scores.replace("167,150,142", ",,").replace("190,175,201", ",,") + subs);
  expect(matches[0].status).toBe("finished");
  expect(matches[0].sides[0].lines.map(({ slot }) => slot)).toEqual([1, 2, 1, 2]);
});
