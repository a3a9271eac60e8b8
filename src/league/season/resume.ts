import type { Score } from "../../competition/score.js";
import { dateOfSide } from "./dates.js";
import type { Match, ScoreLine, Season, Side } from "./season.js";

/**
 * `moved` is an unfinished match with new dates. The games that it already has stay on the day they were bowled, or
 * their handicaps would change, and so would those of every week in between.
 */
export function resumedLater(season: Season, match: Match, moved: Match): Match {
  const dateOf = (one: Match, side: number, line: ScoreLine): string =>
    line.date ?? dateOfSide(season, one, one.sides[side]!);
  const sides = moved.sides.map((side, index) => {
    const lines = side.lines.map((line) => {
      const [from, to] = [dateOf(match, index, line), dateOf(moved, index, line)];
      if (from === to) return line;
      const games = line.games.map((score, game) => (score && wasBowled(side, game) ? dated(score, from, to) : score));
      return { ...line, games };
    });
    return { ...side, lines };
  });
  return { ...moved, sides };
}

/** An absence that was given ahead of the night moves with the match. */
const wasBowled = ({ lines }: Side, game: number): boolean =>
  lines.some(({ games }) => games[game]?.kind === "bowled" || games[game]?.kind === "incomplete");

function dated({ date: own, ...score }: Score, from: string, to: string): Score {
  const date = own ?? from;
  return date < to ? { ...score, date } : score;
}
