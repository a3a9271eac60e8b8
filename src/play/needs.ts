import { disciplines, type DisciplineName } from "../scoring/discipline.js";
import { judgeFrame, type Delivery } from "../scoring/frame.js";
import { scoreGame } from "../scoring/game.js";
import { framesLeft } from "./score-card.js";
import type { Card } from "./sheet.js";

/**
 * The least way to finish the one frame left with a game of `total` or more: at each ball, the lowest count that
 * keeps the total within reach. Any finish that falls below it sooner falls short.
 */
export function leastFinish(name: DisciplineName, card: Card, frame: number, total: number): Delivery[] {
  const discipline = disciplines[name];
  const bowled = card.frames[frame - 1]!;
  let balls = bowled;
  for (;;) {
    const { deliveries, next } = judgeFrame(discipline, frame, balls);
    if (!next) return deliveries.slice(bowled.length);
    const tries = next.rack.legal.map((pins) => [...balls, { pins }]);
    balls = tries.find((tried) => scoreGame(discipline, card.frames.with(frame - 1, tried), card.credit).max >= total)!;
  }
}

/** What a bowler needs for a game of `total`, which must be within reach. */
export function describeNeeds(discipline: DisciplineName, card: Card, total: number): string {
  const [frame, ...others] = framesLeft(discipline, card);
  if (others.length > 0) return `needs a game of ${total}`;

  // A ball that may miss goes unsaid: pins felled earlier never count for less.
  const balls = leastFinish(discipline, card, frame!, total).filter(({ value }) => value > 0);
  const strikes = balls.findIndex(({ strike }) => !strike);
  const inARow = strikes < 0 ? balls.length : strikes;
  const words = balls.map(({ strike, spare, value }) => (strike ? "a strike" : spare ? "a spare" : String(value)));
  if (inARow > 1) words.splice(0, inARow, inARow === 2 ? "two strikes" : "three strikes");
  const last = words.pop();
  return `needs ${words.length > 0 ? `${words.join(", ")} and ` : ""}${last}`;
}
