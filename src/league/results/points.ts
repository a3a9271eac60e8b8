import { isEmptySlot } from "../../competition/score.js";
import type { Rules } from "../season/rules.js";
import type { Lineup, Seat } from "./lineup.js";
import { handicapOfTeam, targetOf, type Weight } from "./rating.js";

/** What a team or a lineup slot puts up for a game or a series. */
export interface Effort {
  scratch: number;
  handicap: number;
  /** The scratch score that earns the points when there is nobody to beat. */
  target: number;
  forfeited: boolean;
  /** An absent or vacant slot. */
  empty: boolean;
  finished: boolean;
}

export type Verdict = "won" | "lost" | "tied" | "unearned";

/** Some points, and how they fall to each side. */
export interface Contest {
  /** From 1. Null for the series. */
  game: number | null;
  /** Null when teams compete. */
  slot: number | null;
  points: number;
  efforts: Effort[];
  verdicts: Verdict[];
}

export const totalOf = (effort: Effort): number => effort.scratch + effort.handicap;

export function pointsWon(points: number, verdict: Verdict | undefined): number {
  if (verdict === "won") return points;
  return verdict === "tied" ? points / 2 : 0;
}

const isEmpty = (seat: Seat): boolean => seat.score !== null && isEmptySlot(seat.score.kind);

export const weightsOf = (seats: Seat[]): Weight[] =>
  seats.filter(({ counts, weighs }) => counts || weighs).map(({ weight }) => weight);

/** A blank may yet be bowled, so only absent and vacant slots make a lineup short. */
function bowlersPresent({ lines }: Lineup, seats: Seat[]): number {
  const bowlersOn = ({ line }: Seat): number => lines[line]!.crew?.filter(({ bowlerId }) => bowlerId).length ?? 1;
  return seats.reduce((sum, seat) => sum + (isEmpty(seat) ? 0 : bowlersOn(seat)), 0);
}

/** Each game of a team. */
export function teamEfforts(rules: Rules, own: Lineup, opponent: Lineup | undefined): Effort[] {
  return own.seats.map((seats, game) => {
    const counted = seats.filter(({ counts }) => counts);
    const opposing = opponent?.seats[game];
    const short = bowlersPresent(own, seats) < rules.legalLineup;
    const forfeited = short || (own.side.forfeit?.games.includes(game + 1) ?? false);
    const averages = counted.reduce((sum, seat) => sum + seat.average, 0);
    return {
      scratch: forfeited ? 0 : counted.reduce((sum, seat) => sum + seat.scratch, 0),
      handicap: forfeited ? 0 : handicapOfTeam(rules, weightsOf(seats), opposing && weightsOf(opposing)),
      target: targetOf(rules, averages, counted.length),
      forfeited,
      empty: false,
      finished: seats.every((seat) => seat.finished),
    };
  });
}

/** A score that is not among its team's best still meets its slot. One for the average alone does not. */
function slotEffort(rules: Rules, given: Seat | undefined, forfeited: boolean): Effort {
  const seat = given?.score?.kind === "extra" ? undefined : given;
  return {
    scratch: forfeited ? 0 : (seat?.scratch ?? 0),
    handicap: forfeited ? 0 : (seat?.handicap ?? 0),
    target: seat ? targetOf(rules, seat.average, 1) : 0,
    forfeited,
    empty: !seat || isEmpty(seat),
    finished: given?.finished ?? false,
  };
}

/** Petersen points, for one of a team's games. */
export function pointsForPins({ points: { perPins } }: Rules, effort: Effort): number {
  return perPins === null ? 0 : Math.max(0, Math.floor(totalOf(effort) / perPins));
}

export function sumOfEfforts(games: Effort[]): Effort {
  const series = { scratch: 0, handicap: 0, target: 0, forfeited: true, empty: true, finished: true };
  for (const game of games) {
    series.scratch += game.scratch;
    series.handicap += game.handicap;
    series.target += game.target;
    series.forfeited &&= game.forfeited;
    series.empty &&= game.empty;
    series.finished &&= game.finished;
  }
  return series;
}

/** `team` is how the teams came out, which decides between two slots that both have nobody. */
function verdictOf(rules: Rules, own: Effort, other: Effort | undefined, team: Verdict | undefined): Verdict {
  if (own.forfeited) return "lost";
  const unopposed = !other || other.forfeited;
  if (own.empty) return unopposed || other.empty ? (team ?? "lost") : "lost";
  if (unopposed && rules.unopposed.mode === "win") return "won";
  if (unopposed || other.empty) return own.scratch >= own.target ? "won" : "unearned";
  const lead = totalOf(own) - totalOf(other);
  if (lead === 0) return "tied";
  return lead > 0 ? "won" : "lost";
}

/** Decides the given games (from 1) as they stand, and the series over them too if `withSeries`. */
export function decide(
  rules: Rules,
  lineups: Lineup[],
  efforts: Effort[][],
  games: number[],
  withSeries: boolean,
): Contest[] {
  const contests: Contest[] = [];
  const judge = (
    game: number | null,
    slot: number | null,
    points: number,
    sides: Effort[],
    team?: Contest,
  ): Contest => {
    const verdicts = sides.map((own, side) => verdictOf(rules, own, sides[1 - side], team?.verdicts[side]));
    const contest = { game, slot, points, efforts: sides, verdicts };
    contests.push(contest);
    return contest;
  };
  const round = (game: number | null, over: number[], teamPoints: number, slotPoints: number): void => {
    const teams = efforts.map((own) => sumOfEfforts(own.filter((_, index) => over.includes(index + 1))));
    const team = judge(game, null, teamPoints, teams);
    if (slotPoints === 0) return;
    lineups[0]?.seats[0]?.forEach((_, slot) => {
      const slots = lineups.map(({ seats }, side) =>
        sumOfEfforts(
          over.map((g) => slotEffort(rules, seats[g - 1]?.[slot], efforts[side]?.[g - 1]?.forfeited ?? false)),
        ),
      );
      judge(game, slot + 1, slotPoints, slots, team);
    });
  };
  for (const game of games) round(game, [game], rules.points.game, rules.points.bowlerGame);
  if (withSeries && games.length > 0) round(null, games, rules.points.series, rules.points.bowlerSeries);
  return contests;
}
