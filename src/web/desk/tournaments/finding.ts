// An event may have thousands of entries, so a list of them is searched and shown a page at a time.
import { useState } from "preact/hooks";
import { searchNameOf } from "../../../protocol/bowlers/names.js";
import type { Entry } from "../../../protocol/tournaments/views.js";
import { bind, type Binder } from "../../shared/ui/forms/draft.js";
import { PAGE } from "../pager.js";

/** By part of a name, or by the entry's number. */
export function found(entries: Entry[], search: string): Entry[] {
  const wanted = searchNameOf(search.trim());
  if (!wanted) return entries;
  return entries.filter(
    (entry) =>
      String(entry.number) === wanted ||
      [entry, ...entry.bowlers].some(({ name }) => searchNameOf(name).includes(wanted)),
  );
}

interface Filter<Draft> {
  draft: Draft;
  field: Binder<Draft>;
  asked: number;
  setOffset: (offset: number) => void;
}

/** What narrows a list, and the offset asked for. Any other filter starts at its first page. */
export function useFilter<Draft>(initial: Draft): Filter<Draft> {
  const [{ draft, asked }, set] = useState({ draft: initial, asked: 0 });
  const field = bind(draft, (edited) => set({ draft: edited, asked: 0 }));
  return { draft, field, asked, setOffset: (offset) => set({ draft, asked: offset }) };
}

/** The last page, where a list has become too short for `offset`. */
export const within = (offset: number, count: number): number =>
  Math.min(offset, Math.max(0, Math.ceil(count / PAGE) - 1) * PAGE);
