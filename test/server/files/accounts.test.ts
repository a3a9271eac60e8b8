import { describe, expect, test } from "vitest";
import { cellsOf, figuresOf, notesOf, refusalOf, roster, scores, wide, workOut } from "./samples.js";

const withColumns = (headings: string, cellsOfRow: (row: number) => unknown) =>
  scores
    .trimEnd()
    .split("\n")
    .map((line, row) => `${line},${row ? (cellsOfRow(row + 1) ?? "") : headings}`)
    .join("\n");
const owlsOf = async (file: string, answers = {}) => (await workOut(file, roster, { answers })).matches[0].sides[1];

describe("a gap that may be an absence", () => {
  const gaps = {
    dash: scores.replace("a,131,144", "-,-,-"),
    blank: scores.replace("a,131,144", ",,"),
    zero: scores.replace("a,131,144", "0,0,0"),
    missing: scores.replace(/^.*a,131,144\n/m, ""),
    series: withColumns("series", (row) => (row === 5 ? 0 : "")).replace("a,131,144", "130,130,130"),
  };

  test.each(Object.entries(gaps))("is a note until it is answered: %s", async (kind, file) => {
    expect((await notesOf(file))[0]).toMatch(
      new RegExp(`Di Tawny of Owls, week 1, has .* answer "gap: ${kind}" with "absent"`),
    );
    expect(await figuresOf(file, roster, { answers: { [`gap: ${kind}`]: "absent" } })).toEqual(
      await figuresOf(scores.replace("a,131,144", "a,a,a")),
    );
  });

  test("can be a vacancy, or a game still to be bowled", async () => {
    expect((await owlsOf(gaps.dash, { "gap: dash": "vacant" })).games[0].scratch).toBe(158 + 120);
    expect((await owlsOf(gaps.dash, { "gap: dash": "open" })).games[0].finished).toBe(false);
  });

  test("is answered once for all, or one by one", async () => {
    const file = gaps.dash.replace("190,175,201", "190,175,-");
    const kindsOf = async (answers) =>
      (await workOut(file, roster, { answers })).matches[0].sides.map(({ lines }) => lines[1].games[2]?.kind);
    expect(await kindsOf({ "gap: dash": "absent" })).toEqual(["absent", "absent"]);
    expect(await kindsOf({ "gap: dash": "each", "gap: dash, Di Tawny of Owls, week 1": "absent" })).toEqual([
      undefined,
      "absent",
    ]);
  });

  test("is none where a substitute has the place, or nobody has bowled the game", async () => {
    expect(await notesOf(scores.replace("155,,", "155,-,-"))).toEqual([]);
    expect(await notesOf(scores.replace(/^(2,.*,)\w*$/gm, "$1"))).toEqual([]);
    const zeros = scores.replace("155,,", "155,0,0");
    expect(await figuresOf(zeros, roster, { answers: { "gap: zero": "absent" } })).toEqual(await figuresOf(scores));
  });

  test("shows in a series that leaves out one game", async () => {
    const file = withColumns("series", (row) => (row === 5 ? 275 : "")).replace("a,131", "130,131");
    expect(await figuresOf(file, roster, { answers: { "gap: series": "absent" } })).toEqual(await figuresOf(scores));
  });
});

test("a last column of scores under an unknown heading is asked about", async () => {
  const file = scores.replace("game 3", "Gme 3");
  expect(await notesOf(file)).toContainEqual(
    expect.stringMatching(/^Row 1: The column "Gme 3" holds what look like scores. Is it game 3/),
  );
  expect(await figuresOf(file, roster, { answers: { "column: Gme 3": "game 3" } })).toEqual(await figuresOf(scores));
});

test("a first name alone is asked about", async () => {
  const file = scores.replace("Ada Wren,155", "Ada,155");
  expect((await notesOf(file))[0]).toMatch(/Is "Ada" a new bowler, or "Ada Wren"\?/);
  expect(await figuresOf(file, roster, { answers: { Ada: "Ada Wren" } })).toEqual(await figuresOf(scores));
});

test("a vacancy's override is refused, unless the rules give it that anyway", async () => {
  const file = withColumns("average override", (row) => (row === 9 ? 150 : ""));
  expect((await refusalOf(file)).message).toMatch(/^Row 9, column "average override": A vacancy takes no override/);
  const { matches } = await workOut(file, roster, {}, { vacancy: { score: 130, average: 150 } });
  expect(matches[1].sides[1].lines[1].games[0]).toMatchObject({ total: 130, handicap: 63 });
});

