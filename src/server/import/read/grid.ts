import type { Place } from "./findings.js";

export interface GridRow {
  number: number;
  cells: string[];
}

/** The rows of a text file or of one worksheet that are not blank, each with its number. */
export interface Grid {
  /** The tab's name. Empty for a text file. */
  name: string;
  /** The same for messages, where it is null unless there are several. */
  sheet: string | null;
  hidden: boolean;
  rows: GridRow[];
}

/** Stands for a formula that was saved without its result. */
export const NOT_SAVED = "#NOT SAVED";

export const placeIn = ({ sheet }: Grid, row?: GridRow): Place => ({ sheet, row: row?.number ?? null, column: null });

export const filledIn = (cells: string[]): string[] => cells.filter(Boolean);

export const cellsIn = (rows: GridRow[]): number => rows.reduce((sum, { cells }) => sum + filledIn(cells).length, 0);

/** Column 0 is A, and column 26 is AA. */
export function letterOf(index: number): string {
  const last = String.fromCharCode(65 + (index % 26));
  return index < 26 ? last : letterOf(Math.floor(index / 26) - 1) + last;
}

export const indexOfLetters = (letters: string): number =>
  [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1;

/** A tab's name without its numbers, which `Week 5` and `Week 6` have in common. */
export const formOf = ({ name }: Grid): string => name.toLowerCase().replace(/[\d\s]+/g, "#");
