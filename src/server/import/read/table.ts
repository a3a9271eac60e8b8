import { isTotalsLabel } from "../../../protocol/files/reserved.js";
import { giveWay } from "../../platform/background/pace.js";
import { readGrids } from "./file.js";
import { quoted, refuseFile, wholeFile, type Findings } from "./findings.js";
import type { Grid } from "./grid.js";
import { countHeadings, fieldOf, gameNumberOf, type Field } from "./headings.js";
import { MAX_COLUMNS, MAX_ROWS, MAX_TITLE_ROWS, refuseExcess } from "./limits.js";
import { Row, tidy, type Columns } from "./row.js";

/** What a kind of file asks of its headings. */
export interface Layout {
  /** The columns that it reads. Any other may be there twice, or hold anything. */
  reads(field: Field): boolean;
  /** Why these columns will not do, if they will not. */
  lack(fields: Set<Field>): string | null;
}

export interface Table {
  rows: Row[];
  /** The highest game that has a column. */
  games: number;
}

function isTotals(row: Row, cells: string[]): boolean {
  const bowler = row.bowlerText();
  // A bowler's row may well have a team called "Total" beside it, but a footer has no bowler, or only a count of them.
  const labels = /\p{L}/u.test(bowler) && !/^\d+ bowlers$/i.test(bowler) ? [bowler] : cells;
  return labels.some(isTotalsLabel);
}

/** The row near the top with the most headings that we know. Those above it are titles. */
function headingsOf(grid: Grid): { index: number; fields: Set<Field> } {
  const top = grid.rows.slice(0, MAX_TITLE_ROWS + 1);
  if (top.some(({ cells }) => cells.length > MAX_COLUMNS)) refuseExcess("columns");
  const counts = top.map(({ cells }) => countHeadings(cells));
  const index = counts.indexOf(Math.max(...counts));
  return { index, fields: new Set(top[index]?.cells.map(fieldOf).filter((field) => field !== null)) };
}

function columnsOf(sheet: string | null, row: Grid["rows"][number], layout: Layout): Columns {
  const headings = row.cells.map(tidy);
  const indexes = new Map<Field, number>();
  headings.forEach((heading, index) => {
    const field = fieldOf(heading);
    if (!field) return;
    const earlier = indexes.get(field);
    if (earlier === undefined) indexes.set(field, index);
    else if (layout.reads(field)) {
      const message = `This and ${quoted(headings[earlier] ?? "")} both read as "${field}". Rename or remove one.`;
      refuseFile({ sheet, row: row.number, column: heading }, message);
    }
  });
  return { sheet, headings, indexes };
}

async function rowsUnder(columns: Columns, body: Grid["rows"], findings: Findings): Promise<Row[]> {
  const rows: Row[] = [];
  for (const { number, cells: untidy } of body) {
    if (untidy.length > MAX_COLUMNS) refuseExcess("columns");
    const cells = untidy.map(tidy);
    const row = new Row(number, cells, columns, findings);
    const filled = cells.filter(Boolean);
    if (filled.length === 0 || cells.every((cell, index) => cell === (columns.headings[index] ?? ""))) continue;

    if (isTotals(row, cells)) {
      findings.note(row.place(), "Passed over, as a row of totals.");
    } else if (filled.length === 1 && !row.bowlerText() && !/^\d+$/.test(filled.join())) {
      findings.note(row.place(), `Passed over, as it holds only ${quoted(filled.join())}.`);
    } else if (cells.slice(columns.headings.length).some(Boolean)) {
      findings.problem(row.place(), "There are more cells than headings. Put a name that has a comma in quotes.");
    } else {
      rows.push(row);
    }
    await giveWay();
  }
  return rows;
}

/** The rows of a file that hold data. Of a workbook it reads every sheet that has the right headings. */
export async function readTable(bytes: Uint8Array, layout: Layout, findings: Findings): Promise<Table> {
  const grids = (await readGrids(bytes)).filter((grid) => grid.rows.length > 0);
  const sheets = grids.map((grid) => {
    const { index, fields } = headingsOf(grid);
    return { grid, index, fields, lack: layout.lack(fields) };
  });
  const rowCount = sheets.reduce((sum, { grid, index }) => sum + grid.rows.length - index - 1, 0);
  if (rowCount > MAX_ROWS) refuseExcess("rows");

  if (sheets.every(({ lack }) => lack)) {
    const nearest = sheets.toSorted((a, b) => b.fields.size - a.fields.size)[0];
    const row = nearest?.grid.rows[nearest.index]?.number ?? null;
    refuseFile({ sheet: nearest?.grid.sheet ?? null, row, column: null }, nearest?.lack ?? "The file is empty.");
  }

  const table: Table = { rows: [], games: 0 };
  for (const { grid, index, fields, lack } of sheets) {
    const headingRow = grid.rows[index];
    if (lack || !headingRow) {
      findings.note({ ...wholeFile, sheet: grid.sheet }, `Passed over. ${lack}`);
      continue;
    }
    const columns = columnsOf(grid.sheet, headingRow, layout);
    for (const above of grid.rows.slice(0, index)) {
      findings.note(
        { sheet: grid.sheet, row: above.number, column: null },
        "Passed over, as it is above the headings.",
      );
    }
    table.rows = table.rows.concat(await rowsUnder(columns, grid.rows.slice(index + 1), findings));
    table.games = Math.max(table.games, ...[...fields].map(gameNumberOf));
  }
  if (table.rows.length === 0) {
    findings.refuseIfAny();
    refuseFile(wholeFile, "There are no bowlers' rows under the headings.");
  }
  return table;
}

export const namesBowlers = (fields: Set<Field>): boolean =>
  fields.has("bowler") || (fields.has("first name") && fields.has("last name"));
