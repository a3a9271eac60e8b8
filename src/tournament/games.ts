import { gameChanges, type FinishedGame, type GameChange } from "../competition/games.js";
import { eventOf, lineId, personOf, scoresOf, type Entry, type Tournament } from "./tournament.js";

function finishedGamesOf(tournament: Tournament, entry: Entry): FinishedGame[] {
  const { baker } = eventOf(tournament, entry.eventId);
  return scoresOf(entry).flatMap(({ stage, game, seat, pins, sheetId }) => {
    if (pins === null) return [];
    const bowlerId = baker ? null : personOf(tournament, entry.bowlers[seat]!.id).id;
    return {
      contestId: `${entry.eventId}.${stage}`,
      line: lineId(entry.id, seat),
      bowlerId,
      game,
      kind: "bowled",
      total: pins,
      onLanes: sheetId !== undefined,
    };
  });
}

/** The games that were finished, corrected or taken back in these entries. Each one's contest is its stage. */
export function gamesChangedIn(before: Tournament, after: Tournament, entryIds: string[]): GameChange[] {
  const gamesIn = (tournament: Tournament): FinishedGame[] =>
    entryIds.flatMap((id) => (tournament.entries[id] ? finishedGamesOf(tournament, tournament.entries[id]) : []));
  return gameChanges(gamesIn(before), gamesIn(after));
}
