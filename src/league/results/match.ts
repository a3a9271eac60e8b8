import { numbersTo } from "../../competition/lists.js";
import { isEmptySlot, wasOnApproach, printScore } from "../../competition/score.js";
import { dateOfGame, dateOfMatch } from "../season/dates.js";
import { kindOfMatch, occasionOf } from "../season/occasions.js";
import type { Rules } from "../season/rules.js";
import { hasScores, spellIn, type Match } from "../season/season.js";
import { isSealed, isSigned } from "../season/signatures.js";
import { slotIn } from "../season/slots.js";
import { rateLineup, type Lineup, type RatedLine, type Seat } from "./lineup.js";
import type { Lookup } from "./lookup.js";
import {
  decide,
  pointsForPins,
  pointsWon,
  sumOfEfforts,
  teamEfforts,
  totalOf,
  type Contest,
  type Effort,
} from "./points.js";
import type { GameResult, LineResult, MatchResult, SideResult, TotalResult } from "./results.js";

/** A match with everything decided that can be. */
export interface DecidedMatch {
  lineups: Lineup[];
  /** For each side, each game. */
  efforts: Effort[][];
  settled: Contest[];
  /** As they would fall if the match ended now. */
  projected: Contest[];
  finished: boolean;
}

const hasBowled = ({ score, finished, scratch }: Seat): boolean =>
  score !== null && !isEmptySlot(score.kind) && (finished || (scratch > 0 && score.pins !== 0));

export function decideMatch(lookup: Lookup, match: Match): DecidedMatch {
  const { rules, gamesPerMatch } = lookup.season;
  const lineups = lookup.sides(match).map((side) => rateLineup(lookup, match, side));
  const efforts = lineups.map((own, side) => teamEfforts(rules, own, lineups[1 - side]));
  const games = numbersTo(gamesPerMatch);
  const over = games.filter((game) => efforts.every((own) => own[game - 1]?.finished || own[game - 1]?.forfeited));
  const finished = over.length === gamesPerMatch;
  const settled = decide(rules, lineups, efforts, over, finished);
  if (finished) return { lineups, efforts, settled, projected: settled, finished };
  const begun = games.filter((game) => over.includes(game) || isUnderWay(lineups, efforts, game));
  return { lineups, efforts, settled, projected: decide(rules, lineups, efforts, begun, true), finished };
}

/** One team's scores, such as those bowled ahead, make a contest only while the other is bowling beside it. */
function isUnderWay(lineups: Lineup[], efforts: Effort[][], game: number): boolean {
  const bowled = lineups.map(({ seats }) => seats[game - 1]?.filter(hasBowled) ?? []);
  const noneAwaited = lineups.every(
    ({ seats }, side) => efforts[side]?.[game - 1]?.forfeited || seats[game - 1]?.some((seat) => seat.score),
  );
  return (
    bowled.every((seats) => seats.length > 0) || (noneAwaited && bowled.flat().some((seat) => seat.score?.pending))
  );
}

export function workOutMatch(lookup: Lookup, match: Match): MatchResult {
  const decided = decideMatch(lookup, match);
  const sides = decided.lineups.map((lineup, side) => sideResult(lookup, match, decided, lineup, side));
  const begun = match.sides.some(hasScores);
  const kind = kindOfMatch(lookup.season, match);
  return {
    id: match.id,
    week: match.week,
    date: dateOfMatch(lookup.season, match),
    lanes: match.lanes,
    sheetId: match.sheetId,
    status: statusOf(match, decided.finished),
    provisional: begun && sides.some((side) => side.lines.some((line) => line.provisional)),
    sealed: isSealed(match),
    ...(kind && { kind, occasion: occasionOf(lookup.season, match) }),
    sides,
  };
}

/** The index of the line whose points these are, or null for the team's. A slot's series goes with its last game. */
export function lineContesting({ seats }: Lineup, { game, slot }: Pick<Contest, "game" | "slot">): number | null {
  if (slot === null) return null;
  const inGame = game === null ? seats.at(-1) : seats[game - 1];
  return inGame?.[slot - 1]?.line ?? null;
}

export const isTeamGame = ({ game, slot }: Contest): boolean => game !== null && slot === null;

function statusOf(match: Match, finished: boolean): MatchResult["status"] {
  if (finished) return "finished";
  if (match.postponed) return "postponed";
  const begun = match.sides.some(({ lines }) => lines.some(({ games }) => games.some(wasOnApproach)));
  return begun ? "partial" : "upcoming";
}

