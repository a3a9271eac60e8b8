import { z } from "zod";
import { REPORTS, type ReportName } from "../../money/reports/reports.js";
import type { Contracts } from "../contract.js";
import { ById, Empty, Id, inJson, Paging } from "../fields.js";
import { SPREADSHEET_TYPES, SpreadsheetFormat } from "../files/routes.js";
import { ByWeek, WeekQuery } from "../leagues/requests.js";
import {
  Banking,
  DuesRules,
  FeeFromWeek,
  HandedIn,
  NewEntry,
  NewPayment,
  NewProposal,
  Opening,
  PayOut,
  Plans,
  PrizeList,
  RateFromWeek,
  Reversal,
} from "./requests.js";
import {
  Account,
  Collection,
  Entered,
  LedgerEntry,
  MoneyTerms,
  Payout,
  Position,
  Prizes,
  Report,
  Statement,
} from "./views.js";

export type { ReportName };

const money = { access: ["secretary", "treasurer"], params: ById } as const;
const setting = { ...money, answer: MoneyTerms } as const;
const entering = { ...money, answer: Entered, status: 201 } as const;
const prizes = { ...money, answer: Prizes } as const;

const ByProposal = ById.extend({ proposalId: Id });
const ByReport = ById.extend({ report: z.enum(Object.keys(REPORTS) as ReportName[]) });

export const moneyRoutes = {
  "GET /leagues/{id}/money": { ...setting, summary: "Read a league's fees, rules for dues and budget" },
  "PUT /leagues/{id}/money/fees": { ...setting, summary: "Set the weekly fee from a week on", body: FeeFromWeek },
  "PUT /leagues/{id}/money/rates/{bowlerId}": {
    ...setting,
    summary: "Give a bowler a special rate from a week on, or end it",
    params: ById.extend({ bowlerId: Id }),
    body: RateFromWeek,
  },
  "DELETE /leagues/{id}/money/fees/{week}": {
    ...setting,
    summary: "Take back the change of fee, or of one bowler's rate, that counts from a week",
    params: ByWeek,
    query: z.object({ bowlerId: Id.optional() }),
  },
  "PATCH /leagues/{id}/money/rules": { ...setting, summary: "Change who owes, and when", body: DuesRules.partial() },
  "PUT /leagues/{id}/money/budget": {
    ...setting,
    summary: "Set the other income and expenses that the prize fund expects",
    body: z.object({ plans: Plans }),
  },
  "PUT /leagues/{id}/money/opening-balances": {
    ...setting,
    summary: "Enter what was owed and held before the league moved here",
    body: Opening,
  },
  "POST /leagues/{id}/money/carry": {
    ...money,
    access: [],
    summary: "Carry in the balances of an earlier season, and its fees if this one has none",
    body: z.object({ fromLeagueId: Id }),
    answer: z.object({ carried: z.int().describe("How many balances") }),
  },

  "POST /leagues/{id}/money/payments": { ...entering, summary: "Enter a payment", body: NewPayment },
  "POST /leagues/{id}/money/entries": {
    ...entering,
    summary: "Enter a refund, a charge, other income, an expense or a deposit",
    body: NewEntry,
  },
  "POST /leagues/{id}/money/reversals": { ...entering, summary: "Reverse entries that were mistakes", body: Reversal },
  "GET /leagues/{id}/money/ledger": {
    ...money,
    summary: "List the ledger, newest first",
    query: Paging.extend({
      holder: Id.optional().describe("Only one bowler's or team's"),
      kind: LedgerEntry.shape.kind.optional(),
    }),
    answer: z.array(LedgerEntry),
  },
  "GET /leagues/{id}/money/accounts": {
    ...money,
    summary: "List the bowlers' accounts through a week",
    query: WeekQuery,
    answer: z.array(Account),
  },
  "GET /leagues/{id}/money/accounts/{holder}": {
    ...money,
    access: [...money.access, "bowler"],
    summary: "Read the working of a bowler's or a team's account. A bowler's key opens their own",
    params: ById.extend({ holder: Id }),
    query: WeekQuery,
    answer: Statement,
  },
  "GET /leagues/{id}/money/position": {
    ...money,
    summary: "Read what the league holds, and whose it is",
    query: WeekQuery,
    answer: Position,
  },

  "GET /leagues/{id}/money/weeks/{week}": {
    ...money,
    summary: "Read a week's envelopes, lineage and takings",
    params: ByWeek,
    answer: Collection,
  },
  "POST /leagues/{id}/money/weeks/{week}/envelopes": {
    ...entering,
    summary: "Take in a team's envelope",
    params: ByWeek,
    body: HandedIn,
  },
  "POST /leagues/{id}/money/weeks/{week}/banking": {
    ...entering,
    summary: "Pay a week's lineage and bank the rest",
    params: ByWeek,
    body: Banking,
  },

  "GET /leagues/{id}/money/prize-list": {
    ...prizes,
    summary: "Read the projected fund, the prize list and the proposals",
  },
  "GET /leagues/{id}/money/prize-cost": {
    ...money,
    summary: "Say what a prize list would come to, without saving it",
    query: z.object({ list: inJson("prizes").pipe(PrizeList).prefault("{}") }),
    answer: z.object({ cents: z.int(), mismatch: z.string().nullable() }),
  },
  "PUT /leagues/{id}/money/prize-list": { ...prizes, summary: "Set the prize list", body: PrizeList },
  "POST /leagues/{id}/money/proposals": { ...prizes, summary: "Propose a prize list", body: NewProposal, status: 201 },
  "PUT /leagues/{id}/money/proposals/{proposalId}": {
    ...prizes,
    summary: "Change a proposal",
    params: ByProposal,
    body: NewProposal,
  },
  "DELETE /leagues/{id}/money/proposals/{proposalId}": { ...prizes, summary: "Drop a proposal", params: ByProposal },
  "POST /leagues/{id}/money/proposals/{proposalId}/adopt": {
    ...prizes,
    summary: "Make a proposal that adds up the prize list",
    params: ByProposal,
    body: Empty,
  },

  "GET /leagues/{id}/money/payout": {
    ...money,
    summary: "Read the payout as it would be now, or as it was paid",
    answer: Payout,
  },
  "POST /leagues/{id}/money/payout": {
    ...money,
    summary: "Pay out, which fixes the amounts",
    body: PayOut,
    answer: Payout,
  },
  "POST /leagues/{id}/money/payout/corrections": {
    ...money,
    summary: "Put the differences in prizes since the payout on the accounts",
    body: Empty,
    answer: Payout,
  },
  "DELETE /leagues/{id}/money/payout": {
    ...money,
    summary: "Reverse a payout that was entered by mistake",
    answer: Payout,
  },

  "GET /leagues/{id}/money/reports/{report}": {
    ...money,
    summary: "Read one of the treasurer's sheets as a table",
    params: ByReport,
    query: WeekQuery,
    answer: Report,
  },
  "GET /leagues/{id}/money/export/{report}.{format}": {
    ...money,
    summary: "Export one of the treasurer's sheets",
    params: ByReport.extend({ format: SpreadsheetFormat }),
    query: WeekQuery,
    answer: SPREADSHEET_TYPES,
  },
} as const satisfies Contracts;
