// A ledger is only added to. A mistake is met by the same entry with the opposite amount.
import { sum } from "../competition/lists.js";
import { PRIZE_FUND } from "./fees.js";

export const methods = ["cash", "cheque", "transfer"] as const;

export type Method = (typeof methods)[number];

/**
 * What each cent of an entry does to its holder's account, and to the money that the league holds. The difference goes
 * to the prize fund, or to the entry's `part`, so the three always agree.
 */
export const KINDS = {
  payment: { title: "Payment", account: 1, money: 1 },
  refund: { title: "Refund", account: -1, money: -1 },
  charge: { title: "Charge", account: -1, money: 0 },
  credit: { title: "Credit", account: 1, money: 0 },
  income: { title: "Income", account: 0, money: 1 },
  expense: { title: "Expense", account: 0, money: -1 },
  deposit: { title: "Deposit in the bank", account: 0, money: 0 },
  withdrawal: { title: "Taken from the bank", account: 0, money: 0 },
  move: { title: "Moved to the prize fund", account: 0, money: 0 },
  opening: { title: "Opening balance", account: 1, money: 0 },
  "opening-money": { title: "Opening money", account: 0, money: 1 },
  carried: { title: "Carried credit", account: 1, money: 1 },
  "carried-debt": { title: "Carried debt", account: 1, money: 0 },
  prize: { title: "Prize money", account: 1, money: 0 },
  payout: { title: "Paid out", account: -1, money: -1 },
  setting: { title: "Setting", account: 0, money: 0 },
} as const;

export type EntryKind = keyof typeof KINDS;

export const entryKinds = Object.keys(KINDS) as EntryKind[];

export const sources = ["envelope", "payout", "carry", "pot"] as const;

export interface NewEntry {
  kind: EntryKind;
  cents: number;
  week: number;
  /** Today, unless it is given. */
  date?: string;
  bowlerId?: string | null;
  /** With no bowler, the team's own account. With one, the envelope that it came in. */
  teamId?: string | null;
  method?: Method | null;
  cheque?: string | null;
  /** The part of the fee that it pays or adds to, if not the prize fund. */
  part?: string | null;
  /** The line of the budget that it belongs to. */
  plan?: string | null;
  note?: string;
  /** What made it with others, and the id that they share. */
  source?: (typeof sources)[number] | null;
  batch?: string | null;
  reverses?: string | null;
}

export interface Entry extends Required<NewEntry> {
  id: string;
  /** From 1 in each league, with no gaps. */
  number: number;
  at: string;
  by: string;
}

/** The id of the bowler or the team whose account it is on. */
export const holderOf = ({ bowlerId, teamId }: Pick<NewEntry, "bowlerId" | "teamId">): string | null =>
  bowlerId ?? teamId ?? null;

export const toAccount = ({ kind, cents }: Entry): number => KINDS[kind].account * cents;

export const toMoney = ({ kind, cents }: Entry): number => KINDS[kind].money * cents;

/** Cash is in hand until it is banked, and so is a cheque that came in. */
export function toHand(entry: Entry): number {
  const { kind, method, cents } = entry;
  if (kind === "deposit") return -cents;
  if (kind === "withdrawal") return cents;
  const isInHand = method === "cash" || (method === "cheque" && KINDS[kind].money > 0);
  return isInHand ? toMoney(entry) : 0;
}

export function toPart(entry: Entry, part: string): number {
  const own = entry.part ?? PRIZE_FUND;
  if (entry.kind === "move" && part === PRIZE_FUND) return entry.cents;
  if (part !== own) return 0;
  return entry.kind === "move" ? -entry.cents : toMoney(entry) - toAccount(entry);
}

export const addUp = (entries: Entry[], amountOf: (entry: Entry) => number = ({ cents }) => cents): number =>
  sum(entries.map(amountOf));

/** Those that are neither reversed nor a reversal. */
export function inForce(entries: Entry[]): Entry[] {
  const reversed = new Set(entries.map(({ reverses }) => reverses));
  return entries.filter(({ id, reverses }) => !reverses && !reversed.has(id));
}

/** It keeps the date, since the month of a mistake is the month to mend. */
export function reversalOf({ id, number, at, by, ...entry }: Entry, note: string): NewEntry {
  return { ...entry, cents: -entry.cents, reverses: id, note };
}
