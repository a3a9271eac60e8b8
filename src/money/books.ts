import { differsOnlyInMatches, weekOf, type Figures } from "../league/results/figures.js";
import type { Season } from "../league/season/season.js";
import { amountText } from "./currency.js";
import { chargesOfWeek, type Night } from "./dues/charges.js";
import type { Entry } from "./ledger.js";
import type { Terms } from "./terms.js";

/** A bowler or a team that has an account. */
export interface Holder {
  id: string;
  name: string;
  isTeam: boolean;
}

export interface Contents {
  figures: Figures;
  terms: Terms;
  ledger: Entry[];
  /** Bowlers whom the money names, and who are no longer in the league. */
  formerBowlers: Map<string, string>;
  /** Of the bowlers whom the public sees shortened. Money is private, and a cheque needs the whole name. */
  fullNames?: Map<string, string>;
  currency: string;
}

/** A league's money. Given the books from before a change, the weeks that it cannot reach are taken over. */
export class Books {
  readonly figures: Figures;
  readonly season: Season;
  readonly terms: Terms;
  readonly ledger: Entry[];
  readonly currency: string;
  readonly lastWeek: number;
  readonly #formerBowlers: Map<string, string>;
  readonly #fullNames: Contents["fullNames"];
  readonly #nights: Night[] = [];

  constructor({ figures, terms, ledger, formerBowlers, fullNames, currency }: Contents, before?: Books) {
    this.figures = figures;
    this.season = figures.season;
    this.terms = terms;
    this.ledger = ledger;
    this.currency = currency;
    this.lastWeek = figures.season.weeks.length;
    this.#formerBowlers = formerBowlers;
    this.#fullNames = fullNames;
    if (before && chargeAlike(before, this)) {
      const kept = new Set(before.season.matches);
      const changed = new Set(this.season.matches.filter((match) => !kept.has(match)).map(({ week }) => week));
      before.#nights.forEach((night, week) => {
        if (!changed.has(week)) this.#nights[week] = night;
      });
    }
  }

  night(week: number): Night {
    weekOf(this.season, week);
    return (this.#nights[week] ??= chargesOfWeek(this.figures.lookup, this.terms, week));
  }

  nights(lastWeek = this.lastWeek): Night[] {
    return this.season.weeks.slice(0, lastWeek).map(({ number }) => this.night(number));
  }

  /** The last week takes in any that the calendar has lost since. */
  entriesThrough(week: number): Entry[] {
    return week >= this.lastWeek ? this.ledger : this.ledger.filter((entry) => entry.week <= week);
  }

  isKnown(id: string): boolean {
    const { members, teams } = this.figures.lookup;
    return members.has(id) || teams.has(id) || this.#formerBowlers.has(id);
  }

  holder(id: string): Holder {
    const { members, teams } = this.figures.lookup;
    const name = members.get(id)?.name ?? this.#formerBowlers.get(id);
    if (name !== undefined) return { id, name: this.#fullNames?.get(id) ?? name, isTeam: false };
    return { id, name: teams.get(id)?.name ?? "Former team", isTeam: true };
  }

  /** How an entry names an account. */
  accountOf(id: string): { bowlerId: string } | { teamId: string } {
    return this.holder(id).isTeam ? { teamId: id } : { bowlerId: id };
  }

  text(cents: number): string {
    return amountText(cents, this.currency);
  }
}

function chargeAlike(before: Books, after: Books): boolean {
  const duesOf = ({ terms }: Books): string => JSON.stringify([terms.fees, terms.rules]);
  return differsOnlyInMatches(before.season, after.season) && duesOf(before) === duesOf(after);
}

/** The last week whose night has come or that has been begun, or else the first. */
export function weekNow({ season, figures }: Books, today: string): number {
  return Math.max(figures.latestWeek, season.weeks.findLast(({ date }) => date <= today)?.number ?? 0);
}
