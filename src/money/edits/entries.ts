// What may be added to a ledger. Each function answers with the new entries, or refuses.
import { weekOf } from "../../league/results/figures.js";
import { teamOf } from "../../league/season/season.js";
import { refuse } from "../../scoring/refusal.js";
import type { Books } from "../books.js";
import { collectionOf } from "../dues/collection.js";
import { LINEAGE, partName, PRIZE_FUND } from "../fees.js";
import { partsIn, positionOf } from "../fund.js";
import {
  addUp,
  holderOf,
  inForce,
  reversalOf,
  toHand,
  toMoney,
  type Entry,
  type Method,
  type NewEntry,
} from "../ledger.js";

export function checkHolder(books: Books, { bowlerId, teamId }: Pick<NewEntry, "bowlerId" | "teamId">): void {
  if (bowlerId && books.holder(bowlerId).isTeam) refuse("unknown_bowler", "That bowler is not in this league.");
  // A team that has been removed keeps its account.
  if (teamId && !books.ledger.some((entry) => entry.teamId === teamId)) teamOf(books.season, teamId);
}

export function checkedEntry(books: Books, given: NewEntry): NewEntry {
  const entry = { ...given, part: given.part === PRIZE_FUND ? null : given.part };
  const { week, method, cheque, part, plan } = entry;
  weekOf(books.season, week);
  checkHolder(books, entry);
  if (cheque && method !== "cheque")
    refuse("not_a_cheque", "Only a cheque has a number. Choose cheque, or leave the number out.");
  if (part && !partsIn(books).includes(part)) refuse("unknown_part", `The fee has no part called ${part}.`);
  if (plan && part)
    refuse("unknown_plan", "The budget is the prize fund’s. Choose a line of it or a part of the fee, not both.");
  if (plan && !books.terms.plans.some(({ name }) => name === plan))
    refuse("unknown_plan", `The budget has no line called ${plan}.`);
  checkAvailable(books, entry);
  return entry;
}

function checkAvailable(books: Books, entry: NewEntry): void {
  function atMost(cents: number, what: string): void {
    if (entry.cents <= cents) return;
    refuse("too_much", `${books.text(entry.cents)} is more than the ${books.text(Math.max(0, cents))} ${what}.`);
  }
  if (entry.kind === "deposit") atMost(addUp(books.ledger, toHand), "in hand");
  if (entry.kind === "refund") {
    const holder = holderOf(entry)!;
    const own = inForce(books.ledger.filter((one) => holderOf(one) === holder));
    const isCredit = ({ kind, cents }: Entry): boolean =>
      kind === "prize" || kind === "credit" || (kind === "opening" && cents > 0);
    const givenBack = addUp(own.filter(isCredit));
    atMost(addUp(own, toMoney) + givenBack, `that ${books.holder(holder).name} has paid or won`);
  }
  if (entry.kind === "move") {
    const left = positionOf(books, entry.week).parts.find(({ part }) => part === entry.part)?.left ?? 0;
    atMost(left, `that is left for ${partName(entry.part ?? PRIZE_FUND)}`);
  }
}

export interface HandedIn {
  teamId: string;
  /** What the sender saw as paid already. */
  seenCents: number;
  payments: { bowlerId: string | null; cents: number; method: Method; cheque?: string | null }[];
}

/** Two people who take in one envelope at once must not both succeed. */
export function envelopeEntries(
  books: Books,
  week: number,
  { teamId, seenCents, payments }: HandedIn,
  batch: string,
): NewEntry[] {
  const { name } = teamOf(books.season, teamId);
  const paid = collectionOf(books, week).envelopes.find((envelope) => envelope.teamId === teamId)?.paid ?? 0;
  if (paid !== seenCents) {
    refuse(
      "money_changed",
      `${name} now has ${books.text(paid)} entered for week ${week}, so nothing was added. Look again first.`,
    );
  }
  return payments.map((payment) =>
    checkedEntry(books, { ...payment, kind: "payment", week, teamId, source: "envelope", batch }),
  );
}

export interface Banking {
  seen: { inHand: number; lineageToPay: number };
  lineageCents: number;
  lineageBy: Method;
  cheque?: string | null;
  depositCents: number;
}

export function bankingEntries(books: Books, week: number, banking: Banking): NewEntry[] {
  const { seen, lineageCents, lineageBy, cheque, depositCents } = banking;
  const { inHand, lineage } = collectionOf(books, week);
  if (seen.inHand !== inHand || seen.lineageToPay !== lineage.toPay) {
    refuse(
      "money_changed",
      `Money has been entered for week ${week} meanwhile, so nothing was added. Look again first.`,
    );
  }
  const fromHand = depositCents + (lineageBy === "cash" ? lineageCents : 0);
  if (fromHand > Math.max(0, inHand))
    refuse("too_much", `That takes ${books.text(fromHand)}, and week ${week} has ${books.text(inHand)} in hand.`);
  if (lineageCents + depositCents === 0) refuse("nothing_to_enter", "There is no lineage to pay and nothing to bank.");
  const entries: NewEntry[] = [
    {
      kind: "expense",
      week,
      cents: lineageCents,
      part: LINEAGE,
      method: lineageBy,
      cheque: lineageBy === "cheque" ? cheque : null,
    },
    { kind: "deposit", week, cents: depositCents },
  ];
  return entries.filter(({ cents }) => cents > 0);
}

const UNDONE_ELSEWHERE = { payout: "Take back the whole payout instead.", pot: "Change it in its pot instead." };

export function reversible({ ledger }: Books, id: string): Entry {
  const entry =
    ledger.find((one) => one.id === id) ?? refuse("unknown_entry", "There is no such entry in this ledger.");
  const { number, kind, source, reverses } = entry;
  if (ledger.some((one) => one.reverses === id))
    refuse("already_reversed", `Entry ${number} has been reversed already.`);
  if (reverses) refuse("not_reversible", `Entry ${number} is itself a reversal. Make the first entry again instead.`);
  if (kind === "setting")
    refuse("not_reversible", `Entry ${number} only notes a setting. Change the setting back instead.`);
  if (source === "payout" || source === "pot")
    refuse("not_reversible", `Entry ${number} does not stand alone. ${UNDONE_ELSEWHERE[source]}`);
  return entry;
}

/** A cheque that bounces was really paid in, so the bank takes it back today, and the deposit stands. */
export function reversalEntries(books: Books, ids: string[], note: string, bounced = false): NewEntry[] {
  return [...new Set(ids)].flatMap((id): NewEntry[] => {
    const entry = reversible(books, id);
    if (!bounced) return [reversalOf(entry, note)];
    if (entry.method !== "cheque" || toHand(entry) <= 0)
      refuse("not_a_cheque", `Entry ${entry.number} is not a cheque that came in.`);
    const returned: NewEntry = {
      kind: "withdrawal",
      week: entry.week,
      cents: entry.cents,
      note: `entry ${entry.number} bounced`,
    };
    return [{ ...reversalOf(entry, note || "bounced"), date: undefined }, returned];
  });
}
