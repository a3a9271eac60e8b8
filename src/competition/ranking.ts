import { groupBy } from "./lists.js";

/** Groups with the same figure, the highest first. Each keeps its order. */
export function levels<Item>(items: Item[], figureOf: (item: Item) => number): Item[][] {
  return [...groupBy(items, figureOf)].sort(([a], [b]) => b - a).map(([, group]) => group);
}

export interface Placed<Item> {
  item: Item;
  place: number;
  tied: boolean;
}

/** Ties share a place: 1, 2, 3, 3, 5. */
export function placesOf<Item>(order: Item[][]): Placed<Item>[] {
  const placed: Placed<Item>[] = [];
  for (const group of order) {
    const place = placed.length + 1;
    for (const item of group) placed.push({ item, place, tied: group.length > 1 });
  }
  return placed;
}

/** The best scores first, down to place `count`. */
export function ranked<Entry extends { score: number }>(
  entries: Entry[],
  count: number,
): (Entry & { place: number })[] {
  const placed = placesOf(levels(entries, ({ score }) => score));
  return placed.filter(({ place }) => place <= count).map(({ item, place }) => ({ ...item, place }));
}

const ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: "st", two: "nd", few: "rd" };

export function placeInWords(place: number): string {
  return place + (ENDINGS[new Intl.PluralRules("en", { type: "ordinal" }).select(place)] ?? "th");
}
