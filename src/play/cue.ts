import { disciplines, type DisciplineName } from "../scoring/discipline.js";
import { judgeCard, scoreCard } from "./score-card.js";
import type { Card } from "./sheet.js";

export type Cue = "strike" | "spare" | "split" | "turkey" | "perfect";

/** What there is to celebrate in the last ball of a frame. */
export function cueOf(discipline: DisciplineName, card: Card, frame: number): Cue | undefined {
  const balls = judgeCard(discipline, card)
    .slice(0, frame)
    .flatMap(({ deliveries }) => deliveries);
  const ball = balls.at(-1)!;
  if (ball.shown.foul) return undefined;
  if (ball.spare) return balls.at(-2)!.shown.split ? "split" : "spare";
  if (!ball.strike) return undefined;
  if (scoreCard(discipline, card).total === disciplines[discipline].best) return "perfect";
  const inARow = balls.length - 1 - balls.findLastIndex(({ strike }) => !strike);
  return inARow === 3 ? "turkey" : "strike";
}
