import { ranked } from "../../competition/ranking.js";
import type { Figures } from "../results/figures.js";
import type { BowlerStanding, MatchResult } from "../results/results.js";
import { counting } from "../results/standings.js";
import { groupsAmong, type Rules } from "../season/rules.js";
import type { Season } from "../season/season.js";

/** A place in a list of high scores. `id` is a team's or a bowler's. */
export interface High {
  place: number;
  id: string;
  name: string;
  score: number;
  week: number;
}

export interface HighLists {
  scratchGame: High[];
  scratchSeries: High[];
  handicapGame: High[];
  handicapSeries: High[];
}

export interface Highs {
  teams: HighLists;
  bowlers: HighLists;
  /** The same for each group. None in a league that has no groups. */
  groups: { group: string | null; bowlers: HighLists }[];
}

/** `score` is an average or a gain in average, to two decimals. */
export interface AverageAward {
  place: number;
  id: string;
  name: string;
  score: number;
  games: number;
  enteringAverage: number | null;
}

export interface WeeksHighs {
  week: Highs;
  season: Highs;
  averages: { group: string | null; bowlers: AverageAward[] }[];
}

/** The games of a team or a bowler on one night that count for awards. */
interface Night {
  id: string;
  name: string;
  week: number;
  games: { scratch: number; handicap: number }[];
}

export function listsOf(nights: Night[], gamesPerMatch: number, count: number): HighLists {
  const list = (series: boolean, withHandicap: boolean): High[] => {
    const best = new Map<string, Omit<High, "place">>();
    for (const { id, name, week, games } of nights) {
      if (games.length < (series ? gamesPerMatch : 1)) continue;
      const scores = games.map((game) => game.scratch + (withHandicap ? game.handicap : 0));
      const score = series ? scores.reduce((sum, one) => sum + one) : Math.max(...scores);
      if (score > (best.get(id)?.score ?? -Infinity)) best.set(id, { id, name, score, week });
    }
    return ranked([...best.values()], count);
  };
  return {
    scratchGame: list(false, false),
    scratchSeries: list(true, false),
    handicapGame: list(false, true),
    handicapSeries: list(true, true),
  };
}

export function teamSeries(matches: MatchResult[]): Night[] {
  return counting(matches).flatMap(({ week, sides }) =>
    sides.map(({ teamId, team, games }) => ({
      id: teamId,
      name: team,
      week,
      games: games.filter((game) => game.finished && !game.forfeited),
    })),
  );
}

export function bowlerSeries(matches: MatchResult[]): Night[] {
  return counting(matches).flatMap(({ week, sides }) =>
    sides
      .flatMap((side) => side.lines)
      .flatMap(({ bowlerId, name, games, crew }) => {
        const real = games.flatMap((game) => (game?.kind === "bowled" ? { ...game, scratch: game.total } : []));
        return bowlerId === null || crew ? [] : { id: bowlerId, name, week, games: real };
      }),
  );
}

export const mayWin = ({ awards }: Rules, { games, teamId }: BowlerStanding, minimumGames: number): boolean =>
  games >= Math.max(1, minimumGames) && (awards.substitutes || teamId !== null);

/** Two thirds of the games that count in the standings, up to `week`. */
export function twoThirdsOf({ weeks, gamesPerMatch }: Season, week: number): number {
  return Math.ceil((2 * weeks.slice(0, week).filter(({ kind }) => !kind).length * gamesPerMatch) / 3);
}

/** By pins over games with the fraction, less `start`. */
export function averageAwards(
  bowlers: BowlerStanding[],
  count: number,
  start: (bowler: BowlerStanding) => number = () => 0,
): AverageAward[] {
  const exact = bowlers.map((bowler) => {
    const { id, name, pins, games, enteringAverage } = bowler;
    return { id, name, games, enteringAverage, score: (pins - start(bowler) * games) / games };
  });
  return ranked(exact, count).map((award) => ({ ...award, score: Math.floor(award.score * 100 + 1e-9) / 100 }));
}

/** The top `count` games and series of one week and of the season up to it, and the averages. Nobody is in a list twice. */
export function highsOf(figures: Figures, week: number, count = 3): WeeksHighs {
  const { season } = figures;
  const { gamesPerMatch, rules } = season;
  const groups = groupsAmong(figures.standings(week).bowlers);
  const isGrouped = groups.some(({ group }) => group !== null);

  function highs(matches: MatchResult[]): Highs {
    const nights = bowlerSeries(matches);
    return {
      teams: listsOf(teamSeries(matches), gamesPerMatch, count),
      bowlers: listsOf(nights, gamesPerMatch, count),
      groups: isGrouped
        ? groups.map(({ group, bowlers }) => ({
            group,
            bowlers: listsOf(nightsOf(bowlers, nights), gamesPerMatch, count),
          }))
        : [],
    };
  }
  const minimumGames = Math.min(twoThirdsOf(season, week), rules.awards.minimumGames ?? Infinity);
  const averages = groups.map(({ group, bowlers }) => ({
    group,
    bowlers: averageAwards(
      bowlers.filter((bowler) => mayWin(rules, bowler, minimumGames)),
      count,
    ),
  }));
  return { week: highs(figures.matches(week)), season: highs(figures.allMatches(week)), averages };
}

export function nightsOf(bowlers: BowlerStanding[], nights: Night[]): Night[] {
  const ids = new Set(bowlers.map(({ id }) => id));
  return nights.filter(({ id }) => ids.has(id));
}
