import { spellIn, type Season } from "../../../league/season/season.js";
import type { KnownBowler } from "../read/bowlers.js";

/** A league's bowlers with their latest teams, as a file's names are matched against them. */
export function bowlersOf({ members, teams, weeks }: Pick<Season, "members" | "teams" | "weeks">): KnownBowler[] {
  const teamNames = new Map(teams.map(({ id, name }) => [id, name]));
  return members.map((member) => ({
    id: member.id,
    name: member.name,
    team: teamNames.get(spellIn(member, weeks.length)?.teamId ?? "") ?? null,
    inLeague: true,
  }));
}
