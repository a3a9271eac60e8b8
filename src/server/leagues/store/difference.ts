import { isDeepStrictEqual } from "node:util";

/** How to turn one list of rows into another. A row that has changed is in both. */
export interface Difference<Row> {
  removed: Row[];
  added: Row[];
}

export function differenceOf<Row>(before: Row[], after: Row[], keyOf: (row: Row) => string | number): Difference<Row> {
  if (before === after) return { removed: [], added: [] };
  const removed = new Map(before.map((row) => [keyOf(row), row]));
  const added: Row[] = [];
  for (const row of after) {
    if (isDeepStrictEqual(removed.get(keyOf(row)), row)) removed.delete(keyOf(row));
    else added.push(row);
  }
  return { removed: [...removed.values()], added };
}

export const isEmpty = ({ removed, added }: Difference<unknown>): boolean => removed.length + added.length === 0;

/** Saves a difference, with no query for a half that is empty. */
export async function saveDifference<Row>(
  { removed, added }: Difference<Row>,
  remove: (rows: Row[]) => Promise<unknown>,
  add: (rows: Row[]) => Promise<unknown>,
): Promise<void> {
  if (removed.length > 0) await remove(removed);
  if (added.length > 0) await add(added);
}
