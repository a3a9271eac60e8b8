// How past games are set out: a row for each game with balls, and one for a whole night of typed totals.
import type { PastGame } from "../../protocol/bowlers/bowler.js";

export type Row = [PastGame, ...PastGame[]];

/** A second match on the same date starts again from game 1, and is a row of its own. */
function isSameNight(earlier: PastGame, later: PastGame): boolean {
  const areTyped = earlier.sheetId === null && later.sheetId === null;
  const contestOf = ({ leagueId, tournament }: PastGame): string => JSON.stringify([leagueId, tournament]);
  return (
    areTyped && contestOf(earlier) === contestOf(later) && earlier.date === later.date && earlier.game < later.game
  );
}

/** `games` and the rows come latest first. Within a row, games are in the order that they were bowled. */
export function rowsOf(games: PastGame[]): Row[] {
  const rows: Row[] = [];
  for (const game of games) {
    const row = rows[rows.length - 1];
    if (row && isSameNight(game, row[0])) row.unshift(game);
    else rows.push([game]);
  }
  return rows;
}
