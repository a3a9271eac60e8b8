import { Readable } from "node:stream";
import Papa from "papaparse";
import { refuse } from "../../../scoring/refusal.js";
import { giveWay } from "../../platform/background/pace.js";
import { refuseFile, wholeFile } from "./findings.js";
import type { Grid } from "./grid.js";
import { countHeadings } from "./headings.js";
import { MAX_ROW_LENGTH, MAX_ROWS, MAX_TITLE_ROWS, refuseExcess } from "./limits.js";

const SLICE = 8 * 1024;
/** Where the headings are looked for. */
const TOP = 32 * 1024;

export function decodeText(bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return refuse("not_utf8", 'The file is not UTF-8 text. Save it as "CSV UTF-8" or as an .xlsx workbook.');
  }
}

/**
 * The separator under which some row reads as headings, or else the one that makes most cells. Counting commas alone
 * would be fooled by titles and "Wren, Ada".
 */
function separatorOf(text: string): string {
  const fits = ["\t", ",", ";"].map((delimiter) => {
    const { data } = Papa.parse<string[]>(text.slice(0, TOP), { delimiter, skipEmptyLines: "greedy" });
    const top = data.slice(0, MAX_TITLE_ROWS + 1);
    const headings = Math.max(1, ...top.map(countHeadings));
    return { delimiter, headings, cells: top.flat().length };
  });
  return fits.sort((a, b) => b.headings - a.headings || b.cells - a.cells)[0]!.delimiter;
}

/** Takes off the apostrophe that keeps a spreadsheet from running a name as a formula. */
const unguarded = (cell: string): string => cell.replace(/^'(?='*[=+\-@])/, "");

export async function readCsv(bytes: Uint8Array): Promise<Grid> {
  const text = decodeText(bytes);
  const rows: Grid["rows"] = [];
  let rowsSeen = 0;
  let isOverlong = false;
  /** The parser reads an unfinished row again with every slice, so an endless one must be cut short. */
  let unfinished = 0;
  let badQuoteRow: number | undefined;

  // Stops just past the limit on rows, which the caller then refuses.
  async function* slices(): AsyncGenerator<string> {
    for (let start = 0; start < text.length && rows.length <= MAX_ROWS + MAX_TITLE_ROWS && !isOverlong;) {
      const end = start + SLICE + (text[start + SLICE - 1] === "\r" ? 1 : 0);
      yield text.slice(start, end).replace(/\r\n?/g, "\n");
      start = end;
      await giveWay();
      isOverlong = unfinished > MAX_ROW_LENGTH;
    }
  }

  await new Promise((complete, error) => {
    Papa.parse<string[]>(Readable.from(slices()), {
      delimiter: separatorOf(text),
      newline: "\n",
      chunk({ data, errors }) {
        unfinished = data.length > 0 ? 0 : unfinished + SLICE;
        // An error past the last whole row is only the slice's edge.
        const broken = errors.find(({ row = 0 }) => row < data.length);
        if (broken) badQuoteRow ??= rowsSeen + (broken.row ?? 0) + 1;
        for (const cells of data) {
          rowsSeen++;
          if (cells.some((cell) => cell.trim())) rows.push({ number: rowsSeen, cells: cells.map(unguarded) });
        }
      },
      complete,
      error,
    });
  });

  if (badQuoteRow && rows.length <= MAX_ROWS) {
    refuseFile({ ...wholeFile, row: badQuoteRow }, "A quotation mark here is not closed. Close it or take it out.");
  }
  if (isOverlong) refuseExcess("row");
  return { name: "", sheet: null, hidden: false, rows };
}
