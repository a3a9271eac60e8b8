import { Lookup } from "../results/lookup.js";
import { crewOf } from "../results/seating.js";
import { sharesALine } from "./rules.js";
import { hasScores, type Match, type Season, type Side } from "./season.js";

/**
 * Where a team bowls one line, a side in roster order does not name its partners. This names them on each such side
 * that one of these bowlers has bowled for, so that what is done to a bowler finds all their matches.
 */
export function withCrewsNamed(season: Season, bowlerIds: string[]): Season {
  if (!sharesALine(season.rules)) return season;
  const lookup = new Lookup(season);
  function named(match: Match, side: Side): Side {
    if (side.partners || !hasScores(side)) return side;
    const [, ...partners] = crewOf(lookup, match, side, side.lines[0]!.bowlerId);
    return bowlerIds.some((id) => partners.includes(id)) ? { ...side, partners } : side;
  }
  const matches = season.matches.map((match) => {
    const sides = match.sides.map((side) => named(match, side));
    return sides.every((side, index) => side === match.sides[index]) ? match : { ...match, sides };
  });
  return { ...season, matches };
}
