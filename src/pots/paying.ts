// What is to change hands, and what of it goes through the bowlers' accounts.
import { centsIn } from "../competition/prizes.js";
import { counted } from "../league/results/words.js";
import type { WorkingLine } from "../money/working.js";
import { refuse } from "../scoring/refusal.js";
import { nameIn, type Field } from "./field.js";
import type { Handover, Pot } from "./pot.js";
import { checkMethod } from "./selling.js";
import { byBowler, type Amount, type Settled } from "./settle.js";

export const refundsOf = ({ stakes, pot }: Settled): Amount[] =>
  byBowler(stakes.map(({ bowlerId, refunded }) => ({ bowlerId, cents: refunded * pot.entryCents })));

/** Winnings and cash refunds, less cash that is still to be taken for all. An entry on account goes back there by itself. */
function earnedIn({ pot, wins, stakes }: Settled): (Amount & WorkingLine & { pot: string })[] {
  const ofEntries = stakes
    .filter(({ pay }) => pay === "cash")
    .flatMap(({ bowlerId, bought, refunded, paysLater }) => [
      { bowlerId, cents: paysLater ? -bought * pot.entryCents : 0, what: `all, which came to ${bought}` },
      { bowlerId, cents: refunded * pot.entryCents, what: counted(refunded, "refund") },
    ]);
  return [...wins, ...ofEntries].filter(({ cents }) => cents !== 0).map((line) => ({ ...line, pot: pot.name }));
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

/** Who owes whom, once a correction has changed pots that were paid. What one bowler owes and is owed is set off. */
export function debtsIn(...pots: Settled[]): Debt[] {
  const overpaidIn = (settled: Settled): Amount[] =>
    outstandingIn(settled).filter(
      ({ bowlerId, cents }) =>
        cents < 0 && settled.pot.handovers.some((one) => one.bowlerId === bowlerId && one.cents > 0),
    );
  const changed = pots.filter((settled) => overpaidIn(settled).length > 0);
  const overpaid = new Set(changed.flatMap(overpaidIn).map(({ bowlerId }) => bowlerId));
  const concerned = new Set(changed.flatMap(outstandingIn).map(({ bowlerId }) => bowlerId));
  const outstanding = byBowler(pots.flatMap(outstandingIn)).filter(({ bowlerId }) => concerned.has(bowlerId));
  const waiting = outstanding.filter(({ cents }) => cents > 0);
  const debts: Debt[] = [];
  for (const { bowlerId: fromId, cents: owed } of outstanding.filter(({ bowlerId }) => overpaid.has(bowlerId))) {
    for (let left = -owed; left > 0;) {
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
  working: (WorkingLine & { pot: string })[];
  earned: number;
  inCash: number;
  toAccount: number;
  outstanding: number;
}

/** One sheet for all of a night's pots, by name. */
export function payoutSheetOf(pots: Settled[], field: Field): SheetRow[] {
  const earned = pots.flatMap(earnedIn);
  const handovers = pots.flatMap(({ pot }) => pot.handovers);

  const rows = [...new Set([...earned, ...handovers].map(({ bowlerId }) => bowlerId))].map((bowlerId) => {
    const own = earned.filter((line) => line.bowlerId === bowlerId);
    const paidBy = (by: Handover["by"]): number =>
      centsIn(handovers.filter((one) => one.bowlerId === bowlerId && one.by === by));
    const [inCash, toAccount] = [paidBy("cash"), paidBy("account")];
    const working = own.map(({ pot, what, cents }) => ({ pot, what, cents }));
    return {
      bowlerId,
      name: nameIn(field, bowlerId),
      working,
      earned: centsIn(own),
      inCash,
      toAccount,
      outstanding: centsIn(own) - inCash - toAccount,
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
  for (const { bowlerId, cents, by } of handovers) {
    checkMethod(field, by);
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

/** For a payment that was entered by a slip. Each stays, and is met by its opposite. */
export function withoutHandovers(pot: Pot, bowlerId: string): Pot {
  const opposites = (["cash", "account"] as const).flatMap((by) =>
    byBowler(pot.handovers.filter((one) => one.bowlerId === bowlerId && one.by === by)).map(({ cents }) => ({
      bowlerId,
      cents: -cents,
      by,
    })),
  );
  return opposites.length === 0 ? pot : { ...pot, handovers: [...pot.handovers, ...opposites] };
}

/** As "Brackets: 1st in bracket 4 ($25.00), 1 refund ($5.00)", a sentence for each pot. */
export function reasonsOf({ working }: SheetRow, text: (cents: number) => string): string[] {
  return [...new Set(working.map(({ pot }) => pot))].map((name) => {
    const own = working.filter(({ pot }) => pot === name);
    return `${name}: ${own.map(({ what, cents }) => `${what} (${text(cents)})`).join(", ")}.`;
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
