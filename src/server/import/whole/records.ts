// Reads the tabs of a whole league's workbook into checked rows.
import type { z } from "zod";
import { giveWay } from "../../platform/background/pace.js";
import { checked } from "../../platform/http/malformed.js";
import { refuseFile, wholeFile, type Place } from "../read/findings.js";
import { cellsIn, letterOf, placeIn, type Grid } from "../read/grid.js";
import type { Intake } from "../read/intake.js";
import { tabs } from "./tabs.js";

type Tab = keyof typeof tabs;

export type Records = { [Name in Tab]: (z.output<(typeof tabs)[Name]> & { at: Place })[] };

async function recordsIn(grid: Grid, schema: z.ZodObject, { findings }: Intake): Promise<object[]> {
  const [top, ...rows] = grid.rows;
  const headings = top?.cells.map((cell) => cell.trim().toLowerCase()) ?? [];
  const records: object[] = [];
  for (const row of rows) {
    const at = placeIn(grid, row);
    const cells: Record<string, string> = {};
    for (const [index, cell] of row.cells.entries()) {
      const heading = headings[index] || letterOf(index);
      if (!cell) continue;
      if (Object.hasOwn(schema.shape, heading) && !(heading in cells)) cells[heading] = cell;
      else findings.leaveOut({ ...at, column: heading }, "Left out, as the workbook has no use for this column.", 1);
    }
    const record = findings.at(at, () => checked(schema, cells));
    if (record) records.push({ ...record, at });
    await giveWay();
  }
  return records;
}

export async function readRecords(grids: Grid[], intake: Intake): Promise<Records> {
  const { findings } = intake;
  for (const grid of grids) {
    intake.cells += cellsIn(grid.rows);
    if (!Object.hasOwn(tabs, grid.name)) {
      findings.leaveOut(placeIn(grid), "Passed over, as it is not one of the league's tabs.", cellsIn(grid.rows));
    }
  }
  const records: Record<string, object[]> = {};
  for (const [name, schema] of Object.entries(tabs)) {
    const grid =
      grids.find((one) => one.name === name) ?? refuseFile(wholeFile, `The workbook has lost its tab "${name}".`);
    records[name] = await recordsIn(grid, schema, intake);
  }
  findings.refuseIfAny();
  return records as Records;
}
