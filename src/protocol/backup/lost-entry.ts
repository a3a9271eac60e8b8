import { amountText } from "../money/words.js";
import type { Losses } from "./routes.js";

type LostEntry = NonNullable<Losses["payments"]>[number];

/** With all that it takes to make the entry again. */
export function lostEntryText({ league, week, holder, text, cents }: LostEntry, currency: string): string {
  const parts = [
    league,
    cents !== 0 && week !== undefined && `week ${week}`,
    holder,
    cents !== 0 && amountText(cents, currency),
  ];
  return `${parts.filter(Boolean).join(", ")}. ${text}`;
}
