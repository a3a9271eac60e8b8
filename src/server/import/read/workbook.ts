import { Zip, ZipPassThrough } from "fflate";
import type { Sheet } from "read-excel-file/universal";
import { Refusal, refuse } from "../../../scoring/refusal.js";
import { giveWay } from "../../platform/background/pace.js";
import { callOnThread } from "../../platform/background/thread.js";
import type { Grid } from "./grid.js";
import { MAX_CELLS, MAX_COLUMNS, MAX_ROWS, MAX_TITLE_ROWS, refuseExcess } from "./limits.js";
import { unpack } from "./unpack.js";

const SLICE = 256 * 1024;

/** A row's or a cell's address, and the end of its tag if the cell is empty. */
const addresses = /(?<!xmlns)[\s:"']r\s*=\s*["']([^"']{0,20})["']?((?:\s[st]="\w{0,9}"){0,2}\s?\/>)?/g;

/** How many cells the library would make of a sheet: it fills in every gap up to the farthest address. */
async function cellsSpanned(xml: string): Promise<number> {
  const far = { row: 0, filledRow: 0, filledColumn: 0 };
  let seen = 0;
  for (const [, address = "", empty] of xml.matchAll(addresses)) {
    const [, letters = "", digits] = /^([A-Z]{0,3})(\d+)$/.exec(address) ?? [];
    if (!digits) throw new Error(`"${address}" is not an address`);
    far.row = Math.max(far.row, Number(digits));
    if (!letters) continue;
    if (!empty) {
      const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
      far.filledColumn = Math.max(far.filledColumn, column);
      far.filledRow = Math.max(far.filledRow, Number(digits));
    }
    if (++seen % 1000 === 0) await giveWay();
  }
  if (far.filledRow > MAX_ROWS + MAX_TITLE_ROWS) refuseExcess("rows");
  if (far.filledColumn > MAX_COLUMNS) refuseExcess("columns");
  return Math.max(far.row, far.filledRow * far.filledColumn);
}

/** The workbook again, with honest sizes and only sheets that are within the limits. */
async function vetted(bytes: Uint8Array): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  const zip = new Zip((_error, chunk) => chunks.push(chunk));
  let cells = 0;
  for (const [name, original] of await unpack(bytes)) {
    let content = original;
    if (content.includes("sheetData")) {
      const xml = content.toString();
      cells += await cellsSpanned(xml);
      if (cells > MAX_CELLS) refuseExcess("cells");
      // The library reads #REF! as an empty cell, which would pass for a game not bowled. As text it is reported.
      if (xml.includes(' t="e"')) content = Buffer.from(xml.replaceAll(' t="e"', ' t="str"'));
    }
    const part = new ZipPassThrough(name);
    zip.add(part);
    for (let start = 0; start <= content.length; start += SLICE) {
      part.push(content.subarray(start, start + SLICE), start + SLICE > content.length);
      await giveWay();
    }
  }
  zip.end();
  return Buffer.concat(chunks);
}

const textOf = (cell: unknown): string => (cell instanceof Date ? cell.toISOString().slice(0, 10) : String(cell ?? ""));

export async function readXlsx(bytes: Uint8Array): Promise<Grid[]> {
  try {
    const sheets = await callOnThread<Sheet[]>("read-excel-file/universal", [await vetted(bytes)]);
    const grids: Grid[] = [];
    for (const { sheet, data } of sheets) {
      const rows: Grid["rows"] = [];
      for (const [index, values] of data.entries()) {
        if (values.some((value) => value !== null)) rows.push({ number: index + 1, cells: values.map(textOf) });
        await giveWay();
      }
      grids.push({ sheet: sheets.length > 1 ? sheet : null, rows });
    }
    return grids;
  } catch (error) {
    if (error instanceof Refusal) throw error;
    return refuse("bad_workbook", "The file is damaged, or is not an .xlsx workbook. Save it again as .xlsx or CSV.");
  }
}
