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

export const MemberNumber = typedText(30);
export const Email = typedText(254).regex(
  /^([^\s@,;<>"]+@[^\s@,;<>"]+\.[^\s@,;<>".]+)?$/,
  "That is not an e-mail address.",
);

export const PrivateDetails = z.object({
  memberNumber: MemberNumber.nullable().describe("With the association"),
  email: Email.nullable(),
});
export type PrivateDetails = z.infer<typeof PrivateDetails>;

export const FinalAverage = z.object({
  bowlerId: z.string(),
  memberNumber: z.string().nullable(),
  email: z.string().nullable(),
  name: z.string().describe("In full, even where the public sees it shortened"),
  team: z.string().nullable().describe("Null for a substitute"),
  games: z.int(),
  pins: z.int(),
  average: z.int().nullable().describe("Over all the season's games. Null with none."),
});
export type FinalAverage = z.infer<typeof FinalAverage>;
