// Rows that name the week or the team of the rows under them.
import { isSubstitutes } from "../../../protocol/files/reserved.js";
import type { Directory } from "./directory.js";
import { filledIn, type GridRow } from "./grid.js";
import { splitWeek, type WeekLabel } from "./headings.js";
import type { Layout } from "./layout.js";

/** What is left of a row that repeats the headings, perhaps with a team's name among them. Null for any other row. */
export function besideHeadings({ headings }: Layout, { cells }: GridRow): string[] | null {
  const filled = filledIn(cells).length;
  const others = cells.filter((cell, at) => cell && !headings.some((heading) => heading.cells[at] === cell));
  return others.length === 0 || (others.length === 1 && filled > 2) ? others : null;
}

const ownCells = (layout: Layout, row: GridRow): string[] => besideHeadings(layout, row) ?? filledIn(row.cells);

/** The weeks that titles and banners name, by their rows. */
export function weekBannersOf(layout: Layout): Map<number, WeekLabel> {
  const banners = new Map<number, WeekLabel>();
  for (const row of layout.body) {
    const cells = ownCells(layout, row);
    const labels = cells.length > 2 ? [] : cells.map((cell) => splitWeek(cell)?.label);
    if (labels[0] && labels.every(Boolean)) banners.set(row.number, labels.find((label) => label?.week) ?? labels[0]);
  }
  // A title's date alone may be the day it was printed.
  const hasDates = [...banners.values()].some(({ date }) => date);
  for (const { number, cells } of [...layout.titles, ...layout.headings.slice(0, -1)]) {
    const week = /\b(?:week|wk)\.? ?#? ?(\d{1,2})\b/i.exec(cells.join(" "))?.[1];
    const label = week ? { week: String(Number(week)) } : hasDates && splitWeek(filledIn(cells).join(" "))?.label;
    if (label) banners.set(number, label);
  }
  return banners;
}

export interface TeamBanner {
  team: string;
  /** False for a name that could as well be a bowler's who has no figures. */
  isSure: boolean;
}

/** `Team 3: Wrens` and `3 - Wrens` are the Wrens. */
const teamIn = (text: string): string => text.replace(/^(team ?#?\d{0,3}|#?\d{1,3}) ?(:|[-–—.] ) ?(?=\S)/i, "");

/** Whether the teams between these rows would all be much the same size. */
function isRegular(starts: number[], end: number): boolean {
  const sizes = starts.map((start, index) => (starts[index + 1] ?? end) - start - 1);
  const least = sizes.reduce((a, b) => Math.min(a, b));
  return sizes.length > 1 && least > 0 && sizes.every((size) => size <= least + (least > 1 ? 1 : 0));
}

/** For a sheet with no column of teams, its teams by their rows. There are none unless one stands over the first bowler. */
export function teamBannersOf(layout: Layout, directory: Directory): Map<number, TeamBanner> {
  const { titles, body, columns } = layout;
  const nameAt = columns.filter(({ field }) => /^(bowler|first name|last name)$/.test(field ?? ""));
  const isAName = ({ cells }: GridRow): boolean => nameAt.some(({ index }) => cells[index]);
  const isLone = (row: GridRow): boolean => {
    const [text = "", ...more] = ownCells(layout, row).filter((cell) => !/^lanes? \d/i.test(cell));
    return text !== "" && more.length === 0 && !splitWeek(text) && !/^totals?:?$/i.test(text);
  };
  const textOf = (row: GridRow): string => teamIn(ownCells(layout, row)[0] ?? "");
  const isKnown = (row: GridRow): boolean => isSubstitutes(textOf(row)) || directory.team(textOf(row)) !== undefined;

  const filled = body.filter((row) => ownCells(layout, row).length > 0);
  const title = titles.at(-1);
  const repeatsHeadings = filled.length < body.length;
  const hasTitle = title && isLone(title) && !(filled[0] && isLone(filled[0])) && (isKnown(title) || repeatsHeadings);
  const rows = hasTitle ? [title, ...filled] : filled;
  const firstBowler = rows.findIndex((row) => isAName(row) && !isLone(row));
  const lastBowler = rows.findLastIndex((row) => isAName(row));
  const starts = [...rows.keys()].filter((at) => {
    const row = rows[at]!;
    return at < lastBowler && isLone(row) && (isKnown(row) || !directory.member(textOf(row)));
  });
  const opens = starts.length > 0 && (starts[0]! < firstBowler || isKnown(rows[starts[0]!]!));
  if (!opens) return new Map();

  const subs = starts.find((at) => isSubstitutes(textOf(rows[at]!)));
  const teams = starts.filter((at) => at < (subs ?? rows.length));
  const regular = teams.length > 0 && isRegular(teams, subs ?? lastBowler + 1);
  return new Map(
    starts.map((at, index) => {
      const row = rows[at]!;
      const isMarked = isKnown(row) || /^team\b/i.test(textOf(row)) || textOf(row) !== ownCells(layout, row)[0];
      const isSure = index === 0 || isMarked || !isAName(row) || (regular && teams.includes(at));
      return [row.number, { team: textOf(row), isSure }];
    }),
  );
}
