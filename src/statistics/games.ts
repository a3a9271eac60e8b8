// A bowler's own games, and the ways to choose among them.
import { groupBy } from "../competition/lists.js";
import type { Card } from "../play/sheet.js";
import type { DisciplineName } from "../scoring/discipline.js";

/** One lane of a pair. */
export type LaneSide = "left" | "right";

/** Another known bowler's game of the same number, in the same match or on the same sheet. */
export interface GameBeside {
  bowlerId: string;
  total: number;
  teammate: boolean;
}

/** A whole game that one bowler bowled, typed or ball by ball. */
export interface OwnGame {
  discipline: DisciplineName;
  date: string;
  /** The year in which its season began. */
  season: number;
  /** The games of one match, of one entry in a stage, or of one line in open play, share it. */
  contestId: string;
  game: number;
  total: number;
  /** The league whose average it enters. A play-off's game, or one for the average alone, wins no prize there. */
  league: { id: string; week: number; winsPrizes: boolean } | null;
  /** `occasion` is its event and stage. */
  tournament?: { id: string; name: string; occasion: string } | undefined;
  /** How many games make up the series that it is part of. Null when it can be part of none. */
  seriesOf: number | null;
  /** Null unless it was bowled on a pair. */
  startedOn: LaneSide | null;
  beside: GameBeside[];
  /** Null when only the total is known. On a pair, `lanes` has the lane of each frame. */
  balls: { card: Card; lanes: LaneSide[] | null } | null;
}

export interface Filter {
  discipline?: DisciplineName | undefined;
  league?: string | undefined;
  season?: number | undefined;
  last?: number | undefined;
}

const SEASON_STARTS = "08-01";

/** A season runs from August to July, and goes by the year in which it begins. */
export function seasonOfDate(date: string): number {
  const year = Number(date.slice(0, 4));
  return date.slice(5) < SEASON_STARTS ? year - 1 : year;
}

/** `games` come oldest first, here and in the whole folder. The last so many are taken after the other filters. */
export function chooseGames<Game extends OwnGame>(games: Game[], { discipline, league, season, last }: Filter): Game[] {
  const chosen = games
    .filter((game) => discipline === undefined || game.discipline === discipline)
    .filter((game) => league === undefined || game.league?.id === league)
    .filter((game) => season === undefined || game.season === season);
  return last === undefined ? chosen : chosen.slice(-last);
}

/** The one with the most games first. */
export function disciplinesOf(games: OwnGame[]): DisciplineName[] {
  return [...groupBy(games, ({ discipline }) => discipline)]
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([discipline]) => discipline);
}

/** The series that have every one of their games among these, each from its game 1. */
export function wholeSeries(games: OwnGame[]): OwnGame[][] {
  const parts = games.filter(({ seriesOf }) => seriesOf !== null);
  return [...groupBy(parts, ({ contestId }) => contestId)]
    .map(([, series]) => series.toSorted((a, b) => a.game - b.game))
    .filter((series) => series.length === series[0]!.seriesOf);
}
