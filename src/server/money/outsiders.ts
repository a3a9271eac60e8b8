import type { Figures } from "../../league/results/figures.js";
import type { Merges } from "../../money/merged.js";
import { keptRecordsOf } from "../bowlers/bowlers.js";
import { fullNamesOf } from "../bowlers/full-names.js";
import type { Reader } from "../platform/database/database.js";

/** What has become of the bowlers whom money names, and who are not members of the league. */
export interface Outsiders {
  merges: Merges;
  names: Map<string, string>;
  /** Of the shortened bowlers, members too. */
  fullNames: Map<string, string>;
  /** Differs when any of those does. */
  stamp: string;
}

export async function loadOutsiders(db: Reader, { lookup }: Figures, ids: Iterable<string>): Promise<Outsiders> {
  const merges: Merges = new Map();
  const names = new Map<string, string>();
  const strangers = [...ids].filter((id) => !lookup.members.has(id) && !lookup.teams.has(id));
  const records = await keptRecordsOf(db, strangers);
  for (const id of strangers) {
    const kept = records.get(id);
    if (kept && kept.id !== id) merges.set(id, kept.id);
    if (kept && !lookup.members.has(kept.id)) names.set(kept.id, kept.name);
  }
  const fullNames = await fullNamesOf(db, [...lookup.members.keys(), ...names.keys()]);
  return { merges, names, fullNames, stamp: JSON.stringify([...merges, ...names, ...fullNames]) };
}
