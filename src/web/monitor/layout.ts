// What goes where on a monitor, and how big. Lengths are in rem, on a stage of 100 by 56.25.
import type { Line, Sheet } from "../../protocol/sheets/sheet.js";
import { disciplines, type DisciplineName } from "../../protocol/sport.js";
import { gameOfSide, gameOnShow, linesOfSide } from "../shared/sheet/reading.js";

/** Up to this many lines, one lane's monitor has room for both sides of a pair. */
const BOTH_SIDES_FIT = 6;
export const STAGE_HEIGHT = 56.25;
const ABOVE_AND_BELOW_ROWS = 9.5;

/** A TV hangs over an odd lane and the next, whichever lanes a party takes. */
export const partnerOf = (lane: number): number => (lane % 2 === 1 ? lane + 1 : lane - 1);

export interface Board {
  game: number;
  lines: Line[];
}

function boardOf(sheet: Sheet, lines: Line[], game: number): Board {
  const bowling = lines.filter((line) => line.games[game - 1]?.kind !== "out");
  const slotOf = (line: Line): number => line.games[game - 1]?.slot ?? line.slot ?? 0;
  return { game, lines: sheet.match ? bowling.sort((a, b) => a.side! - b.side! || slotOf(a) - slotOf(b)) : bowling };
}

/**
 * A board for each side where a screen shows the whole pair. Otherwise one: of everybody if they fit and are in the same
 * game, or else of `side`.
 */
export function boardsFor(sheet: Sheet, lanes: number[], side: number): Board[] {
  const hasTwoSides = sheet.lanes.length > 1 && [1, 2].every((each) => linesOfSide(sheet, each).length > 0);
  if (!hasTwoSides) return [boardOf(sheet, sheet.lines, gameOnShow(sheet, sheet.lines, lanes[0]))];

  const lane = lanes.length === 1 ? lanes[0] : undefined;
  const sides = [1, 2].map((each) => boardOf(sheet, linesOfSide(sheet, each), gameOfSide(sheet, each, lane)));
  if (lanes.length === 2) return sides;

  const own = sides[side - 1]!;
  const whole = boardOf(sheet, sheet.lines, own.game);
  const isOneGame = sides.every(({ game }) => game === own.game);
  return [isOneGame && whole.lines.length <= BOTH_SIDES_FIT ? whole : own];
}

/** What a screen, or half of one, is given to show. */
export interface Showing {
  sheet: Sheet;
  /** The sheet's lanes that this screen hangs over. */
  lanes: number[];
  /** Whether it has only half of the TV. */
  half: boolean;
  /** The stage's, less any message from the desk. */
  height: number;
  logo: string | null;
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

export function sizesFor(rows: number, discipline: DisciplineName, narrow: boolean, stage: number): Sizes {
  const threeBalls = disciplines[discipline].ballsPerFrame === 3;
  const footer = footerFor(rows, narrow);
  const row = Math.min(narrow ? 13 : 22, (stage - ABOVE_AND_BELOW_ROWS - footer) / rows);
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
