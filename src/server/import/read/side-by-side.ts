// A recap has two teams side by side, each under the same headings.
import { isSubstitutes } from "../../../protocol/files/reserved.js";
import { matchBannerIn, weekBannersOf } from "./banners.js";
import { filledIn, type Grid, type GridRow } from "./grid.js";
import { splitWeek } from "./headings.js";
import type { Layout } from "./layout.js";

/** A grid for each table that stands beside another, and none if there is only one. */
export function tablesSideBySide(layout: Layout): Grid[] {
  const { grid, columns } = layout;
  const names = columns.filter(({ field }) => field === "bowler").map(({ index }) => index);
  const [lead = 0, second] = names;
  if (second === undefined) return [];
  const width = second - lead;
  const headingsFrom = (start: number): string =>
    columns
      .slice(start, start + width)
      .map(({ heading }) => heading)
      .join("\t")
      .trim();
  const starts = names.map((index) => index - lead);
  if (width <= lead || starts.some((start) => headingsFrom(start) !== headingsFrom(0))) return [];

  // A week, a pair of lanes or the substitutes are named once for all of them.
  const weeks = weekBannersOf(layout).banners;
  function isShared({ number, cells }: GridRow): boolean {
    const filled = filledIn(cells);
    if (weeks.has(number)) return filled.filter((cell) => splitWeek(cell)?.label.week).length < 2;
    return (
      matchBannerIn(cells) !== null ||
      (filled.length === 1 && cells.indexOf(filled[0]!) < starts[1]! && isSubstitutes(filled[0]!))
    );
  }
  return starts.map((start, part) => {
    const rows = grid.rows.map((row) => ({
      number: row.number,
      cells: isShared(row) ? filledIn(row.cells) : row.cells.slice(start, starts[part + 1]),
    }));
    return { ...grid, rows: rows.filter(({ cells }) => cells.some(Boolean)) };
  });
}
