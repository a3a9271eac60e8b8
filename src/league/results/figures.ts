import { refuse } from "../../scoring/refusal.js";
import { isBefore, momentOf, nightOf } from "../schedule/moment.js";
import { isBegunOnItsNight, lastWeekBegun } from "../season/dates.js";
import type { Match, Season, Week } from "../season/season.js";
import { withAllPlayAll } from "./all-play-all.js";
import { bowledRollOffs, type BowledRollOff } from "./deciders.js";
import { Lookup } from "./lookup.js";
import { workOutMatch } from "./match.js";
import type { MatchResult, Standings } from "./results.js";
import { beforeTheSeason, runWeek, standingsOf, type Running } from "./standings.js";

/**
 * Every figure of a season. Each week is worked out when it is first asked for, and then kept. Given the figures
 * from before a change, the weeks that the change cannot reach are taken over as they are.
 */
export class Figures {
  readonly lookup: Lookup;
  /** The last week that has been started on its own night or later, or else the first. */
  readonly latestWeek: number;
  /** The first week that may differ from the figures before. */
  readonly changedFrom: number;
  readonly #matches: MatchResult[][];
  readonly #running: Running[];
  readonly #standings: Standings[];
  readonly #unmoved = new Map<Match, MatchResult>();
  #rollOffs?: BowledRollOff[];

  constructor(
    readonly season: Season,
    before?: Figures,
  ) {
    this.latestWeek = Math.max(season.firstWeek, lastWeekBegun(season));
    const scoresOnly = before !== undefined && differsOnlyInMatches(before.season, season);
    this.lookup = new Lookup(season, scoresOnly ? before.lookup : undefined);
    this.changedFrom = scoresOnly ? firstWeekReached(before.season, season) : 1;
    this.#matches = before ? before.#matches.slice(0, this.changedFrom) : [];
    this.#running = before ? before.#running.slice(0, this.changedFrom) : [];
    this.#standings = before ? before.#standings.slice(0, this.changedFrom) : [];
    if (!scoresOnly) return;
    // Matches of one night do not affect each other, but for all-play-all points, which are laid on afterwards.
    const results = before.#matches[this.changedFrom] ?? [];
    for (const match of before.lookup.matches(this.changedFrom)) {
      const result = results.find(({ id }) => id === match.id);
      if (result && !isRedated(match)) this.#unmoved.set(match, result);
    }
  }

  matches(week: number): MatchResult[] {
    weekOf(this.season, week);
    const resultOf = (match: Match): MatchResult => this.#unmoved.get(match) ?? workOutMatch(this.lookup, match);
    return (this.#matches[week] ??= withAllPlayAll(this.season.rules, this.lookup.matches(week).map(resultOf)));
  }

  /** A week's matches, with some of them as they stand on the lanes. */
  matchesWith(week: number, live: MatchResult[]): MatchResult[] {
    const matches = this.matches(week).map((match) => live.find(({ id }) => id === match.id) ?? match);
    return withAllPlayAll(this.season.rules, matches);
  }

  /** The matches of every week up to `lastWeek`. */
  allMatches(lastWeek = this.season.weeks.length): MatchResult[] {
    return this.season.weeks.slice(0, lastWeek).flatMap((week) => this.matches(week.number));
  }

  match(id: string): MatchResult {
    return this.matches(matchOf(this.season, id).week).find((match) => match.id === id) ?? unknownMatch();
  }

  standings(week = this.latestWeek): Standings {
    const standings = (this.#standings[week] ??= this.#standingsOf(week, this.matches(week)));
    return { ...standings, version: this.season.version };
  }

  /** A week's standings with some of its matches as they stand on the lanes. */
  standingsWith(week: number, live: MatchResult[]): Standings {
    return this.#standingsOf(week, this.matchesWith(week, live));
  }

  #standingsOf(week: number, matches: MatchResult[]): Standings {
    this.#rollOffs ??= bowledRollOffs(this.season, (number) => this.matches(number));
    return standingsOf(this.lookup, this.#runningAfter(week), week, matches, this.#rollOffs);
  }

  #runningAfter(week: number): Running {
    if (week === 0) return beforeTheSeason;
    return (this.#running[week] ??= runWeek(this.season, this.#runningAfter(week - 1), week, this.matches(week)));
  }
}

export function weekOf(season: Season, week: number): Week {
  const count = season.weeks.length;
  return season.weeks[week - 1] ?? refuse("unknown_week", `There is no week ${week}. This league has ${count}.`);
}

const unknownMatch = (): never => refuse("unknown_match", "There is no such match.");

export function matchOf(season: Season, id: string): Match {
  return season.matches.find((match) => match.id === id) ?? unknownMatch();
}

const isRedated = (match: Match): boolean =>
  match.date !== undefined || match.sides.some((side) => side.date ?? side.lines.some((line) => line.date));

/** Whether two seasons share all but what is entered in their matches. */
export function differsOnlyInMatches(before: Season, after: Season): boolean {
  const { version, matches, ...rest } = after;
  return (
    Object.entries(rest).every(([key, value]) => before[key as keyof Season] === value) &&
    matches.length === before.matches.length &&
    matches.every((match, index) => match.id === before.matches[index]?.id)
  );
}

/** New scores reach their own week and later ones, any earlier match that was bowled after them, and a tie that is rolled off after them. */
function firstWeekReached(before: Season, after: Season): number {
  const { matches } = after;
  let changed = after.weeks.length + 1;
  matches.forEach((match, index) => {
    const old = before.matches[index];
    if (old && old !== match) changed = Math.min(changed, match.week, old.week);
  });
  changed = Math.min(changed, ...matches.filter((match) => bowledAfter(after, match, changed)).map(({ week }) => week));
  const ties = matches.flatMap(({ week, stake }) => (stake?.kind === "roll-off" && week >= changed ? stake.week : []));
  return Math.min(changed, ...ties);
}

function bowledAfter(season: Season, match: Match, week: number): boolean {
  if (!isRedated(match)) return false;
  const dates = [match.date, ...match.sides.flatMap((side) => [side.date, ...side.lines.map((line) => line.date)])];
  return dates.some((date) => isBefore(nightOf(week), momentOf(season.weeks, match.week, date)));
}

/** The first week after all those that anybody has begun on their night, or else the last. */
export function nextWeekOf({ season, latestWeek, lookup }: Figures): number {
  const begun = lookup.matches(latestWeek).some((match) => isBegunOnItsNight(season, match));
  return begun ? Math.min(season.weeks.length, latestWeek + 1) : latestWeek;
}
