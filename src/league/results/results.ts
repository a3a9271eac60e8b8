import type { ScoreKind } from "../../competition/score.js";
import type { WeekKind } from "../season/season.js";

/** Where a night's average comes from. `tonight` is a new bowler's own games; `vacancy` stands in for no average. */
export const averageSources = ["league", "entering", "override", "tonight", "vacancy"] as const;

export type AverageSource = (typeof averageSources)[number];

export interface GameResult {
  total: number;
  kind: ScoreKind;
  /** The game as it would be typed: `167`, `a`, `a150`. */
  typed: string;
  /** The handicap of this game. It differs from the line's in a vacant or shared game. */
  handicap: number;
  onLanes: boolean;
  /** The place in the lineup in this game. */
  slot: number;
  /** The day it was bowled. */
  date: string;
  /** Set when it is not among the team's best scores, and so does not count. */
  dropped?: boolean;
}

export interface LineResult {
  bowlerId: string | null;
  name: string;
  slot: number;
  average: number;
  averageSource: AverageSource;
  handicap: number;
  /** True while the average depends on games still to come tonight. */
  provisional: boolean;
  substitute: boolean;
  /** Set when this bowler bowled early or late. */
  date: string | null;
  games: (GameResult | null)[];
  /** The line's games added up, scratch. */
  series: number;
  /** Individual points won. */
  points: number;
  /** Where a team bowls one line, its bowlers in order. */
  crew?: { bowlerId: string | null; name: string; average: number }[];
}

/** A team's game or series. A forfeited game counts 0. */
export interface TotalResult {
  scratch: number;
  handicap: number;
  total: number;
  forfeited: boolean;
  /** Whether every slot has its score. */
  finished: boolean;
  /** The scratch score that earns the points against a bye or a forfeit. */
  target: number | null;
  /** Team points won. Null until it is settled. */
  points: number | null;
}

export interface SideResult {
  teamId: string;
  team: string;
  version: number;
  /** Set when this team bowled early or late. */
  date: string | null;
  points: number;
  lost: number;
  unearned: number;
  /** The points if the match ended now. */
  projected: number;
  /** Where the league has them, how many of `points` are for pins. */
  pinPoints?: number;
  /** Where the league has them, how many of its points are against all the teams. */
  allPlayAll?: { won: number; lost: number; projected: number };
  /** Each game with handicap, and 0 for one not begun. */
  totals: number[];
  games: TotalResult[];
  series: TotalResult;
  forfeit: { games: number[]; reason: string } | null;
  /** Whether its captain has signed the scores as they now stand. */
  signed: boolean;
  /** Slots that have no scores yet are filled from the roster. */
  lines: LineResult[];
}

export interface MatchResult {
  id: string;
  week: number;
  date: string;
  lanes: number[];
  sheetId: string | null;
  status: "upcoming" | "postponed" | "partial" | "finished";
  provisional: boolean;
  /** Both captains have signed, so the match's own key can change nothing. */
  sealed: boolean;
  /** Set, with its name, when it adds nothing to the standings. */
  kind?: WeekKind;
  occasion?: string;
  sides: SideResult[];
}

/** Whether a team is sure of first place, or cannot reach it. */
export const firstPlaceVerdicts = ["clinched", "eliminated"] as const;

export type FirstPlace = (typeof firstPlaceVerdicts)[number];

export interface TeamStanding {
  id: string;
  number: number;
  name: string;
  place: number;
  /** Whether another team shares the place. */
  tied: boolean;
  withdrawn: boolean;
  won: number;
  lost: number;
  unearned: number;
  /** Won over won, lost and unearned, from 0 to 100, to one decimal. */
  percent: number;
  scratchPins: number;
  handicapPins: number;
  /** Scratch pins a game, over the games bowled here. */
  average: number | null;
  highGame: number | null;
  highSeries: number | null;
  /** Points and place if this week's matches ended now. */
  projected: number;
  projectedPlace: number;
  /** While the week is being bowled: the points and place that it can expect to end on, and the week's part in that. */
  expected?: number;
  expectedPlace?: number;
  expectedInWeek?: number;
  firstPlace?: FirstPlace;
  division?: { name: string; place: number; tied: boolean; firstPlace?: FirstPlace };
}

export interface BowlerStanding {
  id: string;
  name: string;
  /** Null for a substitute. */
  teamId: string | null;
  group: string | null;
  games: number;
  pins: number;
  /** Pins over games, or over the last so many. Before any game, the entering average. */
  average: number | null;
  enteringAverage: number | null;
  /** The average that the next night uses, which may still be the entering one. */
  nextAverage: number | null;
  /** The next night's handicap. */
  handicap: number | null;
  highGame: number | null;
  highSeries: number | null;
  /** The next series that raises the average, and the one below which it drops. */
  toRaise: number | null;
  toDrop: number | null;
}

export interface Standings {
  week: number;
  version: number;
  date: string;
  status: "upcoming" | "partial" | "finished";
  provisional: boolean;
  /** Matches of this week and earlier ones that are not finished. */
  unfinished: { matchId: string; week: number; teams: string[]; postponed: boolean }[];
  /** In a split season, the part that `teams` covers. */
  part: { number: number; fromWeek: number; toWeek: number } | null;
  teams: TeamStanding[];
  /** In a split season, the whole year so far. */
  yearToDate: TeamStanding[] | null;
  /** Team by team in roster order, then the substitutes. */
  bowlers: BowlerStanding[];
  /** Adjustments, declared forfeits and roll-offs so far, to be printed. */
  notes: { week: number; text: string }[];
}
