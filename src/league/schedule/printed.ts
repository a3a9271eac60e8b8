// Takes a printed schedule as the league's own.
import { repeated } from "../../competition/lists.js";
import { Refusal, refuse } from "../../scoring/refusal.js";
import { bowlsIn, MAX_LANES, type Season } from "../season/season.js";
import { isBegun, type NewId, type Pairing } from "./pairing.js";
import { pairAt, pairedOff } from "./places.js";
import { readPrinted, type PrintedRow, type PrintedSchedule } from "./printed-text.js";
import { setPairings } from "./schedule.js";

type Row = PrintedRow & { week: number };

function refuseAt({ line }: PrintedRow, cause: string): never {
  return refuse("bad_schedule", `Line ${line}: ${cause}`);
}

/** Rows that have no numbers are the ordinary weeks in order. */
function numbered({ weeks }: Season, { rows }: PrintedSchedule): Row[] {
  const ordinary = weeks.filter(({ kind }) => !kind);
  const all = rows.map((row, index) => ({ ...row, week: row.week ?? ordinary[index]?.number ?? weeks.length + 1 }));
  const beyond = all.find(({ week, pairs }) => pairs.length > 0 && !weeks[week - 1]);
  if (beyond) refuseAt(beyond, `the season has weeks 1 to ${weeks.length}. Make it longer first.`);
  const twice = repeated(all.map(({ week }) => week));
  if (twice)
    refuseAt(
      all.findLast(({ week }) => week === twice)!,
      `week ${twice} has a line already.`,
    );
  return all;
}

function pairingsOf(season: Season, row: Row, lanes: PrintedSchedule["lanes"]): Pairing[] {
  const { week, pairs } = row;
  const numbers = pairs.flat().filter((number) => number > 0);
  const highest = Math.max(0, ...season.teams.map(({ number }) => number));
  const stray = numbers.find((number) => number > highest + (highest % 2));
  if (stray) refuseAt(row, `there is no team ${stray}. The teams go up to ${highest}.`);
  const twice = repeated(numbers);
  if (twice) refuseAt(row, `team ${twice} bowls twice in week ${week}.`);
  if (lanes && pairs.length > lanes.length)
    refuseAt(row, `it has ${pairs.length} matches, under ${lanes.length} pairs of lanes.`);
  const bowling = season.teams.filter((team) => bowlsIn(team, week));
  const left = bowling.filter(({ number }) => !numbers.includes(number));
  if (left.length > 1)
    refuseAt(row, `teams ${left.map(({ number }) => number).join(", ")} have no match in week ${week}.`);
  const pairings = pairs
    .map((pair, index) => ({
      lanes: lanes?.[index] ?? pairAt(season, index),
      teamIds: pair.flatMap((number) => bowling.find((team) => team.number === number)?.id ?? []),
    }))
    .filter(({ teamIds }) => teamIds.length > 0);
  return [
    ...pairings,
    ...pairedOff(
      season,
      left.map(({ id }) => id),
      pairings,
    ),
  ];
}

function withRow(season: Season, row: Row, lanes: PrintedSchedule["lanes"], newId: NewId): Season {
  const old = season.weeks[row.week - 1]!;
  const positionRound = row.pairs.length === 0 || row.isPositionRound || old.positionRound;
  const marked = { ...season, weeks: season.weeks.with(row.week - 1, { ...old, positionRound }) };
  const isSettled = old.positionRound || season.matches.some((match) => match.week === row.week && isBegun(match));
  if (row.pairs.length === 0 && isSettled) return marked;
  const pairings = row.pairs.length === 0 ? [] : pairingsOf(season, row, lanes);
  try {
    return setPairings(marked, row.week, pairings, newId);
  } catch (error) {
    if (error instanceof Refusal) refuseAt(row, error.message);
    throw error;
  }
}

const isOrdinary = ({ firstWeek, weeks }: Season, week: number): boolean =>
  week >= firstWeek && week <= weeks.length && !weeks[week - 1]!.kind;

const isUsed = (season: Season, { week, pairs, isPositionRound }: Row): boolean =>
  isOrdinary(season, week) && (pairs.length > 0 || isPositionRound);

export function withPrinted(season: Season, text: string, newId: NewId): Season {
  const printed = readPrinted(text);
  const lone = printed.lanes?.find(([left, right]) => left < 1 || right !== left + 1);
  if (lone) refuse("bad_schedule", `The heading has ${lone.join("-")}, which is not a pair of lanes.`);
  const beyond = printed.lanes?.find(([, right]) => right > MAX_LANES);
  if (beyond) refuse("bad_schedule", `The heading has ${beyond.join("-")}, and lanes are numbered up to ${MAX_LANES}.`);
  const rows = numbered(season, printed);
  const unmarked = rows.find(
    ({ isSpecial, pairs, week }) => isSpecial && pairs.length === 0 && isOrdinary(season, week),
  );
  if (unmarked) {
    refuseAt(
      unmarked,
      `first mark week ${unmarked.week} under "Play-offs, roll-offs and fun nights". Then paste this again.`,
    );
  }
  const moved = onLanesFrom(season, printed.lanes?.[0]?.[0] ?? season.firstLane);
  return rows
    .filter((row) => isUsed(season, row))
    .reduce((soFar, row) => withRow(soFar, row, printed.lanes, newId), moved);
}

/** The schedule's first lane is the league's, for the weeks that it does not pair too. */
function onLanesFrom(season: Season, firstLane: number): Season {
  const shift = firstLane - season.firstLane;
  if (shift === 0) return season;
  const isOpen = (week: number): boolean =>
    season.matches.every(
      (match) => match.week !== week || (!isBegun(match) && match.lanes.every((lane) => lane + shift > 0)),
    );
  const special = season.weeks.filter(({ number, kind }) => kind && isOpen(number)).map(({ number }) => number);
  const matches = season.matches.map((match) =>
    special.includes(match.week) ? { ...match, lanes: match.lanes.map((lane) => lane + shift) } : match,
  );
  return { ...season, firstLane, matches };
}

/** What was understood of the text, what in it is not used, and which weeks it does not reach. */
export function warningsOfPrinted(season: Season, text: string): string[] {
  const printed = readPrinted(text);
  const rows = numbered(season, printed);
  const used = rows.filter((row) => isUsed(season, row));
  const unused = rows.filter((row) => !used.includes(row) && row.pairs.length > 0).map(({ week }) => week);
  const missed = season.weeks
    .filter(({ number, positionRound }) => isOrdinary(season, number) && !positionRound)
    .map(({ number }) => number)
    .filter((number) => !used.some(({ week }) => week === number));
  const firstLane = printed.lanes?.[0]?.[0] ?? season.firstLane;
  return [
    `The text sets ${used.length} of the season's ${season.weeks.length} weeks, on lanes from ${firstLane}.`,
    unused.length > 0 && `Left out, as not an ordinary week of the league here: week ${unused.join(", ")}.`,
    missed.length > 0 && `Not in the text, and so left as it was: week ${missed.join(", ")}.`,
    printed.hasDates && "Its dates are not read. The league's own calendar stands.",
  ].filter((warning) => typeof warning === "string");
}
