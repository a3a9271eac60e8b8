import { sum } from "../competition/lists.js";
import { refuse } from "../scoring/refusal.js";
import { amountText } from "./currency.js";

/** One bowler's week, by where the money goes. */
export interface Fee {
  weekly: { lineage: number; secretary: number; prizeFund: number };
  others: { name: string; cents: number }[];
}

export interface FeeChange {
  fromWeek: number;
  /** Set for a special rate. */
  bowlerId: string | null;
  /** Null ends a special rate. */
  fee: Fee | null;
}

export const LINEAGE = "lineage";
export const PRIZE_FUND = "prizeFund";
/** What bowlers have put on their accounts for pots, less what they have won to them. */
export const POTS = "pots";

const PART_NAMES = new Map([
  [LINEAGE, "Lineage"],
  ["secretary", "Secretary"],
  [PRIZE_FUND, "Prize fund"],
  [POTS, "Pots"],
]);

export const partName = (part: string): string => PART_NAMES.get(part) ?? part;

export const NO_FEE: Fee = { weekly: { lineage: 0, secretary: 0, prizeFund: 0 }, others: [] };

export function partsOf({ weekly, others }: Fee): [part: string, cents: number][] {
  return [...Object.entries(weekly), ...others.map(({ name, cents }): [string, number] => [name, cents])];
}

export const totalOf = (fee: Fee): number => sum(partsOf(fee).map(([, cents]) => cents));

/** The bowler's special rate in a week, or else the league's fee. `changes` are earliest first. */
export function feeIn(changes: FeeChange[], week: number, bowlerId: string | null): Fee {
  const latest = (id: string | null): Fee | null | undefined =>
    changes.findLast((change) => change.bowlerId === id && change.fromWeek <= week)?.fee;
  const usual = latest(null);
  // A week that is free for the league is free at a special rate too.
  if (usual && totalOf(usual) === 0) return usual;
  return latest(bowlerId) ?? usual ?? NO_FEE;
}

/** Changes from later weeks stay, so that mending week 1 does not undo a rise at New Year. */
export function withFeeChange(changes: FeeChange[], change: FeeChange): FeeChange[] {
  const taken = [...PART_NAMES].flat().map((name) => name.toLowerCase());
  for (const { name } of change.fee?.others ?? []) {
    if (taken.includes(name.toLowerCase()))
      refuse("part_twice", `There is already a part called ${name}. Use another name.`);
    taken.push(name.toLowerCase());
  }
  const others = changes.filter(
    ({ fromWeek, bowlerId }) => fromWeek !== change.fromWeek || bowlerId !== change.bowlerId,
  );
  return [...others, change].sort((a, b) => a.fromWeek - b.fromWeek);
}

/** As "$25.00 (lineage $16.00, prize fund $9.00)". */
export function feeText(fee: Fee, currency: string): string {
  const parts = partsOf(fee)
    .filter(([, cents]) => cents > 0)
    .map(([part, cents]) => `${PART_NAMES.get(part)?.toLowerCase() ?? part} ${amountText(cents, currency)}`);
  return amountText(totalOf(fee), currency) + (parts.length > 0 ? ` (${parts.join(", ")})` : "");
}
