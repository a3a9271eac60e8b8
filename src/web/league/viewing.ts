import type { League } from "../../protocol/leagues/league.js";
import type { Match } from "../../protocol/leagues/match.js";
import type { Standings } from "../../protocol/leagues/standings.js";

/** The league, and the week of it that is being looked at. */
export interface Viewing {
  league: League;
  /** The address of the league's page. */
  path: string;
  version: number;
  week: number;
  /** For a week still to come, the latest standings. */
  standings: Standings;
  matches: Match[];
}

export const isLive = ({ status, sheetId, sides }: Match): boolean =>
  sheetId !== null && status !== "finished" && sides.some(({ totals }) => totals.some((total) => total > 0));

export const pinsText = (pins: number | null): string => pins?.toLocaleString() ?? "–";
