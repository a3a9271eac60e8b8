import { refuse } from "../scoring/refusal.js";

export interface HandicapRules {
  /** A number, or a mixed fraction such as "66 2/3". */
  percent: number | string;
  basis: number;
  /** The most that one bowler gets. */
  max: number | null;
  negative: boolean;
  team: "sum" | "difference" | "basis";
}

/** A percentage as a ratio of whole numbers, since floating point makes 70% of 90 fall short of 63. */
export function percentRatio(percent: number | string): [number, number] {
  const [over, under] = typeof percent === "number" ? [Math.round(percent * 1000), 1000] : readPercent(percent);
  if (!(over >= 0 && under > 0 && over <= 200 * under)) {
    refuse("bad_percent", `"${percent}" is not a handicap percentage. Give one from 0 to 200, such as 90 or "66 2/3".`);
  }
  return [over, under * 100];
}

function readPercent(text: string): [number, number] {
  const [, whole, top, bottom] = /^(\d+(?:\.\d+)?)(?: +(\d+)\/(\d+))? *%?$/.exec(text.trim()) ?? [];
  const under = Number(bottom ?? 1);
  return [Math.round(Number(whole) * 1000) * under + Number(top ?? 0) * 1000, under * 1000];
}

/** The league's percentage of some pins, with the fraction dropped. */
export function percentOf(rules: HandicapRules, pins: number): number {
  const [over, under] = percentRatio(rules.percent);
  return dropFraction((pins * over) / under);
}

/** Some pins less a percentage of them, with the result's fraction dropped. */
export function lessPercent(pins: number, percent: number): number {
  const [over, under] = percentRatio(percent);
  return dropFraction((pins * (under - over)) / under);
}

/** Rounds toward zero, and never to minus zero. */
export const dropFraction = (value: number): number => Math.trunc(value) || 0;

function withinLimits(rules: HandicapRules, handicap: number, bowlers: number): number {
  const capped = rules.max === null ? handicap : Math.min(handicap, rules.max * bowlers);
  return rules.negative ? capped : Math.max(0, capped);
}

export function bowlerHandicap(rules: HandicapRules | null, average: number): number {
  return rules ? withinLimits(rules, percentOf(rules, rules.basis - average), 1) : 0;
}

/** A lineup's figures for one game, added up. */
export interface LineupSums {
  bowlers: number;
  averages: number;
  handicaps: number;
}

export function teamHandicap(rules: HandicapRules | null, own: LineupSums, opponent: LineupSums | undefined): number {
  if (!rules || rules.team === "sum") return own.handicaps;
  const gap =
    rules.team === "basis"
      ? rules.basis * own.bowlers - own.averages
      : Math.max(0, (opponent?.averages ?? 0) - own.averages);
  return withinLimits(rules, percentOf(rules, gap), own.bowlers);
}
