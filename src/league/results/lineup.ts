import { dropFraction } from "../../competition/handicap.js";
import type { Score } from "../../competition/score.js";
import { FRAMES } from "../../scoring/discipline.js";
import { sharesALine, type Rules } from "../season/rules.js";
import type { Match, ScoreLine, Side } from "../season/season.js";
import type { Lookup } from "./lookup.js";
import {
  absentScore,
  rateBowler,
  rateCrew,
  rateVacancy,
  termsOfGroup,
  withoutHandicap,
  type Rating,
  type Weight,
} from "./rating.js";
import { crewOf, fullLines, groupsLacking, seatingOf } from "./seating.js";

/** One line's part in one game. */
export interface Seat {
  /** The index of the line. */
  line: number;
  score: Score | null;
  scratch: number;
  average: number;
  handicap: number;
  weight: Weight;
  finished: boolean;
  /** False where the team's total leaves it out: it is not among the best, or is for the average alone. */
  counts: boolean;
  /** Set where its average still goes into the team's handicap, so that a gap is between lineups of one size. */
  weighs?: boolean;
}

export interface RatedLine extends Rating {
  entered: ScoreLine;
  provisional: boolean;
  seats: Seat[];
  /** Where a team bowls one line, its bowlers in order. */
  crew?: (Rating & { bowlerId: string | null })[];
}

export interface Lineup {
  side: Side;
  lines: RatedLine[];
  /** For each game, who has each slot. */
  seats: Seat[][];
}

const isVacantIn = (line: ScoreLine, game: number): boolean =>
  line.bowlerId === null || line.games[game]?.kind === "vacant";

/** Gives each line of a side its average and handicap, and each slot of each game its score. */
export function rateLineup(lookup: Lookup, match: Match, side: Side): Lineup {
  const { rules } = lookup.season;
  const entered = fullLines(lookup, match, side);
  const seating = seatingOf(lookup, entered);

  function groupOfVacancy(line: number, game: number): string | null {
    const row = seating[game]!;
    const lineup = row.map((at) => (isVacantIn(entered[at]!, game) ? null : entered[at]!.bowlerId));
    const vacancies = row.filter((_, slot) => lineup[slot] === null);
    return groupsLacking(lookup, lineup)[vacancies.indexOf(line)] ?? null;
  }

  const lines = entered.map((one, line) => rateLine(lookup, match, side, one, line, groupOfVacancy));
  const seats = seating.map((row, game) => {
    const held = row.map((line) => {
      const holder = lines[line]!;
      const seat = holder.seats[game]!;
      if (!seat.finished && isNewcomer(holder)) holder.provisional = true;
      return seat.score?.kind === "pacer" ? { ...seat, score: null, scratch: 0, finished: false } : seat;
    });
    leaveOutTheWorst(rules, held);
    return held;
  });
  return { side, lines, seats };
}

function isNewcomer({ entered, average, crew }: RatedLine): boolean {
  return entered.bowlerId !== null && !crew && (average.source === "tonight" || average.source === "vacancy");
}

/** Between equal totals with handicap, the higher scratch score counts. */
function leaveOutTheWorst({ bestScores }: Rules, seats: Seat[]): void {
  if (bestScores === null) return;
  const ranked = seats
    .filter(({ counts }) => counts)
    .sort((a, b) => b.scratch + b.handicap - (a.scratch + a.handicap) || b.scratch - a.scratch);
  for (const seat of ranked.slice(bestScores)) seat.counts = false;
}

function rateTheCrew(lookup: Lookup, match: Match, side: Side, line: ScoreLine): NonNullable<RatedLine["crew"]> {
  const ids = crewOf(lookup, match, side, line.bowlerId);
  const lacking = groupsLacking(lookup, ids);
  return ids.map((bowlerId) => ({
    bowlerId,
    ...(bowlerId
      ? rateBowler(lookup, match, side, { ...line, bowlerId })
      : rateVacancy(lookup.season.rules, lacking.shift() ?? null)),
  }));
}

function rateLine(
  lookup: Lookup,
  match: Match,
  side: Side,
  entered: ScoreLine,
  line: number,
  groupOfVacancy: (line: number, game: number) => string | null,
): RatedLine {
  const { rules, teamSize } = lookup.season;
  const crew = sharesALine(rules) ? rateTheCrew(lookup, match, side, entered) : undefined;
  const own = crew ? rateCrew(rules, crew) : rateBowler(lookup, match, side, entered);
  const absent = absentScore(rules, own.average.value, own.average.source, own.group);

  function ratingIn(game: number): Rating {
    const score = entered.games[game];
    if (!isVacantIn(entered, game) || (score && score.kind !== "vacant")) return own;
    const vacancy = rateVacancy(rules, crew ? null : groupOfVacancy(line, game), score?.pins);
    const rating = crew ? rateCrew(rules, new Array<Rating>(teamSize).fill(vacancy)) : vacancy;
    return score?.scratch ? { ...rating, handicap: 0, weight: withoutHandicap(rules, rating.weight) } : rating;
  }

  const ratings = entered.games.map((_, game) => ratingIn(game));
  const seats = entered.games.map((score, game): Seat => {
    const { average, handicap, weight, group } = ratings[game]!;
    const finished = score !== null && !score.pending;
    const counts = score?.kind !== "extra";
    const seat = { line, score, scratch: 0, average: average.value, handicap, weight, finished, counts };
    if (!score) return seat;
    if (!counts && rules.handicap?.team === "difference") return { ...seat, scratch: score.pins ?? 0, weighs: true };
    const usual = score.kind === "vacant" ? termsOfGroup(rules, group).vacancy.score : absent;
    seat.scratch = (score.pins ?? usual) + Math.floor((absent * (score.credited ?? 0)) / FRAMES);
    if (score.kind === "absent" && !rules.absent.handicap) {
      return { ...seat, handicap: 0, weight: withoutHandicap(rules, weight) };
    }
    return score.relief ? shared(seat, rateBowler(lookup, match, side, score.relief), score.relief.frames) : seat;
  });
  const isVacancy = entered.games.every((score) => (score ? score.kind === "vacant" : true));
  const shown = isVacancy ? ratings[Math.max(0, entered.games.findIndex(Boolean))]! : own;
  return { ...shown, entered, provisional: false, seats, ...(crew && { crew }) };
}

/** In a shared game each bowler gives a tenth of their figure a frame, and the fraction is dropped once. */
function shared(seat: Seat, relief: Rating, frames: number): Seat {
  const share = (ofStarter: number, ofRelief: number): number =>
    dropFraction((ofStarter * (FRAMES - frames) + ofRelief * frames) / FRAMES);
  const handicap = share(seat.handicap, relief.handicap);
  const averages = share(seat.weight.averages, relief.weight.averages);
  const extraPins = share(seat.weight.extraPins, relief.weight.extraPins);
  const weight = { bowlers: 1, averages, handicaps: handicap, extraPins };
  return { ...seat, average: share(seat.average, relief.average.value), handicap, weight };
}
