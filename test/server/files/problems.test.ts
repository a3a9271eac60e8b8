import { strToU8, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { edited, refusalOf, roster, scores, without, workbookOf } from "./samples.js";

const workbookWith = async (change) => edited(await workbookOf({ Scores: scores }), { "worksheets/sheet1": change });

describe("a problem is named with its row, column and cause", () => {
  const byDate = without(scores, "week");
  test.each<[string, string, number, string | null, RegExp]>([
    ["a score of 340", scores.replace("175", "340"), 3, "game 2", /340 is above the best possible game, 300/],
    ["half a pin", scores.replace("175", "175.5"), 3, "game 2", /not a score/],
    ["a row under blank rows", `\n\n${scores.replace("175", "l75")}`, 5, "game 2", /not a score/],
    ["one bowler twice in a match", scores.replace("Cy Barn", "ADA WREN"), 4, "bowler", /twice.*row 2/],
    ["no bowler", scores.replace("Ada Wren", ""), 2, "bowler", /name is missing/],
    ["no team", scores.replace("Wrens,Owls", ",Owls"), 2, "team", /team is missing/],
    ["no week", scores.replace("\n1,", "\n,"), 2, "week", /week is missing/],
    ["a team mistyped", scores.replace(/Wrens/g, "Wrenss"), 2, "team", /Is it "Wrens"/],
    ["scores for the bye", scores.replace("Wrens,Owls", "Bye,Owls"), 2, "team", /cannot have scores/],
    ["two opponents", scores.replace("Wrens,Owls,1,José", "Wrens,Jays,1,José"), 3, "opponent", /"Owls"/],
    ["opponents that disagree", scores.replaceAll("Jays,Larks", "Jays,Owls"), 6, "opponent", /"Owls" against "Wrens"/],
    ["three teams on a pair", without(scores, "opponent").replaceAll("08,Jays,3", "08,Jays,2"), 6, "lane", /two teams/],
    ["a control character", scores.replace("Ada Wren", "Ada Wren\0"), 2, "bowler", /Control characters/],
    ["a comma outside quotes", scores.replace("Ada Wren", "Wren, Ada"), 2, null, /more cells than headings/],
    ["a quote left open", scores.replace("Cy Barn", '"Cy Barn'), 4, null, /quotation mark/],
    ["a day that does not exist", byDate.replace("09-08", "09-31"), 2, "date", /not a date/],
    [
      "a date that reads two ways and matters",
      byDate.replaceAll("2026-09-08", "12/10/2026").replaceAll("2026-09-15", "02/11/2026"),
      2,
      "date",
      /may be 2026-10-12 or 2026-12-10/,
    ],
    ["series and no games", "week,team,bowler,series\n1,Wrens,Ada Wren,459", 1, null, /series totals but no games/],
    ["one series and no games", "wk,team,name,g1,g2,Total\n1,Wrens,Ada Wren,,,459", 2, "Total", /not its games/],
    ["a game's column missing", without(scores, "game 2"), 1, null, /"game 2"/],
    ["a column twice", scores.replace("lane", "Name"), 1, "bowler", /both read as "bowler"/],
  ])("%s", async (_, file, row, column, cause) => {
    expect((await refusalOf(file)).problems[0]).toEqual({
      sheet: null,
      row,
      column,
      message: expect.stringMatching(cause),
    });
  });

  test("every problem is given at once", async () => {
    expect((await refusalOf(scores.replace("167", "367").replace("122", "x"))).message).toBe(
      'Row 2, column "game 1": 367 is above the best possible game, 300.\n' +
        'Row 18, column "game 3": "x" is not a score. Type the pins, such as 167, or a for absent, or v for vacant.',
    );
  });

  test("a formula's error is not a game left blank", async () => {
    const broken = await workbookWith((xml) => xml.replace(/<c r="G2".*?<\/c>/, '<c r="G2" t="e"><v>#REF!</v></c>'));
    expect((await refusalOf(broken)).message).toMatch(/Row 2, column "game 1": "#ref!" is not a score/i);
  });

  test("a bowler twice on a roster", async () => {
    const { message } = await refusalOf(scores, `${roster}Owls,"Wren, Ada",150`);
    expect(message).toMatch(/Row 11, column "bowler": "Ada Wren" is also in row 2/);
  });

  test("carried pins without their games", async () => {
    const { message } = await refusalOf(scores, "team,bowler,carried pins,carried games\nWrens,Ada Wren,1347,");
    expect(message).toMatch(/Row 2, column "carried pins": Give both/);
  });
});

describe("a file that cannot be read at all", () => {
  test.each([
    ["Latin-1", Buffer.from(scores, "latin1"), /not UTF-8/],
    ["UTF-16", Buffer.from(`\ufeff${scores}`, "utf16le"), /not UTF-8/],
    ["empty", Buffer.alloc(0), /empty/],
    ["headings alone", Buffer.from(scores.split("\n")[0]), /no bowlers' rows/],
    ["an old .xls", Buffer.from("d0cf11e0a1b11ae1", "hex"), /old \.xls/],
    ["a PDF", Buffer.from("%PDF-1.7\n%\xe2\xe3", "latin1"), /is a PDF/],
    ["a zip of something else", Buffer.from(zipSync({ "a.txt": strToU8("a") })), /not an \.xlsx/],
  ])("%s", async (_, file, cause) => expect((await refusalOf(file)).message).toMatch(cause));

  test("half a workbook", async () => {
    const whole = await workbookOf({ Scores: scores });
    expect((await refusalOf(whole.subarray(0, whole.length / 2))).code).toBe("bad_workbook");
  });
});

describe("past a limit", () => {
  test("5 MB", async () => {
    expect((await refusalOf(scores.padEnd(5 * 1024 * 1024 + 1))).message).toMatch(/larger than 5 MB/);
  });

  test("50,000 rows", async () => {
    const file = `week,team,bowler,game 1\n${"1,A,B,100\n".repeat(50_001)}`;
    expect((await refusalOf(file)).message).toMatch(/more than 50,000 rows/);
  });

  test("a workbook that unpacks to more than it says", async () => {
    const zip = Buffer.from(zipSync({ "xl/worksheets/sheet1.xml": new Uint8Array(41 * 1024 * 1024) }, { level: 1 }));
    zip.writeUInt32LE(100, 22);
    zip.writeUInt32LE(100, zip.lastIndexOf("PK\x01\x02") + 24);
    expect((await refusalOf(zip)).message).toMatch(/unpacks to more than 40 MB/);
  });

  test.each([
    ["a far row", '<row r="999999999"><c r="A999999999"><v>1</v></c></row>', /50,000 rows/],
    ["a far cell", '<row r="40000"><c r="XFD40000"><v>1</v></c></row>', /256 columns/],
  ])("a small workbook with %s", async (_, row, cause) => {
    const file = await workbookWith((xml) => xml.replace("</sheetData>", `${row}</sheetData>`));
    expect((await refusalOf(file)).message).toMatch(cause);
  });
});