describe("the file's own figures", () => {
  const averages = [150, 180, 160, 140, 170, 130, 190, 120, 190, 120, 153, 188, 155, 156, 140, 173, 129];
  const handicaps = averages.map((average) => Math.floor(0.9 * (220 - average) + 1e-9));

  test("are counted where they agree", async () => {
    const file = withColumns("Avg,HDCP", (row) => [`bk${averages[row - 2]}`, handicaps[row - 2]]);
    const { report } = await workOut(file);
    expect(report.checked).toEqual([
      { what: "averages", count: 17, agree: 17 },
      { what: "handicaps", count: 17, agree: 17 },
    ]);
    expect(report.notes).toEqual([]);
  });

  test("are shown with our working where they differ", async () => {
    const theirs = (row: number) => [{ 2: 495 }[row], { 12: 154, 13: 188 }[row], { 3: 37 }[row], { 2: 3, 4: 0 }[row]];
    expect(await notesOf(withColumns("Series,Avg,Hcp,Pts", theirs))).toEqual([
      'Row 2, column "Series": Ada Wren, week 1: the file has 495, and Pindeck 459. 167 + 150 + 142 = 459.',
      'Row 12, column "Avg": Ada Wren, week 2: the file has 154, and Pindeck 153. 459 pins ÷ 3 games = 153.',
      'Row 3, column "Hcp": José Núñez, week 1: the file has 37, and Pindeck 36. 90% of (220 − 180) = 36.',
      expect.stringMatching(/^Row 2, column "Pts": Ada Wren, week 1: the file has 3, and Pindeck 4\. .*456.*414/),
    ]);
  });

  test("may be the averages after the night", async () => {
    const { report } = await workOut(withColumns("Average", (row) => ({ 2: 153.0, 3: 188.67, 13: 182.8 })[row]));
    expect(report.checked).toEqual([{ what: "averages", count: 3, agree: 3 }]);
  });

  test("in a team's totals are checked too, labelled or not", async () => {
    const totals = ",,,,,,357,325,343\n,,,,,Handicap,99,99,99\n,,,,,Total,456,424,443\n,,,,,Avg.,178.5,162.5,171.5\n";
    const { report } = await workOut(scores.replace("201\n", `201\n${totals}`));
    expect(report.checked).toEqual([{ what: "team totals", count: 9, agree: 8 }]);
    expect(report.notes[0].message).toMatch(
      /^Wrens, week 1, Total: the file has 443, and Pindeck 442\. 343 scratch \+ 99 handicap = 442\./,
    );
    expect(report.notes[1].message).toBe(
      "Passed over, as a row of totals. The same in 3 more places: row 5, row 6, row 7.",
    );
  });

  test("can give the entering averages of a league with no roster", async () => {
    const file = withColumns("Avg", (row) => averages[row - 2]);
    const { standings } = await workOut(file, null, { answers: { "column: entering averages": "yes" } });
    expect(standings.teams.map(({ handicapPins }) => handicapPins)).toEqual(
      (await workOut(scores)).standings.teams.map(({ handicapPins }) => handicapPins),
    );
  });
});

test("each cell of a sheet changes the result or is reported, unless it is listed as left out", async () => {
  const rows = cellsOf(wide);
  const outcomeOf = (file: string) =>
    workOut(file).then(
      ({ matches, report }) => JSON.stringify([matches, report.notes, report.checked]),
      (error) => error.message,
    );
  const { report } = await workOut(wide);
  const before = await outcomeOf(wide);
  const silent = [];
  for (const [row, cells] of rows.entries()) {
    for (const [column, cell] of cells.entries()) {
      if (!cell || row === 1 || row === 2) continue;
      const other = rows.with(row, cells.with(column, /^\d+$/.test(cell) ? String(Number(cell) + 20) : "Zed Zero"));
      if ((await outcomeOf(other.join("\n"))) === before) silent.push([row + 1, rows[2][column]]);
    }
  }
  expect(report.notes.filter(({ kind }) => kind === "left-out").map(({ row, column }) => row ?? column)).toEqual([
    1,
    "Season",
  ]);
  expect(silent.filter(([row, heading]) => row !== 1 && heading !== "Season")).toEqual([]);
  expect(report.cells).toEqual({ used: rows.flat().filter(Boolean).length - silent.length, leftOut: silent.length });
});

test("a column of remarks that says absent is asked about", async () => {
  const file = withColumns("Notes", (row) => ({ 2: "new ball", 5: "Absent" })[row]).replace("a,131,144", "130,130,130");
  expect((await notesOf(file))[0]).toMatch(/"Notes" says that some were absent/);
  expect(await figuresOf(file, roster, { answers: { "column: Notes": "type" } })).toEqual(
    await figuresOf(scores.replace("a,131,144", "a,a,a")),
  );
});

test("one name on two teams week after week is asked about", async () => {
  const file = scores.replaceAll("Ed Blue", "Ada Wren");
  expect((await notesOf(file, null))[0]).toMatch(/Ada Wren is in Wrens and in Jays. Is that one bowler/);
  const { standings } = await workOut(file, null, { answers: { "namesakes: Ada Wren": "apart" } });
  expect(standings.bowlers.filter(({ name }) => name === "Ada Wren").map(({ pins }) => pins)).toEqual([614, 1041]);
});

test("both halves of a sheet with teams side by side are checked", async () => {
  const file = "Week 1\nWrens,,,,Owls\nName,G1,G2,Total,Name,G1,G2,Total\nAda Wren,150,150,300,Cy Barn,140,140,290";
  expect((await workOut(file)).report.checked).toEqual([{ what: "series", count: 2, agree: 1 }]);
});
