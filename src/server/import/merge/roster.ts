import { Figures, nextWeekOf } from "../../../league/results/figures.js";
import { isBegun } from "../../../league/schedule/pairing.js";
import { newMember, spellIn, type Member } from "../../../league/season/season.js";
import { ERASED_NAME } from "../../../protocol/bowlers/names.js";
import type { PrivateDetails } from "../../../protocol/leagues/reports.js";
import { teamFinder, type Directory } from "../read/directory.js";
import type { RosterEntry, RosterFile } from "../read/roster.js";
import type { Draft } from "./draft.js";
import { mergeTeams, scheduleNewTeams } from "./teams.js";

/** An empty cell leaves a figure as it was. */
function withFigures(member: Member, { enteringAverage, carried, group, gender }: RosterEntry): Member {
  return {
    ...member,
    enteringAverage: enteringAverage ?? member.enteringAverage,
    carriedPins: carried?.pins ?? member.carriedPins,
    carriedGames: carried?.games ?? member.carriedGames,
    group: group ?? member.group ?? gender,
  };
}

const figures = [
  ["enteringAverage", "entering average"],
  ["carriedPins", "carried pins"],
  ["carriedGames", "carried games"],
  ["group", "group"],
] as const;

const details: [keyof PrivateDetails, string][] = [
  ["memberNumber", "member number"],
  ["email", "e-mail address"],
];

/** Says which are new, and never what they are. Somebody who may be another bowler changes nobody's. */
function mergeDetails(draft: Draft, { bowler, memberNumber, email }: RosterEntry, directory: Directory): string[] {
  if (bowler.name === ERASED_NAME || (bowler.isInDoubt && !bowler.isNew)) return [];
  const [given, known] = [{ memberNumber, email }, directory.records.get(bowler.id)];
  const changed = details.filter(([key]) => given[key] !== null && given[key] !== known?.[key]);
  if (changed.length > 0) draft.details.push({ id: bowler.id, ...given });
  return changed.map(([key, label]) => `${known?.[key] ? "another" : "a first"} ${label}`);
}

export function mergeRoster(draft: Draft, roster: RosterFile, directory: Directory): void {
  const underWay = draft.season.matches.some(isBegun);
  mergeTeams(draft, roster.teams, !underWay);
  draft.findings.refuseIfAny();
  scheduleNewTeams(draft);

  const { season, changes } = draft;
  const findTeam = teamFinder(season.teams);
  const fromWeek = underWay ? nextWeekOf(new Figures(season)) : 1;
  const members = new Map(season.members.map((member) => [member.id, member]));
  let position = Math.max(0, ...season.members.flatMap(({ spells }) => spells.map((spell) => spell.position)));

  for (const entry of roster.entries) {
    const { row, bowler } = entry;
    const team = entry.team === null ? undefined : findTeam(entry.team);
    const old = members.get(bowler.id);
    const member = withFigures(old ?? newMember({ id: bowler.id, name: bowler.name }), entry);
    const differences = figures
      .filter(([key]) => old && old[key] !== member[key])
      .map(([key, label]) => `${label} ${old?.[key] ?? "none"} becomes ${member[key]}`);
    differences.push(...mergeDetails(draft, entry, directory));

    const teamId = team?.id ?? null;
    if ((spellIn(member, Math.max(fromWeek, season.firstWeek, team?.fromWeek ?? 1))?.teamId ?? null) !== teamId) {
      const earlier = member.spells.filter((spell) => spell.fromWeek < fromWeek);
      member.spells = [...earlier, { fromWeek, teamId, position: ++position }];
      differences.push(`moves to ${team?.name ?? "the substitutes"}${underWay ? ` from week ${fromWeek}` : ""}`);
    }

    if (!old) {
      const average = member.enteringAverage === null ? "" : `, with an average of ${member.enteringAverage}`;
      const who = bowler.isNew ? bowler.name : `${bowler.name}, whom the centre already knows,`;
      changes.add("bowlers", row, `${who} joins ${team?.name ?? "as a substitute"}${average}.`);
    } else if (differences.length > 0) {
      changes.change("bowlers", row, `${bowler.name}: ${differences.join(", ")}.`);
    } else continue;
    members.set(member.id, member);
  }
  draft.season = { ...season, members: [...members.values()] };
}
