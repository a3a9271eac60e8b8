// What one side of a match is likely to score, with handicap.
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

function estimateOfGame(sheet: Sheet, terms: MatchTerms, side: number, game: number, inSeries: boolean): Estimate {
  const { handicaps, forfeits, best } = terms.sides[side - 1]!;
  if (forfeits[game - 1]) return exactly(0);
  const lines = linesIn(sheet, side, game);
  if (best && lines.length > 0) return bestOfGame(sheet, lines, game, best.count, best.handicaps[game - 1]);
  const pins = sumOf(lines.map((line) => estimateOfLine(sheet, line, game, inSeries)));
  return { ...pins, mean: pins.mean + (handicaps[game - 1] ?? 0) };
}

/** Over one game, or all of them. */
export function estimateOfSide(sheet: Sheet, terms: MatchTerms, side: number, games: number[]): Estimate {
  const pins = sumOf(games.map((game) => estimateOfGame(sheet, terms, side, game, games.length > 1)));
  const bowled = games.filter((game) => !terms.sides[side - 1]!.forfeits[game - 1]);
  const doubts = sheet.lines.filter((line) => line.side === side).map((line) => sharedDoubt(sheet, line, bowled));
  return sumOf([pins, sumOf(doubts)]);
}
