import { gameChanges, type FinishedGame, type GameChange } from "../../competition/games.js";
import { hasScores, type Match } from "../season/season.js";
import type { Figures } from "./figures.js";
import type { MatchResult } from "./results.js";

/** The games that were finished, corrected or taken back between two states of a season, whether typed or bowled. */
export function gamesChangedBetween(before: Figures, after: Figures): GameChange[] {
  return gameChanges(gamesNotShared(before, after), gamesNotShared(after, before));
}

function gamesNotShared(figures: Figures, other: Figures): FinishedGame[] {
  const shared = new Set<Match>(other.season.matches);
  return figures.season.matches
    .filter((match) => !shared.has(match) && match.sides.some(hasScores))
    .flatMap(({ id }) => finishedGamesOf(figures.match(id)));
}

function finishedGamesOf({ id: contestId, sides }: MatchResult): FinishedGame[] {
  return sides.flatMap(({ teamId, lines }) =>
    lines.flatMap(({ bowlerId: leadId, slot, games, crew }) => {
      const line = leadId ?? `${teamId} ${slot}`;
      const bowlerId = crew ? null : leadId;
      return games.flatMap((result, index) => {
        if (!result) return [];
        const { kind, total, onLanes } = result;
        return { contestId, line, bowlerId, game: index + 1, kind, total, onLanes };
      });
    }),
  );
}
