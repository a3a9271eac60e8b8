import { Zip, ZipPassThrough } from "fflate";
import type { Sheet } from "read-excel-file/universal";
import { Refusal, refuse } from "../../../scoring/refusal.js";
import { giveWay } from "../../platform/background/pace.js";
import { callOnThread } from "../../platform/background/thread.js";
import type { Grid, GridRow } from "./grid.js";
import { MAX_CELLS, refuseExcess } from "./limits.js";
import { unpack } from "./unpack.js";
import { vetWorksheet, type Merge } from "./worksheet.js";

const SLICE = 256 * 1024;
const INDEX = "xl/workbook.xml";
const RELATIONS = "xl/_rels/workbook.xml.rels";

/** What the library does not tell of a sheet. */
interface Tab {
  hidden: boolean;
  merges: Merge[];
}

/** The workbook again, with honest sizes and only sheets that are within the limits. */
async function vetted(bytes: Uint8Array): Promise<{ workbook: Buffer; tabs: Tab[] }> {
  const parts = await unpack(bytes);
  const chunks: Uint8Array[] = [];
  const zip = new Zip((_error, chunk) => chunks.push(chunk));
  const mergesIn = new Map<string, Merge[]>();
  let cells = 0;
  for (const [name, original] of parts) {
    let content = original;
    if (content.includes("sheetData")) {
      const worksheet = await vetWorksheet(content.toString());
      cells += worksheet.cells + worksheet.merges.reduce((sum, { top, bottom }) => sum + Math.abs(bottom - top), 0);
      if (cells > MAX_CELLS) refuseExcess("cells");
      mergesIn.set(name, worksheet.merges);
      content = Buffer.from(worksheet.xml);
    }
    // LibreOffice writes "true" where the library knows only "1".
    if (name === INDEX) content = Buffer.from(content.toString().replace('date1904="true"', 'date1904="1"'));
    const part = new ZipPassThrough(name);
    zip.add(part);
    for (let start = 0; start <= content.length; start += SLICE) {
      part.push(content.subarray(start, start + SLICE), start + SLICE > content.length);
      await giveWay();
    }
  }
  zip.end();
  return { workbook: Buffer.concat(chunks), tabs: tabsOf(parts, mergesIn) };
}

const attributeOf = (tag: string, name: string): string => new RegExp(`[\\s:]${name}="([^"]*)"`).exec(tag)?.[1] ?? "";

/** In the workbook's order, which is the library's too. */
function tabsOf(parts: Map<string, Buffer>, mergesIn: Map<string, Merge[]>): Tab[] {
  const tagsIn = (part: string, tags: RegExp): string[] => parts.get(part)?.toString().match(tags) ?? [];
  const targets = new Map(
    tagsIn(RELATIONS, /<Relationship\s[^<]*/g).map((tag) => [attributeOf(tag, "Id"), attributeOf(tag, "Target")]),
  );
  return tagsIn(INDEX, /<(\w{1,9}:)?sheet\s[^<]*/g).map((tag) => {
    const target = targets.get(attributeOf(tag, "id")) ?? "";
    const merges = mergesIn.get(target.startsWith("/") ? target.slice(1) : `xl/${target}`) ?? [];
    return { hidden: /hidden/i.test(attributeOf(tag, "state")), merges };
  });
}

/** A number too large to be a date, such as a phone number in a date's format, reads as a spreadsheet shows it. */
function textOf(cell: unknown): string {
  if (!(cell instanceof Date)) return String(cell ?? "");
  return cell.getUTCFullYear() <= 9999 ? cell.toISOString().slice(0, 10) : "####";
}

async function rowsOf(data: unknown[][], merges: Merge[]): Promise<GridRow[]> {
  const isFilled = data.map((values) => values.some((value) => value !== null));
  for (const { column, top, bottom } of merges) {
    const value = data[top - 1]?.[column] ?? null;
    for (const values of value === null ? [] : data.slice(top, bottom)) values[column] = value;
    await giveWay();
  }
  const rows: GridRow[] = [];
  for (const [index, values] of data.entries()) {
    if (isFilled[index]) rows.push({ number: index + 1, cells: values.map(textOf) });
    await giveWay();
  }
  return rows;
}

export async function readXlsx(bytes: Uint8Array): Promise<Grid[]> {
  try {
    const { workbook, tabs } = await vetted(bytes);
    const sheets = await callOnThread<Sheet[]>("read-excel-file/universal", [workbook]);
    const grids: Grid[] = [];
    // A chart's tab has no data.
    for (const [index, { sheet: name, data = [] }] of sheets.entries()) {
      const { hidden = false, merges = [] } = tabs[index] ?? {};
      grids.push({ name, sheet: sheets.length > 1 ? name : null, hidden, rows: await rowsOf(data, merges) });
    }
    return grids;
  } catch (error) {
    if (error instanceof Refusal) throw error;
    return refuse("bad_workbook", "The file is damaged, or is not an .xlsx workbook. Save it again as .xlsx or CSV.");
  }
}
