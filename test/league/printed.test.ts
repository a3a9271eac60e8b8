import { expect, test } from "vitest";
import { changeCalendar } from "../../src/league/schedule/plan.js";
import { warningsOfPrinted, withPrinted } from "../../src/league/schedule/printed.js";
import { newId, recap, seasonOf, sideIn } from "./seasons.js";

const teamsOf = (names) => Object.fromEntries([...names].map((name) => [name, { [name.toLowerCase()]: 150 }]));
const four = seasonOf(teamsOf("ABCD"), {}, { weeks: 3 });

function scheduleOf(text, season = four) {
  const { weeks, matches } = withPrinted(season, text, newId);
  return weeks.map(({ number, positionRound }) => {
    const own = matches.filter(({ week }) => week === number);
    return positionRound
      ? "position"
      : own.map(({ lanes, sides }) => `${lanes[0]}:${sides.map(({ teamId }) => teamId).join("")}`).join(" ");
  });
}

test.each([
  ["plain", "Lanes 11-12 13-14\n1 4-1 2-3\n2 3-1 4-2\n3 Position round"],
  [
    "with a title, empty rows and a holiday",
    "Tuesday Mixed 2026-27\r\n\r\nWeek Date 11-12 13-14\r\nWk01 09/01 4- 1 2- 3\r\n  09/08 No bowling\r\nWk02 09/15 3- 1 4- 2\r\nWk03 09/22 {POSITION ROUND}\r\n",
  ],
  [
    "from a spreadsheet",
    "\ufeffWeek\tDate\tLanes 11 & 12\tLanes 13 & 14\n1\t2026-09-01\t4 v 1\t2 v 3\n2\t2026-09-08\t3 V 1\t4 vs. 2\n3\t2026-09-15\tPosition",
  ],
  [
    "with commas and long dashes",
    'week,date,11–12,13–14\n"1","Sep 1, 2026","4–1","2–3"\n2,8 Sept,3—1,4–2\n3,15-Sep-26,position round,',
  ],
  [
    "with months before the pairs",
    "Lanes 11-12 13-14\nWeek 1: Sep 1 4-1 2-3\nWeek 2: 8 Sep 3-1 4-2\nWeek 3: Sep 15 pos. round",
  ],
  ["with dotted dates", "Wk;11-12;13-14\n1.;01.09.2026;4-1;2-3\n2.;08.09.;3-1;4-2\n3.;15.09.;Position"],
  ["with no numbers", "LANES: 11-12 13-14\n4-1 2-3\n3-1 4-2\nPosition round"],
])("a schedule is read %s", (_, text) => {
  expect(scheduleOf(text)).toEqual(["11:DA 13:BC", "11:CA 13:DB", "position"]);
});

test("with an odd number, the spare number, the word or a team left out is the bye", () => {
  const three = seasonOf(teamsOf("ABC"), {}, { weeks: 3 });
  expect(scheduleOf("1 4-1 2-3\n2 3-1 2-bye\n3 1-2", three)).toEqual(["1:A 3:BC", "1:CA 3:B", "1:AB 3:C"]);
});

test.each([
  ["1 1-2 3-5", "Line 1: there is no team 5"],
  ["1 1-2 3-4\n\n2 1-2 2-4", "Line 3: team 2 bowls twice in week 2"],
  ["1 1-2 3-4\n2 1-3", "Line 2: teams 2, 4 have no match in week 2"],
  ["1 1-2 3-4\n1 1-3 2-4", "Line 2: week 1 has a line already"],
  ["4 1-2 3-4", "Line 1: the season has weeks 1 to 3"],
  ["1 1-2 3-4\n1-3 2-4", "Line 2 has pairings, but no week's number"],
  ["1\t2-Jan\t4-Mar", "A spreadsheet makes dates of pairs"],
  ["Lanes 1-3 5-6\n1 1-2 3-4", "1-3, which is not a pair of lanes"],
  ["Lanes 199-200 201-202\n1 1-2 3-4", "201-202, and lanes are numbered up to 200"],
  ["Owls against Jays", "There are no pairings here"],
])("%j is refused", (text, cause) => {
  expect(() => withPrinted(four, text, newId)).toThrow(cause);
});

test("it says what it did not use, keeps a team's scores, and changes nothing the second time", () => {
  const text = "1 9/1 1-3 2-4";
  expect(warningsOfPrinted(four, text).slice(1)).toEqual([
    "Not in the text, and so left as it was: week 2, 3.",
    "Its dates are not read. The league's own calendar stands.",
  ]);
  const season = withPrinted(recap(four, 1, "A", "a 150 150 150"), text, newId);
  expect(sideIn(season, 1, "A").series.scratch).toBe(450);
  expect(withPrinted(season, text, newId)).toEqual(season);
});

test("the league takes the schedule's lanes, fun nights and all, and an unmarked fun night is refused", () => {
  const text = "Lanes 5-6 7-8\n1 1-2 3-4\n2 Fun night\n3 1-3 2-4";
  expect(() => scheduleOf(text)).toThrow("Line 3: first mark week 2");
  const marked = changeCalendar(four, { specialWeeks: [{ week: 2, kind: "fun" }] }, newId);
  expect(scheduleOf(text, marked)).toEqual(["5:AB 7:CD", "5:AB 7:CD", "5:AC 7:BD"]);
  expect(withPrinted(marked, text, newId).firstLane).toBe(5);
});

test("a first week that has lost its number is not taken for the lanes", () => {
  expect(() => scheduleOf("09/01 1-2 3-4\n2 09/08 3-1 4-2")).toThrow("Line 1 has pairings, but no week's number");
});
