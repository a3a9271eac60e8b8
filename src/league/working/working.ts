import { compareGame } from "../results/all-play-all.js";
import { leagueAverage, standingAverage, tallyBefore } from "../results/averages.js";
import { matchOf, weekOf, type Figures } from "../results/figures.js";
import type { Lineup, RatedLine } from "../results/lineup.js";
import { decideMatch, isTeamGame, lineContesting } from "../results/match.js";
import { pointsForPins, pointsWon, weightsOf, type Contest } from "../results/points.js";
import { rateMember, type Weight } from "../results/rating.js";
import { nightOf } from "../schedule/moment.js";
import { kindOfMatch } from "../season/occasions.js";
import type { Rules } from "../season/rules.js";
import type { Match } from "../season/season.js";
import { averageWorking, crewWorking, gameWorking, handicapWorking, teamWorking } from "./figures.js";
import { allPlayAllWorking, pinsWorking, pointWorking } from "./points.js";

/** `game` is null for the series, and `slot` and `line` for the team. */
interface PointsWorking {
  game: number | null;
  slot: number | null;
  line: number | null;
  /** Left out for points that are for winning. */
  for?: "pins" | "all-play-all";
  won: number;
  working: string;
}

/** The sums behind a match's figures, as sentences. Sides, lines and games are in the match's own order. */
export interface MatchWorking {
  sides: {
    lines: { average: string; handicap: string; games: (string | null)[] }[];
    /** The team's handicap in each game. */
    handicaps: string[];
    points: PointsWorking[];
  }[];
}

export interface BowlerWorking {
  average: string;
  handicap: string;
}

export function matchWorking(figures: Figures, matchId: string): MatchWorking {
  const { lookup, season } = figures;
  const match = matchOf(season, matchId);
  const { rules } = season;
  const { lineups, settled } = decideMatch(lookup, match);
  const sides = lineups.map((lineup, side) => {
    const handicaps = lineup.seats.map((_, game) => handicapOfGame(rules, lineup, lineups[1 - side], game));
    const lines = lineup.lines.map((line) => ({
      average: line.crew
        ? crewWorking(line)
        : averageWorking(rules, line.average) + (line.provisional ? " It may change until the last game." : ""),
      handicap: handicapOfLine(rules, line, lineups[1 - side]),
      games: line.seats.map((seat) => gameWorking(rules, line, seat)),
    }));
    const points = settled.flatMap((contest) => pointsOf(rules, contest, lineup, side));
    return { lines, handicaps, points: [...points, ...pointsAgainstAll(figures, match, lineup.side.teamId)] };
  });
  return { sides };
}

const opposing = (lineup: Lineup | undefined, game: number): Weight[] | undefined =>
  lineup && weightsOf(lineup.seats[game]!);

const addendsOf = ({ crew = [] }: RatedLine): number[] => crew.map(({ handicap }) => handicap);

function handicapOfLine(rules: Rules, line: RatedLine, other: Lineup | undefined): string {
  const isScratchVacancy = line.average.source === "vacancy" && line.entered.games.find(Boolean)?.scratch;
  if (isScratchVacancy && line.handicap === 0) return "This vacancy gets no handicap.";
  if (line.crew) return teamWorking(rules, [line.weight], opposing(other, 0), addendsOf(line));
  return handicapWorking(rules, line);
}

function handicapOfGame(rules: Rules, { lines, seats }: Lineup, other: Lineup | undefined, game: number): string {
  const addends = seats[game]!.filter(({ counts }) => counts).flatMap(({ line, weight }) =>
    weight === lines[line]!.weight && lines[line]!.crew ? addendsOf(lines[line]!) : weight.handicaps,
  );
  return teamWorking(rules, weightsOf(seats[game]!), opposing(other, game), addends);
}

function pointsOf(rules: Rules, contest: Contest, lineup: Lineup, side: number): PointsWorking[] {
  const { game, slot, points, verdicts, efforts } = contest;
  const where = { game, slot, line: lineContesting(lineup, contest) };
  const forWinning = { ...where, won: pointsWon(points, verdicts[side]), working: pointWorking(rules, contest, side) };
  if (rules.points.perPins === null || !isTeamGame(contest)) return [forWinning];
  const won = pointsForPins(rules, efforts[side]!);
  return [forWinning, { ...where, for: "pins", won, working: pinsWorking(rules, efforts[side]!, won) }];
}

function pointsAgainstAll(figures: Figures, match: Match, teamId: string): PointsWorking[] {
  const each = figures.season.rules.points.allPlayAll;
  if (each === 0 || kindOfMatch(figures.season, match)) return [];
  const all = figures.matches(match.week).flatMap(({ sides }) => sides);
  const own = all.find((side) => side.teamId === teamId)!;
  return own.games.flatMap(({ finished, forfeited }, game) => {
    const comparison = compareGame(own, all, game);
    const won = each * (comparison.beaten + comparison.level / 2);
    return finished || forfeited
      ? {
          game: game + 1,
          slot: null,
          line: null,
          for: "all-play-all" as const,
          won,
          working: allPlayAllWorking(comparison, won),
        }
      : [];
  });
}

/** The sums behind a bowler's row in one week's standings. */
export function bowlerWorking(
  figures: Figures,
  bowlerId: string,
  week = figures.latestWeek,
): BowlerWorking | undefined {
  const { lookup, season } = figures;
  const { rules } = season;
  const member = lookup.members.get(bowlerId);
  if (!member) return undefined;
  const tally = tallyBefore(lookup.tallies, member, nightOf(weekOf(season, week).number + 1));
  const next = standingAverage(rules, member, tally);
  if (!next)
    return { average: "No games yet, and no entering average.", handicap: "It will come from the first night." };
  const own = leagueAverage(rules, member, tally) ?? next;
  const stillEntering = own.value === next.value ? "" : `${averageWorking(rules, next)} `;
  return {
    average: averageWorking(rules, own),
    handicap: stillEntering + handicapWorking(rules, rateMember(rules, member, next)),
  };
}
