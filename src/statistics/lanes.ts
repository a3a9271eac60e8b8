// The left lane of a pair against the right.
import type { Line, Sheet } from "../play/sheet.js";
import { laneOf } from "../play/turn.js";
import { FRAMES, type Discipline } from "../scoring/discipline.js";
import { racksOf, ratesOf, type RackRates } from "../scoring/statistics.js";
import type { LaneSide, OwnGame } from "./games.js";
import { framesOf } from "./racks.js";
import { totalsOf, type Totals } from "./totals.js";

export interface OnLane extends RackRates {
  /** The games whose first frame was on this lane, typed ones too. */
  started: Totals;
}

export interface Lanes extends Record<LaneSide, OnLane> {
  /** The games that the rates rest on. */
  gamesWithBalls: number;
}

/** The lane of each frame of a game. Null unless it is bowled on a pair. */
export function sidesOfFrames(
  pair: Pick<Sheet, "lanes" | "pattern">,
  side: Line["side"],
  game: number,
): LaneSide[] | null {
  if (pair.lanes.length !== 2) return null;
  const isLeft = (frame: number): boolean => laneOf(pair, { side }, game, frame) === pair.lanes[0];
  return Array.from({ length: FRAMES }, (_, index) => (isLeft(index + 1) ? "left" : "right"));
}

/** Null when no game was on a pair. */
export function lanesOf(discipline: Discipline, games: OwnGame[]): Lanes | null {
  if (!games.some(({ startedOn }) => startedOn)) return null;
  const bowled = games.filter(({ balls }) => balls?.lanes);
  function on(side: LaneSide): OnLane {
    const frames = bowled.map((game) => framesOf(game).filter((_, frame) => game.balls?.lanes?.[frame] === side));
    const started = games.filter(({ startedOn }) => startedOn === side);
    return { started: totalsOf(started), ...ratesOf(discipline, racksOf(frames)) };
  }
  return { left: on("left"), right: on("right"), gamesWithBalls: bowled.length };
}
