import { bowlsIn, hasScores, type Match, type Season, type Side } from "../season/season.js";

/** Two teams on a pair of lanes, the one that starts on the left first. One team alone has the bye. */
export interface Pairing {
  lanes: number[];
  teamIds: string[];
  date?: string;
}

export type NewId = () => string;

export const newSide = (teamId: string): Side => ({ teamId, version: 0, lines: [] });

export function newMatch(id: string, week: number, { lanes, teamIds, date }: Pairing): Match {
  return { id, week, lanes, sheetId: null, sides: teamIds.map(newSide), ...(date && { date }) };
}

export const isBegun = (match: Match): boolean =>
  match.sheetId !== null || match.sides.some((side) => hasScores(side) || side.forfeit !== undefined);

/** As `Owls v Jays`, or the one team that has a bye. */
export function titleOf({ teams }: Season, { sides, week }: Match): string {
  const named = sides.flatMap(
    ({ teamId }) => teams.find((team) => team.id === teamId && bowlsIn(team, week))?.name ?? [],
  );
  return named.join(" v ");
}
