import { refuse } from "../../scoring/refusal.js";
import { weekOf } from "../results/figures.js";
import { drawSchedule, isBegun, newSide, type NewId } from "../schedule/schedule.js";
import { hasWithdrawn, newTeam, type Match, type Season, type Team } from "./season.js";

export function teamOf(season: Season, id: string): Team {
  return season.teams.find((team) => team.id === id) ?? refuse("unknown_team", "That team is not in this league.");
}

export function withTeam(season: Season, team: Team): Season {
  return { ...season, teams: season.teams.map((old) => (old.id === team.id ? team : old)) };
}

const hasTeam = (match: Match, teamId: string): boolean => match.sides.some((side) => side.teamId === teamId);

function refuseIfBegun(season: Season, team: Team, reaches: (week: number) => boolean, advice: string): void {
  const begun = season.matches.findLast((match) => reaches(match.week) && hasTeam(match, team.id) && isBegun(match));
  if (begun) refuse("match_begun", `The match of ${team.name} in week ${begun.week} has begun. ${advice}`);
}

/** From `fromWeek` on the team's opponents have byes. Null brings it back. */
export function withdrawTeam(season: Season, teamId: string, fromWeek: number | null): Season {
  const team = teamOf(season, teamId);
  if (fromWeek !== null) weekOf(season, fromWeek);
  const successor = season.teams.find((other) => other.number === team.number && other.fromWeek > team.fromWeek);
  if (successor) refuse("place_taken", `${successor.name} has taken the place of ${team.name}.`);
  const changed = { ...team, withdrawnFrom: fromWeek };
  const reaches = (week: number): boolean => hasWithdrawn(team, week) !== hasWithdrawn(changed, week);
  refuseIfBegun(season, team, reaches, "Choose a later week, or declare a forfeit.");
  return withTeam(season, changed);
}

export interface Joining extends Pick<Team, "id" | "name" | "carried"> {
  fromWeek: number;
  replaces?: string | undefined;
  withPoints: boolean;
}

/** A new team takes another's place, or the bye's. Failing both, the weeks from `fromWeek` are drawn again. */
export function addTeam(season: Season, { replaces, withPoints, ...given }: Joining, newId: NewId): Season {
  const { fromWeek } = given;
  weekOf(season, fromWeek);
  if (replaces !== undefined) return replaceTeam(season, teamOf(season, replaces), given, withPoints);
  const number = Math.max(0, ...season.teams.map((team) => team.number)) + 1;
  const joined = { ...season, teams: [...season.teams, newTeam({ ...given, number })] };
  const later = season.matches.filter((match) => match.week >= fromWeek);
  const byes = later.filter((match) => match.sides.length === 1);
  const byeWeeks = new Set(byes.map((match) => match.week));
  const takesBye = byes.length > 0 && byes.length === byeWeeks.size && later.every(({ week }) => byeWeeks.has(week));
  if (!takesBye || !season.matches.some(isBegun)) return drawSchedule(joined, fromWeek, newId);
  const begun = byes.findLast(isBegun);
  if (begun) refuse("match_begun", `The bye of week ${begun.week} has begun. Let the team join from a later week.`);
  const filled = (match: Match): Match => ({ ...match, sides: [...match.sides, newSide(given.id)] });
  return { ...joined, matches: season.matches.map((match) => (byes.includes(match) ? filled(match) : match)) };
}

function replaceTeam(season: Season, old: Team, given: Omit<Joining, "withPoints">, withPoints: boolean): Season {
  const { fromWeek } = given;
  if (fromWeek <= old.fromWeek) refuse("nothing_to_replace", `${old.name} has not bowled yet. Rename it instead.`);
  refuseIfBegun(season, old, (week) => week >= fromWeek, "Let the new team join from a later week.");
  const left = withdrawTeam(season, old.id, hasWithdrawn(old, fromWeek) ? old.withdrawnFrom : fromWeek);
  const team = newTeam({ ...given, number: old.number, pointsFrom: withPoints ? old.id : null });
  const matches = left.matches.map((match) =>
    match.week >= fromWeek && hasTeam(match, old.id)
      ? { ...match, sides: match.sides.map((side) => (side.teamId === old.id ? newSide(team.id) : side)) }
      : match,
  );
  return { ...left, teams: [...left.teams, team], matches };
}

/** Removes a team that never bowled. Before the first score the rest are numbered and drawn again. */
export function removeTeam(season: Season, teamId: string, newId: NewId): Season {
  const team = teamOf(season, teamId);
  refuseIfBegun(season, team, () => true, "Withdraw the team instead.");
  const others = season.teams
    .filter((other) => other !== team)
    .map((other) => (other.pointsFrom === teamId ? { ...other, pointsFrom: null } : other));
  const without: Season = {
    ...season,
    teams: others,
    members: season.members.map((member) => ({
      ...member,
      spells: member.spells.map((spell) => (spell.teamId === teamId ? { ...spell, teamId: null } : spell)),
    })),
    adjustments: season.adjustments.filter((adjustment) => adjustment.teamId !== teamId),
    rollOffs: season.rollOffs.filter((rollOff) => !rollOff.teamIds.includes(teamId)),
    matches: season.matches.flatMap((match) => {
      const sides = match.sides.filter((side) => side.teamId !== teamId);
      if (sides.length === match.sides.length) return match;
      return sides.length > 0 ? { ...match, sides } : [];
    }),
  };
  if (season.matches.some(isBegun)) return without;
  return drawSchedule({ ...without, teams: others.map((other, index) => ({ ...other, number: index + 1 })) }, 1, newId);
}
