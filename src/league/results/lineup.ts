import { bowlerHandicap, dropFraction } from "../../competition/handicap.js";
import { holdsSlot, type Score } from "../../competition/score.js";
import { FRAMES } from "../../scoring/discipline.js";
import { momentOfGame } from "../season/dates.js";
import type { Match, ScoreLine, Side } from "../season/season.js";
import { slotIn } from "../season/slots.js";
import { absentScore, firstNightAverage, standingAverage, tallyBefore, type Average } from "./averages.js";
import type { Lookup } from "./lookup.js";

/** What the league gives a bowler for one night. */
export interface Rating {
  average: Average;
  handicap: number;
}

/** One line's part in one game. */
export interface Seat {
  /** The index of the line. */
  line: number;
  score: Score | null;
  scratch: number;
  average: number;
  handicap: number;
  finished: boolean;
}

export interface RatedLine extends Rating {
  entered: ScoreLine;
  provisional: boolean;
  seats: Seat[];
}

export interface Lineup {
  side: Side;
  lines: RatedLine[];
  /** For each game, who counts in each slot. */
  seats: Seat[][];
}

/** A side's lines, with the roster's next bowler, or else a vacancy, in each slot that has nobody. */
export function fullLines(lookup: Lookup, match: Match, side: Side): ScoreLine[] {
  const { teamSize, gamesPerMatch } = lookup.season;
  const open: number[] = [];
  for (let slot = 1; slot <= teamSize; slot++) {
    if (!side.lines.some((line) => line.slot === slot && !onlyPaces(line))) open.push(slot);
  }
  if (open.length === 0) return side.lines;
  const named = new Set(match.sides.flatMap(({ lines }) => lines.map((line) => line.bowlerId)));
  const waiting = lookup.roster(match.week, side.teamId).filter((member) => !named.has(member.id));
  const added = open.map((slot, index) => ({
    bowlerId: waiting[index]?.id ?? null,
    slot,
    games: new Array<null>(gamesPerMatch).fill(null),
  }));
  return [...side.lines, ...added].sort((a, b) => a.slot - b.slot);
}

export const onlyPaces = (line: ScoreLine): boolean => !line.games.some(holdsSlot) && line.games.some(Boolean);

export function rateBowler(
  lookup: Lookup,
  match: Match,
  side: Side,
  line: Pick<ScoreLine, "bowlerId"> & Partial<ScoreLine>,
): Rating {
  const { rules } = lookup.season;
  const member = line.bowlerId === null ? undefined : lookup.members.get(line.bowlerId);
  const override = member && lookup.override(match.week, member.id);
  // The average that a series began with holds to its end, on whatever day that is.
  const firstGame = Math.max(0, line.games?.findIndex(Boolean) ?? 0);
  const moment = momentOfGame(lookup.season, match, side, line, firstGame);
  const usual =
    (member && standingAverage(rules, member, tallyBefore(lookup.tallies, member, moment))) ??
    firstNightAverage(
      rules,
      side.lines.filter((other) => (member ? other.bowlerId === member.id : other === line)),
    );
  const average: Average =
    override?.average == null ? usual : { ...usual, value: override.average, source: "override" };
  return { average, handicap: override?.handicap ?? bowlerHandicap(rules.handicap, average.value) };
}

/** Gives each line of a side its average and handicap, and each slot of each game its score. */
export function rateLineup(lookup: Lookup, match: Match, side: Side): Lineup {
  const lines = fullLines(lookup, match, side).map((entered, index) => rateLine(lookup, match, side, entered, index));
  const seats: Seat[][] = [];
  let holders: RatedLine[] = [];
  for (let game = 0; game < lookup.season.gamesPerMatch; game++) {
    holders = holdersOf(lines, lookup.season.teamSize, game, holders);
    const row = holders.map((holder) => {
      const seat = holder.seats[game]!;
      if (!seat.finished && isNewcomer(holder)) holder.provisional = true;
      return seat.score?.kind === "pacer" ? { ...seat, score: null, scratch: 0, finished: false } : seat;
    });
    seats.push(row);
  }
  return { side, lines, seats };
}

function isNewcomer({ entered, average }: RatedLine): boolean {
  return entered.bowlerId !== null && (average.source === "tonight" || average.source === "vacancy");
}

/**
 * The line in each slot of one game. Until a slot has a score, a substitute who was picked for it is expected, or else
 * whoever had it last, or whoever started in it, or anybody who is not bowling in another.
 */
function holdersOf(lines: RatedLine[], teamSize: number, game: number, last: RatedLine[]): RatedLine[] {
  const rules: ((line: RatedLine, slot: number) => boolean)[] = [
    ({ entered }, slot) => holdsSlot(entered.games[game]) && slotIn(entered, game) === slot,
    ({ entered }, slot) => entered.picks?.[game] === slot,
    (line, slot) => line === last[slot - 1],
    ({ entered }, slot) => entered.slot === slot && !onlyPaces(entered),
    ({ entered }) => entered.slot <= teamSize && !onlyPaces(entered),
  ];
  const holders = new Array<RatedLine | undefined>(teamSize).fill(undefined);
  for (const fits of rules) {
    for (let slot = 1; slot <= teamSize; slot++) {
      holders[slot - 1] ??= lines.find((line) => fits(line, slot) && !holders.includes(line));
    }
  }
  return holders.filter((holder) => holder !== undefined);
}

function rateLine(lookup: Lookup, match: Match, side: Side, entered: ScoreLine, line: number): RatedLine {
  const { rules } = lookup.season;
  const own = rateBowler(lookup, match, side, entered);
  const absent = absentScore(rules, own.average.value, own.average.source);
  const seats = entered.games.map((score): Seat => {
    const finished = score !== null && !score.pending;
    const seat = { line, score, scratch: 0, average: own.average.value, handicap: own.handicap, finished };
    if (score?.kind === "vacant") {
      seat.scratch = seat.average = score.pins ?? rules.vacancy.score;
      seat.handicap = bowlerHandicap(rules.handicap, seat.average);
    } else if (score) {
      seat.scratch = (score.pins ?? absent) + Math.floor((absent * (score.credited ?? 0)) / FRAMES);
    }
    if (score?.relief) {
      const relief = rateBowler(lookup, match, side, score.relief);
      seat.average = shareOf(own.average.value, relief.average.value, score.relief.frames);
      seat.handicap = shareOf(own.handicap, relief.handicap, score.relief.frames);
    }
    return seat;
  });
  const first = seats.find((seat) => seat.score !== null);
  if (first && seats.every((seat) => seat.score === null || seat.score.kind === "vacant")) {
    const average: Average = { value: first.average, source: "vacancy", pins: 0, games: 0 };
    return { entered, average, handicap: first.handicap, provisional: false, seats };
  }
  return { entered, average: own.average, handicap: own.handicap, provisional: false, seats };
}

/** In a shared game each bowler gives a tenth of their figure a frame, and the fraction is dropped once. */
function shareOf(starter: number, relief: number, reliefFrames: number): number {
  return dropFraction((starter * (FRAMES - reliefFrames) + relief * reliefFrames) / FRAMES);
}
