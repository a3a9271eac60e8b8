// What is to change hands, and what of it goes through the bowlers' accounts.
import { sum } from "../competition/prizes.js";
import { counted } from "../league/results/words.js";
import type { WorkingLine } from "../money/fund.js";
import { refuse } from "../scoring/refusal.js";
import { nameIn, type Field } from "./field.js";
import type { Handover, Pot } from "./pot.js";
import { byBowler, type Settled } from "./settle.js";

export interface Amount {
  bowlerId: string;
  cents: number;
}

export const refundsOf = ({ stakes, pot }: Settled): Amount[] =>
  byBowler(stakes.map(({ bowlerId, refunded }) => ({ bowlerId, cents: refunded * pot.entryCents })));

/** Winnings and cash refunds. An entry that was on account goes back there by itself. */
function earnedIn({ pot, wins, stakes }: Settled): (Amount & WorkingLine)[] {
  const refunds = stakes
    .filter(({ pay, refunded }) => pay === "cash" && refunded > 0)
    .map(({ bowlerId, refunded }) => ({
      bowlerId,
      cents: refunded * pot.entryCents,
      what: counted(refunded, "refund"),
    }));
  return [...wins, ...refunds].map((line) => ({ ...line, what: `${pot.name}: ${line.what}` }));
}

/** What each is still to get. After a correction, somebody who was paid too much has a minus. */
export function outstandingIn(settled: Settled): Amount[] {
  const paid = settled.pot.handovers.map(({ bowlerId, cents }) => ({ bowlerId, cents: -cents }));
  return byBowler([...earnedIn(settled), ...paid]);
}

export interface Debt {
  fromId: string;
  /** Null for whoever runs the pot. */
  toId: string | null;
  cents: number;
}

/** Who owes whom, once a correction has changed a pot that was paid. */
export function debtsIn(settled: Settled): Debt[] {
  const outstanding = outstandingIn(settled);
  const waiting = outstanding.filter(({ cents }) => cents > 0);
  const debts: Debt[] = [];
  for (const { bowlerId: fromId, cents: overpaid } of outstanding.filter(({ cents }) => cents < 0)) {
    for (let left = -overpaid; left > 0;) {
      const to = waiting.find(({ cents }) => cents === left) ?? waiting.find(({ cents }) => cents > 0);
      const cents = Math.min(left, to?.cents ?? left);
      debts.push({ fromId, toId: to?.bowlerId ?? null, cents });
      if (to) to.cents -= cents;
      left -= cents;
    }
  }
  return debts;
}

export interface SheetRow {
  bowlerId: string;
  name: string;
  working: WorkingLine[];
  earned: number;
  inCash: number;
  toAccount: number;
  outstanding: number;
}

/** One sheet for all of a night's pots, by name. */
export function payoutSheetOf(pots: Settled[], field: Field): SheetRow[] {
  const earned = pots.flatMap(earnedIn);
  const handovers = pots.flatMap(({ pot }) => pot.handovers);
  const totalOf = (amounts: Amount[]): number => sum(amounts.map(({ cents }) => cents));
  const rows = [...new Set([...earned, ...handovers].map(({ bowlerId }) => bowlerId))].map((bowlerId) => {
    const own = earned.filter((line) => line.bowlerId === bowlerId);
    const paidBy = (by: Handover["by"]): number =>
      totalOf(handovers.filter((one) => one.bowlerId === bowlerId && one.by === by));
    const [inCash, toAccount] = [paidBy("cash"), paidBy("account")];
    const working = own.map(({ what, cents }) => ({ what, cents }));
    return {
      bowlerId,
      name: nameIn(field, bowlerId),
      working,
      earned: totalOf(own),
      inCash,
      toAccount,
      outstanding: totalOf(own) - inCash - toAccount,
    };
  });
  return rows.sort((a, b) => a.name.localeCompare(b.name));
}

/** Squares these bowlers in every pot. Each amount must be what is outstanding, or two people could both pay it. */
export function withHandovers(
  pots: Settled[],
  field: Field,
  handovers: Handover[],
  text: (cents: number) => string,
): Pot[] {
  const outstanding = new Map(payoutSheetOf(pots, field).map((row) => [row.bowlerId, row.outstanding]));
  for (const { bowlerId, cents } of handovers) {
    const now = outstanding.get(bowlerId) ?? 0;
    if (now !== cents)
      refuse(
        "money_changed",
        `${nameIn(field, bowlerId)} is now due ${text(now)}, so nothing was paid. Look again first.`,
      );
    outstanding.delete(bowlerId);
  }
  const methods = new Map(handovers.map(({ bowlerId, by }) => [bowlerId, by]));
  return pots.map((settled) => {
    const own = outstandingIn(settled).filter(({ bowlerId }) => methods.has(bowlerId));
    if (own.length === 0) return settled.pot;
    return {
      ...settled.pot,
      handovers: [...settled.pot.handovers, ...own.map((one) => ({ ...one, by: methods.get(one.bowlerId)! }))],
    };
  });
}

/** What the pot should have put on each account in all, for entries and for winnings. A charge has a minus. */
export function onAccounts({ pot, stakes }: Settled): Record<"entries" | "winnings", Amount[]> {
  const charged = stakes.filter(({ pay }) => pay === "account");
  return {
    entries: byBowler(
      charged.map(({ bowlerId, bought, refunded }) => ({ bowlerId, cents: (refunded - bought) * pot.entryCents })),
    ),
    winnings: byBowler(pot.handovers.filter(({ by }) => by === "account")),
  };
}
