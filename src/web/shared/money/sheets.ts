import type { ReportName } from "../../../protocol/money/routes.js";

/** The treasurer's sheets, and what each is for. */
export const SHEETS: Record<ReportName, [title: string, purpose: string]> = {
  envelopes: ["Pay envelopes", "One for each team, with a box for each bowler and week"],
  arrears: ["Arrears", "Only those who owe"],
  accounts: ["Accounts", "Every bowler’s balance"],
  bank: ["Monthly check", "For the president to check against the bank"],
  statements: ["Captains’ statements", "Each team’s season, bowler by bowler"],
  "prize-list": ["Prize list", "With the proposals beside it, for the vote"],
  payout: ["Payout slips", "With a line for each bowler to sign"],
  cash: ["Notes and coins", "What to ask the bank for, to fill the envelopes"],
  ledger: ["Ledger", "Every entry, with who made it"],
};
