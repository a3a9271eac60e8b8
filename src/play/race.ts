import { disciplines } from "../scoring/discipline.js";
import { judgeFrame } from "../scoring/frame.js";
import { scoreGame } from "../scoring/game.js";
import { describeNeeds } from "./needs.js";
import { framesLeft, rememberedByCard, scoreCard } from "./score-card.js";
import { counts, hasBalls, slotOf, type Card, type Line, type MatchTerms, type Sheet } from "./sheet.js";
import { linesInTurn } from "./turn.js";

/** How one game of a match stands. Five-pin fouls yet to come are left out of account. */
export interface Race {
  game: number;
  leader: number | null;
  lead: number;
  target: number | null;
  decided: boolean;
  needs: { line: string; total: number; text: string } | null;
}

/** One side's game with handicap: so far, and the worst and best that it can end on. */
export interface Reach {
  total: number;
  least: number;
  most: number;
  stillBowling: Line[];
}

/** The total if every ball left is a gutter. Free strikes make that more than the total so far. */
const leastOf = rememberedByCard((name, card): number => {
  const discipline = disciplines[name];
  const left = framesLeft(name, card);
  if (left.length === 0 || discipline.freeStrikes.length === 0) return scoreCard(name, card).total;
  const frames = card.frames.map((balls) => [...balls]);
  for (const frame of left) {
    while (judgeFrame(discipline, frame, frames[frame - 1]!).next) frames[frame - 1]!.push({ pins: 0 });
  }
  return scoreGame(discipline, frames, card.credit).total;
});

/** One line's part in its side's game. It has a handicap of its own only where the best scores are picked by it. */
interface Part extends Omit<Reach, "stillBowling"> {
  line: Line;
  handicap: number;
  complete: boolean;
}

function partsOf(sheet: Sheet, terms: MatchTerms, side: number, game: number): Part[] {
  const { best } = terms.sides[side - 1]!;
  const lines = sheet.lines.filter((line) => line.side === side && counts(line.cards[game - 1]!));
  return lines.map((line) => {
    const card = line.cards[game - 1]!;
    const { total, max, complete } = scoreCard(sheet.discipline, card);
    const handicap = best?.handicaps[game - 1]?.[slotOf(line, game) - 1] ?? 0;
    const least = leastOf(sheet.discipline, card) + handicap;
    return { line, handicap, complete, total: total + handicap, least, most: max + handicap };
  });
}

function sumOfBest(scores: number[], count = scores.length): number {
  const counted = count < scores.length ? scores.toSorted((a, b) => b - a).slice(0, count) : scores;
  return counted.reduce((sum, score) => sum + score, 0);
}

export function reachOf(sheet: Sheet, terms: MatchTerms, side: number, game: number): Reach {
  const { handicaps, forfeits, best } = terms.sides[side - 1]!;
  if (forfeits[game - 1]) return { total: 0, least: 0, most: 0, stillBowling: [] };
  const handicap = best ? 0 : (handicaps[game - 1] ?? 0);
  const parts = partsOf(sheet, terms, side, game);
  const sum = (figure: "total" | "least" | "most"): number =>
    handicap +
    sumOfBest(
      parts.map((part) => part[figure]),
      best?.count,
    );
  const stillBowling = parts.filter(({ complete }) => !complete).map(({ line }) => line);
  return { total: sum("total"), least: sum("least"), most: sum("most"), stillBowling };
}

function pinsBefore(sheet: Sheet, terms: MatchTerms, side: number, game: number): number {
  return sumOfBest(Array.from({ length: game - 1 }, (_, index) => reachOf(sheet, terms, side, index + 1).total));
}

/** The same, on top of the side's earlier games. */
function reachThrough(sheet: Sheet, terms: MatchTerms, side: number, game: number): Reach {
  const { total, least, most, stillBowling } = reachOf(sheet, terms, side, game);
  const earlier = pinsBefore(sheet, terms, side, game);
  return { total: total + earlier, least: least + earlier, most: most + earlier, stillBowling };
}

