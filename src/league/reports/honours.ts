// Honour scores, and the league's own awards: who earned what in each week.
import { isEmptySlot } from "../../competition/score.js";
import { disciplines, type DisciplineName } from "../../scoring/discipline.js";
import type { Figures } from "../results/figures.js";
import type { GameResult, LineResult, MatchResult, SideResult } from "../results/results.js";
import type { LocalAward } from "../season/rules.js";
import type { Season } from "../season/season.js";

export interface Honour {
  week: number;
  bowlerId: string;
  name: string;
  team: string;
  award: string;
  /** An honour score, and not one of the league's own awards. */
  honour: boolean;
  /** Null for a series. */
  game: number | null;
  score: number;
  /** That night's. Null for a bowler who brought none. */
  average: number | null;
}

/** A game, or a whole night of them. */
interface Feat {
  game: number | null;
  score: number;
  games: number;
  wasOpposed: boolean;
}

/** Where strikes are not given away. */
const UNAIDED: DisciplineName[] = ["tenpin", "candlepin", "duckpin", "fivepin"];
const HONOUR_SERIES = 800;

export function honourScoresOf({ discipline, gamesPerMatch }: Season): LocalAward[] {
  const from = (of: LocalAward["of"], score: number): LocalAward => ({
    name: `${score} ${of}`,
    of,
    score,
    averageUpTo: null,
    overAverage: null,
  });
  return [
    ...(UNAIDED.includes(discipline) ? [from("game", disciplines[discipline].best)] : []),
    ...(discipline === "tenpin" && gamesPerMatch === 3 ? [from("series", HONOUR_SERIES)] : []),
  ];
}

function featsOf(line: LineResult, other: SideResult | undefined): Feat[] {
  const isMet = ({ date }: GameResult, game: number): boolean =>
    other !== undefined &&
    !other.games[game]!.forfeited &&
    other.lines.some(({ games }) => games[game]?.date === date && !isEmptySlot(games[game].kind));
  const games = line.games.flatMap((result, game) =>
    result?.kind === "bowled" ? { game: game + 1, score: result.total, games: 1, wasOpposed: isMet(result, game) } : [],
  );
  if (games.length < line.games.length) return games;
  return [
    ...games,
    { game: null, score: line.series, games: games.length, wasOpposed: games.every(({ wasOpposed }) => wasOpposed) },
  ];
}

function earns({ of, score, averageUpTo, overAverage }: LocalAward, feat: Feat, average: number | null): boolean {
  if ((of === "series") !== (feat.game === null) || feat.score < (score ?? 0)) return false;
  if (average === null) return averageUpTo === null && overAverage === null;
  return (
    average <= (averageUpTo ?? average) && (overAverage === null || feat.score - average * feat.games >= overAverage)
  );
}

function honoursIn(season: Season, { week, kind, sides }: MatchResult): Honour[] {
  if (kind === "fun") return [];
  const honourScores = honourScoresOf(season);
  return sides.flatMap(({ team, lines }, side) =>
    lines.flatMap((line) => {
      const { bowlerId, name, crew, averageSource } = line;
      if (bowlerId === null || crew) return [];
      const average = averageSource === "tonight" || averageSource === "vacancy" ? null : line.average;
      return featsOf(line, sides[1 - side]).flatMap((feat) =>
        [...(feat.wasOpposed ? honourScores : []), ...season.rules.awards.local]
          .filter((award) => earns(award, feat, average))
          .map((award) => {
            const honour = honourScores.includes(award);
            return {
              week,
              bowlerId,
              name,
              team,
              award: award.name,
              honour,
              game: feat.game,
              score: feat.score,
              average,
            };
          }),
      );
    }),
  );
}

/** Of one week, or else of the whole season, the earliest first. */
export function honoursOf(figures: Figures, week?: number): Honour[] {
  const matches = week === undefined ? figures.allMatches() : figures.matches(week);
  return matches.flatMap((match) => honoursIn(figures.season, match));
}
