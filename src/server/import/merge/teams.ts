import { drawSchedule } from "../../../league/schedule/schedule.js";
import { MAX_TEAMS, newTeam } from "../../../league/season/season.js";
import type { Field } from "../../../protocol/files/columns.js";
import { teamFinder } from "../read/directory.js";
import { quoted, wholeFile } from "../read/findings.js";
import { teamKey } from "../read/names.js";
import { isSlip } from "../read/near.js";
import type { Row } from "../read/row.js";
import type { Draft } from "./draft.js";

export interface TeamMention {
  row: Row;
  name: string;
  field?: Field;
}

/** Adds the teams that a file names and the league lacks, if it may. A slip in a known team's name is a problem. */
export function mergeTeams(draft: Draft, mentions: TeamMention[], mayAdd: boolean): void {
  const known = draft.season.teams;
  const find = teamFinder(known);
  const named = new Set(mentions.map(({ name }) => name));
  const unnamed = known.filter((team) => ![...named].some((name) => name === team.name));
  const teams = [...known];
  const seen = new Set<string>();

  for (const { row, name, field = "team" } of mentions) {
    if (!named.delete(name) || find(name) || seen.has(teamKey(name))) continue;
    seen.add(teamKey(name));
    const meant = (mayAdd ? unnamed : known).find((team) => isSlip(teamKey(team.name), teamKey(name)));
    if (meant) {
      row.problem(field, `The league has no team ${quoted(name)}. Is it ${quoted(meant.name)}?`);
    } else if (!mayAdd) {
      row.problem(field, `The league has no team ${quoted(name)}. Add the team first, or mend its name.`);
    } else if (teams.length >= MAX_TEAMS) {
      row.problem(field, `A league has at most ${MAX_TEAMS} teams.`);
    } else {
      const number = Math.max(0, ...teams.map((team) => team.number)) + 1;
      teams.push(newTeam({ id: draft.newId("team"), number, name }));
      draft.changes.add("teams", row, `New team: ${name}.`);
    }
  }
  if (teams.length > known.length) draft.season = { ...draft.season, teams };
}

/** Teams are added only before the first score, so the whole schedule can be drawn for them. */
export function scheduleNewTeams(draft: Draft): void {
  if (draft.changes.added.teams === 0) return;
  if (draft.season.matches.length > 0) draft.findings.note(wholeFile, "The schedule is drawn again for the new teams.");
  draft.season = drawSchedule(draft.season, 1, () => draft.newId("match"));
}
