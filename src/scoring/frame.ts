import type { Ball, ScoredBall } from "./ball.js";
import { FRAMES, type Discipline } from "./discipline.js";
import { Rack } from "./rack.js";
import { refuse } from "./refusal.js";
import { isSplit } from "./split.js";

/** A judged ball, with what scoring and statistics need to know of it. */
export interface Delivery {
  shown: ScoredBall;
  /** What it adds to its frame and to bonuses. A no-tap strike is worth the whole rack. */
  value: number;
  /** 1 for a ball at a fresh rack, 2 for a try at a spare, 3 for the last of a three-ball frame. */
  attempt: number;
  strike: boolean;
  spare: boolean;
}

/** What the next ball of a frame faces. */
export interface Facing {
  rack: Rack;
  attempt: number;
  newRack: boolean;
}

export interface JudgedFrame {
  deliveries: Delivery[];
  /** Null once the frame is finished. */
  next: Facing | null;
}

export const isMark = (delivery: Delivery): boolean => delivery.strike || delivery.spare;

/** Judges the balls of one frame, which may be unfinished. Refuses any that cannot happen. */
export function judgeFrame(discipline: Discipline, frame: number, balls: readonly Ball[]): JudgedFrame {
  const fresh: Facing = { rack: Rack.full(discipline), attempt: 1, newRack: true };
  if (discipline.freeStrikes.includes(frame)) {
    if (balls.length > 0) refuse("free_strike", `Frame ${frame} is a free strike, and nobody bowls it.`);
    const { value } = fresh.rack;
    const shown = { pins: value, mark: "X", free: true };
    return { deliveries: [{ shown, value, attempt: 1, strike: true, spare: false }], next: null };
  }

  const hasFillBalls = frame === FRAMES && discipline.bonus === "next-balls";
  const deliveries: Delivery[] = [];
  let next: Facing | null = fresh;
  for (const ball of balls) {
    if (!next)
      refuse("frame_over", `Frame ${frame} is over after ${deliveries.map(({ shown }) => shown.mark).join(" ")}.`);
    const left: Rack = next.rack.after(ball);
    const delivery = judgeBall(discipline, next, left, ball);
    deliveries.push(delivery);

    const reset: boolean = next.attempt === 1 && losesPins(discipline, ball);
    const cleared: boolean = delivery.strike || (left.value === 0 && !reset);
    const ballsAllowed = hasFillBalls && deliveries.some(isMark) ? 3 : discipline.ballsPerFrame;
    if (deliveries.length === ballsAllowed || (cleared && !hasFillBalls)) next = null;
    else if (cleared) next = fresh;
    else next = { rack: reset ? fresh.rack : left, attempt: next.attempt + 1, newRack: reset };
  }
  return { deliveries, next };
}

/** The mark for felling every standing pin. A third ball earns none. */
export function markForClearing({ attempt }: Facing): "X" | "/" | null {
  return attempt === 1 ? "X" : attempt === 2 ? "/" : null;
}

const losesPins = (discipline: Discipline, ball: Ball): boolean => ball.foul === true && discipline.foulPenalty === 0;

function judgeBall(discipline: Discipline, { rack, attempt }: Facing, left: Rack, ball: Ball): Delivery {
  const lost = losesPins(discipline, ball);
  const pins = lost ? 0 : rack.value - left.value;
  const strike = attempt === 1 && pins >= discipline.strikeAt;
  const spare = attempt === 2 && !lost && left.value === 0;
  const standing = ball.standing && left.standing!;
  const leavesSpare = attempt === 1 && !strike && pins > 0;

  const letter = leavesSpare && standing ? discipline.letters[standing.join("-")] : undefined;
  const mark = ball.foul ? "F" : strike ? "X" : spare ? "/" : (letter ?? (pins === 0 ? "-" : String(pins)));
  const shown: ScoredBall = { pins, mark };
  if (standing) shown.standing = standing;
  if (ball.foul) shown.foul = true;
  if (discipline.splits && leavesSpare && (standing ? isSplit(standing) : ball.split && left.value > 1)) {
    shown.split = true;
  }
  return { shown, value: strike ? rack.value : pins, attempt, strike, spare };
}
