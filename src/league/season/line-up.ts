import { repeated } from "../../competition/lists.js";
import { wasOnApproach, type Score } from "../../competition/score.js";
import { refuse } from "../../scoring/refusal.js";
import { rateLineup, type Seat } from "../results/lineup.js";
import type { Lookup } from "../results/lookup.js";
import { crewOf } from "../results/seating.js";
import { withLines, withSide } from "./entry.js";
import { withVacanciesScored } from "./one-game.js";
import { sharesALine } from "./rules.js";
import type { Match, ScoreLine, Side } from "./season.js";
import { slotIn, withPicks, withPlainSlots } from "./slots.js";

/** Who is down for a slot. A vacancy has no bowler. Without `absent`, any absences stay as they are. */
export interface Starter {
  bowlerId: string | null;
  absent?: boolean | undefined;
}

/** How many of a side's games are over. One that was bowled ahead is not, until the other team has bowled it too. */
export function gamesOver(lookup: Lookup, match: Match, side: Side): number {
  const isBowled = (row: Seat[]): boolean =>
    row.every(({ finished }) => finished) && row.some(({ score }) => wasOnApproach(score));
  const other = lookup.sides(match).find(({ teamId }) => teamId !== side.teamId);
  const theirs = other ? rateLineup(lookup, match, other).seats.map(isBowled) : [];
  const isOver = (row: Seat[], game: number): boolean =>
    isBowled(row) && (theirs[game] || row.some(({ score }) => wasOnApproach(score) && !score.date));
  return rateLineup(lookup, match, side).seats.findLastIndex(isOver) + 1;
}

/** The lines that bowl the first game that is not over, or else the last, in their order. */
function startersOf(lookup: Lookup, match: Match, side: Side): ScoreLine[] {
  const { lines, seats } = rateLineup(lookup, match, side);
  const row = seats[gamesOver(lookup, match, side)] ?? seats.at(-1)!;
  return row.map(({ line }) => lines[line]!.entered);
}

/** The bowlers of that game, in their order. Where a team bowls one line, all of that line's. */
export function orderOf(lookup: Lookup, match: Match, side: Side): (string | null)[] {
  const ids = startersOf(lookup, match, side).map(({ bowlerId }) => bowlerId);
  return sharesALine(lookup.season.rules) ? crewOf(lookup, match, side, ids[0]!) : ids;
}

/** Sets a side's bowlers, their order and their absences. A game that is over is never touched. */
export function withStarters(lookup: Lookup, match: Match, side: Side, starters: Starter[]): Match {
  const { teamSize, gamesPerMatch, rules } = lookup.season;
  if (starters.length !== teamSize) {
    refuse(
      "wrong_lineup",
      `A lineup has ${teamSize} slots, not ${starters.length}. Leave one vacant if you are short.`,
    );
  }
  const partners = sharesALine(rules) ? starters.filter(({ bowlerId }) => bowlerId !== null).slice(1) : [];
  const away = partners.find(({ absent }) => absent);
  if (away && !starters.find(({ bowlerId }) => bowlerId !== null)!.absent) {
    const name = lookup.members.get(away.bowlerId!)?.name;
    refuse(
      "shared_line",
      `The team bowls one line, so ${name} has no absent score. Bring in a substitute, or leave the place vacant.`,
    );
  }
  const over = gamesOver(lookup, match, side);
  const now = startersOf(lookup, match, side);
  const isSame = orderOf(lookup, match, side).every((bowlerId, index) => bowlerId === starters[index]!.bowlerId);
  // By now the order says who has met whom.
  if (!isSame && over > 0) {
    refuse(
      "lineup_stands",
      `Game ${over} is over, so the order stands. Bring in a substitute at the game that they bowl.`,
    );
  }
  const reorder = sharesALine(rules) ? withCrew : reordered;
  const ordered = isSame ? side : reorder(lookup, side, now, starters);
  const lines = withAbsences(lookup, withSide(match, ordered), ordered, starters, over);
  let linedUp = withSide(match, { ...withLines({ ...ordered, lines: side.lines }, lines), linedUp: true });
  for (let game = over + 1; game <= gamesPerMatch; game++) {
    linedUp = withVacanciesScored(lookup, linedUp, linedUp.sides[match.sides.indexOf(side)]!, game);
  }
  return linedUp;
}

