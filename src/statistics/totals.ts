// The figures that need only a game's total.
import { groupBy } from "../competition/lists.js";
import { wholeSeries, type OwnGame } from "./games.js";

export interface Totals {
  games: number;
  pins: number;
  /** With the fraction dropped, as a league's is. Null with no games. */
  average: number | null;
}

export interface Highs {
  highGame: number | null;
  highSeries: number | null;
}

export const pinsOf = (games: OwnGame[]): number => games.reduce((sum, { total }) => sum + total, 0);

export function totalsOf(games: OwnGame[]): Totals {
  const pins = pinsOf(games);
  return { games: games.length, pins, average: games.length > 0 ? Math.floor(pins / games.length) : null };
}

export const highest = (scores: number[]): number | null =>
  scores.length > 0 ? scores.reduce((high, score) => Math.max(high, score)) : null;

/** The league last bowled in comes first. Its highs are those of its standing sheet. */
export function byLeague(games: OwnGame[]): ({ id: string } & Totals & Highs)[] {
  return [...groupBy(games.toReversed(), ({ league }) => league?.id)].flatMap(([id, own]) => {
    if (id === undefined) return [];
    const forPrizes = own.filter(({ league }) => league?.winsPrizes);
    return {
      id,
      ...totalsOf(own),
      highGame: highest(forPrizes.map(({ total }) => total)),
      highSeries: highest(wholeSeries(forPrizes).map(pinsOf)),
    };
  });
}

/** The latest first. */
export function bySeason(games: OwnGame[]): ({ season: number } & Totals & Pick<Highs, "highGame">)[] {
  return [...groupBy(games, ({ season }) => season)]
    .map(([season, own]) => ({ season, ...totalsOf(own), highGame: highest(own.map(({ total }) => total)) }))
    .sort((a, b) => b.season - a.season);
}

/** Game 1, game 2 and so on, over the whole series of the commonest length, so that each has the same nights. */
export function byGameOfSeries(games: OwnGame[]): Totals[] {
  const series = wholeSeries(games).filter(({ length }) => length > 1);
  const [commonest] = [...groupBy(series, ({ length }) => length)].sort(([, a], [, b]) => b.length - a.length);
  if (!commonest) return [];
  const [length, nights] = commonest;
  return Array.from({ length }, (_, index) => totalsOf(nights.map((night) => night[index]!)));
}
