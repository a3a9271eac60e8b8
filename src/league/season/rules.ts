import type { HandicapRules } from "../../competition/handicap.js";
import type { KnockoutFormat } from "../../competition/knockout.js";
import type { DisciplineName } from "../../scoring/discipline.js";

/** In Scotch doubles and Baker a team bowls one line. */
export const leagueFormats = ["individual", "scotch", "baker"] as const;

export const bowlerPrizes = [
  "highAverage",
  "scratchSeries",
  "scratchGame",
  "handicapSeries",
  "handicapGame",
  "mostImproved",
] as const;

export type BowlerPrize = (typeof bowlerPrizes)[number];

export const PRIZE_NAMES: Record<BowlerPrize, string> = {
  highAverage: "High average",
  scratchSeries: "Scratch series",
  scratchGame: "Scratch game",
  handicapSeries: "Series with handicap",
  handicapGame: "Game with handicap",
  mostImproved: "Most improved",
};

/** What differs for the bowlers of one group. A null is the league's own figure. */
export interface GroupRules {
  handicap: { max: number | null };
  vacancy: { score: number | null; average: number | null };
  /** Added to the handicap after its cap. */
  extraPins: number;
  /** How many of them a lineup must have. */
  inLineup: number | null;
}

/** Earned by a game or a series that meets every figure which is set. */
export interface LocalAward {
  name: string;
  of: "game" | "series";
  score: number | null;
  averageUpTo: number | null;
  overAverage: number | null;
}

/** A breach of one of these is a warning, and moves no figure. */
export interface Eligibility {
  rosterSize: number | null;
  /** The most that a lineup's entering averages may add up to. */
  lineupAverage: number | null;
  positionRoundGames: number | null;
  playOffGames: number | null;
  lastWeekForNewSubstitutes: number | null;
  /** For each bowler, in a season. */
  preBowls: number | null;
  oneMatchANight: boolean;
}

export interface PlayOffRules {
  format: KnockoutFormat;
  /** Teams that join the winners of the parts and divisions, by overall record. */
  wildCards: number;
  /** A team that wins every part is champion at once, or else the next team moves up. */
  repeatWinner: "champion" | "next";
  /** What wins a match. The other of the two breaks a tie. */
  decidedBy: "points" | "pins";
}

export interface Rules {
  format: (typeof leagueFormats)[number];
  /** Null in a scratch league. */
  handicap: HandicapRules | null;
  lanes: "cross" | "stay";
  framesPerTurn: 1 | 2 | 5;
  /** Between starting a match on the lanes and its first ball. */
  practiceMinutes: number;
  /** A late bowler may catch up until this frame is over. */
  lateUntilFrame: number | null;
  /** Whether screens show chances, expected points and what is at stake. */
  chances: boolean;
  enteringAverageGames: number;
  average: { dropLimit: number | null; rollingGames: number | null };
  /** A flat `score` or a `percent`, when set, takes the place of `minus`. */
  absent: { minus: number; percent: number | null; score: number | null; handicap: boolean };
  /** With no `average`, the score is the average too. */
  vacancy: { score: number; average: number | null };
  groups: Record<string, GroupRules>;
  legalLineup: number;
  /** How many of a lineup's scores count in each game. Null is all. */
  bestScores: number | null;
  unopposed: { mode: "earn" | "win"; within: number; withinPercent: number | null };
  points: {
    game: number;
    series: number;
    bowlerGame: number;
    bowlerSeries: number;
    /** A point for every so many pins of a team's game with handicap. */
    perPins: number | null;
    /** For each team in the league that scored less in a game. */
    allPlayAll: number;
  };
  tieBreak: "handicap" | "scratch";
  /** The weeks after which team points start again. */
  splitAfterWeeks: number[];
  scheduleInsideDivisions: boolean;
  playOffs: PlayOffRules | null;
  eligibility: Eligibility;
  awards: {
    /** To qualify in the final report. Null means two thirds of the season's. */
    minimumGames: number | null;
    substitutes: boolean;
    /** With no entering average, improvement counts from the average of this many first games. */
    improvedFromGames: number | null;
    onePrize: boolean;
    /** The largest prize first. */
    prizeOrder: BowlerPrize[];
    local: LocalAward[];
  };
}

type Loose<Value> = Value extends (infer Item)[]
  ? Loose<Item>[]
  : Value extends object
    ? { [Key in keyof Value]?: Loose<Value[Key]> }
    : Value;

/** Rules as people give them, with any key left out. A null takes a group's rules away. */
export type GivenRules = Loose<Omit<Rules, "groups"> & { groups: Record<string, GroupRules | null> }>;

/** What the defaults and limits of the rules depend on. */
export interface Format {
  discipline: DisciplineName;
  teamSize: number;
  gamesPerMatch: number;
}

export const sharesALine = ({ format }: Pick<Rules, "format">): boolean => format !== "individual";

/** How many scores a team puts up in a game. */
export const slotsOf = ({ rules, teamSize }: { rules: Rules; teamSize: number }): number =>
  sharesALine(rules) ? 1 : teamSize;

export const isSameGroup = (a: string | null, b: string | null): boolean => a?.toLowerCase() === b?.toLowerCase();

/** By name, and last those who are in none. One group spelt in two ways is one. */
export function groupsAmong<Bowler extends { group: string | null }>(
  bowlers: Bowler[],
): { group: string | null; bowlers: Bowler[] }[] {
  const names = bowlers.map(({ group }) => group || null);
  const distinct = names.filter((name, index) => names.findIndex((other) => isSameGroup(other, name)) === index);
  const inOrder = distinct.sort(
    (a, b) => Number(a === null) - Number(b === null) || String(a).localeCompare(String(b)),
  );
  return inOrder.map((group) => ({ group, bowlers: bowlers.filter((_, index) => isSameGroup(names[index]!, group)) }));
}

/** The groups that have rules, by name, since the database keeps no order. */
export const groupsOf = ({ groups }: Rules): [string, GroupRules][] =>
  Object.entries(groups).sort(([a], [b]) => a.localeCompare(b));

/** Extra pins are a handicap too, even in a scratch league. */
export const hasHandicap = (rules: Rules): boolean =>
  rules.handicap !== null || groupsOf(rules).some(([, { extraPins }]) => extraPins > 0);

export function hasEligibilityRules(rules: Rules): boolean {
  const isSet = Object.values(rules.eligibility).some((rule) => rule !== null && rule !== false);
  return isSet || groupsOf(rules).some(([, { inLineup }]) => inLineup);
}

/** The points that one team can win from its opponent in a match. */
export function pointsOnOffer({ points }: Rules, { teamSize, gamesPerMatch }: Format): number {
  return (points.game + points.bowlerGame * teamSize) * gamesPerMatch + points.series + points.bowlerSeries * teamSize;
}
