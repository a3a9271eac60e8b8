import { counted } from "../../league/results/words.js";
import type { DuesRules } from "../terms.js";

type Choices = Omit<DuesRules, "inAdvance" | "arrearsWeeks">;

export const DUES_CHOICES: { [Rule in keyof Choices]: Record<Choices[Rule], string> } = {
  absentee: {
    owes: "An absent bowler owes the whole fee",
    "no-lineage": "An absent bowler owes all but the lineage",
    free: "An absent bowler owes nothing",
  },
  substitute: {
    regular: "A substitute bowls free, and the regular owes",
    substitute: "A substitute owes the fee, and the regular nothing",
    split: "A substitute owes the lineage, and the regular the rest",
  },
  vacancy: { free: "A vacancy costs nothing", "prize-fund": "A team owes the prize fund for a vacancy" },
  bye: {
    owes: "A bye costs the usual fee",
    "no-lineage": "A bye costs all but the lineage",
    free: "A bye costs nothing",
  },
  sharing: {
    "by-games": "Bowlers who share a place split its fee by games",
    everyone: "Those left out of a game owe all but its lineage",
  },
};

/** A sentence for each rule, always in one order. */
export function rulesInWords({ inAdvance, arrearsWeeks, ...choices }: DuesRules): string[] {
  const chosen = Object.entries(DUES_CHOICES).map(
    ([rule, words]) => (words as Record<string, string>)[choices[rule as keyof Choices]],
  );
  return [
    ...chosen,
    inAdvance
      ? `The last ${counted(inAdvance.weeks, "week")} must be paid by week ${inAdvance.byWeek}`
      : "Nothing is due in advance",
    `Owing more than ${counted(arrearsWeeks, "week")} gets a warning`,
  ].map((sentence) => `${sentence}.`);
}
