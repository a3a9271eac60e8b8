import { partEndsOf } from "../play-offs/field.js";
import { playOffsOf, type PlayOffs } from "../play-offs/play-offs.js";
import { averageOfFirst, tallyBefore } from "../results/averages.js";
import type { Figures } from "../results/figures.js";
import type { BowlerStanding, Standings, TeamStanding } from "../results/results.js";
import { nightOf } from "../schedule/moment.js";
import { lastCountingWeek } from "../season/occasions.js";
import { groupsAmong, hasHandicap, type BowlerPrize } from "../season/rules.js";
import {
  averageAwards,
  bowlerSeries,
  listsOf,
  mayWin,
  nightsOf,
  teamSeries,
  twoThirdsOf,
  type AverageAward,
  type HighLists,
} from "./highs.js";

/** `from` is the average that the gain counts from. */
type Improvement = AverageAward & { from: number };

type Prizes = HighLists & { highAverage: AverageAward[]; mostImproved: Improvement[] };

export interface FinalReport {
  week: number;
  /** False while weeks or matches are still to be bowled. */
  complete: boolean;
  minimumGames: number;
  teams: TeamStanding[];
  parts: { number: number; fromWeek: number; toWeek: number; teams: TeamStanding[] }[];
  teamHighs: HighLists;
  /** One for each group of bowlers. Those in none are listed under null. */
  groups: { group: string | null; highAverage: AverageAward[]; mostImproved: Improvement[]; highs: HighLists }[];
  notes: Standings["notes"];
  playOffs: PlayOffs;
}

export function finalReport(figures: Figures, count = 3): FinalReport {
  const { season, latestWeek: week } = figures;
  const { awards, splitAfterWeeks } = season.rules;
  const standings = figures.standings(week);
  const matches = figures.allMatches(week);
  const minimumGames = awards.minimumGames ?? twoThirdsOf(season, week);
  const nights = bowlerSeries(matches);
  const qualified = standings.bowlers.filter((bowler) => mayWin(season.rules, bowler, minimumGames));
  const groups = groupsAmong(qualified).map(({ group, bowlers }) => {
    const depth = awards.onePrize ? bowlers.length : count;
    const all: Prizes = {
      highAverage: averageAwards(bowlers, depth),
      mostImproved: mostImproved(figures, bowlers, depth),
      ...listsOf(nightsOf(bowlers, nights), season.gamesPerMatch, depth),
    };
    // In a scratch league the lists with handicap only repeat the others, and are not given.
    const order = awards.prizeOrder.filter((prize) => hasHandicap(season.rules) || !prize.startsWith("handicap"));
    const { highAverage, mostImproved: improved, ...highs } = awards.onePrize ? oneEach(all, order, count) : all;
    return { group, highAverage, mostImproved: improved, highs };
  });
  const last = lastCountingWeek(season, week);
  const ends = splitAfterWeeks.length === 0 ? [] : [...partEndsOf(season).filter((end) => end < last), last];
  const playOffs = playOffsOf(figures);
  const isBowled = week >= lastCountingWeek(season) && standings.unfinished.length === 0;
  return {
    week,
    complete: isBowled && (playOffs.format === null || playOffs.champion !== null),
    minimumGames,
    teams: standings.yearToDate ?? standings.teams,
    parts: ends.map((end) => figures.standings(end)).flatMap(({ part, teams }) => (part ? { ...part, teams } : [])),
    teamHighs: listsOf(teamSeries(matches), season.gamesPerMatch, count),
    groups,
    notes: standings.notes,
    playOffs,
  };
}

function mostImproved(
  { season, lookup, latestWeek }: Figures,
  bowlers: BowlerStanding[],
  count: number,
): Improvement[] {
  const { improvedFromGames: first } = season.rules.awards;
  const starts = new Map<string, number>();
  for (const { id, enteringAverage, games } of bowlers) {
    const member = lookup.members.get(id)!;
    if (enteringAverage !== null) starts.set(id, enteringAverage);
    else if (first && games > first)
      starts.set(id, averageOfFirst(member, tallyBefore(lookup.tallies, member, nightOf(latestWeek + 1)), first));
  }
  return averageAwards(
    bowlers.filter(({ id }) => starts.has(id)),
    count,
    ({ id }) => starts.get(id)!,
  )
    .filter(({ score }) => score > 0)
    .map((award) => ({ ...award, from: starts.get(award.id)! }));
}

/** Gives out every first prize, the largest first, and then every second. A winner leaves the other lists. */
function oneEach(all: Prizes, order: BowlerPrize[], count: number): Prizes {
  const given: Record<BowlerPrize, { id: string; place: number }[]> = {
    highAverage: [],
    mostImproved: [],
    scratchGame: [],
    scratchSeries: [],
    handicapGame: [],
    handicapSeries: [],
  };
  const winners = new Set<string>();
  for (let place = 1; place <= count; place++) {
    // Those who shared an earlier place have taken this one too.
    for (const prize of order.filter((one) => given[one].length < place)) {
      const left = all[prize].filter(({ id }) => !winners.has(id));
      for (const entry of left.filter((one) => one.place === left[0]!.place)) {
        given[prize].push({ ...entry, place });
        winners.add(entry.id);
      }
    }
  }
  return given as Prizes;
}
