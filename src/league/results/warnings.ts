import type { Figures } from "./figures.js";
import type { MatchResult } from "./results.js";

const MOST_NAMED = 6;

function unfinished(matches: MatchResult[], consequence: string): string[] {
  const open = matches.filter(({ status }) => status !== "finished");
  if (open.length === 0) return [];
  const names = open
    .slice(0, MOST_NAMED)
    .map(({ week, sides }) => `${sides.map(({ team }) => team).join(" v ")} in week ${week}`);
  if (open.length > MOST_NAMED) names.push(`${open.length - MOST_NAMED} more`);
  return [`Not finished yet: ${names.join("; ")}. ${consequence}`];
}

export function warningsOfPairing(figures: Figures, week: number): string[] {
  return unfinished(
    figures.allMatches(week - 1),
    "Their points may still change the standings that these pairings follow.",
  );
}

export function warningsOfLock(figures: Figures): string[] {
  return unfinished(figures.allMatches(figures.latestWeek), "A locked season takes no more scores.");
}

/** `figures` are those after the team has withdrawn. */
export function warningsOfWithdrawal(figures: Figures, teamId: string): string[] {
  const own = figures
    .allMatches(figures.latestWeek)
    .filter(({ sides }) => sides.some((side) => side.teamId === teamId));
  const advice =
    "It forfeits a postponed match. To finish one, enter the other team's scores or declare its forfeit too.";
  return unfinished(own, advice);
}
