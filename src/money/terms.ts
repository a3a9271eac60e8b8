import type { FeeChange } from "./fees.js";
import type { PrizeList, Proposal } from "./prizes/list.js";
import type { Shares } from "./prizes/slips.js";

/** Who owes, and when. */
export interface DuesRules {
  absentee: "owes" | "no-lineage" | "free";
  /** Who pays for a substitute's games. In a split the substitute pays the lineage. */
  substitute: "regular" | "substitute" | "split";
  vacancy: "free" | "prize-fund";
  bye: "owes" | "no-lineage" | "free";
  /** With more bowlers on a roster than places. */
  sharing: "by-games" | "everyone";
  inAdvance: { weeks: number; byWeek: number } | null;
  /** Owing more than so many weeks' fees gets a warning. */
  arrearsWeeks: number;
}

/** Income that the prize fund expects, or with a minus an expense. */
export interface Plan {
  name: string;
  /** Earlier names, which entries may have. */
  formerly: string[];
  cents: number;
}

/** The payout as it was handed over. A later correction is shown beside it, and never changes it. */
export interface PaidOut extends Shares {
  /** Its entries in the ledger. */
  batch: string;
  /** As it stood, so that a late bill or a debt written off does not move everybody's point money. */
  fund: number;
}

/** All that is set about a league's money. */
export interface Terms {
  fees: FeeChange[];
  rules: DuesRules;
  plans: Plan[];
  prizeList: PrizeList | null;
  proposals: Proposal[];
  paidOut: PaidOut | null;
}

export const NO_TERMS: Terms = {
  fees: [],
  rules: {
    absentee: "owes",
    substitute: "regular",
    vacancy: "free",
    bye: "owes",
    sharing: "by-games",
    inAdvance: null,
    arrearsWeeks: 2,
  },
  plans: [],
  prizeList: null,
  proposals: [],
  paidOut: null,
};
