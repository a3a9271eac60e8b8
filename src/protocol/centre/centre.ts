import { z } from "zod";
import { LaneNumber, Name } from "../fields.js";
import { LaneSummary } from "../lanes/lane.js";
import { Sheet } from "../sheets/sheet.js";

export const CentreView = z.object({ name: z.string(), lanes: z.array(LaneSummary) });
export type CentreView = z.infer<typeof CentreView>;

export const Centre = z.object({
  name: z.string(),
  timeZone: z.string(),
  lanes: z.int(),
  url: z.string().describe("The address at which phones reach this server"),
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
});
export type CentreSettings = z.infer<typeof CentreSettings>;

/** One of today's best finished games. Ten are listed for each discipline. */
export const HighScore = z.object({
  name: z.string(),
  bowlerId: z.string().nullable(),
  discipline: Sheet.shape.discipline,
  lanes: z.array(z.int()),
  total: z.int(),
});
export type HighScore = z.infer<typeof HighScore>;
