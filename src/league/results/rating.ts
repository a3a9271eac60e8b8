// What the rules give a bowler, an absentee or a vacancy for one night.
import {
  bowlerHandicap,
  dropFraction,
  lessPercent,
  teamHandicap,
  type HandicapRules,
  type LineupSums,
} from "../../competition/handicap.js";
import { momentOfGame } from "../season/dates.js";
import { isSameGroup, sharesALine, type Rules } from "../season/rules.js";
import type { Match, Member, ScoreLine, Side } from "../season/season.js";
import { firstNightAverage, standingAverage, tallyBefore, type Average } from "./averages.js";
import type { Lookup } from "./lookup.js";
import type { AverageSource } from "./results.js";

/** What some bowlers bring to a team's handicap. `averages` are those that handicaps come from. */
export interface Weight extends LineupSums {
  /** These are in `handicaps` too. */
  extraPins: number;
}

export interface Rating {
  average: Average;
  handicap: number;
  group: string | null;
  weight: Weight;
}

export interface GroupTerms {
  handicap: HandicapRules | null;
  vacancy: Rules["vacancy"];
  extraPins: number;
}

/** The league's figures, with those of a group in their place. */
export function termsOfGroup(rules: Rules, name: string | null): GroupTerms {
  const { handicap, vacancy, groups } = rules;
  const group = name === null ? undefined : Object.entries(groups).find(([known]) => isSameGroup(known, name))?.[1];
  if (!group) return { handicap, vacancy, extraPins: 0 };
  const { score, average } = group.vacancy;
  return {
    handicap: handicap && { ...handicap, max: group.handicap.max ?? handicap.max },
    // The league's vacancy average belongs to the league's vacancy score.
    vacancy: score === null ? { ...vacancy, average: average ?? vacancy.average } : { score, average },
    extraPins: group.extraPins,
  };
}

/** `floor` is the least average that the handicap may come from. */
function ratingOf(rules: Rules, group: string | null, average: Average, floor = 0): Rating {
  const { handicap: own, extraPins } = termsOfGroup(rules, group);
  const averages = Math.max(average.value, floor);
  const handicap = bowlerHandicap(own, averages) + extraPins;
  return { average, handicap, group, weight: { bowlers: 1, averages, handicaps: handicap, extraPins } };
}

export function rateMember(rules: Rules, { group, enteringAverage }: Member, average: Average): Rating {
  const { dropLimit } = rules.average;
  const isLimited = dropLimit !== null && enteringAverage !== null && average.source === "league";
  return ratingOf(rules, group, average, isLimited ? enteringAverage - dropLimit : 0);
}

/** Also for a bowler who has no average to go by. `typed` is a score that was given in place of the usual one. */
export function rateVacancy(rules: Rules, group: string | null, typed: number | null = null): Rating {
  const { score, average } = termsOfGroup(rules, group).vacancy;
  return ratingOf(rules, group, { value: average ?? typed ?? score, source: "vacancy", pins: 0, games: 0 });
}

export function rateBowler(
  lookup: Lookup,
  match: Match,
  side: Side,
  line: Pick<ScoreLine, "bowlerId"> & Partial<ScoreLine>,
): Rating {
  const { rules } = lookup.season;
  const member = line.bowlerId === null ? undefined : lookup.members.get(line.bowlerId);
  const override = member && lookup.override(match.week, member.id);
  // The average that a series began with holds to its end, on whatever day that is.
  const firstGame = Math.max(0, line.games?.findIndex(Boolean) ?? 0);
  const moment = momentOfGame(lookup.season, match, side, line, firstGame);
  const isOwn = (other: ScoreLine): boolean => (member ? other.bowlerId === member.id : other === line);
  const usual =
    (member && standingAverage(rules, member, tallyBefore(lookup.tallies, member, moment))) ??
    (sharesALine(rules) ? null : firstNightAverage(side.lines.filter(isOwn)));
  const average: Average | null =
    override?.average == null ? usual : { pins: 0, games: 0, ...usual, value: override.average, source: "override" };
  if (!member) return average ? ratingOf(rules, null, average) : rateVacancy(rules, null);
  const rating = average ? rateMember(rules, member, average) : rateVacancy(rules, member.group);
  if (override?.handicap == null) return rating;
  return { ...rating, handicap: override.handicap, weight: { ...rating.weight, handicaps: override.handicap } };
}

/** A line that a whole team bowls has the mean of their averages, and the team's handicap over its size. */
export function rateCrew(rules: Rules, crew: Rating[]): Rating {
  const pins = crew.reduce((sum, { average }) => sum + average.value, 0);
  const source = crew.every(({ average }) => average.source === "vacancy") ? "vacancy" : "entering";
  const weights = crew.map(({ weight }) => weight);
  const weight = sumOfWeights(weights);
  const { handicap } = rules;
  const unopposed =
    handicap?.team === "difference" ? { ...rules, handicap: { ...handicap, team: "sum" as const } } : rules;
  return {
    average: { value: Math.floor(pins / crew.length), source, pins, games: crew.length },
    handicap: handicapOfTeam(unopposed, [weight]),
    group: null,
    weight,
  };
}

/** Where a team's handicap comes from its averages, one that gets none counts as being at the basis. */
export function withoutHandicap({ handicap }: Rules, { bowlers }: Weight): Weight {
  return { bowlers, averages: bowlers * (handicap?.basis ?? 0), handicaps: 0, extraPins: 0 };
}

export function sumOfWeights(weights: Weight[]): Weight {
  const sum = { bowlers: 0, averages: 0, handicaps: 0, extraPins: 0 };
  for (const { bowlers, averages, handicaps, extraPins } of weights) {
    sum.bowlers += bowlers;
    sum.averages += averages;
    sum.handicaps += handicaps;
    sum.extraPins += extraPins;
  }
  return sum;
}

/** A Scotch pair's handicap comes from both averages at once. */
export function teamHandicapRules({ handicap, format }: Rules): HandicapRules | null {
  return format === "scotch" && handicap?.team === "sum" ? { ...handicap, team: "basis" } : handicap;
}

/** `own` has a weight for each score that counts. */
export function handicapOfTeam(rules: Rules, own: Weight[], opposing?: Weight[]): number {
  const sum = sumOfWeights(own);
  const pooled = teamHandicapRules(rules);
  const extraPins = pooled && pooled.team !== "sum" ? sum.extraPins : 0;
  const whole = teamHandicap(pooled, sum, opposing && sumOfWeights(opposing)) + extraPins;
  return sharesALine(rules) && sum.bowlers > 0 ? dropFraction(whole / sum.bowlers) : whole;
}

export function absentScore(rules: Rules, average: number, source: AverageSource, group: string | null): number {
  const { score, percent, minus } = rules.absent;
  if (score !== null) return score;
  if (source === "vacancy") return termsOfGroup(rules, group).vacancy.score;
  return percent === null ? Math.max(0, average - minus) : lessPercent(average, percent);
}

/** The scratch score that earns points with nobody to beat, for `count` scores with these averages in all. */
export function targetOf({ unopposed: { within, withinPercent } }: Rules, averages: number, count: number): number {
  return withinPercent === null ? averages - within * count : lessPercent(averages, withinPercent);
}
