import { refuse } from "../../scoring/refusal.js";
import { bowlsIn, hasWithdrawn, teamOf, withTeam, type Season } from "../season/season.js";

/** Lets a team bowl in a week that it missed by joining late or being away. It still misses the weeks between. */
export function withMakeUp(season: Season, teamId: string, week: number): Season {
  const team = teamOf(season, teamId);
  if (bowlsIn(team, week) || hasWithdrawn(team, week)) return season;
  if (week >= team.fromWeek)
    return withTeam(season, { ...team, weeksAway: team.weeksAway.filter((away) => away !== week) });
  if (team.pointsFrom) {
    const { name } = teamOf(season, team.pointsFrom);
    refuse("has_the_points", `${team.name} took over the points of ${name}, so it has no week ${week} to make up.`);
  }
  const between = Array.from({ length: team.fromWeek - week - 1 }, (_, index) => week + 1 + index);
  // Its first bowlers are its own in that week too, unless they were on another team then.
  const members = season.members.map((member) => {
    const [first, ...later] = member.spells;
    const startedWithIt = first?.teamId === teamId && first.fromWeek === team.fromWeek;
    return startedWithIt ? { ...member, spells: [{ ...first, fromWeek: week }, ...later] } : member;
  });
  return withTeam({ ...season, members }, { ...team, fromWeek: week, weeksAway: [...between, ...team.weeksAway] });
}
