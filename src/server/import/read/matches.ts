import { quoted } from "./findings.js";
import { BYE, teamKey } from "./names.js";
import type { FileSide } from "./sides.js";

/** A match as a file gives it. The team on the left lane is first, and a bye has one team. */
export interface FileMatch {
  week: number;
  teams: string[];
  /** The left lane of its pair. */
  lane: number | null;
  /** The side whose rows say so. */
  source: FileSide;
}

export const leftLaneOf = (lane: number): number => lane - ((lane + 1) % 2);

/** Where only one team's lane is known, an even lane is the right one of its pair. */
function startsOnTheRight(own: number | null, theirs: number | null): boolean {
  if (own === null) return theirs !== null && theirs % 2 === 1;
  if (theirs === null) return own % 2 === 0;
  return own > theirs;
}

function matchOf(side: FileSide, opponent: string | null, other: FileSide | undefined): FileMatch {
  const [own, theirs] = [side.lane, other?.lane ?? null];
  const teams = opponent === null ? [side.team] : [side.team, other?.team ?? opponent];
  const both = own !== null && theirs !== null && own !== theirs;
  const known = own ?? theirs;
  const lane = both ? Math.min(own, theirs) : known && leftLaneOf(known);
  return { week: side.week, teams: startsOnTheRight(own, theirs) ? teams.toReversed() : teams, lane, source: side };
}

/** The matches of one week that its rows spell out, by opponent or else by lanes. Other sides follow the schedule. */
export function matchesOfWeek(sides: FileSide[]): FileMatch[] {
  const sideOf = new Map(sides.map((side) => [teamKey(side.team), side]));
  const opponentOf = new Map<string, string>();
  const matches: FileMatch[] = [];

  function pair(side: FileSide, opponent: string | null): void {
    const match = matchOf(side, opponent, opponent === null ? undefined : sideOf.get(teamKey(opponent)));
    opponentOf.set(teamKey(side.team), opponent ?? BYE);
    if (opponent !== null) opponentOf.set(teamKey(opponent), side.team);
    matches.push(match);
  }

  for (const side of sides) {
    const { team, opponent, week, row } = side;
    if (opponent === null) continue;
    const [mine, theirs] = [opponentOf.get(teamKey(team)), opponentOf.get(teamKey(opponent))];
    const taken = (who: string, by: string): null =>
      row.problem("opponent", `In week ${week}, earlier rows have ${quoted(who)} against ${quoted(by)}.`);
    if (teamKey(opponent) === teamKey(team)) row.problem("opponent", "A team cannot bowl against itself.");
    else if (mine !== undefined && teamKey(mine) !== teamKey(opponent)) taken(team, mine);
    else if (mine === undefined && theirs !== undefined) taken(opponent, theirs);
    else if (mine === undefined) pair(side, opponent === BYE ? null : opponent);
  }

  const unpaired = (): FileSide[] => sides.filter(({ team }) => !opponentOf.has(teamKey(team)));
  for (const lane of new Set(unpaired().flatMap((side) => (side.lane ? [leftLaneOf(side.lane)] : [])))) {
    const [first, second, third] = unpaired().filter((side) => side.lane && leftLaneOf(side.lane) === lane);
    third?.row.problem("lane", `Lanes ${lane} and ${lane + 1} already have two teams in week ${third.week}.`);
    if (first && second) pair(first, second.team);
  }
  return matches;
}
