// What captains see and send at the lane.
import { z } from "zod";
import { MAX_TEAM_SIZE } from "../../league/season/season.js";
import { Id, Name, typedText } from "../fields.js";
import { Match } from "./match.js";
import { Pins } from "./rules.js";

export const Recap = z.object({
  version: z.int().describe("The league's"),
  leagueId: z.string(),
  league: z.string(),
  best: z.int().describe("The highest game that there is"),
  bestScores: z.int().nullable().describe("How many of a team's scores count in a game. Null is all."),
  match: Match,
  stopped: z
    .object({ code: z.string(), message: z.string() })
    .nullable()
    .describe("The refusal that the match's own key would get now"),
  sides: z.array(
    z.object({
      seats: z.array(z.array(z.int())).describe("For each game and slot, the index of the line that has it or is next"),
      over: z.int().describe("How many games are over. After the first, only the absences of its lineup can change."),
      signAgain: z.boolean().describe("Its captain signed, and a score has changed since"),
      warnings: z.array(z.string()).describe("Breaches of the league's rules on who may bowl"),
      eligible: z
        .array(
          z.object({
            bowlerId: z.string(),
            name: z.string(),
            average: z.int().nullable(),
            warning: z.string().optional(),
          }),
        )
        .describe("The team's roster, and then those of the league's substitutes who are free"),
    }),
  ),
});
export type Recap = z.infer<typeof Recap>;

const Bowler = z.object({
  bowlerId: Id.nullable().optional().describe("None, and no name, for a vacancy"),
  name: Name.optional().describe("With no bowlerId, a new substitute"),
  newcomer: Id.optional().describe("Any token. With `name`, the same token in this match means the same new bowler."),
  enteringAverage: Pins.nullable().optional().describe("Counts only for somebody who is new to the league"),
});
export type Bowler = z.infer<typeof Bowler>;

export const OneScore = Bowler.extend({
  score: z.union([z.number(), z.string().max(20), z.null()]).describe("As it is typed: 167, a, or null for none yet"),
  was: z
    .object({ bowlerId: Id.nullable(), newcomer: Id.optional(), typed: typedText(20) })
    .optional()
    .describe("Who the sender saw in the slot, and with what score. Any other score that is there now is a 409."),
});
export type OneScore = z.infer<typeof OneScore>;

export const Starters = z.object({
  slots: z
    .array(
      Bowler.extend({
        absent: z.boolean().optional().describe("In every game still to be bowled. Left out, it stays as it is."),
      }),
    )
    .max(MAX_TEAM_SIZE),
  was: z.array(Id.nullable()).max(MAX_TEAM_SIZE).optional().describe("The bowlers whom the sender saw, in order"),
  version: z.int32().min(0).optional().describe("The side's version that the sender saw"),
});
export type Starters = z.infer<typeof Starters>;

export const Signature = z.object({
  side: z.literal([1, 2]),
  versions: z.array(z.int32().min(0)).max(2).optional().describe("Of the sides, as the captain saw them"),
});
export type Signature = z.infer<typeof Signature>;
