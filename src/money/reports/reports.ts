import type { Books } from "../books.js";
import { bankReport, ledgerReport } from "./bank.js";
import { accountsReport, arrearsReport, envelopesReport, statementsReport } from "./dues.js";
import { cashReport, payoutReport, prizeListReport } from "./prizes.js";
import type { Report } from "./report.js";

export const REPORTS = {
  envelopes: envelopesReport,
  accounts: accountsReport,
  arrears: arrearsReport,
  bank: bankReport,
  statements: statementsReport,
  ledger: ledgerReport,
  "prize-list": prizeListReport,
  payout: payoutReport,
  cash: cashReport,
} satisfies Record<string, (books: Books, week: number) => Report>;

export type ReportName = keyof typeof REPORTS;
