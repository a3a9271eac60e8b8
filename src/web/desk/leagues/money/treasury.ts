import type { MoneyTerms } from "../../../../protocol/money/views.js";
import type { Choice } from "../../../shared/ui/forms/fields.js";
import { askedWeek } from "../../../shared/ui/week-picker.js";
import type { Office } from "../office.js";

/** What every page of a league's money is given. */
export interface Treasury extends Office {
  terms: MoneyTerms;
}

export interface Payment {
  cents: number;
  method: "cash" | "cheque" | "transfer";
  cheque: string;
}

export const METHODS: Choice<Payment["method"]>[] = [
  ["cash", "Cash"],
  ["cheque", "Cheque"],
  ["transfer", "Bank transfer"],
];

export function weekShown({ terms, league }: Treasury): number {
  return Math.max(league.firstWeek, Math.min(league.weeks, askedWeek() ?? terms.week));
}

export function holderChoices({ holders }: MoneyTerms): Choice<string>[] {
  return holders.map(({ id, name, isTeam, team }) => [
    id,
    `${name} (${isTeam ? "the team itself" : (team ?? "substitute")})`,
  ]);
}
