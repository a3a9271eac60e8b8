// Rows of a name and its figures, as a match and the standings both have them.
import type { Colour, Pen } from "./pen.js";
import { INNER, LEFT, RIGHT } from "./picture.js";

const HEAD = 52;
const ROW = 64;
const PADDING = 20;
const PLACE = 64;

export interface Row {
  place?: string;
  name: string;
  /** Lit cells are those that won. */
  cells: { text: string; lit?: boolean }[];
  look?: "quiet" | "strong";
}

export interface Table {
  /** Over the names. */
  title: string;
  columns: { title: string; width: number }[];
  rows: Row[];
}

const LOOKS: Record<string, { fill: Colour; colour: Colour }> = {
  plain: { fill: "panel", colour: "text" },
  quiet: { fill: "panel", colour: "muted" },
  strong: { fill: "raised", colour: "text" },
};

export const heightOf = ({ rows }: Table): number => HEAD + rows.length * ROW;

export function paintTable(pen: Pen, { title, columns, rows }: Table, top: number): void {
  const leftOf = (column: number): number => columns.slice(column).reduce((x, { width }) => x - width, RIGHT);
  const nameLeft = LEFT + PADDING + (rows.some(({ place }) => place) ? PLACE : 0);
  const nameWidth = leftOf(0) - nameLeft - PADDING;

  function paintCell(text: string, column: number, y: number, size: number, colour: Colour): void {
    const { width } = columns[column]!;
    const lettering = { size: Math.min(size, Math.floor(width / 2)), colour, width: width - 6 };
    pen.text(text, leftOf(column) + width / 2, y, { ...lettering, align: "center" });
  }

  pen.text(title, nameLeft, top + HEAD / 2, { size: 28, colour: "muted", width: nameWidth });
  columns.forEach((column, index) => paintCell(column.title, index, top + HEAD / 2, 28, "muted"));

  rows.forEach(({ place, name, cells, look = "plain" }, index) => {
    const { fill, colour } = LOOKS[look]!;
    const [y, height] = [top + HEAD + index * ROW, ROW - 4];
    const middle = y + height / 2;
    pen.box({ x: LEFT, y, width: INNER, height }, fill);
    if (place) pen.text(place, LEFT + PADDING, middle, { size: 38, colour: "maple", width: PLACE - 8 });
    pen.text(name, nameLeft, middle, { size: 38, colour, width: nameWidth });
    cells.forEach(({ text, lit }, column) => {
      if (lit) pen.box({ x: leftOf(column) + 2, y, width: columns[column]!.width - 2, height }, "maple");
      paintCell(text, column, middle, 38, lit ? "night" : colour);
    });
  });
}
