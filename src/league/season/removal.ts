import { refuse } from "../../scoring/refusal.js";
import { withCrewsNamed } from "./crews.js";
import { isInMatch, memberOf } from "./roster.js";
import type { Season } from "./season.js";

export function removeBowler(season: Season, bowlerId: string): Season {
  const bowler = memberOf(season, bowlerId);
  const match = withCrewsNamed(season, [bowlerId]).matches.find((one) => isInMatch(one, bowlerId));
  if (match)
    refuse("has_scores", `${bowler.name} is in a lineup of week ${match.week}. Make them a substitute instead.`);
  return {
    ...season,
    members: season.members.filter((member) => member !== bowler),
    overrides: season.overrides.filter((override) => override.bowlerId !== bowlerId),
  };
}
