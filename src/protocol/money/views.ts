import { z } from "zod";
import { entryKinds } from "../../money/ledger.js";
import { columnKinds } from "../../money/reports/report.js";
import { DuesRules, Fee, Method, Plans, PrizeList } from "./requests.js";

const Holder = z.object({ id: z.string(), name: z.string(), isTeam: z.boolean() });
const Working = z.array(z.object({ what: z.string(), cents: z.int() }));
export type Working = z.infer<typeof Working>;

export const Entered = z.object({ id: z.string().describe("Of the first entry that was made") });

export const MoneyTerms = z.object({
  inUse: z.boolean(),
  currency: z.string(),
  week: z.int().describe("The last week whose night has come"),
  fees: z.array(
    z.object({ fromWeek: z.int(), bowlerId: z.string().nullable(), fee: Fee.nullable(), text: z.string() }),
  ),
  rules: DuesRules,
  plans: Plans,
  parts: z.array(z.object({ part: z.string(), name: z.string() })),
  holders: z.array(Holder.extend({ team: z.string().nullable(), openingCents: z.int() })),
  openingBankCents: z.int(),
});
export type MoneyTerms = z.infer<typeof MoneyTerms>;

export const Account = z.object({
  bowlerId: z.string(),
  name: z.string(),
  charged: z.int(),
  paid: z.int(),
  balance: z.int().describe("A debt is negative"),
  arrears: z.int().describe("What is owed now, with whatever is due in advance"),
});
export type Account = z.infer<typeof Account>;

export const Statement = Holder.extend({
  lines: z.array(z.object({ week: z.int(), what: z.string(), cents: z.int(), balance: z.int() })),
  inAdvance: z.int().describe("Due by now for the last weeks"),
});
export type Statement = z.infer<typeof Statement>;

export const LedgerEntry = z.object({
  id: z.string(),
  number: z.int(),
  at: z.iso.datetime(),
  by: z.string(),
  date: z.iso.date(),
  week: z.int(),
  kind: z.enum(entryKinds),
  cents: z.int().describe("A reversal has the opposite sign"),
  bowlerId: z.string().nullable(),
  teamId: z.string().nullable(),
  holder: z.string().nullable().describe("Whose account it is on"),
  method: Method.nullable(),
  cheque: z.string().nullable(),
  note: z.string(),
  text: z.string(),
  reverses: z.string().nullable(),
  reversedBy: z.string().nullable(),
  reversible: z.boolean(),
});
export type LedgerEntry = z.infer<typeof LedgerEntry>;

const Envelope = z.object({
  teamId: z.string(),
  team: z.string(),
  number: z.int(),
  entryIds: z.array(z.string()),
  usual: z.int(),
  paid: z.int(),
  rows: z.array(
    Holder.extend({
      fee: z.int(),
      usual: z.int(),
      paid: z.int(),
      arrears: z.int(),
      overLimit: z.boolean(),
      cause: z.string(),
      paidBy: z.string(),
    }),
  ),
});
export type Envelope = z.infer<typeof Envelope>;

export const Collection = z.object({
  week: z.int(),
  envelopes: z.array(Envelope),
  taken: z.record(Method, z.int()),
  lineage: z.object({ charged: z.int(), paid: z.int(), toPay: z.int() }),
  cheques: Working,
  banked: z.int(),
  bankingIds: z.array(z.string()),
  inHand: z.int(),
  lineageBy: Method,
  toBank: z.int(),
});
export type Collection = z.infer<typeof Collection>;

export const Position = z.object({
  week: z.int(),
  inHand: z.int(),
  inBank: z.int(),
  balances: z.int().describe("All accounts together. With the parts' `left`, it equals what is held"),
  parts: z.array(z.object({ part: z.string(), name: z.string(), charged: z.int(), left: z.int() })),
});
export type Position = z.infer<typeof Position>;

const TeamPrize = z.object({ teamId: z.string(), team: z.string(), cents: z.int(), working: Working });

const CostedList = z.object({
  list: PrizeList,
  cents: z.int(),
  working: Working,
  leftOver: z.int(),
  mismatch: z.string().nullable().describe("Null when it adds up to the fund"),
  teams: z.array(TeamPrize).describe("What each would get now"),
});
export type CostedList = z.infer<typeof CostedList>;

export const Prizes = z.object({
  fund: z.object({ cents: z.int(), working: Working }),
  inForce: CostedList.nullable(),
  proposals: z.array(CostedList.extend({ id: z.string(), name: z.string() })),
});
export type Prizes = z.infer<typeof Prizes>;

const slip = {
  name: z.string(),
  teamId: z.string().nullable(),
  prize: z.int(),
  balance: z.int(),
  net: z.int(),
  working: Working,
};

export const Payout = z.object({
  teams: z.array(TeamPrize),
  bowlers: z.array(z.object({ bowlerId: z.string(), ...slip })),
  teamAccounts: z.array(z.object(slip)),
  cashCents: z.int().describe("What all the envelopes hold"),
  rounding: z.int(),
  doubts: z.array(z.string()),
  paid: z.object({ at: z.iso.datetime(), by: z.string() }).nullable(),
  differences: z
    .array(z.object({ id: z.string(), name: z.string(), prize: z.int(), fees: z.int() }))
    .describe("What each should have had more, by corrections since it was paid"),
});
export type Payout = z.infer<typeof Payout>;

const Cells = z.array(z.union([z.string(), z.number()]).nullable());

export const Report = z.object({
  title: z.string(),
  about: z.string(),
  currency: z.string(),
  groupedBy: z.string(),
  columns: z.array(z.object({ title: z.string(), kind: z.enum(columnKinds) })),
  groups: z.array(
    z.object({
      title: z.string(),
      rows: z.array(z.object({ cells: Cells, holder: z.string().optional() })),
      total: Cells.optional(),
      notes: z.array(z.string()).optional(),
    }),
  ),
  notes: z.array(z.string()),
  signers: z.array(z.string()),
});
export type Report = z.infer<typeof Report>;
