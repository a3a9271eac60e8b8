import type { OneScore } from "../../protocol/leagues/recap.js";

/** One slot's score, as a captain typed it. */
export interface Typed {
  side: number;
  game: number;
  slot: number;
  body: OneScore;
}
