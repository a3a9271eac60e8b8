// What goes where on a monitor, and how big. Lengths are in rem, on a stage of 100 by 56.25.
import type { Lane } from "../../protocol/lanes/lane.js";
import type { Line, Sheet } from "../../protocol/sheets/sheet.js";
import { disciplines, type DisciplineName } from "../../protocol/sport.js";
import { gameOnShow } from "../shared/sheet/reading.js";

/** Up to this many lines, one lane's monitor has room for both sides of a pair. */
const BOTH_SIDES_FIT = 6;
const ABOVE_AND_BELOW_ROWS = 9.5;

export function partnerOf({ number, sheet }: Lane): number {
  return sheet?.lanes.find((lane) => lane !== number) ?? (number % 2 === 1 ? number + 1 : number - 1);
}

export interface Board {
  game: number;
  lines: Line[];
}

function boardOf(sheet: Sheet, lines: Line[]): Board {
  // Once either team has begun a game the totals above are that game's, so neither board may lag behind them.
  const game = Math.max(gameOnShow(sheet, lines), sheet.match ? gameOnShow(sheet) : 1);
  const bowling = lines.filter((line) => line.games[game - 1]?.kind !== "out");
  const slotOf = (line: Line): number => line.games[game - 1]?.slot ?? line.slot ?? 0;
  return { game, lines: sheet.match ? bowling.sort((a, b) => a.side! - b.side! || slotOf(a) - slotOf(b)) : bowling };
}

/** The side that is bowling on a lane, or that last did. */
export function sideOn(sheet: Sheet, lane: number): number {
  const latest = [...sheet.up, ...sheet.last].find((ball) => ball.lane === lane);
  return sheet.lines.find(({ id }) => id === latest?.line)?.side ?? (lane === sheet.lanes[1] ? 2 : 1);
}

/** A board for each side where a screen shows the whole pair. Otherwise one: of everybody if they fit, or of `side`. */
export function boardsFor(sheet: Sheet, lanes: number[], side: number): Board[] {
  const sides = [1, 2].map((each) => sheet.lines.filter((line) => line.side === each));
  const whole = boardOf(sheet, sheet.lines);
  if (sheet.lanes.length === 1 || sides.some((lines) => lines.length === 0)) return [whole];
  if (lanes.length === 2) return sides.map((lines) => boardOf(sheet, lines));
  return [whole.lines.length <= BOTH_SIDES_FIT ? whole : boardOf(sheet, sides[side - 1]!)];
}

export interface Sizes {
  /** `stacked` puts a name above its frames, and `flat` puts a frame's marks beside its total. */
  shape: "plain" | "stacked" | "flat";
  footer: number;
  row: number;
  /** The font size of a frame's running total and marks. */
  digits: number;
  marks: number;
}

export function sizesFor(rows: number, discipline: DisciplineName, narrow: boolean): Sizes {
  const threeBalls = disciplines[discipline].ballsPerFrame === 3;
  const footer = footerFor(rows, narrow);
  const row = Math.min(narrow ? 13 : 22, (56.25 - ABOVE_AND_BELOW_ROWS - footer) / rows);
  const sized = (shape: Sizes["shape"], height: number, widest: number, widestMarks: number): Sizes => ({
    shape,
    footer,
    row,
    digits: Math.min(height, widest),
    marks: Math.min(height * 0.88, widestMarks),
  });

  if (narrow && rows <= 6) return sized("stacked", row * 0.29, 2.6, threeBalls ? 1.5 : 2.1);
  if (narrow) return sized("plain", row * 0.43, 1.7, threeBalls ? 0.95 : 1.25);
  if (rows <= 2) return sized("stacked", row * 0.3, 5.6, threeBalls ? 3.2 : 4.4);
  if (rows > 8 && !threeBalls) return sized("flat", row * 0.7, 2.05, 1.85);
  return sized("plain", row * 0.46, 3.6, threeBalls ? 2 : 2.9);
}

function footerFor(rows: number, narrow: boolean): number {
  if (rows > 6) return 7;
  if (narrow) return rows > 3 ? 8 : 10;
  return rows > 2 ? 10 : 12;
}
