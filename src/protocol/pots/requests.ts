import { z } from "zod";
import { MAX_GROUPS, MAX_MEMBERS } from "../../league/season/season.js";
import { MAX_BRACKETS, potKinds } from "../../pots/pot.js";
import { MAX_STAGE_GAMES } from "../../tournament/tournament.js";
import { Id, Name } from "../fields.js";
import { WeekNumber } from "../leagues/rules.js";
import { MAX_GAMES_PER_MATCH } from "../limits.js";
import { Cents, SignedCents, SomeCents } from "../money/requests.js";

const MAX_PLACES = 50;
/** So that a bowler's thousand entries stay within what one entry of a ledger can hold. */
const MAX_ENTRY_CENTS = 100_000;

const Places = z.array(Cents).max(MAX_PLACES);
const MAX_GAMES = Math.max(MAX_GAMES_PER_MATCH, MAX_STAGE_GAMES);
const Game = z.int().min(1).max(MAX_GAMES);

export const Method = z.enum(["cash", "account"]);
export const Count = z.union(
  [z.int().min(0).max(MAX_BRACKETS), z.literal("all")],
  `Give a number of entries up to ${MAX_BRACKETS}, or "all".`,
);
export type Count = z.infer<typeof Count>;

export const PotPrizes = z.object({
  prizes: Places.describe("For each bracket, or each game of a high-game pot"),
  seriesPrizes: Places.describe("In a high-game pot"),
  sharesTakings: z.boolean().describe("Pays all the takings, in the proportions of the prizes. Not for brackets"),
});

export const NewPot = z.object({
  leagueId: Id.optional(),
  week: WeekNumber.optional(),
  tournamentId: Id.optional().describe("With `squadId`, in place of `leagueId` and `week`"),
  squadId: Id.optional(),
  name: Name.optional(),
  kind: z.enum(potKinds),
  entryCents: SomeCents.max(MAX_ENTRY_CENTS, "That is too much for one entry."),
  prizes: PotPrizes.shape.prizes,
  seriesPrizes: PotPrizes.shape.seriesPrizes.default([]),
  sharesTakings: PotPrizes.shape.sharesTakings.default(false),
  handicap: z.boolean().default(false).describe("The league's for that night, or the tournament's"),
  games: z
    .array(Game)
    .min(1)
    .max(MAX_GAMES)
    .optional()
    .describe("In the order in which they count. By default from the first"),
  byes: z.enum(["first", "fee"]).nullable().default(null).describe("What a bye's entry comes off. Null allows none"),
  marks: z
    .int()
    .min(1)
    .max(MAX_GAMES)
    .default(1)
    .describe("How many scores below the cut put a bowler out of an eliminator"),
  closedTo: z.array(Name).max(MAX_GROUPS).default([]).describe("Groups that may not enter"),
});
export type NewPot = z.infer<typeof NewPot>;

export const Sale = z.object({
  count: Count.describe("0 gives the entries back"),
  pay: Method.optional().describe("By default as before, or else cash"),
  was: Count.optional().describe("What the seller saw. 409 if that has changed"),
});

export const Handovers = z.object({
  payments: z
    .array(
      z.object({
        bowlerId: Id,
        cents: SignedCents.describe("All that is outstanding. 409 if it is not"),
        by: Method.default("cash"),
      }),
    )
    .min(1)
    .max(MAX_MEMBERS),
});
