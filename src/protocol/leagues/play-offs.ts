import { z } from "zod";
import { knockoutFormats } from "../../competition/knockout.js";
import { Id } from "../fields.js";
import { MAX_TEAMS } from "../limits.js";

export const NamedTeam = z.object({ teamId: z.string(), team: z.string() });

const Contender = NamedTeam.extend({ seed: z.int(), points: z.number().nullable(), pins: z.int().nullable() });

export const PlayOffs = z.object({
  format: z.enum(knockoutFormats).nullable().describe("Null in a league that has none"),
  seeded: z
    .boolean()
    .describe("The first round is paired, so the seeds are fixed. Until then they follow the standings."),
  seasonOver: z.boolean().describe("Every week that counts in the standings is finished"),
  seeds: z.array(NamedTeam.extend({ reason: z.string() })),
  ties: z
    .array(z.object({ week: z.int(), title: z.string(), teams: z.array(NamedTeam) }))
    .describe("For first place, still to be rolled off"),
  meetings: z.array(
    z.object({
      round: z.int(),
      title: z.string(),
      sides: z.array(Contender.nullable()).describe("Null for a team that has yet to come through"),
      matchId: z.string().nullable(),
      week: z.int().nullable(),
      winnerId: z.string().nullable(),
      level: z.boolean().describe("It finished level on points and pins, and waits for a roll-off to be recorded"),
    }),
  ),
  champion: NamedTeam.nullable(),
  flags: z.array(z.string()).describe("What was paired, and since a correction no longer follows from the results"),
});
export type PlayOffs = z.infer<typeof PlayOffs>;

export const PlayOffPairing = z.object({
  teamIds: z
    .array(Id)
    .max(MAX_TEAMS)
    .optional()
    .describe("For the first round, the seeds in place of those by the rules"),
  fun: z.boolean().default(false).describe("Pairs the other teams too, for games that count for nothing"),
});
