// Which of a workbook's sheets are read.
import type { FileKind } from "../../../protocol/files/columns.js";
import type { Choices } from "./choices.js";
import { quoted } from "./findings.js";
import { cellsIn, filledIn, formOf, placeIn } from "./grid.js";
import { headingKey, holdsGames, splitWeek } from "./headings.js";
import type { Intake } from "./intake.js";
import { sampleOf, type Column } from "./layout.js";
import { withinSlips } from "./near.js";
import { areScores } from "./numbers.js";
import { choicesOf } from "./questions.js";
import type { Sheet } from "./sheet.js";

/** Whether two sheets are copies of one form: tabs named alike, or headings that differ by a slip or two. */
function isSibling(sheet: Sheet, other: Sheet): boolean {
  if (formOf(sheet.grid) === formOf(other.grid) && splitWeek(sheet.grid.name)) return true;
  const [own = [], theirs = []] = [sheet, other].map(({ columns }) =>
    filledIn(columns.map(({ heading }) => headingKey(heading))),
  );
  const differing = [...own.keys()].filter((index) => own[index] !== theirs[index]);
  const areSlips = differing.every((index) => withinSlips(own[index]!, theirs[index] ?? "", 1));
  return own.length === theirs.length && own.length > 2 * differing.length && areSlips;
}

const scoreColumns = (sheet: Sheet, isOne: (field: Column["field"]) => boolean): Column[] =>
  sheet.columns.filter((column) => isOne(column.field) && areScores(sampleOf(sheet, column)));

const hasGames = (sheet: Sheet): boolean => scoreColumns(sheet, holdsGames).length > 0;

/** One such column alone is as likely the averages, on a tab that is ready for next week. */
const hasUnknownGames = (sheet: Sheet): boolean => scoreColumns(sheet, (field) => field === null).length > 1;

/**
 * Those that need least guessing, with their siblings. Another that has games is a question. One that is chosen and
 * cannot be read stops the file, so that no week goes missing for a slip in a heading.
 */
export function selectSheets(sheets: Sheet[], kind: FileKind, choices: Choices, intake: Intake): Set<Sheet> {
  const candidates = sheets.filter(({ grid }) => choices.reads(grid) ?? !grid.hidden);
  const readable = candidates.filter(({ lack, body }) => lack === null && body.length > 0);
  const leastDoubt = Math.min(...readable.map(({ doubt }) => doubt));
  const nearest = candidates.toSorted((a, b) => b.fields.size - a.fields.size).slice(0, 1);
  const best = readable.length > 0 ? readable.filter(({ doubt }) => doubt === leastDoubt) : nearest;

  function isRead(sheet: Sheet): boolean {
    const { grid, lack, supplies } = sheet;
    const isSupplied = supplies.length > 0 && supplies.every(({ from }) => from === "choice") && lack === null;
    if (best.includes(sheet) || choices.reads(grid) || isSupplied) return true;
    const isFilledIn = kind === "roster" ? sheet.body.length > 0 : hasGames(sheet) || hasUnknownGames(sheet);
    if (isFilledIn && best.some((other) => isSibling(sheet, other))) return true;
    if (kind === "roster" || readable.length === 0 || !hasGames(sheet)) return false;
    const answer = intake.questions.ask({
      name: `sheet: ${grid.name}`,
      kind: "sheet",
      text: `The tab ${quoted(grid.name)} seems to have games too. Should it be read?`,
      place: placeIn(grid),
      choices: choicesOf({ no: "Leave it out", yes: "Read it" }),
      meanwhile: "It is left out.",
    });
    return choices.reads(grid, answer === undefined ? answer : answer === "yes") ?? false;
  }

  const read = new Set(candidates.filter(isRead));
  for (const { grid, lack } of sheets.filter((sheet) => !read.has(sheet))) {
    const why =
      choices.reads(grid) === false
        ? ", as you chose."
        : grid.hidden
          ? ", as it is hidden."
          : `. ${lack ?? "It is not like the tabs that are read."}`;
    intake.findings.leaveOut(placeIn(grid), `Passed over${why}`, cellsIn(grid.rows));
  }
  return read;
}
