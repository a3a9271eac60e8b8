import { z } from "zod";
import { roundings } from "../../competition/prizes.js";
import { MAX_MEMBERS } from "../../league/season/season.js";
import { MAX_CENTS } from "../../money/currency.js";
import { methods } from "../../money/ledger.js";
import { specialKinds } from "../../money/prizes/list.js";
import { Id, Name, typedText } from "../fields.js";
import { LeagueDate, WeekNumber as Week } from "../leagues/rules.js";
import { MAX_MESSAGE_LENGTH, MAX_TEAMS, MAX_WEEKS } from "../limits.js";

const MAX_OTHER_PARTS = 8;
const MAX_LINES = 40;
const MAX_SPECIAL_PLACES = 25;

const TOO_LARGE = "That amount is too large.";

export const SignedCents = z
  .int("Give the amount in whole cents.")
  .min(-MAX_CENTS, TOO_LARGE)
  .max(MAX_CENTS, TOO_LARGE);
export const Cents = SignedCents.min(0, "An amount cannot be below zero.");
export const SomeCents = SignedCents.min(1, "Give an amount above zero.");

const Note = typedText(MAX_MESSAGE_LENGTH).default("");
const Cheque = typedText(20)
  .nullish()
  .transform((number) => number || null);
export const Method = z.enum(methods);

const Weekly = z.strictObject({ lineage: Cents.default(0), secretary: Cents.default(0), prizeFund: Cents.default(0) });
const Others = z.array(z.object({ name: Name, cents: Cents })).max(MAX_OTHER_PARTS);

export const Fee = z.object({ weekly: Weekly, others: Others.default([]).describe("Further named parts") });
export const FeeFromWeek = Fee.extend({ fromWeek: Week.default(1).describe("Changes from later weeks stay") });
export const RateFromWeek = FeeFromWeek.extend({
  weekly: Weekly.nullable().describe("Null goes back to the usual fee"),
});

const owing = z.enum(["owes", "no-lineage", "free"]);

export const DuesRules = z.strictObject({
  absentee: owing,
  substitute: z
    .enum(["regular", "substitute", "split"])
    .describe("Who owes. In a split the substitute owes the lineage"),
  vacancy: z.enum(["free", "prize-fund"]),
  bye: owing,
  sharing: z.enum(["by-games", "everyone"]).describe("Who owes where a roster has more bowlers than places"),
  inAdvance: z.object({ weeks: Week, byWeek: Week }).nullable(),
  arrearsWeeks: z.int().min(0).max(MAX_WEEKS),
});

export const Plans = z
  .array(
    z.object({
      name: Name,
      cents: SignedCents.describe("An expense is negative"),
      was: Name.optional().describe("Its name before, to rename it"),
    }),
  )
  .max(MAX_LINES);

export const PrizeList = z.strictObject({
  places: z.array(Cents).max(MAX_TEAMS).default([]).describe("For each part of a split season"),
  byDivision: z.boolean().default(false),
  perTeam: Cents.default(0),
  perPoint: z.union([Cents, z.literal("rest")], 'Give whole cents, or "rest".').default(0),
  specials: z
    .array(
      z.object({
        kind: z.enum(specialKinds),
        name: Name.nullable().default(null),
        group: Name.nullable().default(null),
        places: z.array(Cents).min(1).max(MAX_SPECIAL_PLACES),
        winnerIds: z.array(Id).max(MAX_SPECIAL_PLACES).default([]).describe("For a `chosen` prize, first place first"),
      }),
    )
    .max(MAX_LINES)
    .default([]),
  rounding: z.enum(roundings).default("cents").describe("Of each bowler's prize, to whole amounts"),
});
export type PrizeList = z.infer<typeof PrizeList>;

export const NewProposal = z.object({ name: Name, list: PrizeList });

const when = { cents: SomeCents, week: Week, date: LeagueDate.optional().describe("By default today"), note: Note };
const how = { method: Method.default("cash"), cheque: Cheque };
const whose = { bowlerId: Id.optional(), teamId: Id.optional().describe("For a team's own account") };
const forWhat = {
  part: Name.optional().describe("A part of the fee, such as `lineage`. By default the prize fund"),
  plan: Name.optional().describe("A line of the budget"),
};

const hasOneHolder = ({ bowlerId, teamId }: { bowlerId?: string; teamId?: string }): boolean => !bowlerId !== !teamId;
const ONE_HOLDER = { message: "Name either a bowler or a team.", path: ["bowlerId"] };

export const NewPayment = z.object({ ...whose, ...when, ...how }).refine(hasOneHolder, ONE_HOLDER);

export const NewEntry = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("refund"), ...whose, ...when, ...how }).refine(hasOneHolder, ONE_HOLDER),
  z
    .object({ kind: z.enum(["charge", "credit"]), ...whose, ...when, plan: forWhat.plan })
    .refine(hasOneHolder, ONE_HOLDER),
  z.object({
    kind: z.enum(["income", "expense"]),
    ...when,
    ...how,
    ...forWhat,
    last: z.boolean().default(false).describe("No more is expected for its `plan`"),
  }),
  z.object({ kind: z.enum(["deposit", "withdrawal"]), ...when }),
  z.object({ kind: z.literal("move"), ...when, part: Name.describe("What it leaves for the prize fund") }),
]);
export type NewEntry = z.input<typeof NewEntry>;

export const Reversal = z.object({
  entryIds: z.array(Id).min(1).max(200),
  note: Note,
  bounced: z.boolean().default(false).describe("Cheques that the bank has returned"),
});

export const HandedIn = z.object({
  teamId: Id,
  seenCents: SignedCents.default(0).describe("What the sender saw as paid already. 409 if that has changed"),
  payments: z
    .array(z.object({ bowlerId: Id.nullable().describe("Null for the team's own account"), cents: SomeCents, ...how }))
    .min(1, "Nobody has paid anything, so there is nothing to enter.")
    .max(100),
});

export const Banking = z.object({
  seen: z.object({ inHand: SignedCents, lineageToPay: Cents }).describe("409 if either has changed"),
  lineageCents: Cents,
  lineageBy: Method.default("cash"),
  cheque: Cheque,
  depositCents: Cents,
});

export const Opening = z.object({
  balances: z
    .array(z.object({ bowlerId: Id, cents: SignedCents.describe("A debt is negative") }))
    .max(MAX_MEMBERS)
    .default([]),
  bankCents: Cents.optional().describe("All that the league held when it moved here"),
});

export const PayOut = z.object({
  cashCents: Cents.optional().describe("What the sender saw that the envelopes need. 409 if that has changed"),
  anyway: z.boolean().default(false).describe("Pays although there are `doubts`"),
});
