// One score at a time, as it is typed at the lane or banked from a pre-bowl. The side's other scores stay as they are.
import { holdsSlot, isEmptySlot, wasOnApproach, type Score } from "../../competition/score.js";
import { refuse } from "../../scoring/refusal.js";
import { rateLineup, type Lineup } from "../results/lineup.js";
import type { Lookup } from "../results/lookup.js";
import { withLines, withSide } from "./entry.js";
import type { Match, ScoreLine, Side } from "./season.js";
import { withPicks, withPlainSlots } from "./slots.js";

/** A game and a slot count from 1. A vacancy has no bowler. */
export interface Seating {
  game: number;
  slot: number;
  bowlerId: string | null;
}

/** Who has a slot in a game, or is expected to. */
export function holderOf({ lines, seats }: Lineup, game: number, slot: number): ScoreLine {
  const row = seats[game - 1] ?? refuse("unknown_game", `A match has ${seats.length} games, and no game ${game}.`);
  const seat = row[slot - 1] ?? refuse("unknown_line", `A lineup has ${row.length} slots, and no slot ${slot}.`);
  return lines[seat.line]!.entered;
}

/** The slot that a bowler has in a game, or is expected to. */
export function slotOfBowler({ lines, seats }: Lineup, game: number, bowlerId: string): number | undefined {
  const index = seats[game - 1]?.findIndex((seat) => lines[seat.line]!.entered.bowlerId === bowlerId) ?? -1;
  return index < 0 ? undefined : index + 1;
}

/** Gives one slot of one game to a bowler, with this score or with none yet. Whoever had the slot loses their score in it. */
export function withGame(lookup: Lookup, match: Match, side: Side, seating: Seating, score: Score | null): Match {
  const { game, slot, bowlerId } = seating;
  const lineup = rateLineup(lookup, match, side);
  const holder = holderOf(lineup, game, slot);
  const lines = lineup.lines.map(({ entered }) => entered);

  if (holder.bowlerId === bowlerId) {
    const turnsUp = wasOnApproach(score) && isMissed(holder.games[game - 1]);
    const scored = seated(turnsUp ? withoutLaterAbsences(lineup, holder, game) : holder, seating, score);
    // The slots that were only filled in from the roster stay free to follow it.
    const entered = lines.filter((line) => line === holder || side.lines.includes(line));
    return withSeated(lookup, match, side, entered.with(entered.indexOf(holder), scored));
  }

  const known = lines.find((line) => line.bowlerId === bowlerId && (bowlerId !== null || line.slot === slot));
  if (holdsSlot(known?.games[game - 1])) {
    const name = lookup.members.get(bowlerId ?? "")?.name ?? "That vacancy";
    refuse("bowler_twice", `${name} already has a score in game ${game}. Clear that one first.`);
  }
  const scored = seated(known ?? { bowlerId, slot, games: holder.games.map(() => null) }, seating, score);
  const relieved = unseated(withoutLaterAbsences(lineup, holder, game), game);
  const hasEarlierGame = lineup.seats.slice(0, game - 1).some((row) => row.some(({ line }) => lines[line] === holder));
  const stays = hasEarlierGame || relieved.games.some(Boolean) || relieved.picks !== undefined;
  const changed = lines.flatMap((line) => {
    if (line !== holder) return line === known ? scored : line;
    return [...(stays ? [relieved] : []), ...(known ? [] : [scored])];
  });
  return withSeated(lookup, match, side, changed);
}

/** A pick that changes nothing is dropped, or it would outlast a later change to an earlier game. */
function withSeated(lookup: Lookup, match: Match, side: Side, given: ScoreLine[]): Match {
  const seatsOf = (lines: ScoreLine[]): string =>
    rateLineup(lookup, match, { ...side, lines })
      .seats.flat()
      .map(({ line }) => line)
      .join();
  const wanted = seatsOf(given);
  let lines = given;
  given.forEach(({ picks = [] }, at) =>
    picks.forEach((slot, game) => {
      if (slot === null) return;
      const without = lines.with(at, picked(lines[at]!, game + 1, null));
      if (seatsOf(without) === wanted) lines = without;
    }),
  );
  const hasPicks = lines.some(({ picks }) => picks);
  return withSide(match, hasPicks ? { ...withLines(side, lines), linedUp: true } : withLines(side, lines));
}

const isMissed = (score: Score | null | undefined): boolean => !!score && isEmptySlot(score.kind);

const picked = (line: ScoreLine, game: number, slot: number | null): ScoreLine =>
  withPicks(line, (index) => (index === game - 1 ? slot : line.picks?.[index]));

const unseated = (line: ScoreLine, game: number): ScoreLine =>
  picked(withPlainSlots({ ...line, games: line.games.with(game - 1, null) }), game, null);

function seated(line: ScoreLine, { game, slot }: Seating, score: Score | null): ScoreLine {
  const blank = unseated(line, game);
  if (!score) return picked(blank, game, slot);
  return withPlainSlots({ ...blank, games: blank.games.with(game - 1, { ...score, slot }) });
}

/** Somebody has turned up for the slot, so the run of missed games that is still to be bowled is no longer marked so. */
function withoutLaterAbsences({ seats }: Lineup, line: ScoreLine, game: number): ScoreLine {
  const isToCome = (index: number): boolean =>
    index >= game &&
    line.games.slice(game, index + 1).every(isMissed) &&
    !seats[index]!.some(({ score }) => wasOnApproach(score) && !score.date);
  return { ...line, games: line.games.map((score, index) => (isToCome(index) ? null : score)) };
}

/** Once all of a team's bowlers have a score in a game, nobody should have to type its vacancies. */
export function withVacanciesScored(lookup: Lookup, match: Match, side: Side, game: number): Match {
  const lineup = rateLineup(lookup, match, side);
  const lines = lineup.lines.map(({ entered }) => entered);
  const blanks = lineup.seats[game - 1]!.flatMap((seat, index) => (seat.score ? [] : { ...seat, slot: index + 1 }));
  if (blanks.length === 0 || blanks.some(({ line }) => lines[line]!.bowlerId !== null)) return match;
  for (const { line, slot } of blanks) {
    lines[line] = seated(lines[line]!, { game, slot, bowlerId: null }, { kind: "vacant", pins: null });
  }
  return withSide(match, withLines(side, lines));
}
