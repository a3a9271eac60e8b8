import { wasOnApproach } from "../../competition/score.js";
import { isBefore, momentOf, nightOf, type Moment } from "../schedule/moment.js";
import type { Match, ScoreLine, Season, Side } from "./season.js";

/** The day on which a game was bowled, or is to be. `game` counts from 0. */
export function dateOfGame(
  { weeks }: Pick<Season, "weeks">,
  match: Match,
  side: Side,
  line: Partial<ScoreLine>,
  game: number,
): string {
  return line.games?.[game]?.date ?? line.date ?? dateOfSide({ weeks }, match, side);
}

/** The day of its own on which a whole line was bowled, as by a pre-bowl. */
export function ownDateOfLine({ date, games }: Pick<ScoreLine, "date" | "games">): string | undefined {
  const first = games[0]?.date;
  return first && games.every((score) => score?.date === first) ? first : date;
}

export const dateOfSide = (season: Pick<Season, "weeks">, match: Match, side: Side): string =>
  side.date ?? dateOfMatch(season, match);

export const dateOfMatch = ({ weeks }: Pick<Season, "weeks">, match: Match): string =>
  match.date ?? weeks[match.week - 1]?.date ?? "";

/** The same, as a place among the league nights. */
export function momentOfGame(season: Season, match: Match, side: Side, line: Partial<ScoreLine>, game: number): Moment {
  return momentOf(season.weeks, match.week, dateOfGame(season, match, side, line, game));
}

/** Whether any of a match's scores were bowled on its own night or later, and not ahead. */
export function isBegunOnItsNight(season: Season, match: Match): boolean {
  const isAhead = (side: Side, line: ScoreLine, game: number): boolean =>
    isBefore(momentOfGame(season, match, side, line, game), nightOf(match.week));
  return match.sides.some((side) =>
    side.lines.some((line) => line.games.some((score, game) => wasOnApproach(score) && !isAhead(side, line, game))),
  );
}

/** The last week that has been begun on its own night, or 0. Scores bowled ahead begin no week. */
export function lastWeekBegun(season: Season): number {
  let last = 0;
  for (const match of season.matches.toReversed()) {
    if (match.week > last && isBegunOnItsNight(season, match)) last = match.week;
  }
  return last;
}
