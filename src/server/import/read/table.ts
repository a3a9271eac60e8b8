// From a file's grids to rows that each hold one bowler, in one week if they are scores.
import { giveWay } from "../../platform/background/pace.js";
import { readBody, type Body } from "./body.js";
import { Choices } from "./choices.js";
import { leaveOutColumns, settleColumns, titleOf } from "./columns.js";
import { fillDown } from "./fill-down.js";
import { quoted, refuseFile, wholeFile } from "./findings.js";
import { cellsIn, NOT_SAVED, placeIn, type Grid } from "./grid.js";
import { gameNumberOf } from "./headings.js";
import type { Intake } from "./intake.js";
import { layoutOf } from "./layout.js";
import { MAX_COLUMNS, MAX_ROWS, refuseExcess } from "./limits.js";
import { tidy } from "./row.js";
import { selectSheets } from "./selection.js";
import { foldGames, unfoldWeeks, type Rows } from "./shapes.js";
import { sheetOf, type Sheet, type SheetContext } from "./sheet.js";
import { tablesSideBySide } from "./side-by-side.js";
import { askOfUnknownColumn } from "./unknown-columns.js";
import { viewOf } from "./view.js";

/** As many as a season has weeks or teams, and some more. */
const MAX_SHEETS_SHOWN = 80;
const SIDE_BY_SIDE = "Tables that stand side by side are all read. The grid shows the one on the left.";

export interface Table extends Rows {
  /** The highest game that has a column. */
  games: number;
}

async function tidied(grid: Grid): Promise<Grid> {
  const rows: Grid["rows"] = [];
  for (const { number, cells: untidy } of grid.rows) {
    if (untidy.length > MAX_COLUMNS) refuseExcess("columns");
    const cells = untidy.map(tidy);
    if (cells.some(Boolean)) rows.push({ number, cells });
    await giveWay();
  }
  return { ...grid, rows };
}

function checkSaved(sheet: Sheet, { rows }: Body, { kind }: SheetContext, { findings }: Intake): void {
  const isOnlyChecked = kind === "scores" ? /series|points$|^(average|handicap)$/ : /^handicap$/;
  for (const column of sheet.columns.filter(({ field }) => field && !isOnlyChecked.test(field))) {
    for (const row of rows.filter(({ cells }) => cells[column.index] === NOT_SAVED)) {
      const message = "This formula was saved without its result. Open the file in a spreadsheet, and save it again.";
      findings.problem({ ...row.place(), column: titleOf(column) }, message);
    }
  }
}

async function rowsOf(sheet: Sheet, body: Body, { findings }: Intake): Promise<Table> {
  const games = Math.max(0, ...sheet.columns.map(({ field }) => gameNumberOf(field)));
  if (sheet.groups.length > 0) return { ...(await unfoldWeeks(body, sheet, findings)), games };
  const hasRowsOfGames = sheet.columns.some(({ field }) => field === "score");
  return hasRowsOfGames ? { ...(await foldGames(body.rows, findings)), totals: [] } : { ...body, games };
}

/** Of a workbook it reads every sheet that has the right headings. */
export async function readTable(untidy: Grid[], context: SheetContext, intake: Intake): Promise<Table> {
  const { kind, games } = context;
  const { findings } = intake;
  const choices = new Choices(kind, intake.sent.choices ?? {}, intake.memory);
  const [stranger] = choices.strangers(untidy);
  if (stranger !== undefined)
    refuseFile(wholeFile, `The choices name a tab ${quoted(stranger)}, which the file lacks.`);
  const understand = (grid: Grid): Sheet => sheetOf(layoutOf(grid, choices, games), choices, context);

  const sheets: Sheet[] = [];
  for (const given of untidy) {
    const grid = await tidied(given);
    intake.cells += cellsIn(grid.rows);
    if (grid.rows.length === 0) continue;
    const layout = layoutOf(grid, choices, games);
    const tables = tablesSideBySide(layout);
    if (tables.length > 0) sheets.push(...tables.map(understand));
    else sheets.push(sheetOf(layout, choices, context));
  }
  if (sheets.length === 0) refuseFile(wholeFile, "The file is empty.");
  if (sheets.reduce((sum, { body }) => sum + body.length, 0) > MAX_ROWS) refuseExcess("rows");

  const selected = selectSheets(sheets, kind, choices, intake);
  const parts: Table[] = [];
  for (let sheet of sheets) {
    const isRead = selected.has(sheet);
    let answered: ReturnType<typeof askOfUnknownColumn>;
    while (isRead && kind !== "roster" && (answered = askOfUnknownColumn(sheet, context, intake))) {
      choices.setColumn(...answered);
      sheet = understand(sheet.grid);
    }
    const place = placeIn(sheet.grid, sheet.headings.at(-1) ?? sheet.body[0]);
    if (isRead && sheet.lack) findings.problem(place, sheet.lack);
    const goesOn = isRead && !sheet.lack;
    settleColumns(
      sheet,
      context,
      (column, message) => goesOn && findings.problem({ ...place, column: titleOf(column) }, message),
    );

    const body = goesOn ? await readBody(sheet, context.best, intake) : undefined;
    if (body) {
      checkSaved(sheet, body, context, intake);
      leaveOutColumns(
        sheet,
        body.rows.map(({ cells }) => cells),
        findings,
      );
      fillDown(body, sheet, context, intake);
      parts.push(await rowsOf(sheet, body, intake));
    }
    const isBesideTheLast = intake.sheets.at(-1)?.name === sheet.grid.name;
    if (isBesideTheLast && isRead) findings.note(wholeFile, SIDE_BY_SIDE);
    if (!isBesideTheLast && intake.sheets.length < MAX_SHEETS_SHOWN)
      intake.sheets.push(viewOf(sheet, isRead, body?.roles));
  }

  const rows = parts.flatMap((part) => part.rows);
  if (rows.length > MAX_ROWS) refuseExcess("weekly rows");
  if (rows.length === 0) {
    findings.refuseIfAny();
    refuseFile(wholeFile, "There are no bowlers' rows under the headings.");
  }
  return { rows, totals: parts.flatMap((part) => part.totals), games: Math.max(...parts.map((part) => part.games)) };
}
