import type { TournamentSummary } from "../../../protocol/tournaments/views.js";
import { usePolled } from "../api/use-polled.js";
import { bowlingDay, daysBetween } from "../ui/days.js";

/** A tournament has one date, and may run on for a weekend. */
const DAYS_CURRENT = 3;

/** Whether a tournament may be being bowled, which its lanes do not show when its scores are typed. */
export function isCurrent({ date, locked }: TournamentSummary): boolean {
  const days = daysBetween(date, bowlingDay());
  return !locked && days >= 0 && days < DAYS_CURRENT;
}

/** The ids of those that are `onLanes`, and of those that are current. */
export function useCurrentTournaments(onLanes: string[]): string[] {
  const current = (usePolled("GET /tournaments", {}) ?? []).filter(isCurrent);
  return [...new Set([...onLanes, ...current.map(({ id }) => id)])];
}
