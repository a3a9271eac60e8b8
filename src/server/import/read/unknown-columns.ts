// Columns whose headings say nothing to us, and whose cells suggest that leaving them out would change the scores.
import { MAX_GAMES_PER_MATCH } from "../../../league/season/season.js";
import { LEFT_OUT, type ColumnUse } from "../../../protocol/files/columns.js";
import { titleOf } from "./columns.js";
import { quoted } from "./findings.js";
import { letterOf, placeIn } from "./grid.js";
import { CHOSEN, gameNumberOf } from "./headings.js";
import type { Intake } from "./intake.js";
import { sampleOf, type Column } from "./layout.js";
import { areScores } from "./numbers.js";
import { choicesOf } from "./questions.js";
import { gamesIn, type Sheet, type SheetContext } from "./sheet.js";

interface Suspicion {
  column: Column;
  use: ColumnUse;
  doubt: string;
  yes: string;
}

function nextGame(sheet: Sheet, unknown: Column[], games: number | undefined): Suspicion | undefined {
  const next = Math.max(0, ...gamesIn(sheet.fields)) + 1;
  if (next === 1 || next > (games ?? MAX_GAMES_PER_MATCH)) return undefined;
  const follows = ({ index }: Column): boolean => gameNumberOf(sheet.columns[index - 1]?.field ?? null) === next - 1;
  const likely = unknown.filter((column) => areScores(sampleOf(sheet, column)));
  const column = likely.find(follows) ?? (games ? likely[0] : undefined);
  return (
    column && {
      column,
      use: `game ${next}`,
      doubt: `holds what look like scores. Is it game ${next}?`,
      yes: `It is game ${next}`,
    }
  );
}

function absences({ fields, body }: Sheet, unknown: Column[]): Suspicion | undefined {
  if (fields.has("type 1") || fields.has("type")) return undefined;
  const column = unknown.find(({ index }) =>
    body.some(({ cells }) => /^(abs|absent|blind)$/i.test(cells[index] ?? "")),
  );
  return (
    column && {
      column,
      use: "type",
      doubt: "says that some were absent. Are their scores absent scores?",
      yes: "Yes, they enter no average",
    }
  );
}

/** The key of a column that has been asked about, and the answer, if there is one. */
export function askOfUnknownColumn(
  sheet: Sheet,
  { kind, games }: SheetContext,
  intake: Intake,
): [string, ColumnUse] | undefined {
  const unknown = sheet.columns.filter(({ field, rank }) => !field && rank !== CHOSEN);
  for (const suspicion of [nextGame(sheet, unknown, games), kind === "scores" && absences(sheet, unknown)]) {
    if (!suspicion) continue;
    const { column, use, doubt, yes } = suspicion;
    const key = column.heading || `$${letterOf(column.index)}`;
    const answer = intake.questions.ask({
      name: `column: ${key}`,
      kind: "column",
      text: `The column ${quoted(titleOf(column))} ${doubt}`,
      place: placeIn(sheet.grid, sheet.headings.at(-1)),
      choices: choicesOf({ [use]: yes, [LEFT_OUT]: "Leave it out" }),
      meanwhile: "It is left out.",
    });
    if (answer) return [key, answer as ColumnUse];
  }
  return undefined;
}
