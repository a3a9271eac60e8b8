import { sum } from "../../competition/lists.js";
import { BRACKET_SIZE, type Draw, type Pot, type PotEntry } from "../pot.js";
import { bracketsFilled, entriesPlaying, type Count } from "./filling.js";
import { shuffled, type Lot } from "./lot.js";
import { seatEntries } from "./seating.js";

/** By bowler. Two records that have been merged may have an entry each. */
export function countsOf(entries: PotEntry[]): Map<string, Count> {
  const counts = new Map<string, Count>();
  for (const { bowlerId, count } of entries) {
    const earlier = counts.get(bowlerId) ?? 0;
    counts.set(bowlerId, count === "all" || earlier === "all" ? "all" : count + earlier);
  }
  return counts;
}

function inGroups<Item>(items: Item[], size: number): Item[][] {
  return Array.from({ length: Math.floor(items.length / size) }, (_, at) => items.slice(at * size, (at + 1) * size));
}

/** The bowlers are shuffled first, so that the order in which they bought makes no difference to anything. */
export function drawOf({ kind, byes }: Pot, entries: PotEntry[], lot: Lot): Draw {
  const bought = shuffled([...countsOf(entries)], lot);
  const ids = bought.map(([id]) => id);
  if (kind === "mystery-doubles") return inGroups(ids, 2);
  if (kind !== "brackets") return ids.length > 1 ? [ids] : [];

  const counts = bought.map(([, count]) => count);
  const brackets = bracketsFilled(counts, byes !== null);
  const playing = entriesPlaying(counts, brackets);
  // The bye is seated as one more player, so that nobody gets it twice while others have not had it.
  const seats = seatEntries([...playing, BRACKET_SIZE * brackets - sum(playing)], lot);
  const drawn = inGroups(
    seats.map((player) => ids[player] ?? null),
    BRACKET_SIZE,
  );
  return shuffled(drawn, lot).map((bracket) =>
    shuffled(inGroups(bracket, 2), lot).flatMap((pair) => shuffled(pair, lot)),
  );
}
