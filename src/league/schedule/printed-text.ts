// A schedule as it is printed: a row for each week, with pairs of team numbers under each pair of lanes.
import { refuse } from "../../scoring/refusal.js";

export interface PrintedRow {
  /** Its place in the text, from 1. */
  line: number;
  week: number | undefined;
  /** A 0 is the bye. */
  pairs: [number, number][];
  isPositionRound: boolean;
  /** It speaks of a fun night, a play-off or a roll-off. */
  isSpecial: boolean;
}

export interface PrintedSchedule {
  /** From the heading, if there is one. */
  lanes: [number, number][] | undefined;
  rows: PrintedRow[];
  hasDates: boolean;
}

const MONTH = String.raw`(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?`;
const DAY = String.raw`\d{1,2}(?:st|nd|rd|th)?`;
const YEAR = String.raw`(?:,? \d{4}|[-/]\d{2,4})?`;
const DATES = new RegExp(
  [
    String.raw`\b\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}\b`,
    String.raw`\b\d{1,2}[/.]\d{1,2}\b\.?`,
    String.raw`\b${MONTH}[- ]${DAY}\b(?! *-+ *\d+\b(?! *\d+ *-)|-\d\b)${YEAR}`,
    String.raw`\b${DAY}[- ]${MONTH}${YEAR}`,
  ].join("|"),
  "g",
);
const PAIR = /\b(\d{1,3}|bye) *(?:-+|vs?\.?|x|&) *(\d{1,3}|bye)\b/g;
const WEEK = /^\W*(?:week|wk|w)?\.? *#?(\d{1,2})\b/;

function readRow(written: string, line: number): PrintedRow & { dates: number; isHeading: boolean } {
  const text = written
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\p{Pd}|−/gu, "-")
    .replace(/[^\S\t]/g, " ");
  const undated = text.replace(DATES, "\t");
  const pairs = [...undated.matchAll(PAIR)].map(([, a, b]): [number, number] => [Number(a) || 0, Number(b) || 0]);
  const week = WEEK.exec(undated.replace(PAIR, "\t"))?.[1];
  return {
    line,
    week: week === undefined ? undefined : Number(week),
    pairs,
    isPositionRound: /\bpos(ition)?\b/.test(text),
    isSpecial: /\b(fun|(play|roll)[- ]?offs?)\b/.test(text),
    dates: text.match(DATES)?.length ?? 0,
    isHeading: week === undefined && /\b(lanes?|pairs?|alleys?|week|wk|date)\b/.test(text),
  };
}

/** Titles, empty rows and holidays have neither a week's number nor pairs, and are passed over. */
export function readPrinted(text: string): PrintedSchedule {
  const all = text.split(/\r\n|[\r\n]/).map((written, index) => readRow(written, index + 1));
  const spoilt = all.find(({ dates, week }) => dates > (week === undefined ? 2 : 1));
  if (spoilt) {
    const advice =
      "A spreadsheet makes dates of pairs such as 1-2. Write them as 1 v 2, or format those cells as text.";
    refuse("bad_schedule", `Line ${spoilt.line} has ${spoilt.dates} dates. ${advice}`);
  }
  const isNumbered = all.some(({ week, pairs }) => week !== undefined && pairs.length > 0);
  const isRow = ({ week, pairs, isHeading, isPositionRound }: (typeof all)[number]): boolean =>
    isNumbered ? week !== undefined : !isHeading && (pairs.length > 0 || isPositionRound);
  const first = all.findIndex((row) => isRow(row) && row.pairs.length > 0);
  if (first < 0) refuse("bad_schedule", "There are no pairings here. Give a line for each week, such as: 1  1-2  3-4");
  const width = all[first]!.pairs.length;
  const heading = all.slice(0, first).findLast(({ pairs }) => pairs.length >= width);
  const isHeadingAgain = ({ pairs }: PrintedRow): boolean => pairs.join() === heading?.pairs.join();
  // Lanes have no date beside them, so such a line is a week's that has lost its number.
  const dated = heading && heading.dates > 0 && !heading.isHeading ? heading : undefined;
  const stray =
    dated ?? all.slice(first).find((row) => !isRow(row) && row.pairs.length >= width && !isHeadingAgain(row));
  if (stray) refuse("bad_schedule", `Line ${stray.line} has pairings, but no week's number before them.`);
  const rows = all.filter((row, index) => isRow(row) && (index >= first || row.isPositionRound));
  return { lanes: heading?.pairs, rows, hasDates: rows.some(({ dates }) => dates > 0) };
}
