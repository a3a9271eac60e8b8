import type { Checked } from "../../../../protocol/api.js";

export type Payments = Checked<"POST /leagues/{id}/weeks/{week}/pots/payments", "body">["payments"];

/** What the pages of pots are given, be the pots a league night's or a squad's. */
export interface Stall {
  place: { leagueId: string; week: number } | { tournamentId: string; squadId: string };
  /** Only a league has accounts, substitutes and a TV for its pots. */
  owner: "league" | "tournament";
  games: number;
  hasHandicap: boolean;
  printPath(report: "payout" | "alive" | "brackets"): string;
  repeat(): Promise<unknown>;
  pay(payments: Payments): Promise<unknown>;
  undoPayments(bowlerId: string): Promise<unknown>;
  savePayoutSheet(): Promise<string>;
  reload: () => void;
}
