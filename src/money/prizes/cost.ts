// What a prize list comes to, beside the fund that must pay it.
import { sum } from "../../competition/lists.js";
import { centsIn } from "../../competition/prizes.js";
import { pointsInWords } from "../../league/results/words.js";
import type { Books } from "../books.js";
import { projectedFund } from "../fund.js";
import type { WorkingLine } from "../working.js";
import { specialTitle, type PrizeList } from "./list.js";
import { projectedPoints, tablesOf, yearOf } from "./tables.js";

export interface Cost {
  cents: number;
  working: WorkingLine[];
  pointMoney: number;
  /** What the fund has beyond it. It adds up when this is 0. */
  leftOver: number;
}

export function costOf(books: Books, list: PrizeList): Cost {
  const { figures } = books;
  const fund = books.terms.paidOut?.fund ?? projectedFund(books).cents;
  const teams = yearOf(figures).length;
  const fixed = [
    ...tablesOf(figures, list.byDivision).map(({ title }) => ({ what: `Places in ${title}`, cents: sum(list.places) })),
    { what: `${books.text(list.perTeam)} for each of ${teams} teams`, cents: list.perTeam * teams },
    ...list.specials.map((special) => ({ what: specialTitle(special), cents: sum(special.places) })),
  ];
  const points = projectedPoints(figures);
  const rest = Math.max(0, fund - centsIn(fixed));
  const byPoints =
    list.perPoint === "rest"
      ? { what: `The rest, over ${pointsInWords(points)}`, cents: rest }
      : { what: `${pointsInWords(points)} at ${books.text(list.perPoint)}`, cents: Math.floor(points * list.perPoint) };
  const working = [...fixed, byPoints].filter(({ cents }) => cents > 0);
  const cents = centsIn(working);
  return { cents, working, pointMoney: byPoints.cents, leftOver: fund - cents };
}

/** Nothing for a list that adds up. */
export function mismatchOf(books: Books, { cents, leftOver }: Pick<Cost, "cents" | "leftOver">): string | null {
  if (leftOver === 0) return null;
  const gap = `${books.text(Math.abs(leftOver))} ${leftOver > 0 ? "less" : "more"}`;
  return `The prizes come to ${books.text(cents)}, which is ${gap} than the fund of ${books.text(cents + leftOver)}.`;
}
