import { sum } from "../../competition/lists.js";
import type { Entry } from "../tournament.js";
import { handicapOf, isPending, isScored, scratchOf, type Cell } from "./cells.js";

/** One entry in one stage. */
export interface Row {
  entry: Entry;
  /** From 1, in the order that the stage was entered in. */
  seed: number;
  cells: Cell[][];
  scratch: number;
  handicap: number;
  carried: number;
  bonus: number;
  total: number;
  hasBowled: boolean;
  /** One of its games is being bowled. */
  onLanes: boolean;
  /** How many of its cells have a score, how many have none, and the handicap of those. */
  scored: number;
  unscored: number;
  unscoredHandicap: number;
}

/** Two entries' match. One who has yet to come through is undefined, and so is the other half of a bye. */
export interface Meeting {
  round: number;
  sides: (MeetingSide | undefined)[];
  isBye: boolean;
  /** Every game has its score, or somebody has withdrawn. */
  isOver: boolean;
  winner: Row | undefined;
  /** It is tied, and nothing has parted the two, though one may have bowled on. */
  isLevel?: boolean;
  /** The winner has bowled on, though the scores do not say so. */
  isUpset?: boolean;
}

export interface MeetingSide {
  row: Row;
  cells: Cell[][];
}

export interface StageResult {
  /** By seed. */
  rows: Row[];
  /** The best first, with those who share a place together. One who has no place is not in it. */
  order: Row[][];
  meetings: Meeting[];
  /** What a correction has put in doubt. */
  flags: string[];
}

export function rowOf(entry: Entry, index: number, cells: Cell[][], carried: number): Row {
  const all = cells.flat();
  const [scratch, handicap] = [scratchOf(all), handicapOf(all)];
  const unscored = all.filter((cell) => !isScored(cell));
  return {
    entry,
    seed: index + 1,
    cells,
    scratch,
    handicap,
    carried,
    bonus: 0,
    total: scratch + handicap + carried,
    hasBowled: unscored.length < all.length,
    onLanes: all.some(isPending),
    scored: all.length - unscored.length,
    unscored: unscored.length,
    unscoredHandicap: sum(unscored.map((cell) => cell.handicap)),
  };
}
