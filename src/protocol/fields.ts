import { z } from "zod";
import { disciplineNames } from "../scoring/discipline.js";
import { MAX_LANES, MAX_NAME_LENGTH, MAX_PAGE_SIZE } from "./limits.js";

// Control characters, half a surrogate pair, and the marks that would turn the rest of a row around.
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/u;

/** One line of text that a person typed. */
export const typedText = (maxLength: number): z.ZodString =>
  z
    .string()
    .trim()
    .normalize("NFC")
    .max(maxLength, `Use at most ${maxLength} characters.`)
    .refine((text) => !UNPRINTABLE.test(text), "Control characters cannot be used.");

// Anything but spaces, marks that need a letter, and characters that are never drawn.
const VISIBLE = /[^\p{Z}\p{M}\p{Cf}\p{Default_Ignorable_Code_Point}\u2800]/u;

export const Name = typedText(MAX_NAME_LENGTH)
  .min(1, "A name cannot be empty.")
  .refine((text) => VISIBLE.test(text), "A name cannot be empty.");

export const Id = z.string().regex(/^[\w.-]{1,80}$/, "That is not an id.");

export const ById = z.object({ id: Id });

export const LaneNumber = z.int().min(1).max(MAX_LANES);

/** A whole number from 1 in a path or a query. */
export const Ordinal = z.coerce.number().int().min(1).max(1_000_000);

export const DisciplineName = z.enum(disciplineNames);

export const Empty = z.object({});

export const Paging = z.object({
  offset: z.coerce.number().int().min(0).max(100_000_000).default(0),
  limit: z.coerce.number().int().min(1).max(MAX_PAGE_SIZE).default(50),
});
export type Paging = z.infer<typeof Paging>;

export const ErrorAnswer = z.object({
  error: z.object({
    code: z.string(),
    message: z.string(),
    field: z.string().optional().describe("The path of the field at fault, such as bowlers.0.name"),
    details: z.unknown().optional(),
  }),
});
export type ErrorAnswer = z.infer<typeof ErrorAnswer>;

export const DryRun = z.object({ dryRun: z.stringbool().default(false) });

/** A part of a query that is sent as JSON. */
export const inJson = (what: string): z.ZodType<unknown, string> =>
  z.string().transform((text, context): unknown => {
    try {
      return JSON.parse(text);
    } catch {
      context.addIssue(`The ${what} are not JSON.`);
      return z.NEVER;
    }
  });

export const HistoryOrder = z.enum(["oldest", "newest"]);
