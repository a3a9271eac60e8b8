import { bankingEntries, checkedEntry, envelopeEntries, reversalEntries } from "../../../money/edits/entries.js";
import type { NewEntry } from "../../../money/ledger.js";
import { newId, type Reader } from "../../platform/database/database.js";
import type { Call, Handlers } from "../../platform/http/route.js";
import { carryBalances, reverseOtherHalves } from "../carry.js";
import { changeMoney, keptIdOf } from "../save.js";

async function forKeptRecord<Given extends Pick<NewEntry, "bowlerId">>(db: Reader, given: Given): Promise<Given> {
  return given.bowlerId ? { ...given, bowlerId: await keptIdOf(db, given.bowlerId) } : given;
}

const enter = (call: Call<{ id: string }>, entry: NewEntry): Promise<{ id: string }> =>
  changeMoney(call, async (books, { db }) => ({ entries: [checkedEntry(books, await forKeptRecord(db, entry))] }));

export const moneyEntryHandlers = {
  "POST /leagues/{id}/money/payments": (call) => enter(call, { ...call.body, kind: "payment" }),
  "POST /leagues/{id}/money/entries": (call) => enter(call, call.body),
  "POST /leagues/{id}/money/reversals": (call) =>
    changeMoney(call, async (books, work) => {
      const entries = reversalEntries(books, call.body.entryIds, call.body.note);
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
