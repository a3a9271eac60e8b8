// The working of one account: every charge and entry, with the balance after it.
import { sum } from "../../competition/lists.js";
import type { Books } from "../books.js";
import { feeText, partName } from "../fees.js";
import { holderOf, KINDS, toAccount, type Entry } from "../ledger.js";
import { BROUGHT_IN } from "./accounts.js";
import type { Cause, Charge, Owed } from "./charges.js";

export interface StatementLine {
  week: number;
  what: string;
  /** A charge is negative. */
  cents: number;
  balance: number;
}

export const CAUSES: Record<Cause, string> = {
  bowling: "",
  absent: "absent",
  replaced: "a substitute bowled",
  substitute: "as a substitute",
  vacancy: "for a vacancy",
  bye: "a bye",
  resting: "not in the lineup",
};

const PARTS_OWED: Partial<Record<Owed, string>> = {
  "no-lineage": "less the lineage",
  lineage: "the lineage only",
  "prize-fund": "the prize fund’s part only",
};

export function chargeText({ season, currency }: Books, { fee, owed, cause, games }: Charge): string {
  const share = games === season.gamesPerMatch ? "" : `${games} of ${season.gamesPerMatch} games`;
  return [`Fee of ${feeText(fee, currency)}`, PARTS_OWED[owed], share, CAUSES[cause]].filter(Boolean).join(", ");
}

export const methodText = ({ method, cheque }: Entry): string => (cheque ? `cheque ${cheque}` : (method ?? ""));

export function entryText(entry: Entry): string {
  const { kind, reverses, part, plan, note } = entry;
  if (kind === "setting") return note;
  const title = reverses ? `Reversed ${KINDS[kind].title.toLowerCase()}` : KINDS[kind].title;
  const about = [title, part && partName(part), plan, methodText(entry)].filter(Boolean).join(", ");
  return note ? `${about}: ${note}` : about;
}

export function statementOf(books: Books, holder: string, week: number): StatementLine[] {
  const charges = books
    .nights(week)
    .flatMap((night) => night.charges.filter((charge) => charge.holder === holder && charge.cents > 0))
    .map((charge) => ({ week: charge.week, what: chargeText(books, charge), cents: -charge.cents }));
  const entries = books.entriesThrough(week).filter((entry) => holderOf(entry) === holder && toAccount(entry) !== 0);
  const lineOf = (entry: Entry): Omit<StatementLine, "balance"> => ({
    week: entry.week,
    what: entryText(entry),
    cents: toAccount(entry),
  });
  const isBroughtIn = ({ kind, week: at }: Entry): boolean =>
    BROUGHT_IN.includes(kind) && at === books.season.firstWeek;
  const lines = [
    ...entries.filter(isBroughtIn).map(lineOf),
    ...charges,
    ...entries.filter((entry) => !isBroughtIn(entry)).map(lineOf),
  ].sort((a, b) => a.week - b.week);
  return lines.map((line, index) => ({ ...line, balance: sum(lines.slice(0, index + 1).map(({ cents }) => cents)) }));
}
