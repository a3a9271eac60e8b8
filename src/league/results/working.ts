import {
  bowlerHandicap,
  percentOf,
  percentRatio,
  teamHandicap,
  type HandicapRules,
} from "../../competition/handicap.js";
import type { Rules } from "../season/rules.js";
import type { Average } from "./averages.js";
import { matchOf, type Figures } from "./figures.js";
import type { Lineup, RatedLine, Seat } from "./lineup.js";
import { decideMatch, lineContesting } from "./match.js";
import { pointsWon, sumsOf, totalOf, type Contest } from "./points.js";
import { printPoints } from "./standings.js";

/** The sums behind a match's figures, as sentences. Sides, lines and games are in the match's own order. */
export interface MatchWorking {
  sides: {
    lines: { average: string; handicap: string; games: (string | null)[] }[];
    /** The team's handicap in each game. */
    handicaps: string[];
    /** `game` is null for the series, and `slot` and `line` for the team. */
    points: { game: number | null; slot: number | null; line: number | null; won: number; working: string }[];
  }[];
}

export interface BowlerWorking {
  average: string;
  handicap: string;
}

export function matchWorking({ lookup, season }: Figures, matchId: string): MatchWorking {
  const match = matchOf(season, matchId);
  const { rules } = season;
  const { lineups, settled } = decideMatch(lookup, match);
  const sides = lineups.map((lineup, side) => ({
    lines: lineup.lines.map((line) => ({
      average: averageWorking(rules, line.average) + (line.provisional ? " It may change until the last game." : ""),
      handicap: handicapWorking(rules.handicap, line.average.value, line.handicap),
      games: line.seats.map((seat) => gameWorking(rules, line, seat)),
    })),
    handicaps: lineup.seats.map((seats, game) => teamWorking(rules.handicap, seats, lineups[1 - side], game)),
    points: settled.map((contest) => ({
      game: contest.game,
      slot: contest.slot,
      line: lineContesting(lineup, contest),
      won: pointsWon(contest.points, contest.verdicts[side]),
      working: pointWorking(rules, contest, side),
    })),
  }));
  return { sides };
}

/** The sums behind a bowler's row in one week's standings. */
export function bowlerWorking(figures: Figures, bowlerId: string, week?: number): BowlerWorking | undefined {
  const bowler = figures.standings(week).bowlers.find(({ id }) => id === bowlerId);
  if (!bowler) return undefined;
  const { rules } = figures.season;
  const { average, nextAverage, handicap, pins, games } = bowler;
  if (average === null || nextAverage === null || handicap === null) {
    return { average: "No games yet, and no entering average.", handicap: "It will come from the first night." };
  }
  const entering = averageWorking(rules, { value: nextAverage, source: "entering", pins, games });
  const stillEntering = games > 0 && nextAverage !== average ? `${entering} ` : "";
  return {
    average: games > 0 ? averageWorking(rules, { value: average, source: "league", pins, games }) : entering,
    handicap: stillEntering + handicapWorking(rules.handicap, nextAverage, handicap),
  };
}

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** A quotient, and what is left of it when the fraction is dropped. */
function dropped(exact: number, whole: number): string {
  if (exact === whole) return String(whole);
  return `${Math.trunc(exact * 100 + Math.sign(exact) * 1e-9) / 100}, which is ${whole} with the fraction dropped`;
}

function averageWorking(rules: Rules, { value, source, pins, games }: Average): string {
  const sum = `${pins} pins ÷ ${counted(games, "game")} = ${dropped(pins / games, value)}.`;
  const until = counted(rules.enteringAverageGames, "game");
  return {
    league: sum,
    tonight: `With no average yet, this night's own is used: ${sum}`,
    entering: `The entering average, ${value}, is used until a night starts with ${until} bowled (${games} so far).`,
    override: `The secretary set the average at ${value} for this week.`,
    vacancy: `With no average to go by, the vacancy score of ${value} stands in.`,
  }[source];
}

function percentWorking(rules: HandicapRules, gap: string, pins: number, given: number): string {
  const [over, under] = percentRatio(rules.percent);
  const plain = percentOf(rules, pins);
  let limit = "";
  if (given > plain) limit = " A handicap is never below 0.";
  if (given < plain) limit = ` The most allowed is ${given}.`;
  const percent = String(rules.percent).replace(/ *%$/, "");
  return `${percent}% of (${gap}) = ${dropped((pins * over) / under || 0, plain)}.${limit}`;
}

