import { ranked } from "../../competition/ranking.js";
import type { Figures } from "./figures.js";
import type { BowlerStanding, MatchResult, Standings, TeamStanding } from "./results.js";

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
}

/** The games of a team or a bowler on one night that count for awards. */
interface Night {
  id: string;
  name: string;
  week: number;
  games: { scratch: number; handicap: number }[];
}

function listsOf(nights: Night[], gamesPerMatch: number, count: number): HighLists {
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

function teamNights(matches: MatchResult[]): Night[] {
  return matches.flatMap(({ week, sides }) =>
    sides.map(({ teamId, team, games }) => ({
      id: teamId,
      name: team,
      week,
      games: games.filter((game) => game.finished && !game.forfeited),
    })),
  );
}

function bowlerNights(matches: MatchResult[]): Night[] {
  return matches.flatMap(({ week, sides }) =>
    sides
      .flatMap((side) => side.lines)
      .flatMap(({ bowlerId, name, games }) => {
        const real = games.flatMap((game) => (game?.kind === "bowled" ? { ...game, scratch: game.total } : []));
        return bowlerId === null ? [] : { id: bowlerId, name, week, games: real };
      }),
  );
}

/** The top `count` games and series of one week, and of the season up to it. Nobody is in a list twice. */
export function highsOf(figures: Figures, week: number, count = 3): { week: Highs; season: Highs } {
  const { gamesPerMatch } = figures.season;
  const highs = (matches: MatchResult[]): Highs => ({
    teams: listsOf(teamNights(matches), gamesPerMatch, count),
    bowlers: listsOf(bowlerNights(matches), gamesPerMatch, count),
  });
  return { week: highs(figures.matches(week)), season: highs(figures.allMatches(week)) };
}

export interface Places {
  weeks: number[];
  /** In today's order. A place is null for a week before the team joined. */
  teams: { id: string; name: string; places: (number | null)[] }[];
}

export function placesByWeek(figures: Figures): Places {
  const tables = figures.season.weeks
    .slice(figures.season.firstWeek - 1, figures.latestWeek)
    .map((week) => figures.standings(week.number))
    .filter((table) => table.status !== "upcoming");
  const placeIn = (table: Standings, id: string): number | null =>
    table.teams.find((team) => team.id === id)?.place ?? null;
  return {
    weeks: tables.map((table) => table.week),
    teams: figures.standings().teams.map(({ id, name }) => ({ id, name, places: tables.map((t) => placeIn(t, id)) })),
  };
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

export interface FinalReport {
  week: number;
  /** False while weeks or matches are still to be bowled. */
  complete: boolean;
  minimumGames: number;
  teams: TeamStanding[];
  parts: { number: number; fromWeek: number; toWeek: number; teams: TeamStanding[] }[];
  teamHighs: HighLists;
  /** One for each group of bowlers. Those in none are listed under null. */
  groups: { group: string | null; highAverage: AverageAward[]; mostImproved: AverageAward[]; highs: HighLists }[];
  notes: Standings["notes"];
}

export function finalReport(figures: Figures, count = 3): FinalReport {
  const { season, latestWeek: week } = figures;
  const { awards, splitAfterWeeks } = season.rules;
  const standings = figures.standings(week);
  const matches = figures.allMatches(week);
  const minimumGames = awards.minimumGames ?? Math.ceil((2 * week * season.gamesPerMatch) / 3);
  const qualified = standings.bowlers.filter(
    (bowler) => bowler.games >= Math.max(1, minimumGames) && (awards.substitutes || bowler.teamId !== null),
  );
  const nights = bowlerNights(matches);
  const groups = [...new Set(qualified.map((bowler) => bowler.group))].sort().map((group) => {
    const bowlers = qualified.filter((bowler) => bowler.group === group);
    const ids = new Set(bowlers.map((bowler) => bowler.id));
    const entered = bowlers.filter((bowler) => bowler.enteringAverage !== null);
    return {
      group,
      highAverage: averageAwards(bowlers, count, () => 0),
      mostImproved: averageAwards(entered, count, (bowler) => bowler.enteringAverage ?? 0).filter((a) => a.score > 0),
      highs: listsOf(
        nights.filter((night) => ids.has(night.id)),
        season.gamesPerMatch,
        count,
      ),
    };
  });
  const ends = splitAfterWeeks.length === 0 ? [] : [...splitAfterWeeks.filter((end) => end < week), week];
  return {
    week,
    complete: week === season.weeks.length && standings.unfinished.length === 0,
    minimumGames,
    teams: standings.yearToDate ?? standings.teams,
    parts: ends.map((end) => figures.standings(end)).flatMap(({ part, teams }) => (part ? { ...part, teams } : [])),
    teamHighs: listsOf(teamNights(matches), season.gamesPerMatch, count),
    groups,
    notes: standings.notes,
  };
}

function averageAwards(bowlers: BowlerStanding[], count: number, less: (b: BowlerStanding) => number): AverageAward[] {
  const exact = bowlers.map((bowler) => {
    const { id, name, pins, games, enteringAverage } = bowler;
    return { id, name, games, enteringAverage, score: (pins - less(bowler) * games) / games };
  });
  return ranked(exact, count).map((award) => ({ ...award, score: Math.floor(award.score * 100 + 1e-9) / 100 }));
}
