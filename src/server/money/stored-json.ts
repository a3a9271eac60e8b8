// What Treasury's JSON must hold. These follow the stored form, and never a request's, whose limits may change.
import { z } from "zod";
import { roundings } from "../../competition/prizes.js";
import { specialKinds } from "../../money/prizes/list.js";
import type { Terms } from "../../money/terms.js";

const Named = z.array(z.object({ name: z.string(), cents: z.int() }));
const Working = z.array(z.object({ what: z.string(), cents: z.int() }));
const Owing = z.enum(["owes", "no-lineage", "free"]);

const Fee = z.object({ weekly: z.object({ lineage: z.int(), secretary: z.int(), prizeFund: z.int() }), others: Named });

const PrizeList = z.object({
  places: z.array(z.int()),
  byDivision: z.boolean(),
  perTeam: z.int(),
  perPoint: z.union([z.int(), z.literal("rest")]),
  specials: z.array(
    z.object({
      kind: z.enum(specialKinds),
      name: z.string().nullable(),
      group: z.string().nullable(),
      places: z.array(z.int()),
      winnerIds: z.array(z.string()),
    }),
  ),
  rounding: z.enum(roundings),
});

const Slip = z.object({
  holder: z.string(),
  teamId: z.string().nullable(),
  prize: z.int(),
  working: Working,
  fees: z.int(),
  balance: z.int(),
  net: z.int(),
});

export const StoredTerms: z.ZodType<Terms> = z.object({
  fees: z.array(z.object({ fromWeek: z.int(), bowlerId: z.string().nullable(), fee: Fee.nullable() })),
  rules: z.object({
    absentee: Owing,
    substitute: z.enum(["regular", "substitute", "split"]),
    vacancy: z.enum(["free", "prize-fund"]),
    bye: Owing,
    sharing: z.enum(["by-games", "everyone"]),
    inAdvance: z.object({ weeks: z.int(), byWeek: z.int() }).nullable(),
    arrearsWeeks: z.int(),
  }),
  plans: z.array(z.object({ name: z.string(), formerly: z.array(z.string()), cents: z.int() })),
  prizeList: PrizeList.nullable(),
  proposals: z.array(z.object({ id: z.string(), name: z.string(), list: PrizeList })),
  paidOut: z
    .object({
      batch: z.string(),
      fund: z.int(),
      teams: z.array(z.object({ teamId: z.string(), cents: z.int(), working: Working })),
      slips: z.array(Slip),
      rounding: z.int(),
    })
    .nullable(),
});
