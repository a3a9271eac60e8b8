// What the league holds, whose it is, and what the prize fund will come to.
import { sum } from "../competition/lists.js";
import { centsIn } from "../competition/prizes.js";
import { counted } from "../league/results/words.js";
import type { Books } from "./books.js";
import { partName, partsOf, PRIZE_FUND } from "./fees.js";
import { addUp, toAccount, toHand, toMoney, toPart, type EntryKind } from "./ledger.js";
import type { Plan } from "./terms.js";
import type { WorkingLine } from "./working.js";

export interface Fund {
  cents: number;
  working: WorkingLine[];
}

export interface Position {
  inHand: number;
  inBank: number;
  /** All the accounts together. With the parts, it adds up to what is held. */
  balances: number;
  parts: { part: string; name: string; charged: number; left: number }[];
}

const chargedFor = (books: Books, part: string, week: number): number =>
  sum(books.nights(week).map(({ parts }) => parts.get(part) ?? 0));

/** Every part that a fee or an entry names. */
export function partsIn({ terms, ledger }: Books): string[] {
  const ofFees = terms.fees.flatMap(({ fee }) => (fee ? partsOf(fee) : [])).filter(([, cents]) => cents > 0);
  return [...new Set([...ofFees.map(([part]) => part), PRIZE_FUND, ...ledger.flatMap(({ part }) => part ?? [])])];
}

/** With every entry so far, and the fees through `week`. */
export function positionOf(books: Books, week: number): Position {
  const { ledger } = books;
  const parts = partsIn(books).map((part) => {
    const charged = chargedFor(books, part, week);
    return { part, name: partName(part), charged, left: charged + addUp(ledger, (entry) => toPart(entry, part)) };
  });
  const fees = sum(books.nights(week).flatMap(({ charges }) => charges.map(({ cents }) => cents)));
  const inHand = addUp(ledger, toHand);
  return { inHand, inBank: addUp(ledger, toMoney) - inHand, balances: addUp(ledger, toAccount) - fees, parts };
}

/** What has yet to be entered of a line of the budget. More than was planned leaves nothing to come. */
export function stillToCome({ ledger }: Books, { name, formerly, cents }: Plan): number {
  const entered = addUp(
    ledger.filter(({ plan }) => plan === name || formerly.includes(plan!)),
    (entry) => toPart(entry, PRIZE_FUND),
  );
  return cents > 0 ? Math.max(0, cents - entered) : Math.min(0, cents - entered);
}

const INTO_THE_FUND: [string, EntryKind[]][] = [
  ["Opening money, less the opening balances", ["opening", "opening-money"]],
  ["Debts carried from or to another season", ["carried-debt"]],
  ["One-off charges and fines", ["charge"]],
  ["Credits and debts written off", ["credit"]],
  ["Other income", ["income"]],
  ["Expenses", ["expense"]],
  ["Moved from other parts of the fee", ["move"]],
];

/** The fund at the end of the season, if everybody pays. Prizes that have been paid from it are not taken off. */
export function projectedFund(books: Books): Fund {
  const weeks = books.nights().filter(({ parts }) => parts.get(PRIZE_FUND)).length;
  const lines = [
    {
      what: `Its part of the fees, over ${counted(weeks, "week")}`,
      cents: chargedFor(books, PRIZE_FUND, books.lastWeek),
    },
    ...INTO_THE_FUND.map(([what, kinds]) => {
      const entries = books.ledger.filter(({ kind }) => kinds.includes(kind));
      return { what, cents: addUp(entries, (entry) => toPart(entry, PRIZE_FUND)) };
    }),
    ...books.terms.plans.map((plan) => ({ what: `Still to come: ${plan.name}`, cents: stillToCome(books, plan) })),
  ];
  const working = lines.filter(({ cents }) => cents !== 0);
  return { cents: centsIn(working), working };
}
