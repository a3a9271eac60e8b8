import type { Book } from "./book.js";
import { rateLineup, type Lineup, type RatedLine, type Seat } from "./lineup.js";
import { decide, pointsWon, seriesOf, teamEfforts, totalOf, type Contest, type Effort } from "./points.js";
import type { LineResult, MatchResult, SideResult, TotalResult } from "./results.js";
import type { Rules } from "./rules.js";
import { isEmptySlot, printScore } from "./score.js";
import { hasScores, spellIn, type Match } from "./season.js";

/** A match with everything decided that can be. */
export interface Reckoning {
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

export function reckon(book: Book, match: Match): Reckoning {
  const { rules, gamesPerMatch } = book.season;
  const lineups = book.sides(match).map((side) => rateLineup(book, match, side));
  const efforts = lineups.map((own, side) => teamEfforts(rules, own, lineups[1 - side]));
  const games = Array.from({ length: gamesPerMatch }, (_, index) => index + 1);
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

export function workOutMatch(book: Book, match: Match): MatchResult {
  const reckoning = reckon(book, match);
  const sides = reckoning.lineups.map((lineup, side) => sideResult(book, match, reckoning, lineup, side));
  const begun = match.sides.some(hasScores);
  return {
    id: match.id,
    week: match.week,
    date: match.date ?? book.season.weeks[match.week - 1]?.date ?? "",
    lanes: match.lanes,
    sheetId: match.sheetId,
    status: reckoning.finished ? "finished" : match.postponed ? "postponed" : begun ? "partial" : "upcoming",
    provisional: begun && sides.some((side) => side.lines.some((line) => line.provisional)),
    sides,
  };
}

function sideResult(book: Book, match: Match, reckoning: Reckoning, lineup: Lineup, side: number): SideResult {
  const { rules } = book.season;
  const { settled, projected } = reckoning;
  const own = reckoning.efforts[side] ?? [];
  const other = reckoning.efforts[1 - side];
  const won = (contests: Contest[]): number =>
    contests.reduce((sum, contest) => sum + pointsWon(contest.points, contest.verdicts[side]), 0);
  const teamPoints = (game: number | null): number | null => {
    const contest = settled.find((one) => one.game === game && one.slot === null);
    return contest ? won([contest]) : null;
  };
  const begun = own.map((effort, game) => effort.finished || (lineup.seats[game]?.some(hasBowled) ?? false));
  const games = own.map((effort, game) => totalResult(rules, effort, other?.[game], teamPoints(game + 1)));
  const totals = games.map(({ total }, game) => (begun[game] ? total : 0));
  const soFar = seriesOf(own.filter((_, game) => begun[game]));
  const whole = { ...seriesOf(own), scratch: soFar.scratch, handicap: soFar.handicap };
  const lines = lineup.lines.map((line) => lineResult(book, match, lineup, line));
  let lost = 0;
  let unearned = 0;
  for (const { game, slot, points, verdicts } of settled) {
    const gained = pointsWon(points, verdicts[side]);
    if (verdicts[side] === "unearned") unearned += points;
    else lost += points - gained;
    // A slot's series point goes to whoever bowled its last game.
    const seat = slot === null ? undefined : lineup.seats.at(game === null ? -1 : game - 1)?.[slot - 1];
    const line = seat && lines[seat.line];
    if (line) line.points += gained;
  }
  return {
    teamId: lineup.side.teamId,
    team: book.teamName(lineup.side.teamId),
    version: lineup.side.version,
    date: lineup.side.date ?? null,
    points: won(settled),
    lost,
    unearned,
    projected: won(projected),
    totals,
    games,
    series: totalResult(rules, whole, other && seriesOf(other), teamPoints(null)),
    forfeit: lineup.side.forfeit ?? null,
    lines,
  };
}

function totalResult(rules: Rules, own: Effort, other: Effort | undefined, points: number | null): TotalResult {
  const { scratch, handicap, forfeited, finished } = own;
  const mustEarn = rules.unopposed.mode === "earn" && !forfeited && (!other || other.forfeited);
  return { scratch, handicap, total: totalOf(own), forfeited, finished, target: mustEarn ? own.target : null, points };
}

function lineResult(book: Book, match: Match, lineup: Lineup, line: RatedLine): LineResult {
  const { bowlerId, slot, date } = line.entered;
  const member = bowlerId === null ? undefined : book.members.get(bowlerId);
  const games = line.seats.map(({ score, finished, scratch, handicap }) =>
    score && finished
      ? { total: scratch, kind: score.kind, typed: printScore(score, scratch), handicap, onLanes: !!score.onLanes }
      : null,
  );
  return {
    bowlerId,
    name: member?.name ?? "Vacant",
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
  };
}
