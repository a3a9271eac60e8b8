import type { Ball } from "./ball.js";
import type { Discipline } from "./discipline.js";
import { judgeFrame, type Facing } from "./frame.js";
import type { Frames } from "./game.js";
import { refuse } from "./refusal.js";

/** Where the next ball goes in a game bowled straight through. Null when the game is over. */
export function nextInSequence(discipline: Discipline, frames: Frames): (Facing & { frame: number }) | null {
  for (const [index, balls] of frames.entries()) {
    const { next } = judgeFrame(discipline, index + 1, balls);
    if (next) return { ...next, frame: index + 1 };
  }
  return null;
}

/** The game with one more ball. Refuses a ball that cannot happen. */
export function bowlInSequence(discipline: Discipline, frames: Frames, ball: Ball): Frames {
  const { frame } = nextInSequence(discipline, frames) ?? gameOver(discipline);
  const balls = [...frames[frame - 1]!, ball];
  judgeFrame(discipline, frame, balls);
  return frames.with(frame - 1, balls);
}

export function gameOver({ freeStrikes }: Discipline): never {
  const hint = freeStrikes.length > 0 ? ` Frames ${freeStrikes.join(", ")} take no balls.` : "";
  return refuse("game_over", `The game is over.${hint}`);
}
