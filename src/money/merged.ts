// The ledger keeps the id that each entry was made for. A merge is followed as it is read, so undoing one needs nothing.
import type { FeeChange } from "./fees.js";
import type { Entry } from "./ledger.js";
import type { PrizeList } from "./prizes/list.js";
import type { Terms } from "./terms.js";

/** From each record that was merged away to the one that was kept. */
export type Merges = Map<string, string>;

export function idsIn({ fees, prizeList, proposals, paidOut }: Terms, ledger: Entry[]): Set<string> {
  const lists = [prizeList, ...proposals.map(({ list }) => list)];
  const ids = [
    ...[...fees, ...ledger].map(({ bowlerId }) => bowlerId),
    ...lists.flatMap((list) => list?.specials.flatMap(({ winnerIds }) => winnerIds) ?? []),
    ...(paidOut?.slips.map(({ holder }) => holder) ?? []),
  ];
  return new Set(ids.filter((id) => id !== null));
}

export function ledgerAfter(merges: Merges, ledger: Entry[]): Entry[] {
  if (merges.size === 0) return ledger;
  return ledger.map((entry) =>
    merges.has(entry.bowlerId!) ? { ...entry, bowlerId: merges.get(entry.bowlerId!)! } : entry,
  );
}

export function termsAfter(merges: Merges, terms: Terms): Terms {
  const kept = (id: string): string => merges.get(id) ?? id;
  const listAfter = (list: PrizeList): PrizeList => ({
    ...list,
    specials: list.specials.map((special) => ({ ...special, winnerIds: special.winnerIds.map(kept) })),
  });
  // Where both records have a rate from one week, the kept record's comes later, and so counts.
  const isKept = ({ bowlerId }: FeeChange): number => Number(!merges.has(bowlerId!));
  const { prizeList, proposals, paidOut } = terms;
  return {
    ...terms,
    fees: terms.fees
      .toSorted((a, b) => a.fromWeek - b.fromWeek || isKept(a) - isKept(b))
      .map((change) => ({ ...change, bowlerId: change.bowlerId && kept(change.bowlerId) })),
    prizeList: prizeList && listAfter(prizeList),
    proposals: proposals.map((proposal) => ({ ...proposal, list: listAfter(proposal.list) })),
    paidOut: paidOut && { ...paidOut, slips: paidOut.slips.map((slip) => ({ ...slip, holder: kept(slip.holder) })) },
  };
}