/** The line is under its first bowler. It holds no score yet but an absence, or one of a later game. */
function withCrew(lookup: Lookup, side: Side, now: ScoreLine[], starters: Starter[]): Side {
  const ids = starters.map(({ bowlerId }) => bowlerId);
  const twice = repeated(ids.filter((id) => id !== null));
  if (twice) refuse("bowler_twice", `${lookup.members.get(twice)?.name} cannot be in one lineup twice.`);
  const lead = Math.max(
    0,
    ids.findIndex((id) => id !== null),
  );
  return { ...reordered(lookup, side, now, [starters[lead]!]), partners: ids.toSpliced(lead, 1) };
}

/** The new slot for each old one. It goes with its bowler, and those of bowlers who are out go in order. */
function newSlots(now: ScoreLine[], starters: Starter[]): number[] {
  const kept = now.map(
    ({ bowlerId }) => starters.findIndex((one) => bowlerId !== null && one.bowlerId === bowlerId) + 1,
  );
  const free = starters.map((_, index) => index + 1).filter((slot) => !kept.includes(slot));
  return kept.map((slot) => slot || free.shift()!);
}

/** Scores go with their bowlers, so no starter who has one can be left out. A later substitute goes with their slot. */
function reordered({ season, members }: Lookup, side: Side, now: ScoreLine[], starters: Starter[]): Side {
  const starts = ({ bowlerId }: ScoreLine): boolean => starters.some((starter) => starter.bowlerId === bowlerId);
  const dropped = now.find((line) => !starts(line) && line.games.some(wasOnApproach));
  if (dropped) {
    const name = members.get(dropped.bowlerId ?? "")?.name ?? "A bowler";
    refuse("has_scores", `${name} has a score in this match, so must stay. Change who bowled at that game instead.`);
  }
  const slots = newSlots(now, starters);
  const follow = (slot: number): number => slots[slot - 1] ?? slot;
  const first = starters.map(({ bowlerId }, index): ScoreLine => {
    const slot = index + 1;
    const blank = { bowlerId, slot, games: new Array<null>(season.gamesPerMatch).fill(null) };
    const old = bowlerId === null ? now[slots.indexOf(slot)] : side.lines.find((line) => line.bowlerId === bowlerId);
    if (old?.bowlerId !== bowlerId || (bowlerId !== null && !side.lines.includes(old))) return blank;
    return moved(old, now.includes(old) ? follow : () => slot, slot);
  });
  const later = side.lines.filter((line) => !now.includes(line) && (line.bowlerId === null || !starts(line)));
  const staying = later.filter((line) => line.picks ?? line.games.some(Boolean));
  const lines = [...first, ...staying.map((line) => moved(line, follow, follow(line.slot)))];
  return { ...side, lines: lines.sort((a, b) => a.slot - b.slot) };
}

/** `slot` is where the line starts. Game 1 needs no pick, since starters are listed first. */
function moved(line: ScoreLine, follow: (slot: number) => number, slot: number): ScoreLine {
  const games = line.games.map((score, game) => score && { ...score, slot: follow(slotIn(line, game)) });
  const pickOf = (game: number): number | null => (game > 0 && line.picks?.[game] ? follow(line.picks[game]) : null);
  return withPicks(withPlainSlots({ ...line, slot, games }), pickOf);
}

function withAbsences(lookup: Lookup, match: Match, side: Side, starters: Starter[], over: number): ScoreLine[] {
  const { lines, seats } = rateLineup(lookup, match, side);
  return lines.map(({ entered }, at) => {
    const starter = starters.find(({ bowlerId }) => bowlerId === entered.bowlerId);
    const slots = seats.map((row) => row.findIndex(({ line }) => line === at) + 1);
    const games = entered.games.map((score, game) =>
      starter && slots[game] && game >= over ? attended(score, starter, slots[game]) : score,
    );
    // A substitute who is present after all still has the slot.
    const isBack = (game: number): boolean => !!entered.games[game] && game > 0 && slots[game] !== slots[game - 1];
    return withPicks(withPlainSlots({ ...entered, games }), (game) =>
      isBack(game) ? slots[game] || null : entered.picks?.[game],
    );
  });
}

function attended(score: Score | null | undefined, { bowlerId, absent }: Starter, slot: number): Score | null {
  if (!score) return absent && bowlerId !== null ? { kind: "absent", pins: null, slot } : null;
  return absent === false && score.kind === "absent" ? null : { ...score, slot };
}
