// One night's envelopes, and what is then done with the money.
import { sum } from "../../competition/lists.js";
import { centsIn } from "../../competition/prizes.js";
import { bowlsIn } from "../../league/season/season.js";
import type { Books, Holder } from "../books.js";
import { LINEAGE } from "../fees.js";
import type { WorkingLine } from "../working.js";
import { addUp, holderOf, inForce, toHand, toMoney, toPart, type Entry, type Method } from "../ledger.js";
import { accountsOf, type Account } from "./accounts.js";
import { CAUSES, methodText } from "./statement.js";

export interface EnvelopeRow extends Holder {
  fee: number;
  /** Tonight's fee, less whatever has already been paid towards it. */
  usual: number;
  paid: number;
  arrears: number;
  overLimit: boolean;
  /** Why the fee is not an ordinary one, such as "a substitute bowled". */
  cause: string;
  /** How it was paid, where that was not all in cash. */
  paidBy: string;
}

export interface Envelope {
  teamId: string;
  team: string;
  number: number;
  /** The entries that it was taken in by. */
  entryIds: string[];
  usual: number;
  paid: number;
  rows: EnvelopeRow[];
}

export interface Collection {
  week: number;
  envelopes: Envelope[];
  /** What came in for this week. */
  taken: Record<Method, number>;
  lineage: { charged: number; paid: number; toPay: number };
  /** For the deposit slip. One cheque for a whole team is one line. */
  cheques: WorkingLine[];
  banked: number;
  /** The entries that paid the lineage and banked the rest. */
  bankingIds: string[];
  /** This week's cash and cheques that have been neither spent nor banked. Below 0 when an envelope was taken back after that. */
  inHand: number;
  /** A cheque cannot be handed to the centre, so lineage comes from the bank when the cash would not cover it. */
  lineageBy: Method;
  toBank: number;
}

function rowOf(books: Books, account: Account, teamId: string, week: number, payments: Entry[]): EnvelopeRow {
  const { id, name, isTeam, arrears, overLimit } = account;
  const everywhere = books.night(week).charges.filter((charge) => charge.holder === id);
  const charges = everywhere.filter((charge) => charge.teamId === teamId);
  const [fee, tonight] = [centsIn(charges), centsIn(everywhere)];
  const own = payments.filter((entry) => holderOf(entry) === id);
  const here = own.filter((entry) => (entry.teamId ?? account.teamId ?? teamId) === teamId);
  const paid = addUp(here);
  // Money that was paid early for the last weeks is not there to be spent on this one.
  const unpaid = Math.min(fee - paid, tonight - addUp(own), account.inAdvance - account.balance);
  const cause = [...new Set(charges.map((charge) => CAUSES[charge.cause]))].filter(Boolean).join(", ");
  const paidBy = [...new Set(here.filter(({ method }) => method !== "cash").map(methodText))].join(", ");
  return { id, name, isTeam, fee, usual: Math.max(0, unpaid), paid, arrears, overLimit, cause, paidBy };
}

function envelopesOf(books: Books, week: number, entries: Entry[]): Envelope[] {
  const { season, figures } = books;
  const accounts = accountsOf(books, week);
  const payments = entries.filter(({ kind }) => kind === "payment");
  const envelopes = season.teams.map(({ id: teamId, name: team, number }): Envelope => {
    const handedIn = payments.filter((entry) => entry.source === "envelope" && entry.teamId === teamId);
    const listed = new Set([
      ...figures.lookup.roster(week, teamId).map(({ id }) => id),
      ...books.night(week).charges.flatMap((charge) => (charge.teamId === teamId ? charge.holder : [])),
      ...handedIn.map(holderOf),
    ]);
    const isOwn = (account: Account): boolean => account.teamId === teamId;
    const rows = [...accounts.filter(isOwn), ...accounts.filter((account) => !isOwn(account))]
      .filter((account) => listed.has(account.id) || (isOwn(account) && account.arrears > 0))
      .map((account) => rowOf(books, account, teamId, week, payments));
    const [usual, paid] = [sum(rows.map((row) => row.usual)), sum(rows.map((row) => row.paid))];
    return { teamId, team, number, entryIds: handedIn.map(({ id }) => id), usual, paid, rows };
  });
  return envelopes.filter(({ paid, rows }, index) => {
    const owes = rows.some(({ arrears }) => arrears > 0);
    return rows.length > 0 && (bowlsIn(season.teams[index]!, week) || paid > 0 || owes);
  });
}

function chequesIn(books: Books, entries: Entry[]): WorkingLine[] {
  const cheques = new Map<string, WorkingLine>();
  for (const entry of entries.filter((one) => one.method === "cheque" && toHand(one) > 0)) {
    const { id, batch, cheque, teamId, cents } = entry;
    const key = `${batch ?? id} ${cheque}`;
    const earlier = cheques.get(key);
    const from = earlier ? teamId : holderOf(entry);
    const what = [from ? books.holder(from).name : "Other income", methodText(entry)].join(", ");
    cheques.set(key, { what, cents: cents + (earlier?.cents ?? 0) });
  }
  return [...cheques.values()];
}

export function collectionOf(books: Books, week: number): Collection {
  const charged = books.night(week).parts.get(LINEAGE) ?? 0;
  const entries = inForce(books.ledger.filter((entry) => entry.week === week && entry.source !== "payout"));
  const takenBy = (method: Method): number =>
    addUp(
      entries.filter((entry) => entry.method === method && (entry.kind === "payment" || entry.kind === "income")),
      toMoney,
    );
  const taken = { cash: takenBy("cash"), cheque: takenBy("cheque"), transfer: takenBy("transfer") };
  const paid = addUp(entries, (entry) => -toPart(entry, LINEAGE));
  const toPay = Math.max(0, charged - paid);
  const banked = addUp(
    entries.filter(({ kind }) => kind === "deposit" || kind === "withdrawal"),
    (entry) => -toHand(entry),
  );
  const bankingIds = entries
    .filter(({ kind, part }) => kind === "deposit" || (kind === "expense" && part === LINEAGE))
    .map(({ id }) => id);
  const inHand = addUp(entries, toHand);
  const chequesInHand = Math.max(0, taken.cheque - banked);
  const lineageBy = toPay <= inHand - chequesInHand ? "cash" : "cheque";
  const toBank = Math.max(0, lineageBy === "cash" ? inHand - toPay : inHand);
  const envelopes = envelopesOf(books, week, entries);
  return {
    week,
    envelopes,
    taken,
    lineage: { charged, paid, toPay },
    cheques: chequesIn(books, entries),
    banked,
    bankingIds,
    inHand,
    lineageBy,
    toBank,
  };
}
