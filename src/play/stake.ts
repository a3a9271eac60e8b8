// What the bowler who is up could earn with this game.
import { disciplines } from "../scoring/discipline.js";
import { describeNeeds } from "./needs.js";
import { framesLeft, scoreCard } from "./score-card.js";
import type { Card, Goal, Line, Sheet } from "./sheet.js";

export interface Stake {
  goal: string;
  /** The least scratch game that earns it. */
  total: number;
  text: string;
}

const LAST_FRAMES = 3;
/** Before the last frame, a goal that takes more than this share of the pins still to be had is only a hope. */
const REALISTIC = 0.6;

const isWholeGame = ({ kind, credit, relief }: Card): boolean => kind === "bowled" && !credit?.frames.length && !relief;

/** The game that a goal needs. A series is at stake only in its last game. */
function gameFor({ discipline }: Sheet, line: Line, card: Card, { of, score }: Goal): number {
  if (of === "game") return score;
  const others = line.cards.filter((other) => other !== card);
  // A typed total may be of a game that was broken off, which makes no series.
  if (!others.every((other) => isWholeGame(other) && scoreCard(discipline, other).complete)) return Infinity;
  return others.reduce((rest, other) => rest - scoreCard(discipline, other).total, score);
}

/** The nearest goal that is in reach, late in a game. */
export function stakeOf(sheet: Sheet, line: Line, game: number): Stake | undefined {
  const { discipline } = sheet;
  const card = line.cards[game - 1]!;
  const left = framesLeft(discipline, card).length;
  if (!line.figures?.goals || left > LAST_FRAMES || !isWholeGame(card)) return undefined;

  const { total: soFar, max } = scoreCard(discipline, card);
  const isNotable = left === 1 || max === disciplines[discipline].best;
  const reach = isNotable ? max : soFar + REALISTIC * (max - soFar);
  const [nearest] = line.figures.goals
    .map((goal) => ({ goal: goal.name, total: gameFor(sheet, line, card, goal) }))
    .filter(({ total }) => total > soFar && total <= reach)
    .sort((a, b) => a.total - b.total);
  return nearest && { ...nearest, text: describeNeeds(discipline, card, nearest.total) };
}
