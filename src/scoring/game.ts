import type { Ball, ScoredBall } from "./ball.js";
import { FRAMES, type Discipline } from "./discipline.js";
import { judgeFrame, type Delivery, type JudgedFrame } from "./frame.js";

/** The balls of each of the ten frames. Any frame may be empty or short. */
export type Frames = readonly (readonly Ball[])[];

/** Frames that are not bowled, each worth a tenth of `score`. */
export interface Credit {
  frames: readonly number[];
  score: number;
}

export interface ScoredFrame {
  balls: ScoredBall[];
  /** The running total, once this frame and all before it are settled. */
  total: number | null;
  credited?: boolean;
}

export interface Game {
  /** The pins so far, with bonus balls not yet bowled counted as 0. */
  total: number;
  /** The best total still possible. */
  max: number;
  complete: boolean;
  frames: ScoredFrame[];
  /** What fouls take off the total. The running totals leave it out. */
  penalty?: number;
}

const CREDITED: JudgedFrame = { deliveries: [], next: null };

export const emptyFrames = (): Ball[][] => Array.from({ length: FRAMES }, () => []);

export function judgeGame(discipline: Discipline, frames: Frames, credit?: Credit): JudgedFrame[] {
  return frames.map((balls, index) =>
    credit?.frames.includes(index + 1) ? CREDITED : judgeFrame(discipline, index + 1, balls),
  );
}

export function scoreGame(discipline: Discipline, frames: Frames, credit?: Credit): Game {
  const judged = judgeGame(discipline, frames, credit);
  const best = judged.map((frame, index) => (frame.next ? bestFinish(discipline, index + 1, frames[index]!) : frame));

  // A free strike shows only once the game has come to it.
  const reached = (index: number): boolean =>
    !discipline.freeStrikes.includes(index + 1) ||
    judged[index] === CREDITED ||
    !judged[index - 1]?.next ||
    frames.slice(index).some((balls) => balls.length > 0);
  const soFar = judged.map((frame, index) => (reached(index) ? frame : { ...judged[index - 1]!, deliveries: [] }));

  const { total, totals, penalty } = addUp(discipline, soFar, credit);
  return {
    total,
    max: addUp(discipline, best, credit).total,
    complete: judged.every((frame) => !frame.next),
    frames: soFar.map((frame, index) => ({
      balls: frame.deliveries.map(({ shown }) => shown),
      total: totals[index] ?? null,
      ...(frame === CREDITED && { credited: true }),
    })),
    ...(penalty > 0 && { penalty }),
  };
}

/** The frame if every ball still to come fells all that stands. */
function bestFinish(discipline: Discipline, frame: number, balls: readonly Ball[]): JudgedFrame {
  const judged = judgeFrame(discipline, frame, balls);
  return judged.next ? bestFinish(discipline, frame, [...balls, { pins: judged.next.rack.value }]) : judged;
}

/** `totals` holds the running totals as far as they are settled. */
function addUp(
  discipline: Discipline,
  frames: JudgedFrame[],
  credit: Credit | undefined,
): { total: number; totals: number[]; penalty: number } {
  const totals: number[] = [];
  let pins = 0;
  let credited = 0;
  let penalty = 0;
  const running = (): number => pins + Math.floor(((credit?.score ?? 0) * credited) / FRAMES);

  for (const [index, frame] of frames.entries()) {
    if (frame === CREDITED) credited++;
    for (const { value, shown } of frame.deliveries) {
      pins += value;
      if (shown.foul) penalty += discipline.foulPenalty;
    }
    const bonus = bonusOf(discipline, frames, index);
    pins += bonus.pins;
    if (!frame.next && bonus.settled && totals.length === index) totals.push(running());
  }
  return { total: Math.max(0, running() - penalty), totals, penalty };
}

function bonusOf(discipline: Discipline, frames: JudgedFrame[], index: number): { pins: number; settled: boolean } {
  const [first, second]: (Delivery | undefined)[] = frames[index]!.deliveries;
  let owed = first?.strike ? 2 : second?.spare ? 1 : 0;
  if (discipline.bonus === "own-frame") return { pins: owed * (first?.value ?? 0), settled: true };

  // The tenth has no later frames: its fill balls are already among its own.
  let pins = 0;
  for (let later = index + 1; owed > 0 && later < FRAMES; later++) {
    for (const { value } of frames[later]!.deliveries.slice(0, owed)) {
      pins += value;
      owed--;
    }
    // An unfinished frame still owes the very next ball, so no later frame may stand in for it.
    if (owed > 0 && frames[later]!.next) return { pins, settled: false };
  }
  return { pins, settled: true };
}
