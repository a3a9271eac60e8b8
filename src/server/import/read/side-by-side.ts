// A recap has two teams side by side, each under the same headings.
import { weekBannersOf } from "./banners.js";
import type { Grid } from "./grid.js";
import type { Layout } from "./layout.js";

/** A grid for each table that stands beside another, or else just the one. */
export function partsOf(layout: Layout): Grid[] {
  const { grid, columns } = layout;
  const names = columns.filter(({ field }) => field === "bowler").map(({ index }) => index);
  const [lead = 0, second] = names;
  if (second === undefined) return [grid];
  const width = second - lead;
  const headingsFrom = (start: number): string =>
    columns
      .slice(start, start + width)
      .map(({ heading }) => heading)
      .join("\t")
      .trim();
  const starts = names.map((index) => index - lead);
  if (width <= lead || starts.some((start) => headingsFrom(start) !== headingsFrom(0))) return [grid];

  // A week is named once for all of them.
  const weeks = weekBannersOf(layout).banners;
  return starts.map((start, part) => {
    const rows = grid.rows.map(({ number, cells }) => ({
      number,
      cells: weeks.has(number) && !cells[starts[1]!] ? cells.filter(Boolean) : cells.slice(start, starts[part + 1]),
    }));
    return { ...grid, rows: rows.filter(({ cells }) => cells.some(Boolean)) };
  });
}
