import type { Books } from "../../../money/books.js";
import { openingEntries } from "../../../money/edits/opening.js";
import { feeChangeText, plansChangeText, plansOf, rulesChangeText } from "../../../money/edits/settings.js";
import { feeText, withFeeChange, type FeeChange } from "../../../money/fees.js";
import type { MoneyTerms } from "../../../protocol/money/views.js";
import { keptIdOf } from "../../bowlers/bowlers.js";
import type { Call, Handlers } from "../../platform/http/route.js";
import { booksFor } from "../load.js";
import { changeMoney, noted, type MoneyChange } from "../save.js";
import { termsView } from "../views.js";
import { weekAsked } from "./reads.js";

async function changeTerms(call: Call<{ id: string }>, edit: Parameters<typeof changeMoney>[1]): Promise<MoneyTerms> {
  await changeMoney(call, edit);
  const books = await booksFor(call);
  return termsView(books, await weekAsked({ house: call.house, query: undefined }, books));
}

const feeChange = (books: Books, change: FeeChange): MoneyChange => ({
  entries: [noted(books, feeChangeText(books, change), change.bowlerId)],
  terms: (terms) => ({ ...terms, fees: withFeeChange(terms.fees, change) }),
});

export const moneySettingHandlers = {
  "PUT /leagues/{id}/money/fees": (call) => {
    const { fromWeek, ...fee } = call.body;
    return changeTerms(call, (books) => feeChange(books, { fromWeek, bowlerId: null, fee }));
  },
  "PUT /leagues/{id}/money/rates/{bowlerId}": (call) =>
    changeTerms(call, async (books, { db }) => {
      const { fromWeek, weekly, others } = call.body;
      return feeChange(books, {
        fromWeek,
        bowlerId: await keptIdOf(db, call.params.bowlerId),
        fee: weekly && { weekly, others },
      });
    }),
  "DELETE /leagues/{id}/money/fees/{week}": (call) =>
    changeTerms(call, (books, _, { outsiders }) => {
      const { bowlerId = null } = call.query;
      const isIt = (change: FeeChange): boolean =>
        change.fromWeek === call.params.week &&
        (outsiders.merges.get(change.bowlerId!) ?? change.bowlerId) === bowlerId;
      const fee = books.terms.fees.findLast(isIt)?.fee;
      const what = `${bowlerId ? "special rate" : "fee"} from week ${call.params.week}`;
      return {
        entries: [
          noted(
            books,
            `Took back the ${what}. It was ${fee ? feeText(fee, books.currency) : "the usual fee"}.`,
            bowlerId,
          ),
        ],
        terms: (terms) => ({ ...terms, fees: terms.fees.filter((change) => !isIt(change)) }),
      };
    }),
  "PATCH /leagues/{id}/money/rules": (call) =>
    changeTerms(call, (books) => {
      const rules = { ...books.terms.rules, ...call.body };
      return { entries: [noted(books, rulesChangeText(books, rules))], terms: (terms) => ({ ...terms, rules }) };
    }),
  "PUT /leagues/{id}/money/budget": (call) =>
    changeTerms(call, (books) => {
      const plans = plansOf(books, call.body.plans);
      return { entries: [noted(books, plansChangeText(books, plans))], terms: (terms) => ({ ...terms, plans }) };
    }),
  "PUT /leagues/{id}/money/opening-balances": (call) =>
    changeTerms(call, (books) => ({ entries: openingEntries(books, call.body) })),
} satisfies Partial<Handlers>;
