import { weekOf } from "../../league/results/figures.js";
import type { Books, Holder } from "../books.js";
import { feeIn, totalOf } from "../fees.js";
import { holderOf, toAccount, type Entry, type EntryKind } from "../ledger.js";

export interface Account extends Holder {
  /** The team that a bowler is on, or was last on. */
  teamId: string | null;
  charged: number;
  paid: number;
  /** How much of `paid` is prizes, less what has been paid out. */
  won: number;
  /** A debt is negative. */
  balance: number;
  /** The fees of the last weeks, while they are still to come and are wanted early. */
  inAdvance: number;
  /** What should have been paid by now and has not, with whatever is due in advance. */
  arrears: number;
  overLimit: boolean;
}

export const BROUGHT_IN: EntryKind[] = ["opening", "carried", "carried-debt"];

/** A debt that was brought in counts as charged, and so does its reversal. */
export function isCharge({ kind, cents, reverses }: Entry): boolean {
  if (!BROUGHT_IN.includes(kind)) return kind === "charge";
  return reverses ? cents > 0 : cents < 0;
}

/** The weeks after `week` that the league wants paid early. */
export function weeksInAdvance({ terms, season }: Books, week: number): number[] {
  const count = terms.rules.inAdvance?.weeks;
  if (!count) return [];
  const last = season.weeks.filter(({ kind }) => !kind).slice(-count);
  return last.map(({ number }) => number).filter((number) => number > week);
}

/** Every bowler's account through a week, team by team, and that of each team which has one. */
export function accountsOf(books: Books, week: number): Account[] {
  const { season, terms, figures } = books;
  weekOf(season, week);
  const accounts = new Map<string, Account>();
  function accountOf(id: string): Account {
    let account = accounts.get(id);
    if (!account) {
      const amounts = { charged: 0, paid: 0, won: 0, balance: 0, inAdvance: 0, arrears: 0, overLimit: false };
      account = { teamId: homeOf(books, id, week), ...books.holder(id), ...amounts };
      accounts.set(id, account);
    }
    return account;
  }

  for (const teamId of [...season.teams.map(({ id }) => id), null]) {
    for (const { id } of figures.lookup.roster(week, teamId)) accountOf(id);
  }
  for (const { charges } of books.nights(week)) {
    for (const { holder, cents } of charges) if (cents > 0) accountOf(holder).charged += cents;
  }
  for (const later of weeksInAdvance(books, week)) {
    for (const { holder, cents } of books.night(later).charges) if (cents > 0) accountOf(holder).inAdvance += cents;
  }
  for (const entry of books.entriesThrough(week)) {
    const [holder, cents] = [holderOf(entry), toAccount(entry)];
    if (holder === null || cents === 0) continue;
    if (isCharge(entry)) accountOf(holder).charged -= cents;
    else accountOf(holder).paid += cents;
    if (entry.source === "payout") accountOf(holder).won += cents;
  }

  const isAdvanceDue = week >= (terms.rules.inAdvance?.byWeek ?? Infinity);
  for (const account of accounts.values()) {
    account.balance = account.paid - account.charged;
    account.arrears = Math.max(0, (isAdvanceDue ? account.inAdvance : 0) - account.balance);
    const aWeek = totalOf(feeIn(terms.fees, week, account.id)) * (account.isTeam ? season.teamSize : 1);
    account.overLimit = account.arrears > terms.rules.arrearsWeeks * aWeek;
  }
  return [...accounts.values()];
}

function homeOf({ figures: { lookup } }: Books, id: string, week: number): string | null {
  if (lookup.teams.has(id)) return id;
  const spells = lookup.members.get(id)?.spells.filter(({ teamId }) => teamId !== null) ?? [];
  return (spells.findLast(({ fromWeek }) => fromWeek <= week) ?? spells[0])?.teamId ?? null;
}
