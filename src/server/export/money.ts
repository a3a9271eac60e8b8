import { decimalsOf, unitOf } from "../../money/currency.js";
import type { Report } from "../../protocol/money/views.js";
import type { Spreadsheet } from "./spreadsheet.js";

/** One flat table with no totals, so that a spreadsheet can sort it and add it up. Amounts are in whole units. */
export function reportSheet({
  title,
  groupedBy,
  columns,
  groups,
  currency,
}: Omit<Report, "about" | "notes" | "signers">): Spreadsheet {
  const rows = groups.flatMap((group) =>
    group.rows.map(({ cells }) => {
      const values = cells.map((cell, at) =>
        columns[at]!.kind === "money" && cell !== null ? Number(cell) / unitOf(currency) : cell,
      );
      return groupedBy ? [group.title, ...values] : values;
    }),
  );
  const all = groupedBy ? [{ title: groupedBy, kind: "text" }, ...columns] : columns;
  const amount = `#,##${(0).toFixed(decimalsOf(currency))}`;
  return {
    title,
    rows,
    headings: all.map((column) => column.title),
    formats: all.map(({ kind }) => (kind === "money" ? amount : undefined)),
  };
}
