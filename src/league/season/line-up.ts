import { wasOnApproach, type Score } from "../../competition/score.js";
import { refuse } from "../../scoring/refusal.js";
import { rateLineup, type Seat } from "../results/lineup.js";
import type { Lookup } from "../results/lookup.js";
import { withLines, withSide } from "./entry.js";
import type { Match, ScoreLine, Side } from "./season.js";
import { withPlainSlots } from "./slots.js";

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
export function startersOf(lookup: Lookup, match: Match, side: Side): ScoreLine[] {
  const { lines, seats } = rateLineup(lookup, match, side);
  const row = seats[gamesOver(lookup, match, side)] ?? seats.at(-1)!;
  return row.map(({ line }) => lines[line]!.entered);
}

/** Sets a side's bowlers, their order and their absences. A game that is over is never touched. */
export function withStarters(lookup: Lookup, match: Match, side: Side, starters: Starter[]): Match {
  const { teamSize } = lookup.season;
  if (starters.length !== teamSize) {
    refuse(
      "wrong_lineup",
      `A lineup has ${teamSize} slots, not ${starters.length}. Leave one vacant if you are short.`,
    );
  }
  const over = gamesOver(lookup, match, side);
  const lines = over > 0 ? absencesOnly(lookup, match, side, starters, over) : linedUp(lookup, side, starters);
  return withSide(match, { ...withLines(side, lines), linedUp: true });
}

/** Scores go with their bowlers, so nobody who has one can be left out. */
function linedUp({ season, members }: Lookup, side: Side, starters: Starter[]): ScoreLine[] {
  const isLeftOut = ({ bowlerId }: ScoreLine): boolean => !starters.some((starter) => starter.bowlerId === bowlerId);
  const dropped = side.lines.find((line) => isLeftOut(line) && line.games.some(wasOnApproach));
  if (dropped) {
    const name = members.get(dropped.bowlerId ?? "")?.name ?? "A bowler";
    refuse("has_scores", `${name} has a score in this match, so must stay. Change who bowled at that game instead.`);
  }
  return starters.map((starter, index): ScoreLine => {
    const { bowlerId } = starter;
    const slot = index + 1;
    const old = side.lines.find((line) => line.bowlerId === bowlerId && (bowlerId !== null || line.slot === slot));
    const games = Array.from({ length: season.gamesPerMatch }, (_, game) => attended(old?.games[game], starter, slot));
    return withPlainSlots({ bowlerId, slot, games, ...(old?.date && { date: old.date }) });
  });
}

/** By now the order says who has met whom. */
function absencesOnly(lookup: Lookup, match: Match, side: Side, starters: Starter[], over: number): ScoreLine[] {
  const now = startersOf(lookup, match, side);
  if (now.some(({ bowlerId }, index) => bowlerId !== starters[index]!.bowlerId)) {
    refuse(
      "lineup_stands",
      `Game ${over} is over, so the order stands. Bring in a substitute at the game that they bowl.`,
    );
  }
  const { lines, seats } = rateLineup(lookup, match, side);
  return lines.map(({ entered }, at) => {
    const starter = starters.find(({ bowlerId }) => bowlerId === entered.bowlerId);
    const games = entered.games.map((score, game) => {
      const slot = seats[game]!.findIndex(({ line }) => line === at) + 1;
      return starter && slot > 0 && game >= over ? attended(score, starter, slot) : score;
    });
    return withPlainSlots({ ...entered, games });
  });
}

function attended(score: Score | null | undefined, { bowlerId, absent }: Starter, slot: number): Score | null {
  if (!score) return absent && bowlerId !== null ? { kind: "absent", pins: null, slot } : null;
  return absent === false && score.kind === "absent" ? null : { ...score, slot };
}
