// Who starts on which lane of a squad, and where they go between games.
import { repeated } from "../../competition/lists.js";
import { counted } from "../../league/results/words.js";
import { refuse } from "../../scoring/refusal.js";
import { refuseEntry } from "../refusal.js";
import type { Results } from "../results/results.js";
import {
  hasScoresIn,
  nameOfEntry,
  personOf,
  stageOf,
  withEntries,
  type Entry,
  type Squad,
  type Tournament,
} from "../tournament.js";

export const lanesOf = ({ firstLane, lastLane }: Squad): number[] =>
  Array.from({ length: lastLane - firstLane + 1 }, (_, index) => firstLane + index);

/** From the first lane on, two by two. */
export const pairsOf = (squad: Squad): number[][] =>
  lanesOf(squad).flatMap((lane, index) => (index % 2 === 0 ? [[lane, lane + 1]] : []));

export function entriesIn(results: Results, squad: Squad): Entry[] {
  const at = stageOf(results.tournament, squad.eventId, squad.stage);
  return results.field(at).filter(({ starts }) => starts[squad.stage]?.squadId === squad.id);
}

/** The lane that an entry begins a game on, given the one that it starts the squad on. Movement wraps within the run. */
export function laneInGame(squad: Squad, startingLane: number, game: number): number {
  const { firstLane, move } = squad;
  if (!move) return startingLane;
  const pairs = pairsOf(squad).length;
  const [pair, side] = [Math.floor((startingLane - firstLane) / 2), (startingLane - firstLane) % 2];
  const moves = Math.floor((game - 1) / move.every);
  const direction = move.apart && side === 0 ? -1 : 1;
  const moved = (pair + moves * move.pairs * direction) % pairs;
  const wrapped = moved < 0 ? moved + pairs : moved;
  return firstLane + 2 * wrapped + side;
}

export function checkSquad(results: Results, squad: Squad): void {
  const { tournament } = results;
  const { name, firstLane, lastLane, perLane } = squad;
  const event = tournament.setup.events.find(({ id }) => id === squad.eventId);
  if (!event?.stages[squad.stage - 1]) refuse("stage_in_use", `${name} bowls that stage. Remove the squad first.`);
  if (event.allEvents) refuse("not_bowled", `${event.name} is not bowled, so it has no squads.`);
  if (lastLane < firstLane || (lastLane - firstLane) % 2 === 0) {
    refuse("impossible_format", `${name} bowls on pairs, and lanes ${firstLane} to ${lastLane} are not whole pairs.`);
  }
  if (event.stages[squad.stage - 1]!.kind !== "pins") return;

  const aLane = Math.floor(perLane / event.entrySize);
  if (aLane === 0)
    refuse(
      "impossible_format",
      `${name} has ${counted(perLane, "bowler")} to a lane, and an entry has ${event.entrySize}.`,
    );
  const entries = entriesIn(results, squad).filter((entry) => !entry.withdrawn || hasScoresIn(entry, squad.stage));
  const room = aLane * lanesOf(squad).length;
  if (entries.length > room) {
    refuseEntry(
      entries[room]!,
      "squad_overfull",
      `${name} would overfill its lanes: ${firstLane} to ${lastLane} hold ${room} entries, not ${entries.length}.`,
    );
  }
  const onLane = new Map<number, number>();
  for (const entry of entries) {
    const { lane } = entry.starts[squad.stage]!;
    if (lane === null) continue;
    if (lane < firstLane || lane > lastLane)
      refuseEntry(
        entry,
        "wrong_lane",
        `${nameOfEntry(tournament, entry)} has lane ${lane}, and ${name} bowls on ${firstLane} to ${lastLane}.`,
      );
    onLane.set(lane, (onLane.get(lane) ?? 0) + 1);
    if (onLane.get(lane)! > aLane)
      refuseEntry(
        entry,
        "squad_overfull",
        `Lane ${lane} of ${name} is full, with ${counted(perLane, "bowler")} to a lane.`,
      );
  }
  const bowlerIds = entries.flatMap(({ bowlers }) => bowlers.map(({ id }) => id));
  const twice = repeated(bowlerIds);
  const second = twice && entries.findLast(({ bowlers }) => bowlers.some(({ id }) => id === twice));
  if (second) refuseEntry(second, "bowler_twice", `${personOf(tournament, twice).name} cannot bowl twice in ${name}.`);
}

/**
 * Gives a lane to each of the squad's entries that has none, and takes in entries that have no squad while there is
 * room. They are spread evenly, in the order that `arrange` leaves them in. With `afresh`, all lanes are given again.
 */
export function withLanesGiven(
  results: Results,
  squad: Squad,
  arrange: (entries: Entry[]) => Entry[],
  afresh: boolean,
): Tournament {
  const { tournament } = results;
  const at = stageOf(tournament, squad.eventId, squad.stage);
  if (at.stage.kind !== "pins")
    refuse("no_lanes_to_give", "Matches take the squad's pairs in turn, so nobody needs a lane.");
  const own = entriesIn(results, squad).filter(({ withdrawn }) => !withdrawn);
  if (afresh && own.some((entry) => hasScoresIn(entry, at.number)))
    refuse("stage_in_use", `${squad.name} has begun, so its lanes stand.`);
  const lanes = lanesOf(squad);
  const room = Math.floor(squad.perLane / at.event.entrySize) * lanes.length;

  const bowling = new Set(own.flatMap(({ bowlers }) => bowlers.map(({ id }) => id)));
  const free = results
    .field(at)
    .filter((entry) => !entry.starts[at.number] && !entry.withdrawn && !hasScoresIn(entry, at.number));
  const taken: Entry[] = [];
  for (const entry of free) {
    if (own.length + taken.length === room || entry.bowlers.some(({ id }) => bowling.has(id))) continue;
    taken.push(entry);
    for (const { id } of entry.bowlers) bowling.add(id);
  }
  const hasOtherSquad = Object.values(tournament.squads).some(
    (other) => other !== squad && other.eventId === squad.eventId && other.stage === squad.stage,
  );
  if (!hasOtherSquad && own.length + free.length > room) {
    refuse(
      "squad_overfull",
      `${squad.name} would overfill its lanes: ${squad.firstLane} to ${squad.lastLane} hold ${room} entries, not ${own.length + free.length}. Give it more lanes, or add a squad.`,
    );
  }

  const laneOf = (entry: Entry): number | null => (afresh ? null : (entry.starts[at.number]?.lane ?? null));
  const waiting = arrange([...own, ...taken].filter((entry) => laneOf(entry) === null));
  const counts = new Map(lanes.map((lane) => [lane, own.filter((entry) => laneOf(entry) === lane).length]));
  const places = waiting.map(() => {
    const emptiest = lanes.reduce((best, lane) => (counts.get(lane)! < counts.get(best)! ? lane : best));
    counts.set(emptiest, counts.get(emptiest)! + 1);
    return emptiest;
  });
  places.sort((a, b) => a - b);
  return withEntries(
    tournament,
    waiting.map((entry, index) => ({
      ...entry,
      starts: { ...entry.starts, [at.number]: { squadId: squad.id, lane: places[index]! } },
    })),
  );
}
