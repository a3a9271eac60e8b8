// Parting entries that are level.
import { dropFraction } from "../../competition/handicap.js";
import { sum } from "../../competition/lists.js";
import { levels } from "../../competition/ranking.js";
import { FRAMES } from "../../scoring/discipline.js";
import {
  handicapsOf,
  lineId,
  rulingsOf,
  seatsOf,
  type Entry,
  type RollOff,
  type Rulings,
  type StageOf,
  type Tournament,
} from "../tournament.js";
import { isScored, pinsOf, scratchOf, type Cell } from "./cells.js";
import type { Row } from "./row.js";

/** Two frames earn two tenths of a game's handicap. */
export const rollOffHandicaps = (
  tournament: Tournament,
  { event }: StageOf,
  { frames }: Pick<RollOff, "frames">,
  entry: Entry,
): number[] => handicapsOf(tournament, event, entry).map((handicap) => dropFraction((handicap * frames) / FRAMES));

export const isRollingOff = ({ rollOffs = [] }: Rulings): boolean =>
  rollOffs.some(({ scores }) => Object.values(scores).some(({ pins }) => pins === null));

/** With handicap. Null until the entry has finished. */
export function rollOffTotal(tournament: Tournament, at: StageOf, rollOff: RollOff, entry: Entry): number | null {
  const pins = seatsOf(at.event).flatMap((seat) => rollOff.scores[lineId(entry.id, seat)]?.pins ?? []);
  return pins.length < seatsOf(at.event).length
    ? null
    : sum(pins) + sum(rollOffHandicaps(tournament, at, rollOff, entry));
}

/** A roll-off parts only a tie whose every entry was in it, so a correction that brings in another sets it aside. */
export function partedByRollOffs(tournament: Tournament, at: StageOf, level: Row[]): Row[][] {
  let order = [level];
  for (const rollOff of rulingsOf(tournament, at).rollOffs ?? []) {
    const totalOf = ({ entry }: Row): number | null => rollOffTotal(tournament, at, rollOff, entry);
    order = order.flatMap((group) =>
      group.every((row) => totalOf(row) !== null) ? levels(group, (row) => totalOf(row)!) : [group],
    );
  }
  return order;
}

/** By the stage's stated rule, over the games that `gamesOf` gives. */
export function partedByRule({ stage }: StageOf, level: Row[], gamesOf: (row: Row) => Cell[][]): Row[][] {
  const bowled = (row: Row): Cell[][] => gamesOf(row).filter((game) => game.some(isScored));
  const figures = {
    "roll-off": () => 0,
    "high-game": (row: Row) => Math.max(0, ...bowled(row).map(pinsOf)),
    "last-game": (row: Row) => pinsOf(bowled(row).at(-1) ?? []),
    scratch: (row: Row) => scratchOf(bowled(row).flat()),
  };
  return levels(level, figures[stage.tieBreak ?? "roll-off"]);
}
