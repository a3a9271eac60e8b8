// What a bridge tells a person. Standard output is kept for the sensor's program.
import type { Ball } from "../../protocol/sheets/game.js";
import type { WaitingBall } from "./queue.js";

export const note = (text: string): void => console.error(text);

export const ballsText = (count: number): string => (count === 1 ? "1 ball" : `${count} balls`);

/** Enough to enter the ball by hand. */
export function refusalText({ at, ball }: WaitingBall, reason: string): string {
  return `Not scored: "${lineOf(ball)}", bowled at ${at}. ${reason}`;
}

function lineOf({ standing, foul }: Ball): string {
  const left = standing?.length === 0 ? ["clear"] : (standing ?? []);
  return (foul ? ["foul", ...left] : left).join(" ");
}
