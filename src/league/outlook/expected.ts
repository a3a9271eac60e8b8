// The points that each team can expect from a match: each contest's points, times the chance of taking them.
import {
  chanceToBeat,
  chanceToReach,
  exactly,
  meanOfWhole,
  roughly,
  sumOf,
  type Estimate,
} from "../../chance/estimate.js";
import { estimateOfLine, sharedDoubt } from "../../chance/line.js";
import { gamesOf } from "../../chance/match.js";
import { estimateOfSide } from "../../chance/side.js";
import { counts, slotOf, type Sheet } from "../../play/sheet.js";
import { matchOf, type Figures } from "../results/figures.js";
import { decideMatch } from "../results/match.js";
import { decide, type Contest, type Effort } from "../results/points.js";
import type { MatchResult } from "../results/results.js";
import type { Rules } from "../season/rules.js";
import { matchSheet } from "../sheets/to-sheet.js";

export interface Prospect {
  teamId: string;
  /** From this match alone, so without all-play-all. */
  points: number;
  /** With handicap. Null is forfeited. */
  games: (Estimate | null)[];
}

/** A sheet with both teams. One that is not on the lanes has its typed totals, and blank cards for the rest. */
function wholeSheet(figures: Figures, { id, sides }: MatchResult, live: Sheet | undefined): Sheet {
  const teamIds = sides.map(({ teamId }) => teamId);
  const onLanes = live?.match!.sides.map(({ teamId }) => teamId) ?? [];
  if (live && onLanes.join() === teamIds.join()) return live;
  const sheet = matchSheet(figures, id, teamIds, () => "");
  const lines = teamIds.flatMap((teamId, index) => {
    const [from, side] = onLanes.includes(teamId) ? [live!, onLanes.indexOf(teamId) + 1] : [sheet, index + 1];
    return from.lines
      .filter((line) => line.side === side)
      .map((line) => ({ ...line, side: index === 0 ? 1 : 2 }) as const);
  });
  return { ...sheet, lines };
}

/** What a side puts up in a contest, with handicap. */
function estimateIn(sheet: Sheet, { game, slot, efforts }: Contest, side: number): Estimate {
  const terms = sheet.match!;
  const effort = efforts[side - 1]!;
  const games = game === null ? gamesOf(sheet) : [game];
  if (effort.finished) return exactly(effort.scratch + effort.handicap);
  if (slot === null) return estimateOfSide(sheet, terms, side, games);

  const bowled = games.filter((number) => !terms.sides[side - 1]!.forfeits[number - 1]);
  const pins = sheet.lines.flatMap((line) => {
    const own = bowled.filter((at) => line.side === side && slotOf(line, at) === slot && counts(line.cards[at - 1]!));
    const inEach = own.map((number) => estimateOfLine(sheet, line, number, game === null));
    return own.length > 0 ? [...inEach, sharedDoubt(sheet, line, own)] : [];
  });
  return sumOf([...pins, exactly(effort.handicap)]);
}

/** As `verdictOf` in points.ts, with chances in place of verdicts. `team` is the team's share of the same round. */
function shareOf(rules: Rules, efforts: Effort[], estimates: Estimate[], side: number, team: number): number {
  const [own, other] = [efforts[side]!, efforts[1 - side]];
  if (own.forfeited) return 0;
  const unopposed = !other || other.forfeited;
  if (own.empty) return unopposed || other.empty ? team : 0;
  if (unopposed && rules.unopposed.mode === "win") return 1;
  if (unopposed || other.empty) return chanceToReach(estimates[side]!, own.target + own.handicap);
  // One order for both sides, so that the work is done once.
  const first = chanceToBeat(estimates[0]!, estimates[1]!);
  return side === 0 ? first : 1 - first;
}

const contestsByMatch = new WeakMap<MatchResult, Contest[]>();

/** All of a match's, bowled or not. What they say of each side changes when a game ends, and not with every ball. */
function contestsOf({ season, lookup }: Figures, result: MatchResult, games: number[]): Contest[] {
  if (!contestsByMatch.has(result)) {
    const { lineups, efforts } = decideMatch(lookup, matchOf(season, result.id));
    contestsByMatch.set(result, decide(season.rules, lineups, efforts, games, true));
  }
  return contestsByMatch.get(result)!;
}

export function prospectsOf(figures: Figures, result: MatchResult, live: Sheet | undefined): Prospect[] {
  const { rules } = figures.season;
  const sheet = wholeSheet(figures, result, live);
  const prospects = result.sides.map(({ teamId }): Prospect => ({ teamId, points: 0, games: [] }));

  // A round's team contest comes before those of its slots.
  let teamShares: number[] = [];
  for (const contest of contestsOf(figures, result, gamesOf(sheet))) {
    const estimates = prospects.map((_, side) => estimateIn(sheet, contest, side + 1));
    const shares = prospects.map((_, side) => shareOf(rules, contest.efforts, estimates, side, teamShares[side] ?? 0));
    if (contest.slot === null) teamShares = shares;
    prospects.forEach((prospect, side) => {
      prospect.points += contest.points * shares[side]!;
      if (contest.slot !== null || contest.game === null) return;
      const game = contest.efforts[side]!.forfeited ? null : estimates[side]!;
      if (game && rules.points.perPins !== null) prospect.points += meanOfWhole(game, rules.points.perPins);
      prospect.games.push(game && roughly(game));
    });
  }
  return prospects;
}

/** How many games a team can expect to win against all the others. A forfeit loses to every one. */
export function winsAgainstAll(own: Prospect, all: Prospect[]): number {
  let wins = 0;
  for (const other of all.filter(({ teamId }) => teamId !== own.teamId)) {
    own.games.forEach((ours, game) => {
      const theirs = other.games[game];
      if (ours) wins += theirs ? chanceToBeat(ours, theirs) : 1;
    });
  }
  return wins;
}
