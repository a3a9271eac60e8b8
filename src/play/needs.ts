import type { Ball } from "../scoring/ball.js";
import { disciplines, type DisciplineName } from "../scoring/discipline.js";
import { judgeFrame, type Delivery } from "../scoring/frame.js";
import { scoreGame } from "../scoring/game.js";
import { framesLeft } from "./score-card.js";
import type { Card } from "./sheet.js";

/**
 * Ways to finish the one frame left with a game of `total` or more: one for each next ball that keeps it within
 * reach, lowest first, followed by the least that then will do.
 */
export function winningFinishes(name: DisciplineName, card: Card, frame: number, total: number): Delivery[][] {
  const discipline = disciplines[name];
  const bowled = card.frames[frame - 1]!;
  const keepsHope = (balls: Ball[]): boolean =>
    scoreGame(discipline, card.frames.with(frame - 1, balls), card.credit).max >= total;
  const tries = (balls: Ball[]): Ball[][] =>
    judgeFrame(discipline, frame, balls).next?.rack.legal.map((pins) => [...balls, { pins }]) ?? [];

  function leastAfter(balls: Ball[]): Delivery[] {
    const further = tries(balls).find(keepsHope);
    return further ? leastAfter(further) : judgeFrame(discipline, frame, balls).deliveries.slice(bowled.length);
  }
  return tries(bowled).filter(keepsHope).map(leastAfter);
}

/** What a bowler needs for a game of `total`, which must be within reach. */
export function describeNeeds(discipline: DisciplineName, card: Card, total: number): string {
  const [frame, ...others] = framesLeft(discipline, card);
  if (others.length > 0) return `needs a game of ${total}`;

  const finishes = winningFinishes(discipline, card, frame!, total).map(wordsFor);
  const simplest = finishes.reduce((best, words) => (words.length < best.length ? words : best));
  const last = simplest.at(-1);
  const phrase = simplest.length > 1 ? `${simplest.slice(0, -1).join(", ")} and ${last}` : last;
  // After a mark, a good count and a spare can match a strike, and then the simplest way is not the only one.
  return simplest === finishes[0] ? `needs ${phrase}` : `needs ${total}: ${phrase} will do`;
}

/** A ball that may miss goes unsaid, since pins felled earlier never count for less. */
function wordsFor(finish: Delivery[]): string[] {
  const words = finish
    .filter(({ value }) => value > 0)
    .map(({ strike, spare, value }) => (strike ? "a strike" : spare ? "a spare" : String(value)));
  // After a mark the next ball counts double, so the same pins in two balls would not do.
  const [next, ...later] = finish;
  if (words.join() === String(next!.value) && later.length > 0) return [`${words[0]} with the next ball`];
  if (words[0] !== "a strike" || words[1] !== "a strike") return words;
  return words[2] === "a strike" ? ["three strikes"] : ["two strikes", ...words.slice(2)];
}
