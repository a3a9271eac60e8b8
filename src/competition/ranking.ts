/** The best scores first, down to place `count`. Equal scores share a place. */
export function ranked<Entry extends { score: number }>(
  entries: Entry[],
  count: number,
): (Entry & { place: number })[] {
  const sorted = entries.toSorted((a, b) => b.score - a.score);
  const cut = sorted[count - 1]?.score ?? -Infinity;
  const placeOf = (score: number): number => sorted.findIndex((entry) => entry.score === score) + 1;
  return sorted.filter(({ score }) => score >= cut).map((entry) => ({ ...entry, place: placeOf(entry.score) }));
}

const ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: "st", two: "nd", few: "rd" };

export function placeInWords(place: number): string {
  return place + (ENDINGS[new Intl.PluralRules("en", { type: "ordinal" }).select(place)] ?? "th");
}
