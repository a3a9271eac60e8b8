import { groupBy } from "../competition/lists.js";
import { wholeSeries, type OwnGame } from "./games.js";
import { racksIn } from "./racks.js";
import { pinsOf } from "./totals.js";

/** A personal best, with the day and the league in which it was first reached. */
export interface Best {
  score: number;
  /** The games that make it up. */
  totals: number[];
  date: string;
  leagueId: string | null;
  tournament?: OwnGame["tournament"];
}

export interface Bests {
  game: Best | null;
  /** One for each length of series, the commonest first. */
  series: Best[];
  /** Strikes in a row within one game. */
  strikes: Best | null;
}

/** One strike is not a run. */
const SHORTEST_RUN = 2;

export function bestsOf(games: OwnGame[]): Bests {
  const singly = games.map((game) => [game]);
  const series = wholeSeries(games).filter(({ length }) => length > 1);
  const strikes = bestOf(singly, ([game]) => longestRun(game!));
  return {
    game: bestOf(singly, pinsOf),
    series: [...groupBy(series, ({ length }) => length)]
      .sort(([, a], [, b]) => b.length - a.length)
      .flatMap(([, ofOneLength]) => bestOf(ofOneLength, pinsOf) ?? []),
    strikes: strikes && strikes.score >= SHORTEST_RUN ? strikes : null,
  };
}

function bestOf(feats: OwnGame[][], scoreOf: (games: OwnGame[]) => number): Best | null {
  let best: Best | null = null;
  for (const games of feats) {
    const score = scoreOf(games);
    if (best && score <= best.score) continue;
    const { date, league, tournament } = games.at(-1)!;
    best = { score, totals: games.map(({ total }) => total), date, leagueId: league?.id ?? null, tournament };
  }
  return best;
}

/** A free strike neither adds to a run nor ends it. */
function longestRun(game: OwnGame): number {
  let run = 0;
  let longest = 0;
  for (const { first } of racksIn(game)) {
    run = first.strike ? run + 1 : 0;
    longest = Math.max(longest, run);
  }
  return longest;
}
