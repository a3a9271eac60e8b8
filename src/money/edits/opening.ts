// Money from before: a league that moves here in mid-season, or begins its next one.
import { refuse } from "../../scoring/refusal.js";
import type { Books } from "../books.js";
import { accountsOf } from "../dues/accounts.js";
import { addUp, holderOf, reversalOf, standing, type Entry, type NewEntry } from "../ledger.js";
import { checkHolder } from "./entries.js";

export interface Opening {
  /** A debt is negative. Those who are left out keep what they have. */
  balances: { bowlerId: string; cents: number }[];
  bankCents?: number;
}

export const openingEntriesOf = ({ ledger }: Books, holder: string | null): Entry[] =>
  standing(
    ledger.filter((entry) => entry.kind === (holder ? "opening" : "opening-money") && holderOf(entry) === holder),
  );

/** A figure that is entered again takes the place of the earlier one, which is reversed. */
export function openingEntries(books: Books, { balances, bankCents }: Opening): NewEntry[] {
  const week = books.season.firstWeek;
  const wanted = new Map<string | null, NewEntry>();
  for (const { bowlerId, cents } of balances) {
    checkHolder(books, { bowlerId });
    if (wanted.has(bowlerId)) refuse("bowler_twice", `${books.holder(bowlerId).name} has two opening balances.`);
    wanted.set(bowlerId, { kind: "opening", week, bowlerId, cents });
  }
  if (bankCents !== undefined) wanted.set(null, { kind: "opening-money", week, cents: bankCents, method: "transfer" });
  return [...wanted].flatMap(([holder, entry]) => {
    const earlier = openingEntriesOf(books, holder);
    if (addUp(earlier) === entry.cents) return [];
    return [...earlier.map((one) => reversalOf(one, "entered again")), ...(entry.cents === 0 ? [] : [entry])];
  });
}

/** The money moves with each balance, so that neither season's prize fund changes. Those who do not return stay behind. */
export function carryEntries(from: Books, to: Books, batch: string): { from: NewEntry[]; to: NewEntry[] } {
  if (from.terms.prizeList && !from.terms.paidOut) {
    refuse("not_paid_out", `${from.season.name} has not paid out, so its balances are not final. Pay it out first.`);
  }
  const returning = accountsOf(from, from.lastWeek).filter(
    ({ id, balance }) => balance !== 0 && to.figures.lookup.members.has(id),
  );
  const common = { kind: "carried", method: "transfer", source: "carry", batch } as const;
  return {
    from: returning.map(({ id, balance }) => ({
      ...common,
      bowlerId: id,
      cents: -balance,
      week: from.lastWeek,
      note: `to ${to.season.name}`,
    })),
    to: returning.map(({ id, balance }) => ({
      ...common,
      bowlerId: id,
      cents: balance,
      week: to.season.firstWeek,
      note: `from ${from.season.name}`,
    })),
  };
}
