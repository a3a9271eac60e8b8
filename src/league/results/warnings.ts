import type { Week } from "../season/season.js";
import type { Figures } from "./figures.js";
import type { MatchResult } from "./results.js";

const MOST_NAMED = 6;

function unfinished(matches: MatchResult[], consequence: string): string[] {
  const open = matches.filter(({ status, kind }) => status !== "finished" && kind !== "fun");
  if (open.length === 0) return [];
  const names = open
    .slice(0, MOST_NAMED)
    .map(({ week, sides }) => `${sides.map(({ team }) => team).join(" v ")} in week ${week}`);
  if (open.length > MOST_NAMED) names.push(`${open.length - MOST_NAMED} more`);
  return [`Not finished yet: ${names.join("; ")}. ${consequence}`];
}

export function warningsOfPairing(figures: Figures, week: number): string[] {
  const { season, lookup } = figures;
  const consequence = "Their points may still change the standings that these pairings follow.";
  const unpaired = season.weeks
    .slice(season.firstWeek - 1, week - 1)
    .filter(({ number, positionRound }) => positionRound && lookup.matches(number).length === 0)
    .map(({ number }) => `The matches of the position round in week ${number} are still to be bowled. ${consequence}`);
  return [...unfinished(figures.allMatches(week - 1), consequence), ...unpaired];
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

/** Pairings that were typed or set by hand go with the rest, so the secretary must hear of it. */
export function warningsOfRedraw(before: Figures, after: Figures): string[] {
  const pairingsIn = ({ lookup }: Figures, week: number): string =>
    lookup
      .matches(week)
      .map(({ sides }) => sides.map(({ teamId }) => teamId).join())
      .join(" ");
  const wasOrdinary = ({ number, kind, positionRound }: Week): boolean => {
    const old = before.season.weeks[number - 1];
    return old !== undefined && !kind && !old.kind && !positionRound && !old.positionRound;
  };
  const first = after.season.weeks
    .filter(wasOrdinary)
    .find(({ number }) => pairingsIn(before, number) !== pairingsIn(after, number));
  return first
    ? [`The pairings from week ${first.number} on are drawn again, any that were typed or set by hand too.`]
    : [];
}

/** A schedule that is drawn already stays as it is when its divisions change. */
export function warningsOfDivisions(before: Figures, after: Figures): string[] {
  const crosses = ({ season, lookup, latestWeek }: Figures): boolean =>
    season.rules.scheduleInsideDivisions &&
    season.matches.some(
      ({ week, sides }) =>
        week > latestWeek &&
        !season.weeks[week - 1]!.kind &&
        new Set(sides.map(({ teamId }) => lookup.teams.get(teamId)?.division)).size > 1,
    );
  return crosses(after) && !crosses(before)
    ? ["Some matches to come are between divisions. To change that, use Draw again under Schedule."]
    : [];
}