function handicapWorking(rules: HandicapRules | null, average: number, handicap: number): string {
  if (handicap !== bowlerHandicap(rules, average))
    return `The secretary set the handicap at ${handicap} for this week.`;
  if (!rules) return "This is a scratch league, with no handicap.";
  return percentWorking(rules, `${rules.basis} − ${average}`, rules.basis - average, handicap);
}

function gameWorking(
  rules: Rules,
  { average }: RatedLine,
  { score, scratch, handicap, finished }: Seat,
): string | null {
  if (!score || !finished || score.kind === "bowled") return null;
  if (score.kind === "pacer") return "Bowled for company. It counts for nothing.";
  if (score.kind === "vacant") return `The vacancy score, ${scratch}, with a handicap of ${handicap}.`;
  if (score.kind === "absent") {
    if (score.pins !== null) return `Absent, with a score of ${scratch} as typed.`;
    if (average.source === "vacancy") return `Absent with no average, so the vacancy score, ${scratch}.`;
    return `Absent: the average of ${average.value} less ${rules.absent.minus} is ${scratch}.`;
  }
  const missed = counted(score.credited ?? 0, "missed frame");
  const credit = `${score.pins} bowled + ${scratch - (score.pins ?? 0)} for ${missed} = ${scratch}. `;
  const shared = `A substitute bowled ${counted(score.relief?.frames ?? 0, "frame")}, for a handicap of ${handicap}. `;
  return `${score.credited ? credit : ""}${score.relief ? shared : ""}It counts for the team, and in no average.`;
}

function teamWorking(rules: HandicapRules | null, seats: Seat[], opponent: Lineup | undefined, game: number): string {
  const own = sumsOf(seats);
  if (!rules || rules.team === "sum") return `${seats.map((seat) => seat.handicap).join(" + ")} = ${own.handicaps}.`;
  const other = opponent && sumsOf(opponent.seats[game] ?? []);
  const given = teamHandicap(rules, own, other);
  const averages = `The averages add up to ${own.averages}`;
  if (rules.team === "basis") {
    const gap = `${own.bowlers} × ${rules.basis} − ${own.averages}`;
    return `${averages}. ${percentWorking(rules, gap, own.bowlers * rules.basis - own.averages, given)}`;
  }
  if (!other) return "A team on a bye gets no handicap.";
  const against = `${averages}, against ${other.averages}.`;
  if (other.averages <= own.averages) return `${against} Only the lower team gets a handicap.`;
  const gap = `${other.averages} − ${own.averages}`;
  return `${against} ${percentWorking(rules, gap, other.averages - own.averages, given)}`;
}

function pointWorking(rules: Rules, { points, efforts, verdicts }: Contest, side: number): string {
  const [own, other, verdict] = [efforts[side], efforts[1 - side], verdicts[side]];
  if (!own || !verdict) return "";
  const stake = `${printPoints(points)} ${points > 1 ? "points" : "point"}`;
  const result = verdict === "tied" ? `a tie, so ${printPoints(points / 2)} each.` : `${stake} ${verdict}.`;
  const unopposed = !other ? "On a bye" : other.forfeited ? "Against a forfeit" : undefined;
  if (own.forfeited) return `Forfeited: ${result}`;
  if (own.empty && (unopposed || other?.empty)) return `Nobody bowled in this slot, so it follows the team: ${result}`;
  if (own.empty) return `Nobody bowled in this slot: ${result}`;
  if (unopposed && rules.unopposed.mode === "win") return `${unopposed}: ${result}`;
  if (unopposed || !other || other.empty) {
    const needs = `${own.target} scratch is needed (average less ${rules.unopposed.within} a bowler a game)`;
    return `${unopposed ?? "Against an empty slot"}, ${needs}. Bowled ${own.scratch}: ${result}`;
  }
  const [ours, theirs] = [own, other].map((effort) =>
    effort.handicap === 0 ? effort.scratch : `${effort.scratch} + ${effort.handicap} handicap = ${totalOf(effort)}`,
  );
  return `${ours}, against ${theirs}: ${result}`;
}
