import { bankingEntries, checkedEntry, envelopeEntries, reversalEntries } from "../../../money/edits/entries.js";
import type { NewEntry } from "../../../money/ledger.js";
import { keptIdOf } from "../../bowlers/bowlers.js";
import { newId, type Reader } from "../../platform/database/database.js";
import type { Call, Handlers } from "../../platform/http/route.js";
import { carryBalances, reverseOtherHalves } from "../carry.js";
import { changeMoney } from "../save.js";

async function forKeptRecord<Given extends Pick<NewEntry, "bowlerId">>(db: Reader, given: Given): Promise<Given> {
  return given.bowlerId ? { ...given, bowlerId: await keptIdOf(db, given.bowlerId) } : given;
}

/** The last entry of a line of the budget ends that line, so that the fund expects no more of it. */
function enter(call: Call<{ id: string }>, entry: NewEntry, isLastOfPlan = false): Promise<{ id: string }> {
  return changeMoney(call, async (books, { db }) => ({
    entries: [checkedEntry(books, await forKeptRecord(db, entry))],
    terms: (terms) => ({ ...terms, plans: terms.plans.filter(({ name }) => !isLastOfPlan || name !== entry.plan) }),
  }));
}

export const moneyEntryHandlers = {
  "POST /leagues/{id}/money/payments": (call) => enter(call, { ...call.body, kind: "payment" }),
  "POST /leagues/{id}/money/entries": (call) => {
    const { last, ...entry } = { last: false, ...call.body };
    return enter(call, entry, last);
  },
  "POST /leagues/{id}/money/reversals": (call) =>
    changeMoney(call, async (books, work) => {
      const entries = reversalEntries(books, call.body.entryIds, call.body.note, call.body.bounced);
      await reverseOtherHalves(work, books, entries);
      return { entries };
    }),
  "POST /leagues/{id}/money/weeks/{week}/envelopes": (call) =>
    changeMoney(call, async (books, { db }) => {
      const payments = [];
      for (const payment of call.body.payments) {
        payments.push(books.figures.lookup.members.has(payment.bowlerId!) ? payment : await forKeptRecord(db, payment));
      }
      return { entries: envelopeEntries(books, call.params.week, { ...call.body, payments }, newId()) };
    }),
  "POST /leagues/{id}/money/weeks/{week}/banking": (call) =>
    changeMoney(call, (books) => ({ entries: bankingEntries(books, call.params.week, call.body) })),
  "POST /leagues/{id}/money/carry": carryBalances,
} satisfies Partial<Handlers>;
