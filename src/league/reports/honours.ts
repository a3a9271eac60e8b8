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

export function honourScoresOf({
  discipline,
  gamesPerMatch,
}: Pick<Season, "discipline" | "gamesPerMatch">): LocalAward[] {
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

/** The least score over so many games that earns an award. Null when it is not open to this average. */
export function scoreToEarn(award: LocalAward, average: number | null, games: number): number | null {
  const { score, averageUpTo, overAverage } = award;
  if (average === null) return averageUpTo === null && overAverage === null ? (score ?? 0) : null;
  if (average > (averageUpTo ?? average)) return null;
  return Math.max(score ?? 0, overAverage === null ? 0 : average * games + overAverage);
}

function earns(award: LocalAward, feat: Feat, average: number | null): boolean {
  const isItsKind = (award.of === "series") === (feat.game === null);
  return isItsKind && feat.score >= (scoreToEarn(award, average, feat.games) ?? Infinity);
}

/** Null for a bowler who brought none to the night. */
export const averageForAwards = ({ average, averageSource }: LineResult): number | null =>
  averageSource === "tonight" || averageSource === "vacancy" ? null : average;

function honoursIn(season: Season, { week, kind, sides }: MatchResult): Honour[] {
  if (kind === "fun") return [];
  const honourScores = honourScoresOf(season);
  return sides.flatMap(({ team, lines }, side) =>
    lines.flatMap((line) => {
      const { bowlerId, name, crew } = line;
      if (bowlerId === null || crew) return [];
      const average = averageForAwards(line);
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
