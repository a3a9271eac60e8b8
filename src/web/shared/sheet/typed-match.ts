// Readings of a match that has no sheet, whose totals are typed game by game.
import type { Match, MatchGame, MatchSide } from "../../../protocol/leagues/match.js";

/** Games that were bowled ahead, and absences that were set beforehand, do not begin the night. */
export const hasBegun = ({ date, sides }: Match): boolean =>
  sides.some(({ lines }) =>
    lines.some(({ games }) => games.some((game) => game?.kind === "bowled" && game.date >= date)),
  );

/** A team's game once all of it is typed. Part of one would read as a very bad game. */
export function totalOf({ games }: MatchSide, game: number): number | undefined {
  const { finished, forfeited, total } = games[game - 1] ?? {};
  return finished && !forfeited ? total : undefined;
}

/** The latest game that either team has a total for, or else the first. */
export function latestGame({ sides }: Match): number {
  const typed = sides.flatMap((side) => side.games.map((_, index) => (totalOf(side, index + 1) ? index + 1 : 0)));
  return Math.max(1, ...typed);
}

/** The sum of the games that `totalOf` gives. */
export const seriesSoFar = (side: MatchSide): number =>
  side.games.reduce((series, _, index) => series + (totalOf(side, index + 1) ?? 0), 0);

export const progressText = (match: Match): string =>
  match.status === "finished" ? "Final" : `Game ${latestGame(match)} of ${match.sides[0]?.games.length}`;

/** A game with the letter of its kind, as in `a150`, and always with its pins. */
export const markedText = (game: MatchGame | null): string => (game ? game.typed.replace(/\d+$/, "") + game.total : "");

/** On a recap, one that does not count is in brackets. */
export const recapText = (game: MatchGame | null): string =>
  game?.dropped ? `(${markedText(game)})` : markedText(game);
