import type { League } from "../../../protocol/leagues/league.js";

/** Swedish dates are written 2026-09-01. */
export const today = (): string => new Date().toLocaleDateString("sv");

/** Whether games of this week and date, if they are entered now, must have been bowled ahead. */
export function isAhead({ startDate, nextWeek }: League, { week, date }: { week: number; date: string }): boolean {
  return date > today() && (startDate <= today() || week > nextWeek);
}

/** Whether a later week has been bowled since. */
export const isBehind = (league: League, { week }: { week: number }): boolean => week < league.week;
