import { z } from "zod";
import { LaneNumber, Name, typedText } from "../fields.js";
import { LaneSummary } from "../lanes/lane.js";
import { MAX_LANES, MAX_MESSAGE_LENGTH } from "../limits.js";
import { Sheet } from "../sheets/sheet.js";

const signs = {
  message: z.string().nullable().describe("From the desk, for every screen"),
  logo: z.string().nullable().describe("The address of the centre's logo"),
};

export const CentreView = z.object({ name: z.string(), ...signs, lanes: z.array(LaneSummary) });
export type CentreView = z.infer<typeof CentreView>;

export const Centre = z.object({
  name: z.string(),
  timeZone: z.string(),
  currency: z.string().describe("Of every league's money, such as USD"),
  lanes: z.int(),
  url: z.string().describe("The address at which phones reach this server"),
  selfService: z.boolean().describe("Whether a lane's own key may start open play"),
  ...signs,
});
export type Centre = z.infer<typeof Centre>;

function isTimeZone(timeZone: string): boolean {
  try {
    new Intl.DateTimeFormat("en", { timeZone });
    return true;
  } catch {
    return false;
  }
}

export const CentreSettings = z.object({
  name: Name.optional(),
  timeZone: z.string().max(64).refine(isTimeZone, "Give a time zone such as America/Toronto.").optional(),
  lanes: LaneNumber.optional().describe("Adds lanes up to this number, and removes idle ones above it"),
  selfService: z.boolean().optional(),
  currency: z
    .string()
    .toUpperCase()
    .refine((code) => Intl.supportedValuesOf("currency").includes(code), "Give a currency's code, such as CAD.")
    .optional(),
});
export type CentreSettings = z.infer<typeof CentreSettings>;

export const Message = z.object({
  text: typedText(MAX_MESSAGE_LENGTH).min(1, "Type the message.").nullable().describe("Null takes it down"),
  lanes: z.array(LaneNumber).min(1).max(MAX_LANES).optional().describe("By default, every screen"),
});

/** One of today's best finished games. Ten are listed for each discipline. */
export const HighScore = z.object({
  name: z.string(),
  bowlerId: z.string().nullable(),
  discipline: Sheet.shape.discipline,
  lanes: z.array(z.int()),
  total: z.int(),
});
export type HighScore = z.infer<typeof HighScore>;
