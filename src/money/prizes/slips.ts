import type { WorkingLine } from "../working.js";

export interface Slip {
  /** A bowler, or a team's own account. */
  holder: string;
  teamId: string | null;
  prize: number;
  working: WorkingLine[];
  /** The season's weekly fees, by which a later change to them is seen. */
  fees: number;
  balance: number;
  net: number;
}

export interface Shares {
  teams: { teamId: string; cents: number; working: WorkingLine[] }[];
  slips: Slip[];
  /** What rounding to whole amounts has added, or with a minus saved. */
  rounding: number;
}
