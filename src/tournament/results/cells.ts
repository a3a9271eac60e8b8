// An entry's games in a stage, seat by seat, whichever event they were bowled in.
import { numbersTo, sum } from "../../competition/lists.js";
import {
  handicapsOf,
  hasScoresIn,
  personOf,
  scoreKey,
  seatsOf,
  type Entry,
  type Score,
  type StageOf,
  type Tournament,
} from "../tournament.js";

/** One seat's part in one game. */
export interface Cell {
  score: Score | undefined;
  handicap: number;
  /** Where it is entered, which for all-events is in another entry. */
  entryId: string;
  game: number;
  seat: number;
}

export const isScored = ({ score }: Cell): boolean => typeof score?.pins === "number";

export const isPending = ({ score }: Cell): boolean => score?.pins === null;

export const scratchOf = (cells: Cell[]): number => sum(cells.map(({ score }) => score?.pins ?? 0));

/** A game that was not bowled earns no handicap. */
export const handicapOf = (cells: Cell[]): number => sum(cells.filter(isScored).map(({ handicap }) => handicap));

export const pinsOf = (cells: Cell[]): number => scratchOf(cells) + handicapOf(cells);

export function cellsOf(tournament: Tournament, { event, number }: StageOf, entry: Entry, games: number): Cell[][] {
  const handicaps = handicapsOf(tournament, event, entry);
  const seats = seatsOf(event);
  return numbersTo(games).map((game) =>
    seats.map((seat) => ({
      score: entry.scores[scoreKey(number, game, seat)],
      handicap: handicaps[seat]!,
      entryId: entry.id,
      game,
      seat,
    })),
  );
}

/** Gives a bowler's games in the other events. Of several entries in one, the first that was bowled counts. */
export function allEventsCells(tournament: Tournament): (entry: Entry) => Cell[][] {
  const hasBowled = (entry: Entry): number => Number(hasScoresIn(entry, 1));
  // The last to be listed wins its place in the map.
  const all = Object.values(tournament.entries).sort((a, b) => hasBowled(a) - hasBowled(b) || b.number - a.number);
  const sources = tournament.setup.events.flatMap((event) => {
    const stage = event.stages[0]!;
    if (event.allEvents || event.baker || stage.kind !== "pins") return [];
    const seats = all
      .filter(({ eventId }) => eventId === event.id)
      .flatMap((entry) => entry.bowlers.map(({ id }, seat) => [personOf(tournament, id).id, { entry, seat }] as const));
    return { at: { event, number: 1, stage }, games: stage.games, seats: new Map(seats) };
  });
  return ({ id: entryId, bowlers }) =>
    sources.flatMap(({ at, games, seats }) => {
      const own = seats.get(personOf(tournament, bowlers[0]!.id).id);
      if (own) return cellsOf(tournament, at, own.entry, games).map((game) => [game[own.seat]!]);
      return numbersTo(games).map((game) => [{ score: undefined, handicap: 0, entryId, game, seat: 0 }]);
    });
}
