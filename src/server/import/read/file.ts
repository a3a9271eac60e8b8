import { MAX_FILE_BYTES } from "../../../protocol/limits.js";
import { refuse } from "../../../scoring/refusal.js";
import { readCsv } from "./csv.js";
import type { Grid } from "./grid.js";
import { refuseExcess } from "./limits.js";
import { readXlsx } from "./workbook.js";

export async function readGrids(bytes: Uint8Array): Promise<Grid[]> {
  if (bytes.length > MAX_FILE_BYTES) refuseExcess("bytes");
  const signature = Buffer.from(bytes.subarray(0, 4)).toString("hex");
  if (signature === "d0cf11e0") {
    refuse("bad_workbook", "This is an old .xls workbook, or one with a password. Save it as plain .xlsx or CSV.");
  }
  if (signature === "25504446") {
    const advice = "Ask its program for a spreadsheet, or copy the table from the league's web page and paste it in.";
    refuse("bad_workbook", `This is a PDF, which has no columns to read. ${advice}`);
  }
  return signature === "504b0304" ? readXlsx(bytes) : [await readCsv(bytes)];
}
