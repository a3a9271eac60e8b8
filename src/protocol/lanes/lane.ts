import { z } from "zod";
import { Ordinal } from "../fields.js";
import { Game } from "../sheets/game.js";
import { Line, Sheet } from "../sheets/sheet.js";

export const Lane = z.object({
  number: z.int(),
  version: z.int().describe("Rises by one with each change of its sheet, and with every other change too"),
  inService: z.boolean(),
  sheet: Sheet.nullable(),
});
export type Lane = z.infer<typeof Lane>;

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

export const ByLane = z.object({ n: Ordinal });
