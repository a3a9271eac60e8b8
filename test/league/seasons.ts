import { Figures } from "../../src/league/results/figures.js";
import { planWeeks, weekly } from "../../src/league/schedule/calendar.js";
import { drawSchedule } from "../../src/league/schedule/schedule.js";
import { checkSeason } from "../../src/league/season/check.js";
import { typeScores, withMatch, withSide } from "../../src/league/season/entry.js";
import { withMembers } from "../../src/league/season/roster.js";
import { resolveRules } from "../../src/league/season/resolve-rules.js";
import type { GivenRules } from "../../src/league/season/rules.js";
import { newMember, newSeason, newTeam, type Season } from "../../src/league/season/season.js";
import { matchWorking } from "../../src/league/working/working.js";

let ids = 0;
export const newId = () => `id${++ids}`;

/** Each team is its bowlers' entering averages. Ids are names: `{ Owls: { Ada: 150 } }`. */
export function seasonOf(
  teams: Record<string, Record<string, number | null>>,
  rules: GivenRules = {},
  { weeks = 4, games = 3 } = {},
) {
  const teamSize = Object.keys(Object.values(teams)[0]).length;
  const format = { discipline: "tenpin" as const, teamSize, gamesPerMatch: games };
  const season = newSeason({
    ...format,
    rules: resolveRules(rules, format),
    calendar: weekly("2026-09-01"),
    weeks: planWeeks(weekly("2026-09-01"), weeks),
    teams: Object.keys(teams).map((name, index) => newTeam({ id: name, name, number: index + 1 })),
    members: Object.entries(teams).flatMap(([teamId, bowlers]) =>
      Object.entries(bowlers).map(([name, enteringAverage], position) =>
        newMember({ id: name, name, enteringAverage, spells: [{ fromWeek: 1, teamId, position }] }),
      ),
    ),
  });
  return drawSchedule(season, 1, newId);
}

export const matchFor = (season: Season, week: number, team: string) =>
  season.matches.find((match) => match.week === week && match.sides.some((side) => side.teamId === team))!;

/** Types a team's recap: `"Ada 150 a ."`, with a dot for a blank. `Vacant` is nobody. */
export function recap(season: Season, week: number, team: string, ...rows: string[]) {
  const lines = rows.map((row) => {
    const [name, ...games] = row.split(" ");
    return { bowlerId: name === "Vacant" ? null : name, games: games.map((game) => (game === "." ? null : game)) };
  });
  const joined = withMembers(
    season,
    lines.flatMap(({ bowlerId: id }) => (id ? { id, name: id } : [])),
  );
  const match = matchFor(joined, week, team);
  const side = match.sides.find(({ teamId }) => teamId === team)!;
  const typed = withMatch(joined, withSide(match, typeScores(new Figures(joined), match, side, lines)));
  checkSeason(typed);
  return typed;
}

export const sideIn = (season: Season, week: number, team: string) =>
  new Figures(season)
    .matches(week)
    .flatMap((match) => match.sides)
    .find((side) => side.team === team)!;

/** Sets fields of members or teams, by name. */
export const withFields = (season: Season, fields: Record<string, object>): Season => ({
  ...season,
  members: season.members.map((member) => ({ ...member, ...fields[member.id] })),
  teams: season.teams.map((team) => ({ ...team, ...fields[team.id] })),
});

/** Every sentence behind one team's match. */
export function workingIn(season: Season, week: number, team: string) {
  const match = matchFor(season, week, team);
  return matchWorking(new Figures(season), match.id).sides[match.sides.findIndex((side) => side.teamId === team)];
}

export const bowlerIn = (season: Season, name: string, week?: number) =>
  new Figures(season).standings(week).bowlers.find((bowler) => bowler.name === name)!;

/** The table as `place name won-lost-unearned`. */
export const tableOf = (season: Season, week?: number) =>
  new Figures(season).standings(week).teams.map((t) => `${t.place} ${t.name} ${t.won}-${t.lost}-${t.unearned}`);