function sideResult(lookup: Lookup, match: Match, decided: DecidedMatch, lineup: Lineup, side: number): SideResult {
  const { rules } = lookup.season;
  const { settled, projected } = decided;
  const own = decided.efforts[side] ?? [];
  const other = decided.efforts[1 - side];
  const won = (contests: Contest[]): number =>
    contests.reduce((sum, contest) => sum + pointsWon(contest.points, contest.verdicts[side]), 0);
  const forPins = (contests: Contest[]): number =>
    contests.filter(isTeamGame).reduce((sum, { efforts }) => sum + pointsForPins(rules, efforts[side]!), 0);
  const teamPoints = (game: number | null): number | null => {
    const contest = settled.find((one) => one.game === game && one.slot === null);
    return contest ? won([contest]) : null;
  };
  const begun = own.map((effort, game) => effort.finished || (lineup.seats[game]?.some(hasBowled) ?? false));
  const games = own.map((effort, game) => totalResult(rules, effort, other?.[game], teamPoints(game + 1)));
  const totals = games.map(({ total }, game) => (begun[game] ? total : 0));
  const soFar = sumOfEfforts(own.filter((_, game) => begun[game]));
  const whole = { ...sumOfEfforts(own), scratch: soFar.scratch, handicap: soFar.handicap };
  const lines = lineup.lines.map((line) => lineResult(lookup, match, lineup, line));
  let lost = 0;
  let unearned = 0;
  for (const { game, slot, points, verdicts } of settled) {
    const gained = pointsWon(points, verdicts[side]);
    if (verdicts[side] === "unearned") unearned += points;
    else lost += points - gained;
    const line = lineContesting(lineup, { game, slot });
    if (line !== null) lines[line]!.points += gained;
  }
  return {
    teamId: lineup.side.teamId,
    team: lookup.teamName(lineup.side.teamId),
    version: lineup.side.version,
    date: lineup.side.date ?? null,
    points: won(settled) + forPins(settled),
    lost,
    unearned,
    projected: won(projected) + forPins(projected),
    ...(rules.points.perPins !== null && { pinPoints: forPins(settled) }),
    totals,
    games,
    series: totalResult(rules, whole, other && sumOfEfforts(other), teamPoints(null)),
    forfeit: lineup.side.forfeit ?? null,
    signed: isSigned(match, lineup.side),
    lines,
  };
}

function totalResult(rules: Rules, own: Effort, other: Effort | undefined, points: number | null): TotalResult {
  const { scratch, handicap, forfeited, finished } = own;
  const mustEarn = rules.unopposed.mode === "earn" && !forfeited && (!other || other.forfeited);
  return { scratch, handicap, total: totalOf(own), forfeited, finished, target: mustEarn ? own.target : null, points };
}

function lineResult(lookup: Lookup, match: Match, lineup: Lineup, line: RatedLine): LineResult {
  const { bowlerId, slot, date } = line.entered;
  const member = bowlerId === null ? undefined : lookup.members.get(bowlerId);
  const games = line.seats.map(({ score, finished, scratch, handicap, counts }, game): GameResult | null => {
    if (!score || !finished) return null;
    return {
      total: scratch,
      kind: score.kind,
      typed: printScore(score, scratch),
      handicap,
      onLanes: !!score.onLanes,
      slot: slotIn(line.entered, game),
      date: dateOfGame(lookup.season, match, lineup.side, line.entered, game),
      ...(!counts && score.kind !== "extra" && lineup.seats[game]!.every((seat) => seat.finished) && { dropped: true }),
    };
  });
  const crew = line.crew?.map(({ bowlerId: id, average }) => {
    return { bowlerId: id, name: lookup.members.get(id ?? "")?.name ?? "Vacant", average: average.value };
  });
  const names =
    crew && member ? crew.filter((one) => one.bowlerId).map(({ name }) => name) : [member?.name ?? "Vacant"];
  return {
    bowlerId,
    name: names.join(" / "),
    slot,
    average: line.average.value,
    averageSource: line.average.source,
    handicap: line.handicap,
    provisional: line.provisional,
    substitute: member !== undefined && spellIn(member, match.week)?.teamId !== lineup.side.teamId,
    date: date ?? null,
    games,
    series: games.reduce((sum, game) => sum + (game?.total ?? 0), 0),
    points: 0,
    ...(crew && { crew }),
  };
}
