import { z } from "zod";
import { inJson } from "../fields.js";
import { Effects } from "../leagues/effects.js";
import { ImportChoices, SheetView } from "./choices.js";

/** Something to say about one place in a file. Rows count as a spreadsheet shows them. */
export const FileRemark = z.object({
  sheet: z.string().nullable().describe("The worksheet, in a workbook that has several."),
  row: z.int().nullable(),
  column: z.string().nullable().describe("The column's heading, as the file spells it."),
  message: z.string(),
  kind: z.enum(["removal", "difference", "left-out"]).optional().describe("Of a note that is one of these"),
});
export type FileRemark = z.infer<typeof FileRemark>;

export const DateOrder = z.enum(["day-first", "month-first"]);
export type DateOrder = z.infer<typeof DateOrder>;

const Candidate = z.object({ id: z.string(), name: z.string(), team: z.string().nullable() });

export const Question = z.object({
  name: z.string().describe("The key of its answer. In a question about a name, the name in the file."),
  kind: z.enum(["name", "column", "sheet", "row", "gap", "league"]),
  text: z.string(),
  sheet: z.string().nullable(),
  row: z.int(),
  choices: z.array(Candidate),
  answer: z.string().optional(),
});
export type Question = z.infer<typeof Question>;

/** For each question, the id of one of its choices. A name can also be `new`, or `else`. */
export const Answers = z.record(z.string(), z.string());
export type Answers = z.infer<typeof Answers>;

// A new field takes no default: a request's hash is stored, and must be the same when it is sent again after an upgrade.
export const ImportQuery = z.object({
  dryRun: z.stringbool().default(false).describe("Says what would change, and changes nothing."),
  replace: z.stringbool().default(false).describe("Lets the file replace games that were bowled on the lanes."),
  dateOrder: DateOrder.optional().describe("How to read a date such as 01/02/2026."),
  answers: inJson("answers")
    .pipe(Answers)
    .optional()
    .describe('A JSON object that gives, for each question, the id of one of its choices, or for a name "new".'),
  allNew: z.stringbool().default(false).describe("Takes each name in question that has no answer as a new bowler."),
  ask: z.stringbool().optional().describe("Lets every question stop the import. Otherwise only a near name does."),
  choices: inJson("choices")
    .pipe(ImportChoices)
    .optional()
    .describe("A JSON object that says what the columns hold, and gives what the file lacks."),
});
export type ImportQuery = z.infer<typeof ImportQuery>;

/** What was made of a file. A refusal has it too, in its `details`, as far as the reading came. */
export const Understood = z.object({
  questions: z.array(Question).describe("Nothing is imported until each has an answer."),
  answered: z.array(Question).describe("With answers that were sent, or remembered from an earlier file"),
  recognised: z
    .array(z.object({ name: z.string(), as: Candidate, inLeague: z.boolean() }))
    .describe('Names taken for the known bowler who is called just that. Any can be answered with "else".'),
  sheets: z.array(SheetView),
});
export type Understood = z.infer<typeof Understood>;

export const ImportReport = Understood.extend({
  dryRun: z.boolean(),
  added: z.object({ teams: z.int(), bowlers: z.int(), games: z.int() }),
  changed: z.object({ bowlers: z.int(), games: z.int(), matches: z.int() }),
  removed: z.object({ games: z.int() }).describe("These count as changed too"),
  changes: z.array(FileRemark).describe("The first of them in words, with changes before additions."),
  replacesBowled: z.array(FileRemark).describe("Games bowled on the lanes, which only `replace` lets the file change."),
  cells: z.object({ used: z.int(), leftOut: z.int() }).describe("Of those that are not empty"),
  checked: z
    .array(z.object({ what: z.string(), count: z.int(), agree: z.int() }))
    .describe("The file's own figures, held against ours"),
  notes: z
    .array(FileRemark)
    .describe("Any removal first, then what is worth a look, differences, and what was left out."),
  effects: Effects.optional().describe("What moves for the teams and bowlers that the league had. None for a repeat."),
  leagueId: z.string().optional().describe("Of the league that a whole workbook has become"),
});
export type ImportReport = z.infer<typeof ImportReport>;
