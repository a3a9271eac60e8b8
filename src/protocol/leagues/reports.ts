import { z } from "zod";
import { typedText } from "../fields.js";

export const Breach = z.object({ rule: z.string().describe("Its key in the rules"), text: z.string() });

export const ListedBreach = Breach.extend({
  week: z.int(),
  teamId: z.string(),
  team: z.string(),
  matchId: z.string().nullable().describe("Null for one of the roster"),
});
export type ListedBreach = z.infer<typeof ListedBreach>;

export const Honour = z.object({
  week: z.int(),
  bowlerId: z.string(),
  name: z.string(),
  team: z.string(),
  award: z.string(),
  honour: z.boolean().describe("An honour score, and not one of the league's own awards"),
  game: z.int().nullable().describe("Null for a series"),
  score: z.int(),
  average: z.int().nullable().describe("That night's"),
});
export type Honour = z.infer<typeof Honour>;

export const MemberNumber = z.object({
  memberNumber: typedText(30).nullable().describe("With the association. Null or empty takes it away."),
});
export type MemberNumber = z.infer<typeof MemberNumber>;

export const FinalAverage = z.object({
  bowlerId: z.string(),
  memberNumber: z.string().nullable(),
  name: z.string(),
  team: z.string().nullable().describe("Null for a substitute"),
  games: z.int(),
  pins: z.int(),
  average: z.int().nullable().describe("Over all the season's games. Null with none."),
});
export type FinalAverage = z.infer<typeof FinalAverage>;
