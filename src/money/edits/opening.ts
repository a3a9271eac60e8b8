// Money from before: a league that moves here in mid-season, or begins its next one.
import { finalReport } from "../../league/reports/final.js";
import { refuse } from "../../scoring/refusal.js";
import type { Books } from "../books.js";
import { accountsOf } from "../dues/accounts.js";
import { addUp, holderOf, inForce, reversalOf, type Entry, type NewEntry } from "../ledger.js";
import { checkHolder } from "./entries.js";

export interface Opening {
  /** A debt is negative. Those who are left out keep what they have. */
  balances: { bowlerId: string; cents: number }[];
  bankCents?: number;
}

const openingEntriesOf = ({ ledger }: Books, holder: string | null): Entry[] =>
  inForce(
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

/** A credit takes its money with it. A debt has none, so it leaves one prize fund and joins the other. */
export function carryEntries(from: Books, to: Books, batch: string): { from: NewEntry[]; to: NewEntry[] } {
  const { prizeList, paidOut } = from.terms;
  if (!paidOut && (prizeList || !finalReport(from.figures).complete)) {
    refuse(
      "not_paid_out",
      `${from.season.name} has not ${prizeList ? "paid out" : "ended"}, so its balances are not final.`,
    );
  }
  const returning = accountsOf(from, from.lastWeek).filter(
    ({ id, balance }) => balance !== 0 && to.figures.lookup.members.has(id),
  );
  const halves = returning.map(({ id, balance }) => {
    const how = balance > 0 ? ({ kind: "carried", method: "transfer" } as const) : ({ kind: "carried-debt" } as const);
    return { ...how, source: "carry" as const, batch, bowlerId: id, cents: balance };
  });
  return {
    from: halves.map((half) => ({ ...half, cents: -half.cents, week: from.lastWeek, note: `to ${to.season.name}` })),
    to: halves.map((half) => ({ ...half, week: to.season.firstWeek, note: `from ${from.season.name}` })),
  };
}
