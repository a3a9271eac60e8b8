// Setting a pot up, selling it and closing it. Each function answers with the next pot, or refuses.
import { repeated, sum } from "../competition/lists.js";
import { counted } from "../league/results/words.js";
import { isSameGroup } from "../league/season/rules.js";
import { refuse } from "../scoring/refusal.js";
import { prizeMoneyOf, seatsTaken } from "./contests/prizes.js";
import { countsOf, drawOf } from "./draw/draw.js";
import type { Count } from "./draw/filling.js";
import type { Lot } from "./draw/lot.js";
import type { Field, FieldBowler } from "./field.js";
import { BRACKET_SIZE, type Method, type Pot, type PotTerms } from "./pot.js";

/** What a pot is sold on. */
export interface Stall {
  field: Field;
  /** The centre's clock, as `2026-09-01 18:55`. */
  now: string;
  text: (cents: number) => string;
}

/** Why the night takes no more entries, if it does not. */
export function closureOf({ field, now }: Stall): string | null {
  if (field.hasBegun) return `the ${field.kind}’s first score is in`;
  const isPastStart = field.startTime !== null && now >= `${field.date} ${field.startTime}`;
  return isPastStart ? `the ${field.kind} began at ${field.startTime}` : null;
}

export function checkOpen(stall: Stall, pot?: Pot): void {
  if (pot?.calledOff) refuse("pot_closed", `${pot.name} has been called off.`);
  const closure = closureOf(stall) ?? (pot?.draw ? "the draw has been made" : null);
  if (closure) refuse("pot_closed", `Entries have closed, since ${closure}.`);
}

export function checkTerms({ field, text }: Stall, terms: PotTerms): void {
  const { kind, games, prizes, seriesPrizes, byes, entryCents, marks } = terms;
  const beyond = games.find((game) => game > field.games);
  if (beyond) refuse("bad_pot", `There is no game ${beyond}. A ${field.kind} has ${counted(field.games, "game")}.`);
  if (repeated(games)) refuse("bad_pot", "A game can count only once.");
  if (sum([...prizes, ...seriesPrizes]) === 0) refuse("bad_pot", "A pot needs a prize.");
  if (seriesPrizes.length > 0 && kind !== "high-game")
    refuse("bad_pot", "Only a high-game pot has prizes for the series.");
  if (byes && kind !== "brackets") refuse("bad_pot", "Only brackets have byes.");
  if (marks > 1 && kind !== "eliminator") refuse("bad_pot", "Only an eliminator has marks.");
  if (kind === "eliminator" && games.length <= marks) {
    refuse(
      "bad_pot",
      `With ${counted(marks, "mark")} to go out, an eliminator needs ${counted(marks + 1, "game")} or more.`,
    );
  }
  if (kind !== "brackets") return;

  if (games.length !== 3) refuse("bad_pot", "A bracket of eight takes three games.");
  if (terms.sharesTakings) refuse("bad_pot", "Every bracket takes the same, so give its prizes as amounts.");
  if (prizes.length > BRACKET_SIZE / 2) refuse("bad_pot", "A bracket pays four places at most.");
  const entries = byes === "fee" ? BRACKET_SIZE - 1 : BRACKET_SIZE;
  if (sum(prizes) > entries * entryCents) {
    const bracket = byes === "fee" ? "a bracket with a bye" : "a bracket";
    refuse(
      "prizes_above_takings",
      `The prizes come to ${text(sum(prizes))}, but ${bracket} takes only ${text(entries * entryCents)}.`,
    );
  }
  if (byes === "first" && prizes[0]! <= entryCents)
    refuse("bad_pot", "First place is too small for a bye’s entry to come off it.");
}

export function barFrom({ closedTo }: PotTerms, { bar, group }: FieldBowler): string | null {
  return bar ?? (group && closedTo.some((name) => isSameGroup(name, group)) ? `is in the group ${group}` : null);
}

/** Only a league keeps accounts. */
export const hasAccounts = ({ kind }: Field): boolean => kind !== "squad";

export function checkMethod(field: Field, method: Method | undefined): void {
  if (method === "account" && !hasAccounts(field))
    refuse("cash_only", "A tournament keeps no accounts, so its pots are sold and paid in cash.");
}

export interface Sale {
  count: Count;
  pay?: Method;
  /** What the seller saw. */
  was?: Count;
}

/** A count of 0 gives the entries back, which somebody who cannot enter may still do. */
export function withEntry(stall: Stall, pot: Pot, bowlerId: string, sale: Sale): Pot {
  const { field } = stall;
  const bowler =
    field.bowlers.get(bowlerId) ??
    refuse("unknown_bowler", `That bowler is not in this ${field.kind === "squad" ? "squad" : "league"}.`);
  checkMethod(field, sale.pay);
  checkOpen(stall, pot);
  const had = countsOf(pot.entries).get(bowlerId) ?? 0;
  if (sale.was !== undefined && sale.was !== had && sale.count !== had) {
    refuse("money_changed", `Somebody has just changed the entries of ${bowler.name} to ${had}. Look again first.`);
  }
  const bar = barFrom(pot, bowler);
  if (bar && sale.count !== 0) refuse("cannot_enter", `${bowler.name} ${bar}, and so cannot enter.`);
  const isSingle = pot.kind !== "brackets";
  if (isSingle && sale.count !== "all" && sale.count > 1)
    refuse("one_entry_each", `Each bowler can enter ${pot.name} once.`);

  const count = isSingle && sale.count === "all" ? 1 : sale.count;
  const pay = sale.pay ?? pot.entries.find((entry) => entry.bowlerId === bowlerId)?.pay ?? "cash";
  const others = pot.entries.filter((entry) => entry.bowlerId !== bowlerId);
  return { ...pot, entries: count === 0 ? others : [...others, { bowlerId, count, pay }] };
}

export function shortfallOf(pot: Pot, text: Stall["text"]): string | null {
  const [prizes, takings] = [prizeMoneyOf(pot), seatsTaken(pot) * pot.entryCents];
  if (prizes <= takings) return null;
  return `The prizes come to ${text(prizes)}, but ${pot.name} has taken only ${text(takings)}. Lower them, or call it off.`;
}

/** Before the first ball, whoever has turned out to be absent is left out and refunded. After it they score 0. */
export function withDraw({ field }: Pick<Stall, "field">, pot: Pot, lot: Lot): Pot {
  const mayPlay = (id: string): boolean => field.hasBegun || field.bowlers.get(id)?.bar === null;
  return {
    ...pot,
    draw: drawOf(
      pot,
      pot.entries.filter(({ bowlerId }) => mayPlay(bowlerId)),
      lot,
    ),
  };
}

/** Prizes are fixed once entries close, unless the takings cannot pay them. */
export function withPrizes(
  stall: Stall,
  pot: Pot,
  prizes: Partial<Pick<PotTerms, "prizes" | "seriesPrizes" | "sharesTakings">>,
): Pot {
  if (pot.calledOff || (pot.draw && !shortfallOf(pot, stall.text))) checkOpen(stall, pot);
  const next = { ...pot, ...prizes };
  checkTerms(stall, next);
  const shortfall = shortfallOf(next, stall.text);
  return shortfall ? refuse("prizes_above_takings", shortfall) : next;
}
