import { entersAverage, holdsSlot } from "../../competition/score.js";
import { compareMoments, isBefore, later, momentOf, nightOf, type Moment } from "../schedule/moment.js";
import { dateOfGame } from "../season/dates.js";
import { entersAverages, kindOfMatch } from "../season/occasions.js";
import { sharesALine, type Rules } from "../season/rules.js";
import type { Member, ScoreLine, Season } from "../season/season.js";
import type { AverageSource } from "./results.js";

/** A bowler's games up to some moment. */
export interface Tally {
  pins: number;
  games: number;
  highGame: number | null;
  highSeries: number | null;
  /** The games bowled here, earliest first. A bowler's tallies share one list, so it may go on past this one. */
  scores: number[];
}

/** For each bowler, the tally after each night, with the moment from which that night counts. Earliest first. */
export type Tallies = Map<string, (Tally & { from: Moment })[]>;

/** An average, with the pins and games behind it where it comes from any. */
export interface Average {
  value: number;
  source: AverageSource;
  pins: number;
  games: number;
}

export function higher(a: number | null, b: number | null): number | null {
  if (a === null || b === null) return a ?? b;
  return Math.max(a, b);
}

/** What a line adds to an average. A series is a whole night of real games. */
function tallyOf(line: ScoreLine): Tally {
  const tally: Tally = { pins: 0, games: 0, highGame: null, highSeries: null, scores: [] };
  for (const score of line.games) {
    if (!entersAverage(score)) continue;
    tally.pins += score.pins;
    tally.games += 1;
    tally.scores.push(score.pins);
    if (score.kind === "bowled") tally.highGame = higher(tally.highGame, score.pins);
  }
  if (tally.games === line.games.length && line.games.every(holdsSlot)) tally.highSeries = tally.pins;
  return tally;
}

/** A series that was broken off enters the average in parts, and counts as a series with the last. */
function talliesByDate(line: ScoreLine, dates: string[]): [string, Tally][] {
  const whole = tallyOf(line);
  if (dates.every((date) => date === dates[0])) return [[dates[0]!, whole]];
  return [...new Set(dates)].map((day) => {
    const games = line.games.map((score, game) => (dates[game] === day ? score : null));
    return [day, { ...tallyOf({ ...line, games }), highSeries: day === dates.at(-1) ? whole.highSeries : null }];
  });
}

/**
 * Averages need only scratch scores, so they can all be added up before any match is looked at. Given older
 * tallies, only `members` are added up again.
 */
export function addUpTallies(season: Season, members: Member[], older: Tallies = new Map()): Tallies {
  const tallies: Tallies = new Map(members.map((member) => [member.id, []]));
  for (const match of season.matches) {
    if (!entersAverages(season, match)) continue;
    // Play-off and roll-off games win no prizes for high scores.
    const highs = kindOfMatch(season, match) && { highGame: null, highSeries: null };
    for (const side of match.sides) {
      for (const line of side.lines) {
        const nights = tallies.get(line.bowlerId ?? "");
        if (!nights) continue;
        const dates = line.games.map((_, game) => dateOfGame(season, match, side, line, game));
        for (const [date, tally] of talliesByDate(line, dates)) {
          const from = later(nightOf(match.week), momentOf(season.weeks, match.week, date));
          if (tally.games > 0) nights.push({ from, ...tally, ...highs });
        }
      }
    }
  }
  for (const member of members) {
    let before = carriedTally(member);
    for (const night of tallies.get(member.id)?.sort((a, b) => compareMoments(a.from, b.from)) ?? []) {
      night.pins += before.pins;
      night.games += before.games;
      night.highGame = higher(before.highGame, night.highGame);
      night.highSeries = higher(before.highSeries, night.highSeries);
      before.scores.push(...night.scores);
      night.scores = before.scores;
      before = night;
    }
  }
  return new Map([...older, ...tallies]);
}

function carriedTally(member: Member): Tally {
  return { pins: member.carriedPins, games: member.carriedGames, highGame: null, highSeries: null, scores: [] };
}

export function tallyBefore(tallies: Tallies, member: Member, moment: Moment): Tally {
  return tallies.get(member.id)?.findLast((night) => isBefore(night.from, moment)) ?? carriedTally(member);
}

type Games = Pick<Tally, "pins" | "games">;

/** A carried game counts as one at the carried average. */
function pinsOfFirst({ carriedPins, carriedGames }: Member, { scores }: Tally, count: number): number {
  if (count < carriedGames) return Math.ceil((carriedPins * count) / carriedGames);
  return scores.slice(0, count - carriedGames).reduce((sum, pins) => sum + pins, carriedPins);
}

function lastGames(member: Member, tally: Tally, count: number | null): Games {
  if (count === null || count >= tally.games) return tally;
  return { pins: tally.pins - pinsOfFirst(member, tally, tally.games - count), games: count };
}

export const averageOfFirst = (member: Member, tally: Tally, count: number): number =>
  Math.floor(pinsOfFirst(member, tally, count) / count);

/** A bowler's average in this league, or null before any game. */
export function leagueAverage(rules: Rules, member: Member, tally: Tally): Average | null {
  const { pins, games } = lastGames(member, tally, rules.average.rollingGames);
  return games > 0 ? { value: Math.floor(pins / games), source: "league", pins, games } : null;
}

/** The average that a bowler brings to a night, or null for a newcomer. */
export function standingAverage(rules: Rules, member: Member, tally: Tally): Average | null {
  const { pins, games } = tally;
  if (member.enteringAverage !== null && games < rules.enteringAverageGames) {
    return { value: member.enteringAverage, source: "entering", pins, games };
  }
  return leagueAverage(rules, member, tally);
}

/** A newcomer's average is the night's own, once a game is finished. */
export function firstNightAverage(lines: ScoreLine[]): Average | null {
  const tallies = lines.map(tallyOf);
  const pins = tallies.reduce((sum, tally) => sum + tally.pins, 0);
  const games = tallies.reduce((sum, tally) => sum + tally.games, 0);
  return games > 0 ? { value: Math.floor(pins / games), source: "tonight", pins, games } : null;
}

/** The next series of `night` games that raises an average, and the one below which it drops. */
export function seriesToMove(
  rules: Rules,
  member: Member,
  tally: Tally,
  night: number,
): { toRaise: number | null; toDrop: number | null } {
  const { rollingGames } = rules.average;
  const average = leagueAverage(rules, member, tally)?.value;
  const isWholeNight = night <= (rollingGames ?? night);
  if (average === undefined || !isWholeNight || sharesALine(rules)) return { toRaise: null, toDrop: null };
  const { pins, games } = lastGames(member, tally, rollingGames && rollingGames - night);
  return { toRaise: (average + 1) * (games + night) - pins, toDrop: Math.max(0, average * (games + night) - pins) };
}
