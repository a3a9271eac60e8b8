import { z } from "zod";
import { MAX_MEMBERS } from "../../league/season/season.js";
import { Id } from "../fields.js";

export const BowlerLinks = z.object({
  canMail: z.boolean(),
  bowlers: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      team: z.string().nullable(),
      link: z.enum(["none", "league", "centre"]).describe("The centre's covers all of a bowler's leagues"),
      mail: z.enum(["none", "address", "stopped"]),
    }),
  ),
  readers: z.int().describe("How many bowlers have asked for the week's standings"),
});
export type BowlerLinks = z.infer<typeof BowlerLinks>;

export const NewLinks = z.object({
  bowlerIds: z.array(Id).min(1, "Choose at least one bowler.").max(MAX_MEMBERS),
  replace: z.boolean().default(false).describe("Revokes their earlier links. A secretary reaches only this league's"),
  byMail: z.boolean().default(false),
});
export type NewLinks = z.infer<typeof NewLinks>;

export const MadeLinks = z.array(
  z.object({ bowlerId: z.string(), key: z.string().nullable().describe("Null when it goes by mail") }),
);
export type MadeLinks = z.infer<typeof MadeLinks>;
