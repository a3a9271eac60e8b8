import { z } from "zod";
import { Sheet } from "../sheets/sheet.js";

export const BridgeState = z.object({
  lane: z.int(),
  alive: z.boolean().describe("Heard from in the last 30 seconds"),
  seenAt: z.iso.datetime(),
  waiting: z.int().describe("Balls that it had still to send"),
});
export type BridgeState = z.infer<typeof BridgeState>;

/** What the desk needs to know of the lanes that changes with the clock, and so is in no topic. */
export const Floor = z.object({
  sheets: z.array(z.object({ id: z.string(), minutes: z.int().describe("Since it was opened") })),
  bridges: z.array(BridgeState),
});
export type Floor = z.infer<typeof Floor>;

export const ClosedSheet = Sheet.pick({ id: true, lanes: true, matchId: true }).extend({
  names: z.array(z.string()).describe("The teams of a match, or else the bowlers"),
  finished: z.boolean(),
  closedAt: z.iso.datetime(),
});
export type ClosedSheet = z.infer<typeof ClosedSheet>;
