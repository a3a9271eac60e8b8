// Changes to the terms, and what the ledger is to say of each.
import { repeated } from "../../competition/lists.js";
import { weekOf } from "../../league/results/figures.js";
import { isSameGroup } from "../../league/season/rules.js";
import { refuse } from "../../scoring/refusal.js";
import type { Books } from "../books.js";
import { feeIn, feeText, type FeeChange } from "../fees.js";
import { isForBowlers, specialTitle, type PrizeList } from "../prizes/list.js";
import type { DuesRules, Plan } from "../terms.js";
import { rulesInWords } from "../dues/words.js";
import { checkHolder } from "./entries.js";

export function feeChangeText(books: Books, { fromWeek, bowlerId, fee }: FeeChange): string {
  weekOf(books.season, fromWeek);
  checkHolder(books, { bowlerId });
  const was = feeText(feeIn(books.terms.fees, fromWeek, bowlerId), books.currency);
  const now = fee ? feeText(fee, books.currency) : "the usual fee";
  return `${bowlerId ? "Special rate" : "Fee"} from week ${fromWeek}: ${now}. It was ${was}.`;
}

export function rulesChangeText(books: Books, rules: DuesRules): string {
  if (rules.inAdvance && rules.inAdvance !== books.terms.rules.inAdvance) weekOf(books.season, rules.inAdvance.byWeek);
  const [was, now] = [rulesInWords(books.terms.rules), rulesInWords(rules)];
  return now
    .flatMap((sentence, index) => (sentence === was[index] ? [] : `Now: ${sentence} Before: ${was[index]}`))
    .join(" ");
}

/** A line that is renamed keeps what was entered under its earlier names. */
export function plansOf({ terms }: Books, given: { name: string; cents: number; was?: string }[]): Plan[] {
  return given.map(({ name, cents, was = name }) => {
    const old = terms.plans.find((plan) => plan.name === was);
    const names = old ? [...old.formerly, old.name] : [];
    return { name, cents, formerly: names.filter((one) => !given.some((line) => line.name === one)) };
  });
}

export function plansChangeText(books: Books, plans: Plan[]): string {
  const twice = repeated(plans.map(({ name }) => name));
  if (twice) refuse("plan_twice", `The budget has two lines called ${twice}.`);
  const listed = (lines: Plan[]): string =>
    lines.map(({ name, cents }) => `${name} ${books.text(cents)}`).join(", ") || "empty";
  return `Budget: ${listed(plans)}. It was ${listed(books.terms.plans)}.`;
}

export function checkPrizeList(books: Books, { specials }: PrizeList): void {
  const { members } = books.season;
  for (const special of specials) {
    const { kind, group, winnerIds } = special;
    const title = specialTitle(special);
    if (group && !(isForBowlers(kind) && members.some((member) => isSameGroup(member.group, group)))) {
      refuse(
        "unknown_group",
        `${title} cannot be won, since no ${isForBowlers(kind) ? "bowler" : "team"} is in a group called ${group}.`,
      );
    }
    if (winnerIds.length > 0 && kind !== "chosen") refuse("winner_given", `The scores decide who wins ${title}.`);
    if (!winnerIds.every((id) => books.isKnown(id)))
      refuse("unknown_bowler", `A winner of ${title} is not in this league.`);
  }
}

export function prizeListText(books: Books, list: PrizeList | null): string {
  if (!list) return "none";
  const amounts = (places: number[]): string => places.map((cents) => books.text(cents)).join(", ");
  const parts = [
    list.places.length > 0 && `places ${amounts(list.places)}${list.byDivision ? " in each division" : ""}`,
    list.perTeam > 0 && `${books.text(list.perTeam)} a team`,
    list.perPoint === "rest" ? "the rest by points" : list.perPoint > 0 && `${books.text(list.perPoint)} a point`,
    ...list.specials.map((special) => `${specialTitle(special)} ${amounts(special.places)}`),
    list.rounding !== "cents" && `rounded ${list.rounding}`,
  ];
  return parts.filter(Boolean).join("; ") || "empty";
}
