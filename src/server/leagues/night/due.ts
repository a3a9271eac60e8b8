// Who is due on the lanes when a week or a match is started.
import { matchOf, weekOf, type Figures } from "../../../league/results/figures.js";
import type { SideResult } from "../../../league/results/results.js";
import { sideOf, withSide } from "../../../league/season/entry.js";
import { resumedLater } from "../../../league/season/resume.js";
import { isOnLanes, type Match } from "../../../league/season/season.js";
import type { StartMatch } from "../../../protocol/leagues/requests.js";
import { refuse } from "../../../scoring/refusal.js";

/** A sheet that is to be opened, with its match as it will then be. */
export interface Due {
  match: Match;
  lanes: number[];
  teamIds: string[];
}

/** The matches of a week's own night, and those that are dated `day`. */
export function matchesOfNight(figures: Figures, week: number, day?: string): Match[] {
  const { date, positionRound } = weekOf(figures.season, week);
  const matches = figures.lookup.matches(week);
  if (matches.length === 0) {
    const advice = positionRound ? "Confirm its position round first." : "Add teams or pairings first.";
    refuse("no_matches", `Week ${week} has no matches. ${advice}`);
  }
  return matches.filter((match) => !match.postponed && [date, day].includes(match.date ?? date));
}

/** With `day`, the matches are bowled then and not on the week's own night. */
export function dueInWeek(figures: Figures, week: number, day?: string): Due[] {
  const { season } = figures;
  const night = weekOf(season, week).date;
  const bowlsNow = (side: SideResult): boolean => [night, day].includes(side.date ?? night) && !staysAway(side);
  return matchesOfNight(figures, week, day).flatMap((match) => {
    const moved = day && day !== night ? resumedLater(season, match, { ...match, date: day }) : match;
    return dueOf(figures, moved, match.lanes, bowlsNow);
  });
}

export function dueInMatch(figures: Figures, matchId: string, { lanes, date, side: number }: StartMatch): Due[] {
  const match = matchOf(figures.season, matchId);
  const pair = lanes ?? match.lanes;
  if (number === undefined) {
    const { postponed, ...rest } = match;
    const moved = resumedLater(figures.season, match, { ...rest, lanes: pair, ...(date && { date }) });
    return dueOf(figures, moved, pair, (side) => !staysAway(side));
  }
  // The match keeps its own night and pair, for the other team.
  const side = sideOf(figures.lookup, match, number);
  const moved = date ? resumedLater(figures.season, match, withSide(match, { ...side, date })) : match;
  return dueOf(figures, moved, pair, ({ teamId }) => teamId === side.teamId);
}

const hasFinished = ({ games }: SideResult): boolean => games.every((game) => game.finished);

/** A team that was declared to forfeit the whole match would only hold up the lanes. */
const staysAway = ({ forfeit, games }: SideResult): boolean => forfeit?.games.length === games.length;

/** A team that has finished goes on the sheet too, as the score to beat. */
function dueOf(figures: Figures, match: Match, lanes: number[], bowlsNow: (side: SideResult) => boolean): Due[] {
  const { status, sides } = figures.match(match.id);
  if (isOnLanes(match) || status === "finished" || !sides.some((side) => bowlsNow(side) && !hasFinished(side)))
    return [];
  if (lanes.length === 0) refuse("no_lanes", `A match of week ${match.week} has no lanes. Give it a pair first.`);
  if (lanes[0] === lanes[1]) refuse("lane_twice", "A pair needs two different lanes.");
  const teamIds = sides.filter((side) => bowlsNow(side) || hasFinished(side)).map(({ teamId }) => teamId);
  return [{ match, lanes, teamIds }];
}
