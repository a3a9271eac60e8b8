// Every way that a game of tenpin can end, for a bowler whose true average is known.
import { FRAMES } from "../scoring/discipline.js";
import { PINS, type BallChances } from "./model.js";
import { mixed, NO_PINS, shifted, type Spread } from "./spread.js";

/** The counts of each frame so far. Null is a frame that is not bowled at all. */
export type Counts = (number[] | null)[];

/** How many earlier marks the next ball pays, and the ball after it. */
type Bonus = readonly [next: number, later: number];

interface Finish {
  balls: number[];
  chance: number;
}

/** The chances of a frame's next ball, or nothing once the frame is over. */
function nextBall({ first, second }: BallChances, balls: number[], isLast: boolean): number[] | undefined {
  const [a, b] = balls;
  if (a === undefined) return first;
  if (a < PINS && b === undefined) return second[PINS - a];
  if (!isLast || balls.length === 3) return undefined;
  if (b === undefined) return first;
  if (a === PINS) return b === PINS ? first : second[PINS - b];
  return a + b === PINS ? first : undefined;
}

function finishesOf(chances: BallChances, bowled: number[], isLast: boolean): Finish[] {
  const finishes: Finish[] = [];
  function goOn(balls: number[], chance: number): void {
    const next = nextBall(chances, balls, isLast);
    if (next) next.forEach((ofCount, pins) => goOn([...balls, pins], chance * ofCount));
    else finishes.push({ balls, chance });
  }
  goOn(bowled, 1);
  return finishes;
}

function pinsWith(balls: number[], bonus: Bonus): number {
  return balls.reduce((sum, pins, index) => sum + pins * (1 + (bonus[index] ?? 0)), 0);
}

function bonusAfter([a, b]: number[], [, later]: Bonus): Bonus {
  if (a === PINS) return [later + 1, 1];
  return [a! + b! === PINS ? 1 : 0, 0];
}

/** Gives the spread of a game's total from its counts. Any frame may be short, as when one is owed. */
export function gameFinisher(chances: BallChances): (counts: Counts) => Spread {
  // The frames after the last ball are the same for every game, and are nearly all of the work.
  const endings = new Map<number, Spread>();

  return (counts) => {
    const firstBlank = counts.findLastIndex((balls) => balls?.length !== 0) + 1;
    const own = new Map<number, Spread>();

    function restFrom(frame: number, bonus: Bonus): Spread {
      if (frame === FRAMES) return NO_PINS;
      const balls = counts[frame];
      if (!balls) return restFrom(frame + 1, bonus);
      const isLast = frame === FRAMES - 1;
      if (!nextBall(chances, balls, isLast))
        return shifted(restFrom(frame + 1, bonusAfter(balls, bonus)), pinsWith(balls, bonus));
      const known = frame < firstBlank ? own : endings;
      const key = 100 * frame + 10 * bonus[0] + bonus[1];
      if (!known.has(key)) {
        const ways = finishesOf(chances, balls, isLast).map((finish) => {
          const rest = restFrom(frame + 1, bonusAfter(finish.balls, bonus));
          return { chance: finish.chance, spread: shifted(rest, pinsWith(finish.balls, bonus)) };
        });
        known.set(key, mixed(ways));
      }
      return known.get(key)!;
    }
    return restFrom(0, [0, 0]);
  };
}
