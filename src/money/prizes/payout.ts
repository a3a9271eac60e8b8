// Paying out, and what a correction afterwards makes of it.
import { sum } from "../../competition/lists.js";
import { tiesOf } from "../../league/play-offs/field.js";
import { finalReport } from "../../league/reports/final.js";
import { refuse } from "../../scoring/refusal.js";
import type { Books } from "../books.js";
import { PRIZE_FUND } from "../fees.js";
import { positionOf, projectedFund, stillToCome } from "../fund.js";
import { addUp, holderOf, type NewEntry } from "../ledger.js";
import { mismatchOf } from "./cost.js";
import { specialTitle } from "./list.js";
import { sharesOf } from "./shares.js";
import type { Shares } from "./slips.js";
import { tablesOf } from "./tables.js";

export interface Difference {
  holder: string;
  /** What they should have had more, in prizes and from fees that have changed. Fees reach the account by themselves. */
  prize: number;
  fees: number;
}

export const payoutOf = (books: Books): Shares => books.terms.paidOut ?? sharesOf(books, books.terms.prizeList);

export const cashFor = ({ slips }: Shares): number => sum(slips.map(({ net }) => Math.max(0, net)));

/** Before rounding, which is allowed to go a little over. */
const awarded = ({ slips, rounding }: Shares): number => sum(slips.map(({ prize }) => prize)) - rounding;

/** What a treasurer should know before the envelopes are filled. */
export function doubtsOf(books: Books, shares: Shares): string[] {
  const { figures, terms } = books;
  const { inHand, inBank, parts } = positionOf(books, books.lastWeek);
  const [cents, cash, held] = [awarded(shares), cashFor(shares), inHand + inBank];
  const owedOn = sum(parts.filter(({ part }) => part !== PRIZE_FUND).map(({ left }) => Math.max(0, left)));
  const afterBills = owedOn > 0 ? `, and has ${books.text(owedOn)} to pay for lineage and the fee’s other parts` : "";
  const unknown = terms.prizeList?.places.length ? tablesOf(figures, false).filter(({ isUnknown }) => isUnknown) : [];
  const unwon =
    terms.prizeList?.specials.filter(
      ({ kind, places, winnerIds }) => kind === "chosen" && winnerIds.length < places.length,
    ) ?? [];
  return [
    !finalReport(figures).complete &&
      "The season is not over. These are the prizes as it stands, and the fees of all its weeks.",
    ...tiesOf(figures).map(({ title }) => `First place in ${title} is tied. It is shared until it is rolled off.`),
    ...unknown.map(
      ({ title }) => `The order of ${title} is not known here. Pay its places as another prize, with named winners.`,
    ),
    ...terms.plans
      .filter((plan) => stillToCome(books, plan) !== 0)
      .map(
        (plan) =>
          `The fund counts on ${books.text(Math.abs(stillToCome(books, plan)))} for ${plan.name} still to come. Enter it, or take that line out of the expected income and expenses.`,
      ),
    !terms.prizeList && "There is no prize list.",
    ...unwon.map((special) => `${specialTitle(special)} has places with no winner named.`),
    mismatchOf(books, { cents, leftOver: projectedFund(books).cents - cents }),
    cash > held - owedOn &&
      `The envelopes need ${books.text(cash)}. The league holds ${books.text(held)}${afterBills}.`,
  ].filter((doubt) => typeof doubt === "string");
}

/** Prizes go on the accounts, and whoever is then in credit is paid in cash. A debt stays. */
export function payoutEntries(books: Books, shares: Shares, batch: string): NewEntry[] {
  const cents = awarded(shares);
  const leftOver = projectedFund(books).cents - cents;
  if (leftOver < 0)
    refuse("prizes_above_fund", `${mismatchOf(books, { cents, leftOver })} Change the prize list first.`);
  if (!books.terms.prizeList && leftOver > 0)
    refuse("no_prize_list", `There is ${books.text(leftOver)} in the fund. Write the prize list first.`);
  const common = { week: books.lastWeek, source: "payout", batch } as const;
  const fromBank = cashFor(shares) - Math.max(0, positionOf(books, books.lastWeek).inHand);
  const entries: NewEntry[] = [
    { ...common, kind: "withdrawal", cents: fromBank },
    ...shares.slips.flatMap(({ holder, prize, net }): NewEntry[] => [
      { ...common, ...books.accountOf(holder), kind: "prize", cents: prize },
      { ...common, ...books.accountOf(holder), kind: "payout", cents: net, method: "cash" },
    ]),
  ];
  return entries.filter((entry) => entry.cents > 0);
}

export function differencesOf(books: Books): Difference[] {
  const { paidOut, prizeList } = books.terms;
  if (!paidOut) return [];
  const now = sharesOf(books, prizeList).slips;
  const prizes = books.ledger.filter(({ kind }) => kind === "prize");
  const holders = new Set([...now, ...paidOut.slips].map(({ holder }) => holder));
  const differences = [...holders].map((holder) => {
    const slip = now.find((one) => one.holder === holder);
    const feesThen = sum(paidOut.slips.filter((one) => one.holder === holder).map(({ fees }) => fees));
    const credited = addUp(prizes.filter((entry) => holderOf(entry) === holder));
    return { holder, prize: (slip?.prize ?? 0) - credited, fees: feesThen - (slip?.fees ?? 0) };
  });
  return differences.filter(({ prize, fees }) => prize !== 0 || fees !== 0);
}

/** Puts the differences in prizes on the accounts, to be paid or collected like anything else. */
export function correctionEntries(books: Books, batch: string): NewEntry[] {
  return differencesOf(books)
    .filter(({ prize }) => prize !== 0)
    .map(({ holder, prize }) => ({
      ...books.accountOf(holder),
      kind: "prize",
      cents: prize,
      week: books.lastWeek,
      note: "corrected after the payout",
      source: "payout",
      batch,
    }));
}
