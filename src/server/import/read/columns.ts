// Gives each field one column, and accounts for the columns that are left over.
import { MAX_GAMES_PER_MATCH } from "../../../league/season/season.js";
import { fieldsOf, type Field, type FileKind } from "../../../protocol/files/columns.js";
import { quoted, type Findings } from "./findings.js";
import { letterOf } from "./grid.js";
import { CHOSEN, gameNumberOf, UNUSUAL } from "./headings.js";
import type { Column } from "./layout.js";
import type { Columns } from "./row.js";
import { gamesIn, type Sheet, type SheetContext } from "./sheet.js";

/** A second column for one of these is left out. For any other, nobody can say which is meant. */
const mayRepeat: Record<FileKind, RegExp> = {
  roster: /^(?!(bowler|team|entering average|carried pins|carried games|group)$)/,
  scores: /^(bowler id|(handicap )?series|(entering )?average|handicap|points|type.*)$/,
  entries: /^bowler id$/,
};

/** Beside a single bowler a team is only their club, and a team's name says more than its entry's number. */
function readsOfEntries({ fields, columns }: Sheet, teamSize: number | undefined): (field: Field) => boolean {
  const known = new Set(fieldsOf("entries", 0));
  const isNamed = columns.some(({ field, rank }) => field === "entry" && rank < UNUSUAL);
  if (teamSize !== 1 && !isNamed && fields.has("team")) known.delete("entry");
  if (teamSize === 1 || isNamed) for (const field of ["team", "team number"] as const) known.delete(field);
  if (fields.has("entering average")) known.delete("average");
  return (field) => gameNumberOf(field) > 0 || known.has(field);
}

function readsOf({ kind, teamSize }: SheetContext, sheet: Sheet): (field: Field) => boolean {
  if (kind === "entries") return readsOfEntries(sheet, teamSize);
  const { fields, columns } = sheet;
  const known = new Set(fieldsOf(kind, MAX_GAMES_PER_MATCH));
  if (kind === "roster") return (field) => known.has(field) && !(field === "average" && fields.has("entering average"));
  const hasGames = gamesIn(fields).length > 0;
  // Beside several games, a "Type" is as likely a bowler's as a score's.
  const typesEachGame = columns.some(({ field, rank }) => field === "type" && rank === CHOSEN);
  const isForRowsOfGames = (field: Field): boolean =>
    ["game number", "score"].includes(field) || (field === "type" && !typesEachGame);
  return (field) => gameNumberOf(field) > 0 || (known.has(field) && !(hasGames && isForRowsOfGames(field)));
}

/** Takes the field away from each column that is not read. `problem` hears of two that have an equal claim to one. */
export function settleColumns(
  sheet: Sheet,
  context: SheetContext,
  problem: (column: Column, message: string) => void,
): void {
  const { kind } = context;
  const reads = readsOf(context, sheet);
  const grouped = new Set(sheet.groups.flatMap(({ columns }) => columns));
  const weekly = new Set([...grouped].map(({ field }) => field));
  const shared = sheet.columns.filter((column) => !grouped.has(column));
  const isOfOneNight = (field: Field): boolean => gameNumberOf(field) > 0 || /series|points/.test(field);
  for (const column of grouped.size > 0 ? shared : []) {
    if (column.field && (weekly.has(column.field) || isOfOneNight(column.field))) column.field = null;
  }

  for (const columns of [shared, ...sheet.groups.map((group) => group.columns)]) {
    const holders = new Map<Field, Column>();
    for (const column of columns.toSorted((a, b) => a.rank - b.rank)) {
      const { field, rank } = column;
      if (!field) continue;
      const holder = holders.get(field);
      const isClash = holder?.rank === rank && (rank < UNUSUAL || gameNumberOf(field) > 0);
      if (isClash && reads(field) && !mayRepeat[kind].test(field)) {
        problem(column, `This and ${quoted(holder.heading)} both read as "${field}". Leave one out, or rename it.`);
      } else if (holder || !reads(field)) column.field = null;
      else holders.set(field, column);
    }
  }
}

/** `prefix` sets a week's headings apart from the same ones of other weeks. */
export function columnsOf(sheet: Sheet, own: Column[] = [], prefix = ""): Columns {
  const grouped = new Set(sheet.groups.flatMap(({ columns }) => columns));
  const read = [...sheet.columns.filter((column) => !grouped.has(column)), ...own];
  return {
    sheet: sheet.grid.sheet,
    headings: sheet.columns.map((column) => titleOf(column, own.includes(column) && !column.label ? prefix : "")),
    indexes: new Map(read.flatMap(({ field, index }): [Field, number][] => (field ? [[field, index]] : []))),
  };
}

export const titleOf = ({ heading, index }: Column, prefix = ""): string =>
  `${prefix} ${heading || letterOf(index)}`.trim();

/** `rows` are the cells of the rows that are read. */
export function leaveOutColumns(sheet: Sheet, rows: string[][], findings: Findings): void {
  const cellsUnder = new Map<string, number>();
  for (const column of sheet.columns.filter(({ field }) => field === null)) {
    const count = rows.reduce((sum, cells) => sum + Number(Boolean(cells[column.index])), 0);
    if (count > 0) cellsUnder.set(titleOf(column), count + (cellsUnder.get(titleOf(column)) ?? 0));
  }
  for (const [column, count] of cellsUnder) {
    findings.leaveOut({ sheet: sheet.grid.sheet, row: null, column }, "This column is left out.", count);
  }
}
