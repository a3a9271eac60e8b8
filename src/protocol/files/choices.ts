// How a file was understood, and how its sender can say otherwise.
import { z } from "zod";
import { MAX_STAGE_GAMES } from "../../tournament/tournament.js";
import { Name } from "../fields.js";
import { WeekNumber } from "../leagues/rules.js";
import { MAX_GAMES_PER_MATCH } from "../limits.js";
import { fieldsOf, LEFT_OUT, type ColumnUse } from "./columns.js";

const uses = new Set<ColumnUse>([
  ...fieldsOf("roster", 0),
  ...fieldsOf("scores", MAX_GAMES_PER_MATCH),
  LEFT_OUT,
  ...fieldsOf("entries", MAX_STAGE_GAMES),
]);

export const Supplied = z.enum(["week", "team", "bowler"]);
export type Supplied = z.infer<typeof Supplied>;

export const SheetChoices = z.strictObject({
  read: z.boolean().optional().describe("Whether to read the sheet at all"),
  headingRow: z.int().min(0).optional().describe("0 when there are no headings"),
  columns: z
    .record(z.string(), z.enum([...uses]))
    .optional()
    .describe("What each column holds, by its heading or by its letter, as in $C"),
  weeks: z.record(z.string(), WeekNumber).optional().describe("On a wide sheet, the week of the columns around $C"),
  week: WeekNumber.optional().describe("For rows that name none"),
  team: Name.optional().describe("For rows that name none"),
  bowler: Name.optional().describe("For rows that name none"),
});
export type SheetChoices = z.infer<typeof SheetChoices>;

export const ImportChoices = SheetChoices.extend({
  tabs: z
    .enum([...Supplied.options, "none"])
    .optional()
    .describe("What the names of a workbook's tabs are"),
  sheets: z.record(z.string(), SheetChoices).optional().describe("For one tab, by its name"),
});
export type ImportChoices = z.infer<typeof ImportChoices>;

export const RowRole = z.enum(["headings", "banner", "bowler", "totals", "left-out"]);
export type RowRole = z.infer<typeof RowRole>;

export const SheetView = z.object({
  name: z.string().describe("The tab's. Empty for a text file."),
  read: z.boolean(),
  headingRow: z.int(),
  supplied: z
    .array(z.object({ what: Supplied, value: z.string().nullable(), from: z.string().nullable() }))
    .describe("What no column gives, and where it was found instead, if anywhere"),
  columns: z.array(
    z.object({
      key: z.string().describe("Names it in `choices.columns`"),
      letter: z.string(),
      heading: z.string(),
      field: z.string().describe('What it was taken for, or "left out"'),
      week: z.string().optional().describe("On the first column of each week of a wide sheet: its number or its date"),
    }),
  ),
  rows: z.array(z.object({ number: z.int(), role: RowRole, cells: z.array(z.string()) })).describe("The first few"),
  rowCount: z.int(),
});
export type SheetView = z.infer<typeof SheetView>;
