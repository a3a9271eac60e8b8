import { MAX_MEMBERS } from "../../../league/season/season.js";
import { MAX_FILE_BYTES } from "../../../protocol/limits.js";
import { refuse } from "../../../scoring/refusal.js";

const MB = 1024 * 1024;

export const MAX_ROWS = 50_000;
export const MAX_COLUMNS = 256;
/** In characters, for a text file. */
export const MAX_ROW_LENGTH = 64 * 1024;
export const MAX_UNPACKED_BYTES = 40 * MB;
/** Rows times columns, over all the sheets of a workbook. */
export const MAX_CELLS = 2_000_000;
/** How far down the column headings may be. */
export const MAX_TITLE_ROWS = 30;

const excesses = {
  bytes: `The file is larger than ${MAX_FILE_BYTES / MB} MB.`,
  rows: `The file has more than ${MAX_ROWS.toLocaleString("en")} rows.`,
  "weekly rows": `With a row for each bowler and week, the file would have more than ${MAX_ROWS.toLocaleString("en")} rows.`,
  columns: `The file has more than ${MAX_COLUMNS} columns.`,
  row: `A row of the file has more than ${MAX_COLUMNS} columns or ${MAX_ROW_LENGTH / 1024} KB.`,
  unpacked: `The workbook unpacks to more than ${MAX_UNPACKED_BYTES / MB} MB.`,
  cells: `The workbook spreads over more than ${MAX_CELLS.toLocaleString("en")} cells.`,
  bowlers: `The file names more than ${MAX_MEMBERS.toLocaleString("en")} bowlers.`,
};

export function refuseExcess(limit: keyof typeof excesses): never {
  return refuse("file_too_large", `${excesses[limit]} Leave out what is not needed, or split it.`);
}
