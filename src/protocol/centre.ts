import { z } from "zod";
import { LaneNumber, Name } from "./fields.js";
import { Game } from "./game.js";
import { Line, Sheet } from "./sheet.js";

// GET /lanes, GET /lanes/{n}. GET /lanes/{n}/qr.svg is a code that leads a phone to /follow/{n}.
export const Lane = z.object({
  number: z.int(),
  version: z.int().describe("Rises by one with each change of its sheet, and with every other change too"),
  inService: z.boolean(),
  sheet: Sheet.nullable(),
});
export type Lane = z.infer<typeof Lane>;

// PUT /lanes/{n}
export const LaneSettings = z.object({ inService: z.boolean().optional() });

/** A lane with names and totals, but no frames. */
export const LaneSummary = Lane.extend({
  sheet: Sheet.omit({ last: true })
    .extend({
      lines: z.array(
        Line.pick({ id: true, name: true, bowlerId: true, side: true }).extend({
          games: z.array(Game.pick({ total: true, complete: true, kind: true })),
        }),
      ),
    })
    .nullable(),
});
export type LaneSummary = z.infer<typeof LaneSummary>;

export const CentreView = z.object({ name: z.string(), lanes: z.array(LaneSummary) });
export type CentreView = z.infer<typeof CentreView>;

// GET /centre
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

// PATCH /centre
export const CentreSettings = z.object({
  name: Name.optional(),
  timeZone: z.string().max(64).refine(isTimeZone, "Give a time zone such as America/Toronto.").optional(),
  lanes: LaneNumber.optional().describe("Adds lanes up to this number, and removes idle ones above it"),
});
export type CentreSettings = z.infer<typeof CentreSettings>;

// GET /centre/high-scores answers with a list of these: today's best finished games, ten for each discipline.
export const HighScore = z.object({
  name: z.string(),
  bowlerId: z.string().nullable(),
  discipline: Sheet.shape.discipline,
  lanes: z.array(z.int()),
  total: z.int(),
});
export type HighScore = z.infer<typeof HighScore>;
