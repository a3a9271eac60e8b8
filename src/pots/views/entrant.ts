// One bowler's pots, for their phone. No amount is in it.
import { placeInWords } from "../../competition/ranking.js";
import { counted } from "../../league/results/words.js";
import type { BracketMatch, Rival } from "../contests/brackets.js";
import type { Table } from "../contests/tables.js";
import { countsOf } from "../draw/draw.js";
import { nameIn, type Field } from "../field.js";
import type { Settled } from "../settle.js";
import { namesOf } from "./board.js";

export const duelOutcomes = ["won", "tied", "lost"] as const;

interface Side {
  name: string;
  pins: number;
  /** How many have been begun. Null once the game is over. */
  frames: number | null;
}

/** A meeting with the same opponents in one game, in however many brackets. */
export interface Duel {
  game: number;
  round: number;
  brackets: number[];
  own: Side;
  /** None for a bye, or while they are not known. */
  opponents: Side[];
  /** Over the best of them, once all have begun. */
  lead: number | null;
  outcome: (typeof duelOutcomes)[number] | null;
}

export interface EntrantPot {
  id: string;
  name: string;
  summary: string;
  alive: number | null;
  duels: Duel[];
  lines: string[];
}

function outcomeFor(own: Rival, winners: Rival[]): Duel["outcome"] {
  if (!winners.includes(own)) return "lost";
  return winners.length > 1 ? "tied" : "won";
}

function duelOf({ game, round, rivals, winners }: BracketMatch, own: Rival, field: Field): Duel {
  const sideOf = ({ bowlerId, pins, frames }: Rival): Side => ({ name: nameIn(field, bowlerId), pins, frames });
  const opponents = rivals.filter((rival) => rival !== own).map(sideOf);
  const isComparable = opponents.length > 0 && rivals.every(({ frames }) => frames !== 0);
  const lead = isComparable ? own.pins - Math.max(...opponents.map(({ pins }) => pins)) : null;

  return { game, round, brackets: [], own: sideOf(own), opponents, lead, outcome: winners && outcomeFor(own, winners) };
}

/** Those in play first, and then the latest round's. */
function duelsOf({ brackets }: Settled, field: Field, bowlerId: string): Duel[] {
  const duels = new Map<string, Duel>();
  for (const { number, matches } of brackets) {
    for (const match of matches) {
      const own = match.rivals.find((rival) => rival.bowlerId === bowlerId);
      if (!own) continue;
      const key = [match.round, match.isSet, ...match.rivals.map((rival) => rival.bowlerId).sort()].join();
      if (!duels.has(key)) duels.set(key, duelOf(match, own, field));
      duels.get(key)!.brackets.push(number);
    }
  }
  return [...duels.values()].sort(
    (a, b) => Number(a.outcome !== null) - Number(b.outcome !== null) || b.round - a.round,
  );
}

function standingIn({ pot }: Settled, table: Table, field: Field, bowlerId: string): string[] {
  const row = table.rows.find(({ bowlerIds }) => bowlerIds.includes(bowlerId));
  if (!row) return [];
  const partners = row.bowlerIds.filter((id) => id !== bowlerId);
  const title = partners.length > 0 ? `With ${namesOf(field, partners)}` : table.title;
  if (!table.hasBegun || !row.hasScore)
    return pot.kind === "high-game" ? [] : [title + (partners.length > 0 ? "." : ": still in.")];

  const gap = row.score - (table.cut ?? table.rows[0]!.score);
  const mark = table.cut === undefined ? "the lead" : "the cut";
  const parts = [
    `${row.score}${table.final ? "" : " so far"}`,
    `${placeInWords(row.place)} of ${table.rows.length}`,
    gap !== 0 && `${Math.abs(gap)} ${gap > 0 ? "over" : "short of"} ${mark}`,
    row.marks === pot.marks ? "out" : row.marks && counted(row.marks, "mark"),
  ];
  return [`${title}: ${parts.filter(Boolean).join(", ")}.`];
}

export function entrantPotOf(settled: Settled, field: Field, bowlerId: string): EntrantPot | null {
  const { pot, status, brackets, tables, wins, stakes } = settled;
  const count = countsOf(pot.entries).get(bowlerId);
  if (!count) return null;
  const drawn = pot.draw?.filter((group) => group.includes(bowlerId)).length ?? 0;
  const alive = brackets.filter((bracket) => bracket.alive.includes(bowlerId)).length;
  const refunded = stakes.find((stake) => stake.bowlerId === bowlerId)!.refunded;

  function summary(): string {
    if (status === "called-off") return "Called off";
    if (status === "undrawn") return pot.kind === "brackets" ? `Entered in ${count}, not drawn yet` : "Entered";
    if (pot.kind !== "brackets" || drawn === 0) return status === "over" ? "Over" : "";
    return `${status === "over" ? "Won" : "Alive in"} ${alive} of ${drawn}`;
  }

  const cashed = wins.filter((win) => win.bowlerId === bowlerId).map(({ what }) => what);
  const lines = [
    ...(cashed.length > 0 ? [`In the money: ${cashed.join(", ")}.`] : []),
    ...tables.flatMap((table) => standingIn(settled, table, field, bowlerId)),
    ...(refunded > 0 ? [`${refunded === 1 ? "1 entry is" : `${refunded} entries are`} refunded.`] : []),
  ];
  return {
    id: pot.id,
    name: pot.name,
    summary: summary(),
    alive: brackets.length > 0 ? alive : null,
    duels: duelsOf(settled, field, bowlerId),
    lines,
  };
}
