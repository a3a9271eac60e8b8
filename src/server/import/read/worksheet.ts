// A worksheet's XML, made safe for the library and mended where that would misread it.
import { giveWay } from "../../platform/background/pace.js";
import { indexOfLetters, NOT_SAVED } from "./grid.js";
import { MAX_COLUMNS, MAX_ROWS, MAX_TITLE_ROWS, refuseExcess } from "./limits.js";

const SLICE = 256 * 1024;

/** Cells of one column that are merged. Rows count from 1, and the column from 0. */
export interface Merge {
  column: number;
  top: number;
  bottom: number;
}

export interface Worksheet {
  xml: string;
  /** How many cells the library would make of it: it fills in every gap up to the farthest address. */
  cells: number;
  merges: Merge[];
}

const emptyCells = /<(?:\w{1,9}:)?c\s[^<>]*\/>/g;
const emptyRows = /<(?:\w{1,9}:)?row\s[^<>]*(?:\/>|><\/(?:\w{1,9}:)?row>)/g;
const formulasAlone = /<c\s([^<>]*)><f(?:\s[^<>]*)?(?:\/>|>[^<]*<\/f>)(<v ?\/>|<v><\/v>)?<\/c>/g;
const addresses = /(?<!xmlns)[\s:"']r\s*=\s*["']([^"']{0,20})/g;
const mergedRanges = /mergeCell ref="([A-Z]{1,3})(\d{1,7}):[A-Z]{1,3}(\d{1,7})"/g;

/** A formula whose result is an empty text has been saved, and is a blank. */
function markedIfNotSaved(cell: string, attributes: string, value: string | undefined): string {
  if (value && attributes.includes('t="str"')) return cell;
  return `<c ${attributes.replace(/\bt="\w*"/, "")} t="str"><v>${NOT_SAVED}</v></c>`;
}

/** The library reads #REF! and a formula with no result as empty, which would pass for a game not bowled. */
const mended = (rows: string): string =>
  rows
    .replace(emptyCells, "")
    .replace(emptyRows, "")
    .replace(formulasAlone, markedIfNotSaved)
    .replaceAll(' t="e"', ' t="str"');

async function cellsSpanned(xml: string): Promise<number> {
  const far = { row: 0, filledRow: 0, filledColumn: 0 };
  let seen = 0;
  for (const [, address = ""] of xml.matchAll(addresses)) {
    const [, letters = "", digits] = /^([A-Z]{0,3})(\d+)$/.exec(address) ?? [];
    if (!digits) throw new Error(`"${address}" is not an address`);
    far.row = Math.max(far.row, Number(digits));
    if (letters) {
      far.filledColumn = Math.max(far.filledColumn, indexOfLetters(letters) + 1);
      far.filledRow = Math.max(far.filledRow, Number(digits));
    }
    if (++seen % 1000 === 0) await giveWay();
  }
  if (far.filledRow > MAX_ROWS + MAX_TITLE_ROWS) refuseExcess("rows");
  if (far.filledColumn > MAX_COLUMNS) refuseExcess("columns");
  return Math.max(far.row, far.filledRow * far.filledColumn);
}

export async function vetWorksheet(original: string): Promise<Worksheet> {
  const slices: string[] = [];
  const merges: Merge[] = [];
  for (let start = 0; start < original.length;) {
    const lastRow = original.indexOf("</row>", start + SLICE);
    const end = lastRow < 0 ? original.length : lastRow + "</row>".length;
    slices.push(mended(original.slice(start, end)));
    start = end;
    await giveWay();
  }
  const xml = slices.join("");
  for (const [, letters = "", top, bottom] of xml.matchAll(mergedRanges)) {
    if (top !== bottom) merges.push({ column: indexOfLetters(letters), top: Number(top), bottom: Number(bottom) });
    await giveWay();
  }
  return { xml, cells: await cellsSpanned(xml), merges };
}
