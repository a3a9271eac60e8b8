import type { Books } from "../../../money/books.js";
import { projectedFund } from "../../../money/fund.js";
import { inForce, reversalOf } from "../../../money/ledger.js";
import { cashFor, correctionEntries, doubtsOf, payoutEntries, payoutOf } from "../../../money/prizes/payout.js";
import type { PaidOut } from "../../../money/terms.js";
import type { Payout } from "../../../protocol/money/views.js";
import { newId } from "../../platform/database/database.js";
import { reject } from "../../platform/http/rejection.js";
import type { Call, CallOf, Handlers } from "../../platform/http/route.js";
import { booksFor } from "../load.js";
import { changeMoney, noted, type MoneyChange } from "../save.js";
import { payoutView } from "../views.js";

async function changePayout(call: Call<{ id: string }>, edit: (books: Books) => MoneyChange): Promise<Payout> {
  await changeMoney(call, edit);
  return payoutView(await booksFor(call));
}

const paidOutOf = ({ terms, season }: Books): PaidOut =>
  terms.paidOut ?? reject(409, "not_paid_out", `${season.name} has not paid out.`);

function payOut(books: Books, { cashCents, anyway }: CallOf<"POST /leagues/{id}/money/payout">["body"]): MoneyChange {
  if (books.terms.paidOut) reject(409, "paid_out", `${books.season.name} has been paid out already.`);
  const shares = payoutOf(books);
  const cash = cashFor(shares);
  if (cashCents !== undefined && cashCents !== cash) {
    reject(
      409,
      "money_changed",
      `The envelopes now need ${books.text(cash)}, so nothing was paid. Look at the slips again.`,
    );
  }
  const batch = newId();
  const entries = payoutEntries(books, shares, batch);
  const doubts = doubtsOf(books, shares);
  if (doubts.length > 0 && !anyway) {
    reject(409, "payout_in_doubt", `${doubts.join(" ")} Mend that, or confirm that you are paying out anyway.`, {
      details: doubts,
    });
  }
  return {
    entries: [{ ...noted(books, `Paid out ${books.text(cash)}.`), batch }, ...entries],
    terms: (terms) => ({ ...terms, paidOut: { ...shares, batch, fund: projectedFund(books).cents } }),
  };
}

export const payoutHandlers = {
  "POST /leagues/{id}/money/payout": (call) => changePayout(call, (books) => payOut(books, call.body)),
  "POST /leagues/{id}/money/payout/corrections": (call) =>
    changePayout(call, (books) => ({ entries: correctionEntries(books, paidOutOf(books).batch) })),
  "DELETE /leagues/{id}/money/payout": (call) =>
    changePayout(call, (books) => {
      const { batch } = paidOutOf(books);
      const made = inForce(books.ledger).filter((entry) => entry.batch === batch && entry.kind !== "setting");
      return {
        entries: [noted(books, "Took back the payout."), ...made.map((entry) => reversalOf(entry, ""))],
        terms: (terms) => ({ ...terms, paidOut: null }),
      };
    }),
} satisfies Partial<Handlers>;
