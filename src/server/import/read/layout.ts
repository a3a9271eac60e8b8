// Where a sheet's headings are, and what each of its columns is taken for.
import { MAX_GAMES_PER_MATCH } from "../../../league/season/season.js";
import { LEFT_OUT, type Field } from "../../../protocol/files/columns.js";
import type { Choices } from "./choices.js";
import { filledIn, letterOf, type Grid, type GridRow } from "./grid.js";
import {
  CHOSEN,
  countHeadings,
  gameNumberOf,
  holdsGames,
  meaningOf,
  splitWeek,
  UNUSUAL,
  type WeekLabel,
} from "./headings.js";
import { MAX_TITLE_ROWS } from "./limits.js";
import { numberIn } from "./numbers.js";

export interface Column {
  index: number;
  heading: string;
  field: Field | null;
  rank: number;
  /** The week that its own heading names, as `Wk3 G1` does. */
  label?: WeekLabel;
}

export interface Layout {
  grid: Grid;
  titles: GridRow[];
  /** A wide sheet may have its weeks in rows of their own, over the last of these. */
  headings: GridRow[];
  body: GridRow[];
  columns: Column[];
}

/** Weeks, their dates, and the games. */
const MAX_HEADING_ROWS = 3;
/** Under no heading, a fourth column may as well be the series. */
const USUAL_GAMES = 3;

const hasNumbers = ({ cells }: GridRow): boolean => cells.some((cell) => numberIn(cell) !== null);

/** The row with the most headings that we know, or else the first full row of words. -1 when there is none. */
function likeliestHeadings(top: GridRow[]): number {
  const counts = top.map(({ cells }) => countHeadings(cells));
  const most = Math.max(...counts);
  if (most > 1) return counts.indexOf(most);
  const widest = Math.max(...top.map(({ cells }) => filledIn(cells).length));
  const first = top.findIndex(({ cells }) => filledIn(cells).length * 2 > widest);
  return hasNumbers(top[first]!) && counts[first] === 0 ? -1 : first;
}

const isFirstGame = (cell: string): boolean => numberIn(cell) === 1 || meaningOf(cell)?.field === "game 1";

/** Whether a row goes on with the headings of the one above, where a bowler's row would have a name. */
function continues(upper: GridRow, lower: GridRow | undefined): lower is GridRow {
  const name = upper.cells.findIndex((cell) => /^(bowler|last name)$/.test(meaningOf(cell)?.field ?? ""));
  const under = lower?.cells[name] ?? "";
  return name >= 0 && lower !== undefined && (under === "" || under === upper.cells[name]);
}

/** The first and last index of the rows of headings. */
function spanOfHeadings(rows: GridRow[], found: number): [number, number] {
  const upper = rows[found]!;
  const hasGames = upper.cells.some((cell) => meaningOf(cell)?.field === "game 1");
  let last = found;
  for (let next = found + 1; !hasGames && next < found + MAX_HEADING_ROWS && continues(upper, rows[next]); next++) {
    const { cells } = rows[next]!;
    const isGames = cells.some(isFirstGame) && cells.every((cell) => (numberIn(cell) ?? 0) <= 10);
    if (isGames && filledIn(cells).length > 1) last = next;
  }
  const own = rows[last]!.cells;
  const isWide = own.filter(isFirstGame).length > 1;
  const addsHeadings = ({ cells }: GridRow): boolean =>
    (isWide && cells.filter((cell) => splitWeek(cell) || /^\d\d?$/.test(cell)).length > 1) ||
    (own.some(isFirstGame) &&
      cells.some((cell, at) => !own[at] && /^(bowler|team)$/.test(meaningOf(cell)?.field ?? "")));
  let first = found;
  while (first > 0 && last - first + 1 < MAX_HEADING_ROWS && addsHeadings(rows[first - 1]!)) first--;
  return [first, last];
}

/** The last row's, or where that is blank one from above it. */
function headingAt(headings: GridRow[], index: number): string {
  const isOwn = (cell = ""): boolean => !/^(week|date|)$/.test(meaningOf(cell)?.field ?? "");
  const text = headings.at(-1)?.cells[index] || (headings.find(({ cells }) => isOwn(cells[index]))?.cells[index] ?? "");
  return String(numberIn(text) ?? text);
}

/** Where no heading says "game", weeks in the headings and bare numbers mark the games. */
function findGames(columns: Column[], games: number | undefined): void {
  for (const column of columns) {
    const split = splitWeek(column.heading);
    if (split) column.label = split.label;
    if (column.rank === CHOSEN || column.field) continue;
    const rest = split?.rest ?? column.heading;
    const before = columns[column.index - 1];
    const next = gameNumberOf(before?.field ?? null) + 1;
    const follows = next > 1 && next <= (games ?? MAX_GAMES_PER_MATCH);
    if (rest === "1" || (split && !rest)) {
      column.field = "game 1";
    } else if (follows && rest === String(next)) {
      column.field = `game ${next}`;
    } else if (follows && !column.heading && before?.label && next <= (games ?? USUAL_GAMES)) {
      Object.assign(column, { field: `game ${next}`, label: before.label });
    } else if (split) {
      Object.assign(column, meaningOf(rest));
    }
  }
}

/** The cells of a column near the top, which show what it holds. */
export const sampleOf = ({ body }: Layout, { index }: Column): string[] =>
  body.slice(0, 200).map(({ cells }) => cells[index] ?? "");

/** `games` are those of a match, if a league says. */
export function layoutOf(grid: Grid, choices: Choices, games?: number): Layout {
  const { rows } = grid;
  const top = rows.slice(0, MAX_TITLE_ROWS + 1);
  const chosen = choices.headingRow(grid, top);
  const found = chosen === undefined ? likeliestHeadings(top) : rows.findIndex(({ number }) => number === chosen);
  const [first, last] = found < 0 ? [0, -1] : spanOfHeadings(rows, found);
  const headings = rows.slice(first, last + 1);

  const width = rows.reduce((widest, { cells }) => Math.max(widest, cells.findLastIndex(Boolean) + 1), 0);
  const texts = Array.from({ length: width }, (_, index) => headingAt(headings, index));
  const columns = texts.map((heading, index): Column => {
    const use = choices.column(grid, letterOf(index), heading, texts.join("\t"));
    if (use) return { index, heading, field: use === LEFT_OUT ? null : use, rank: CHOSEN };
    return { index, heading, field: null, rank: UNUSUAL, ...meaningOf(heading) };
  });
  const isPlainGame = ({ field, heading }: Column): boolean => holdsGames(field) && !splitWeek(heading);
  if (!columns.some((column) => column.rank !== CHOSEN && isPlainGame(column))) findGames(columns, games);
  return { grid, titles: rows.slice(0, first), headings, body: rows.slice(last + 1), columns };
}
