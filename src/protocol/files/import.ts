import { z } from "zod";
import { Effects } from "../leagues/effects.js";

/** Something to say about one place in a file. Rows count as a spreadsheet shows them. */
export const FileRemark = z.object({
  sheet: z.string().nullable().describe("The worksheet, in a workbook that has several."),
  row: z.int().nullable(),
  column: z.string().nullable().describe("The column's heading, as the file spells it."),
  message: z.string(),
});
export type FileRemark = z.infer<typeof FileRemark>;

export const DateOrder = z.enum(["day-first", "month-first"]);
export type DateOrder = z.infer<typeof DateOrder>;

export const NameQuestion = z.object({
  name: z.string().describe("The name in the file, and the key of its answer."),
  sheet: z.string().nullable(),
  row: z.int(),
  choices: z.array(z.object({ id: z.string(), name: z.string(), team: z.string().nullable() })),
});
export type NameQuestion = z.infer<typeof NameQuestion>;

/** For each name in question, the id of one of its choices, or `new`. */
export const NameAnswers = z.record(z.string(), z.string());
export type NameAnswers = z.infer<typeof NameAnswers>;

export const ImportQuery = z.object({
  dryRun: z.stringbool().default(false).describe("Says what would change, and changes nothing."),
  replace: z.stringbool().default(false).describe("Lets the file replace games that were bowled on the lanes."),
  dateOrder: DateOrder.optional().describe("How to read a date such as 01/02/2026."),
  answers: z
    .string()
    .transform((text, context): unknown => {
      try {
        return JSON.parse(text);
      } catch {
        context.addIssue("The answers are not JSON.");
        return z.NEVER;
      }
    })
    .pipe(NameAnswers)
    .optional()
    .describe('A JSON object that gives, for each name in question, the id of one of its choices or "new".'),
  allNew: z.stringbool().default(false).describe("Takes each name in question that has no answer as a new bowler."),
});
export type ImportQuery = z.infer<typeof ImportQuery>;

export const ImportReport = z.object({
  dryRun: z.boolean(),
  added: z.object({ teams: z.int(), bowlers: z.int(), games: z.int() }),
  changed: z.object({ bowlers: z.int(), games: z.int(), matches: z.int() }),
  changes: z.array(FileRemark).describe("The first of them in words, with changes before additions."),
  replacesBowled: z.array(FileRemark).describe("Games bowled on the lanes, which only `replace` lets the file change."),
  questions: z.array(NameQuestion).describe("Nothing is imported until each has an answer."),
  notes: z.array(FileRemark).describe("Rows that were passed over, and anything else worth a look."),
  effects: Effects.optional().describe("What moves for the teams and bowlers that the league had. None for a repeat."),
});
export type ImportReport = z.infer<typeof ImportReport>;
