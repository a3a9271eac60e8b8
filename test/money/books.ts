import { Figures } from "../../src/league/results/figures.js";
import { Books } from "../../src/money/books.js";
import { accountsOf } from "../../src/money/dues/accounts.js";
import { NO_TERMS } from "../../src/money/terms.js";
import { PrizeList } from "../../src/protocol/money/requests.js";

export const fee = (lineage, secretary, prizeFund, others = []) => ({
  weekly: { lineage, secretary, prizeFund },
  others,
});
export const from = (fromWeek, given, bowlerId = null) => ({ fromWeek, bowlerId, fee: given });
export const listOf = (given) => PrizeList.parse(given);

const BLANK = {
  bowlerId: null,
  teamId: null,
  method: null,
  cheque: null,
  part: null,
  plan: null,
  source: null,
  batch: null,
  reverses: null,
};

export function withEntries(ledger, entries) {
  const stamped = entries.map((entry, index) => {
    const number = ledger.length + index + 1;
    return { ...BLANK, note: "", date: "2026-09-01", ...entry, id: `e${number}`, number, at: "", by: "Pat" };
  });
  return [...ledger, ...stamped];
}

/** A fee of 25.00, unless `terms` says otherwise. */
export function booksOf(season, { rules = {}, ...terms } = {}, entries = [], before = undefined) {
  const all = { ...NO_TERMS, fees: [from(1, fee(1600, 100, 800))], rules: { ...NO_TERMS.rules, ...rules }, ...terms };
  const kept = {
    figures: new Figures(season),
    terms: all,
    ledger: withEntries([], entries),
    formerBowlers: new Map(),
    currency: "USD",
  };
  return new Books(kept, before);
}

/** What one week costs those whom it costs anything. */
export function chargesIn(books, week) {
  const charged = {};
  for (const { holder, cents } of books.night(week).charges)
    if (cents > 0) charged[holder] = (charged[holder] ?? 0) + cents;
  return charged;
}

export const accountIn = (books, id, week) => accountsOf(books, week).find((account) => account.id === id);

export const pays = (bowlerId, cents, week, method = "cash") => ({ kind: "payment", bowlerId, cents, week, method });
