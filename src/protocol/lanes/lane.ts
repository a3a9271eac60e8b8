import { z } from "zod";
import { Id, Ordinal } from "../fields.js";
import { MAX_LANES } from "../limits.js";
import { Game } from "../sheets/game.js";
import { Line, Sheet } from "../sheets/sheet.js";

export const Called = z.enum(["desk", "mechanic"]);
export type Called = z.infer<typeof Called>;

export const Lane = z.object({
  number: z.int(),
  version: z.int().describe("Rises by one with each change of its sheet, and with every other change too"),
  inService: z.boolean(),
  sheet: Sheet.nullable(),
  call: z.object({ to: Called, at: z.iso.datetime() }).nullable().describe("Until it is answered or taken back"),
  message: z.string().nullable().describe("From the desk: this lane's own, or else the one for every screen"),
  logo: z.string().nullable().describe("The address of the centre's logo"),
});
export type Lane = z.infer<typeof Lane>;

export const LaneSettings = z.object({ inService: z.boolean().optional() });

/** A lane with names and totals, but no frames. */
export const LaneSummary = Lane.extend({
  sheet: Sheet.omit({ last: true })
    .extend({
      lines: z.array(
        Line.pick({ id: true, name: true, bowlerId: true, side: true, unnamed: true }).extend({
          games: z.array(Game.pick({ total: true, complete: true, kind: true })),
        }),
      ),
    })
    .nullable(),
});
export type LaneSummary = z.infer<typeof LaneSummary>;

export const LaneCall = z.object({ to: Called.nullable().describe("Null answers the call, or takes it back") });

export const Heartbeat = z.object({ waiting: z.int().min(0).max(1_000_000).describe("Balls still to be sent") });

export const FinishedSheets = z.object({ sheetIds: z.array(Id).max(MAX_LANES) });
export type FinishedSheets = z.infer<typeof FinishedSheets>;

export const ByLane = z.object({ n: Ordinal });