/** The side's total if this line counts, less the line's own pins. */
function totalWithout(sheet: Sheet, terms: MatchTerms, line: Line, game: number): number {
  const { handicaps, best } = terms.sides[line.side - 1]!;
  const parts = partsOf(sheet, terms, line.side, game);
  const others = parts.filter((part) => part.line !== line).map(({ total }) => total);
  if (!best) return sumOfBest(others) + (handicaps[game - 1] ?? 0);
  return sumOfBest(others, best.count - 1) + parts.find((part) => part.line === line)!.handicap;
}

/** A side's handicap in each game. Where the best scores count, it is that of those which are best so far. */
export function sideHandicaps(sheet: Sheet, terms: MatchTerms, side: number): number[] {
  const { handicaps, forfeits, best } = terms.sides[side - 1]!;
  if (!best) return handicaps;
  return handicaps.map((_, index) => {
    const parts = partsOf(sheet, terms, side, index + 1).sort((a, b) => b.total - a.total || a.handicap - b.handicap);
    return forfeits[index] ? 0 : sumOfBest(parts.slice(0, best.count).map(({ handicap }) => handicap));
  });
}

/** The earliest game that a bowler who counts has yet to finish, or else the last. */
export function gameAtStake(sheet: Sheet): number {
  const { games, discipline } = sheet;
  const isOpen = (card: Card): boolean => counts(card) && framesLeft(discipline, card).length > 0;
  let game = 1;
  while (game < games && !linesInTurn(sheet, game).some(({ cards }) => isOpen(cards[game - 1]!))) game++;
  return game;
}

/** A side's games so far, with handicap. A game that has not begun is 0. */
export function sideTotals(sheet: Sheet, terms: MatchTerms, side: number): number[] {
  const atStake = gameAtStake(sheet);
  return Array.from({ length: sheet.games }, (_, index) => {
    const begun = index < atStake || sheet.lines.some(({ cards }) => hasBalls(cards[index]!));
    return begun ? reachOf(sheet, terms, side, index + 1).total : 0;
  });
}

export function raceOf(sheet: Sheet, terms: MatchTerms): Race {
  const game = gameAtStake(sheet);
  const reaches = terms.sides.map((_, index) =>
    (terms.byTotal ? reachThrough : reachOf)(sheet, terms, index + 1, game),
  );
  const contenders = [0, 1].filter((index) => terms.sides[index] && !terms.sides[index].forfeits[game - 1]);
  const race: Race = { game, leader: null, lead: 0, target: null, decided: true, needs: null };
  if (contenders.length === 0) return race;

  const [first, second] = contenders.map((index) => reaches[index]!) as [Reach, Reach | undefined];
  const stillBowling = [...first.stillBowling, ...(second?.stillBowling ?? [])];
  let mustReach: number;
  if (second) {
    race.lead = Math.abs(first.total - second.total);
    race.leader = race.lead === 0 ? null : first.total > second.total ? 1 : 2;
    race.decided = stillBowling.length === 0 || first.least > second.most || second.least > first.most;
    mustReach = (first.stillBowling.length > 0 ? second : first).total + 1;
  } else {
    const { targets, handicaps, best } = terms.sides[contenders[0]!]!;
    const scratch = targets[game - 1] ?? null;
    // The target comes from the averages of those who count, and that is not known until the end.
    if (best && scratch !== null && stillBowling.length > 0) return { ...race, decided: false };
    race.target = scratch === null ? null : scratch + (handicaps[game - 1] ?? 0);
    mustReach = race.target ?? -Infinity;
    race.decided = first.least >= mustReach || first.most < mustReach;
  }
  // A provisional handicap moves with tonight's scores, so nothing about it can be exact.
  if (terms.provisional || (terms.byTotal && game < sheet.games)) return { ...race, decided: false };

  const [line, ...others] = stillBowling;
  if (race.decided || !line || others.length > 0) return race;
  const card = line.cards[game - 1]!;
  const earlier = terms.byTotal ? pinsBefore(sheet, terms, line.side, game) : 0;
  const needed = mustReach - earlier - totalWithout(sheet, terms, line, game);
  if (needed > scoreCard(sheet.discipline, card).max) return race;
  return { ...race, needs: { line: line.id, total: needed, text: describeNeeds(sheet.discipline, card, needed) } };
}
