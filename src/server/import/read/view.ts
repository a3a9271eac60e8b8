// A sheet as the secretary is shown it.
import type { RowRole, SheetView } from "../../../protocol/files/choices.js";
import { LEFT_OUT } from "../../../protocol/files/columns.js";
import { letterOf } from "./grid.js";
import { headingKey } from "./headings.js";
import type { Column } from "./layout.js";
import type { Sheet } from "./sheet.js";

const ROWS_SHOWN = 8;
const CELL_LENGTH = 30;

const shortened = (cell: string): string => (cell.length > CELL_LENGTH ? `${cell.slice(0, CELL_LENGTH)}…` : cell);

/** A heading names its columns on every sheet and in every week. One that is blank, or twice in a week, cannot. */
function keyOf(column: Column, { columns, groups }: Sheet): string {
  const own = groups.find((group) => group.label && group.columns.includes(column))?.columns ?? columns;
  const alike = own.filter(({ heading }) => headingKey(heading) === headingKey(column.heading));
  const { heading, index } = column;
  return headingKey(heading) && alike.length === 1 && !heading.startsWith("$") ? heading : `$${letterOf(index)}`;
}

/** `roles` is left out for a sheet that is not read. */
export function viewOf(sheet: Sheet, read: boolean, roles?: Map<number, RowRole>): SheetView {
  const { grid, titles, headings, body, columns, groups } = sheet;
  const weeks = new Map(groups.map(({ columns: [first], label }) => [first, label?.week ?? label?.date ?? ""]));
  const roleOf = (row: Sheet["body"][number]): RowRole =>
    roles?.get(row.number) ?? (headings.includes(row) ? "headings" : titles.includes(row) ? "left-out" : "bowler");
  return {
    name: grid.name,
    read,
    headingRow: headings.at(-1)?.number ?? 0,
    supplied: sheet.supplies.map(({ what, from, cells }) => {
      const [banner, ...more] = what === "week" ? sheet.weekBanners.values() : [];
      const given = banner && more.length === 0 ? banner : cells;
      return { what, from, value: Object.values(given)[0] ?? null };
    }),
    columns: columns.map((column) => ({
      key: keyOf(column, sheet),
      letter: letterOf(column.index),
      heading: shortened(column.heading),
      field: column.field ?? LEFT_OUT,
      week: weeks.get(column),
    })),
    rows: [...titles.slice(-3), ...headings, ...body.slice(0, ROWS_SHOWN)].map((row) => ({
      number: row.number,
      role: roleOf(row),
      cells: columns.map(({ index }) => shortened(row.cells[index] ?? "")),
    })),
    rowCount: grid.rows.length,
  };
}
