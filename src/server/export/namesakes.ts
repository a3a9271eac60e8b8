import type { Figures } from "../../league/results/figures.js";
import { ERASED_NAME, searchNameOf } from "../../protocol/bowlers/names.js";
import { onePer } from "../platform/one-per.js";

/** The bowlers whom a name alone would not find again, so that a file must give their ids. */
export const namesakesIn = onePer(({ season }: Figures): Set<string> => {
  const counts = new Map<string, number>();
  for (const { name } of season.members) counts.set(searchNameOf(name), (counts.get(searchNameOf(name)) ?? 0) + 1);
  const alike = season.members.filter(({ name }) => name === ERASED_NAME || counts.get(searchNameOf(name))! > 1);
  return new Set(alike.map(({ id }) => id));
});
