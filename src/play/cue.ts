import { disciplines, type DisciplineName } from "../scoring/discipline.js";
import type { JudgedFrame } from "../scoring/frame.js";
import { judgeCard, scoreCard } from "./score-card.js";
import type { Card } from "./sheet.js";

export type Cue = "strike" | "spare" | "split" | "turkey" | "perfect";

const ballsThrough = (discipline: DisciplineName, card: Card, frame: number): JudgedFrame["deliveries"] =>
  judgeCard(discipline, card)
    .slice(0, frame)
    .flatMap(({ deliveries }) => deliveries);

/** What there is to celebrate in the last ball of a frame. */
export function cueOf(discipline: DisciplineName, card: Card, frame: number): Cue | undefined {
  const balls = ballsThrough(discipline, card, frame);
  const ball = balls.at(-1)!;
  if (ball.shown.foul) return undefined;
  if (ball.spare) return balls.at(-2)!.shown.split ? "split" : "spare";
  if (!ball.strike) return undefined;
  if (scoreCard(discipline, card).total === disciplines[discipline].best) return "perfect";
  return strikesRunning(discipline, card, frame) === 3 ? "turkey" : "strike";
}

/** How many strikes in a row end with the last ball of a frame. */
export function strikesRunning(discipline: DisciplineName, card: Card, frame: number): number {
  const balls = ballsThrough(discipline, card, frame);
  return balls.length - 1 - balls.findLastIndex(({ strike }) => !strike);
}
