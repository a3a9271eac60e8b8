// The event for a run of strikes that is worth coming to watch.
import type { Work } from "../platform/commands/command.js";
import type { House } from "../platform/house.js";
import { onePer } from "../platform/one-per.js";

export const LONG_RUN = 8;

/** `frame` holds the strike that made it long. */
export interface StrikeRun {
  bowlerId: string;
  sheetId: string;
  line: string;
  game: number;
  frame: number;
}

/** They run in the ball's transaction. */
export const runListenersOf = onePer<House, ((work: Work, run: StrikeRun) => Promise<void>)[]>(() => []);
