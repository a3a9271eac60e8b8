// A believable bowler for the demo and the benchmarks. The same seed bowls the same balls.
import type { Ball } from "../../scoring/ball.js";
import { disciplines, FRAMES, type DisciplineName } from "../../scoring/discipline.js";
import { judgeFrame } from "../../scoring/frame.js";
import { scoreGame } from "../../scoring/game.js";
import { COLUMNS } from "../../scoring/split.js";

/** Numbers from 0 up to 1. */
export type Random = () => number;

/** A linear congruential generator, which is plenty for pins. */
export function seeded(seed: number): Random {
  let state = Math.imul(seed, 2654435761) >>> 0;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

type Leaves = [weight: number, standing: number[]][];

// What a right-hander leaves from near the pocket, and from wide of it.
// prettier-ignore
const POCKET: Leaves = [
  [26, [10]], [11, [7]], [9, [4]], [7, [6, 10]], [6, [5]], [5, [2]], [5, [6]], [4, [9]], [4, [4, 7]], [3, [8]],
  [6, [3, 6, 10]], [3, [2, 8]], [3, [2, 4, 5]], [2, [2, 4, 5, 8]], [3, [3, 10]], [1, [7, 10]], [2, [4, 6]], [1, [4, 9]],
];
// prettier-ignore
const WIDE: Leaves = [
  [9, [1, 2, 4]], [6, [1, 3, 6]], [6, [1, 2, 4, 7]], [5, [1, 3, 6, 10]], [5, [1, 2, 10]], [4, [1, 2, 4, 10]],
  [5, [1, 2]], [5, [1, 3]], [4, [3, 6, 9, 10]], [3, [5, 7]], [2, [6, 7, 10]], [2, [4, 6, 7, 10]], [2, [4, 7, 10]],
  [3, [1, 2, 4, 7, 8]], [3, [1, 2, 3, 4, 5, 7, 8]], [2, [1, 2, 3, 5, 6, 8, 9, 10]], [1, [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]],
];
// prettier-ignore
const FIVE_PIN: Leaves = [
  [5, [1]], [5, [5]], [4, [1, 2, 4, 5]], [2, [1, 5]], [3, [1, 2]], [3, [4, 5]], [2, [1, 2, 5]], [2, [1, 4, 5]],
  [4, [1, 2, 3]], [4, [3, 4, 5]], [1, [2, 3, 4, 5]], [1, [1, 2, 3, 4]],
];

function pick(leaves: Leaves, random: Random): number[] {
  let ticket = random() * leaves.reduce((sum, [weight]) => sum + weight, 0);
  return [...leaves.find(([weight]) => (ticket -= weight) < 0)![1]];
}

function firstBall(discipline: DisciplineName, skill: number, random: Random): number[] {
  const { pinValues, ballsPerFrame } = disciplines[discipline];
  if (pinValues.length === 5) return random() < 0.08 + 0.35 * skill ? [] : pick(FIVE_PIN, random);

  // A small ball carries far fewer pins.
  const carry = ballsPerFrame === 3 ? skill / 6 : skill;
  if (random() < 0.03 + 0.6 * carry) return [];
  return pick(random() < 0.2 + 0.8 * carry ? POCKET : WIDE, random);
}

function spareBall(discipline: DisciplineName, standing: number[], skill: number, random: Random): number[] {
  const { pinValues, ballsPerFrame } = disciplines[discipline];
  const columns = standing.map((pin) => (pinValues.length === 5 ? 1.5 * pin : COLUMNS[pin - 1]!));
  const width = Math.max(...columns) - Math.min(...columns);
  const aim = (0.4 + 0.57 * skill) * (ballsPerFrame === 3 ? 0.65 : 1);
  if (random() < aim * (width <= 3 ? 1 - 0.1 * width : 0.12)) return [];

  const missed = standing[Math.floor(random() * standing.length)];
  return standing.filter((pin) => pin === missed || random() < 0.25);
}

/** The pins left by one ball at `rack`, from a bowler whose skill runs from 0 to 1. */
export function randomBall(
  discipline: DisciplineName,
  rack: { newRack: boolean; standing: number[] | null },
  skill: number,
  random: Random,
): { standing: number[] } {
  const { standing } = rack;
  const isFull = rack.newRack || !standing || standing.length === disciplines[discipline].pinValues.length;
  return { standing: isFull ? firstBall(discipline, skill, random) : spareBall(discipline, standing, skill, random) };
}

export function wholeGame(name: DisciplineName, skill: number, random: Random): { frames: Ball[][]; total: number } {
  const discipline = disciplines[name];
  const frames = Array.from({ length: FRAMES }, (_, index) => {
    const balls: Ball[] = [];
    for (;;) {
      const { next } = judgeFrame(discipline, index + 1, balls);
      if (!next) return balls;
      balls.push(randomBall(name, { newRack: next.newRack, standing: next.rack.standing }, skill, random));
    }
  });
  return { frames, total: scoreGame(discipline, frames).total };
}
