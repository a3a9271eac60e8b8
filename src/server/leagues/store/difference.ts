import { isDeepStrictEqual } from "node:util";
import { deleteRows, keyOf, upsertRows, type BulkTable, type Row } from "../../platform/database/bulk.js";
import type { Db } from "../../platform/database/database.js";

/** How to turn some of a table's rows into others. */
export interface Difference {
  table: BulkTable;
  gone: object[];
  /** New or changed. */
  written: object[];
}

export function differenceOf<Name extends BulkTable, Part>(
  table: Name,
  before: Part[] = [],
  after: Part[] = [],
  rowOf: (part: Part) => Row<Name>,
): Difference {
  if (before === after) return { table, gone: [], written: [] };
  const rowsOnlyIn = (parts: Part[], others: Part[]): Row<Name>[] => {
    const shared = new Set(others);
    return parts.filter((part) => !shared.has(part)).map(rowOf);
  };
  const gone = new Map(rowsOnlyIn(before, after).map((row) => [keyOf(table, row), row]));
  const written: Row<Name>[] = [];
  for (const row of rowsOnlyIn(after, before)) {
    const key = keyOf(table, row);
    if (!isDeepStrictEqual(gone.get(key), row)) written.push(row);
    gone.delete(key);
  }
  return { table, gone: [...gone.values()], written };
}

export const sizeOf = (differences: Difference[]): number =>
  differences.reduce((sum, { gone, written }) => sum + gone.length + written.length, 0);

/** Two statements a table at most, however many leagues and weeks the differences are of. */
export async function writeDifferences(db: Db, differences: Difference[]): Promise<void> {
  for (const table of new Set(differences.map((difference) => difference.table))) {
    const own = differences.filter((difference) => difference.table === table);
    await deleteRows(
      db,
      table,
      own.flatMap(({ gone }) => gone),
    );
    await upsertRows(
      db,
      table,
      own.flatMap(({ written }) => written),
    );
  }
}
