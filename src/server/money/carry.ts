// A carried balance is an entry in each of two ledgers, and the two are made and reversed together.
import { lastCountingWeek } from "../../league/season/occasions.js";
import type { Books } from "../../money/books.js";
import { carryEntries } from "../../money/edits/opening.js";
import { feeIn, feeText } from "../../money/fees.js";
import { inForce, reversalOf, type NewEntry } from "../../money/ledger.js";
import { refuse } from "../../scoring/refusal.js";
import { forbid } from "../platform/access/actor.js";
import { runCommand, type Work } from "../platform/commands/command.js";
import { newId } from "../platform/database/database.js";
import { lockVersioned } from "../platform/database/locks.js";
import type { CallOf } from "../platform/http/route.js";
import { lockBooks, readBooks } from "./load.js";
import { noted, saveMoney, type MoneyChange } from "./save.js";

export function carryBalances(call: CallOf<"POST /leagues/{id}/money/carry">): Promise<{ carried: number }> {
  const ids = [call.body.fromLeagueId, call.params.id];
  if (ids[0] === ids[1]) refuse("same_league", "Choose the earlier season, and not this one.");
  return runCommand(call, {
    prepare: () => Promise.all(ids.map((id) => readBooks(call.house, id))),
    async run(work) {
      await lockVersioned(work.db, "League", ids);
      const [from, to] = [await lockBooks(work, ids[0]!), await lockBooks(work, ids[1]!)];
      const entries = carryEntries(from.books, to.books, newId());
      const fees = feesCarried(from.books, to.books);
      await saveMoney(work, from, { entries: entries.from });
      await saveMoney(work, to, { ...fees, entries: [...fees.entries, ...entries.to] });
      const result = { carried: entries.to.length };
      return { result, receipt: { subject: "money", id: call.params.id, details: result } };
    },
    repeat: ({ details }) => details as { carried: number },
  });
}

function feesCarried(from: Books, to: Books): MoneyChange {
  if (to.terms.fees.length > 0 || from.terms.fees.length === 0) return { entries: [] };
  const fee = feeIn(from.terms.fees, lastCountingWeek(from.season), null);
  const advance = from.terms.rules.inAdvance;
  const inAdvance = advance && { ...advance, byWeek: Math.min(advance.byWeek, to.lastWeek) };
  return {
    entries: [noted(to, `Fee and rules as in ${from.season.name}: ${feeText(fee, to.currency)}.`)],
    terms: (terms) => ({
      ...terms,
      fees: [{ fromWeek: 1, bowlerId: null, fee }],
      rules: { ...from.terms.rules, inAdvance },
    }),
  };
}

export async function reverseOtherHalves(work: Work, books: Books, reversals: NewEntry[]): Promise<void> {
  for (const { batch, bowlerId, cents, note = "" } of reversals.filter(({ source }) => source === "carry")) {
    if (work.actor.role !== "admin")
      forbid("A carried balance is in two seasons, so only the centre's desk can reverse it.");
    const other = await work.db.ledgerEntry.findFirstOrThrow({ where: { batch, leagueId: { not: books.season.id } } });
    const loaded = await lockBooks(work, other.leagueId);
    const half = inForce(loaded.books.ledger).find(
      (entry) => entry.batch === batch && entry.bowlerId === bowlerId && entry.cents === cents,
    )!;
    await saveMoney(work, loaded, { entries: [reversalOf(half, note)] });
  }
}
