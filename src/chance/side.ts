// What one side of a match is likely to score, with handicap.
import { framesLeft } from "../play/score-card.js";
import { counts, hasBalls, slotOf, type Card, type Line, type MatchTerms, type Sheet } from "../play/sheet.js";
import { sumOfBest } from "./best-scores.js";
import { exactly, pinByPin, roughly, sumOf, type Estimate } from "./estimate.js";
import { estimateOfLine, sharedDoubt, spreadOfCard } from "./line.js";

const linesIn = ({ lines }: Sheet, side: number, game: number): Line[] =>
  lines.filter((line) => line.side === side && counts(line.cards[game - 1]!));

/** By the game's first card. A ball changes one side's one game, and the others need not be tried again. */
const tried = new WeakMap<Card, { from: unknown[]; estimate: Estimate }>();

function bestOfGame(sheet: Sheet, lines: Line[], game: number, count: number, handicaps: number[] = []): Estimate {
  const cards = lines.map((line) => line.cards[game - 1]!);
  const handicapOf = (line: Line): number => handicaps[slotOf(line, game) - 1] ?? 0;
  const from = [count, ...cards, ...lines.map(handicapOf), ...lines.map(({ figures }) => figures)];
  const known = tried.get(cards[0]!);
  if (known?.from.length === from.length && known.from.every((part, at) => part === from[at])) return known.estimate;

  const entrants = lines.map((line, at) => ({
    spread: spreadOfCard(sheet, line, cards[at]!),
    handicap: handicapOf(line),
  }));
  const whole = pinByPin(sumOfBest(entrants, count));
  let estimate = cards.some(hasBalls) ? whole : roughly(whole);
  if (whole.underWay.chances.length === 1) estimate = exactly(whole.underWay.from);
  tried.set(cards[0]!, { from, estimate });
  return estimate;
}

/**
 * A frame to come is worth some 8 pins either way, so with many left a team's pins can be added in steps. Whatever the
 * next ball fells, the step after it is the same.
 */
function stepFor(lines: Line[], game: number): number {
  let untouched = 0;
  for (const { cards } of lines) {
    const card = cards[game - 1]!;
    for (const frame of framesLeft("tenpin", card)) if (card.frames[frame - 1]!.length === 0) untouched++;
  }
  return lines.length > 2 ? Math.max(1, Math.floor(Math.sqrt(untouched))) : 1;
}

function estimateOfGame(sheet: Sheet, terms: MatchTerms, side: number, game: number, inSeries: boolean): Estimate {
  const { handicaps, forfeits, best } = terms.sides[side - 1]!;
  if (forfeits[game - 1]) return exactly(0);
  const lines = linesIn(sheet, side, game);
  if (best && lines.length > 0) return bestOfGame(sheet, lines, game, best.count, best.handicaps[game - 1]);
  const ofLines = lines.map((line) => estimateOfLine(sheet, line, game, inSeries));
  const pins = sumOf(ofLines, stepFor(lines, game));
  return { ...pins, mean: pins.mean + (handicaps[game - 1] ?? 0) };
}

/** Over one game, or all of them. */
export function estimateOfSide(sheet: Sheet, terms: MatchTerms, side: number, games: number[]): Estimate {
  const pins = sumOf(games.map((game) => estimateOfGame(sheet, terms, side, game, games.length > 1)));
  const bowled = games.filter((game) => !terms.sides[side - 1]!.forfeits[game - 1]);
  const doubts = sheet.lines.filter((line) => line.side === side).map((line) => sharedDoubt(sheet, line, bowled));
  return sumOf([pins, sumOf(doubts)]);
}
