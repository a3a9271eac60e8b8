import { strFromU8, unzipSync } from "fflate";
import { expect, test, vi } from "vitest";
import { toIcs } from "../../../src/server/export/calendar.js";
import { scoresSheet } from "../../../src/server/export/scores.js";
import { toCsv, toXlsx } from "../../../src/server/export/spreadsheet.js";
import { bowlersSheet } from "../../../src/server/export/standings.js";
import { readCsv } from "../../../src/server/import/read/csv.js";
import { roster, scores, workOut } from "./samples.js";

const awkward = (csv: string) =>
  csv
    .replaceAll("Ada Wren", "=1+1")
    .replaceAll("Cy Barn", "''=2+2")
    .replaceAll("Ed Blue", '"Ed ""Big"" <Blue>; & Co"')
    .replaceAll("Owls", "@Owls");

test.each([toCsv, toXlsx])("exported bowlers and scores give the same season again: %o", async (write) => {
  const first = await workOut(awkward(scores), awkward(roster));
  const again = await workOut(await write(await scoresSheet(first.figures)), await write(bowlersSheet(first.figures)));
  expect(again.standings).toEqual(first.standings);
  expect(again.matches).toEqual(first.matches);
  expect(again.standings.bowlers.map(({ name }) => name)).toContain("=1+1");
});

test.each([toCsv, toXlsx])("names that a file would take for something else come back: %o", async (write) => {
  const teams = ["Bye", "Subs", "-", "_x0041_", "'Bye", "Total Chaos"];
  const bowlers = ["Vacant", "Blind", "Total", "_x0042_", "'Vacant", "Sum"];
  const rows = teams.map((team, index) => [1, `'${team}`, `'${teams[index ^ 1]}`, `'${bowlers[index]}`, 150 + index]);
  const file = ["week,team,opponent,bowler,game 1", ...rows].join("\n").replaceAll("'_", "_").replaceAll("'-", "''-");
  const first = await workOut(file, null);
  expect(first.standings.teams.map(({ name }) => name).sort()).toEqual(teams.toSorted());
  expect(first.standings.bowlers.map(({ name }) => name).sort()).toEqual(bowlers.toSorted());
  const again = await workOut(await write(await scoresSheet(first.figures)), await write(bowlersSheet(first.figures)));
  const sidesOf = ({ matches }) => matches.map(({ sides }) => sides);
  expect([again.standings, sidesOf(again)]).toEqual([first.standings, sidesOf(first)]);
});

test.each(['"', '"a', '""a,', "x"])("a file of nothing but %s is refused after its first slices", async (text) => {
  const file = Buffer.from(`week,team,bowler,game 1\n"${text.repeat(5_000_000 / text.length)}`);
  const parse = vi.spyOn(String.prototype, "slice");
  const refusal = await readCsv(file).catch((error) => error);
  const read = parse.mock.calls.filter((_, call) => parse.mock.contexts[call].length >= file.length);
  parse.mockRestore();
  expect(refusal.message).toMatch(/quotation mark|A row of the file/);
  expect(Math.max(...read.map(([, end]) => end))).toBeLessThan(256 * 1024);
});

test("a shared game, a forfeit, an override and a makeup come back too", async () => {
  const file = [
    "week,date,team,opponent,lane,slot,bowler,game 1,game 2,handicap override,relief bowler,relief game,relief frames,forfeited games,forfeit reason",
    "1,2026-09-08,Wrens,Owls,1,1,Ada Wren,167,i150,,Hal Sky,2,4,,",
    "1,2026-09-08,Wrens,Owls,1,2,José Núñez,190,175,12,,,,,",
    "1,2026-09-08,Owls,Wrens,2,1,Cy Barn,158,163,,,,,1,Late",
    "1,2026-09-05,Owls,Wrens,2,2,Di Tawny,130,131,,,,,1,Late",
  ].join("\r\n");
  const { figures, matches } = await workOut(file);
  // Six frames of Ada's 63 and four of Hal's 90 are 73.
  expect(matches[0].sides.map(({ totals }) => totals)).toEqual([
    [167 + 190 + 63 + 12, 150 + 175 + 73 + 12],
    [0, 163 + 131 + 54 + 72],
  ]);
  expect(String(await toCsv(await scoresSheet(figures)))).toBe(`\ufeff${file}\r\n`);
});

const formulas = {
  title: "Names",
  headings: ["name", "handicap"],
  rows: [
    ["=1+1", -5],
    ["'+x", null],
  ],
};

test("a CSV guards text that a spreadsheet would run, and leaves numbers alone", async () => {
  expect(String(await toCsv(formulas))).toBe(`\ufeffname,handicap\r\n"'=1+1",-5\r\n"''+x",\r\n`);
});

test("a workbook holds such a name as text", async () => {
  const parts = unzipSync(await toXlsx(formulas));
  expect(strFromU8(parts["xl/worksheets/sheet1.xml"])).not.toContain("<f>");
  expect(strFromU8(parts["xl/sharedStrings.xml"])).toContain("=1+1");
});

test("a calendar escapes its text and folds long lines between characters", () => {
  const summary = `Pins, Needles; ${"é".repeat(80)}`;
  const event = {
    id: "m1",
    date: "2026-09-08",
    time: "19:00",
    minutes: 150,
    summary,
    description: "a\nb",
    location: "",
  };
  const ics = toIcs(
    "Wrens, Tuesday; late",
    [event, { ...event, id: "m2", time: null }],
    "America/Chicago",
    new Date("2026-09-01T00:00:00Z"),
  );
  expect(Math.max(...ics.split("\r\n").map((line) => Buffer.byteLength(line)))).toBeLessThanOrEqual(75);
  expect(ics.replaceAll("\r\n ", "").split("\r\n")).toEqual(
    expect.arrayContaining([
      "X-WR-CALNAME:Wrens\\, Tuesday\\; late",
      "DTSTAMP:20260901T000000Z",
      "DTSTART:20260909T000000Z",
      "DTSTART;VALUE=DATE:20260908",
      `SUMMARY:Pins\\, Needles\\; ${"é".repeat(80)}`,
      "DESCRIPTION:a\\nb",
    ]),
  );
});
