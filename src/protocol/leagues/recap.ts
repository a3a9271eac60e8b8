// What captains send from the lane.
import { z } from "zod";
import { MAX_TEAM_SIZE } from "../../league/season/season.js";
import { Id, Name } from "../fields.js";
import { Pins } from "./rules.js";

const Bowler = z.object({
  bowlerId: Id.nullable().optional().describe("None, and no name, for a vacancy"),
  name: Name.optional().describe("With no bowlerId, a new substitute"),
  enteringAverage: Pins.nullable().optional().describe("Counts only for somebody who is new to the league"),
});
export type Bowler = z.infer<typeof Bowler>;

export const OneScore = Bowler.extend({
  score: z.union([z.number(), z.string().max(20), z.null()]).describe("As it is typed: 167, a, or null for a blank"),
  was: z
    .object({ bowlerId: Id.nullable(), typed: z.string().max(20) })
    .optional()
    .describe("Who the sender saw in the slot, and with what score. A score that differs now is a 409."),
});
export type OneScore = z.infer<typeof OneScore>;

export const Starters = z.object({
  slots: z.array(Bowler.extend({ absent: z.boolean().default(false) })).max(MAX_TEAM_SIZE),
  was: z.array(Id.nullable()).max(MAX_TEAM_SIZE).optional().describe("The bowlers whom the sender saw, in order"),
});
export type Starters = z.infer<typeof Starters>;

export const Signature = z.object({
  side: z.literal([1, 2]),
  versions: z.array(z.int()).max(2).optional().describe("Of the sides, as the captain saw them"),
});
export type Signature = z.infer<typeof Signature>;
