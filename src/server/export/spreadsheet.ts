import Papa from "papaparse";
import { giveWay } from "../platform/background/pace.js";
import { callOnThread } from "../platform/background/thread.js";

export type Cell = string | number | null;

export interface Spreadsheet {
  /** The worksheet's name. */
  title: string;
  headings: string[];
  rows: Cell[][];
}

// An apostrophe keeps `=1+1` as text. A name that has one there already gets another, so that reading can undo it.
const csvLine = (cells: Cell[]): string => `${Papa.unparse([cells], { escapeFormulae: /^'*[=+\-@]/ })}\r\n`;

/** With a byte-order mark, without which Excel misreads accents. */
export async function toCsv({ headings, rows }: Spreadsheet): Promise<Buffer> {
  const lines = ["\ufeff", csvLine(headings)];
  for (const row of rows) {
    lines.push(csvLine(row));
    await giveWay();
  }
  return Buffer.from(lines.join(""));
}

/** In a workbook `_x0041_` stands for A, unless its underscore is itself written so. The library does not do that. */
const escaped = (cell: Cell): Cell =>
  typeof cell === "string" ? cell.replace(/_(?=x[\dA-F]{4}_)/gi, "_x005F_") : cell;

export async function toXlsx({ title, headings, rows }: Spreadsheet): Promise<Buffer> {
  const columns = headings.map((heading, column) => ({
    width: 2 + rows.reduce((widest, row) => Math.max(widest, String(row[column] ?? "").length), heading.length),
  }));
  const data = [headings.map((value) => ({ value, fontWeight: "bold" })), ...rows.map((row) => row.map(escaped))];
  const options = { sheet: title, columns, stickyRowsCount: 1 };
  return Buffer.from(await callOnThread<Uint8Array>("write-excel-file/node", [data, options], "toBuffer"));
}
