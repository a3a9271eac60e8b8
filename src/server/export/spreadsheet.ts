import Papa from "papaparse";
import { giveWay } from "../platform/background/pace.js";
import { callOnThread } from "../platform/background/thread.js";

export type Cell = string | number | null;

export interface Spreadsheet {
  /** The worksheet's name. */
  title: string;
  headings: string[];
  rows: Cell[][];
  /** How a workbook shows the numbers of each column. */
  formats?: (string | undefined)[];
}

/** One row, by its headings. */
export type Fields = Record<string, Cell | undefined>;

/** It has the `usual` columns, and any other in which some row has a value. */
export function sheetOfRecords(title: string, usual: string[], records: Fields[]): Spreadsheet {
  const used = Object.keys(records[0] ?? {}).filter((key) => records.some((record) => record[key] != null));
  const headings = [...new Set([...usual, ...used])];
  return { title, headings, rows: records.map((record) => headings.map((key) => record[key] ?? null)) };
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

const WIDEST = 60;

function tabOf({ title, headings, rows, formats = [] }: Spreadsheet): object {
  const columns = headings.map((heading, column) => ({
    width:
      2 +
      rows.reduce(
        (widest, row) => Math.max(widest, Math.min(WIDEST, String(row[column] ?? "").length)),
        heading.length,
      ),
  }));
  const written = (cell: Cell, column: number): Cell | object =>
    typeof cell === "number" && formats[column] ? { value: cell, format: formats[column] } : escaped(cell);
  const data = [headings.map((value) => ({ value, fontWeight: "bold" })), ...rows.map((row) => row.map(written))];
  return { sheet: title, data, columns, stickyRowsCount: 1 };
}

export async function toXlsx(...sheets: Spreadsheet[]): Promise<Buffer> {
  return Buffer.from(await callOnThread<Uint8Array>("write-excel-file/node", [sheets.map(tabOf)], "toBuffer"));
}
