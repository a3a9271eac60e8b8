import { nextWeekOf, weekOf, type Figures } from "../../../league/results/figures.js";
import { planWeeks, weekly, withNights } from "../../../league/schedule/calendar.js";
import { isBegun } from "../../../league/schedule/pairing.js";
import { drawSchedule } from "../../../league/schedule/schedule.js";
import { memberOf, moveBowler, setRoster, withEntrants, type Entrant } from "../../../league/season/roster.js";
import { resolveRules } from "../../../league/season/resolve-rules.js";
import { newSeason, newTeam, spellIn, teamOf, withTeam, type Season } from "../../../league/season/season.js";
import { addTeam, divisionNamed } from "../../../league/season/teams.js";
import type {
  MemberEdit,
  NewLeague,
  NewMember,
  NewTeam,
  RosterEntry,
  TeamEdit,
} from "../../../protocol/leagues/requests.js";
import { refuse } from "../../../scoring/refusal.js";
import { newId, type Reader } from "../../platform/database/database.js";
import { reject } from "../../platform/http/rejection.js";
import { checkUnchanged } from "./unchanged.js";

/** Finds the known bowlers among some entries. A bare name gets a new id, and becomes a bowler when it is saved. */
export async function entrantsOf(db: Reader, entries: RosterEntry[]): Promise<Entrant[]> {
  const ids = entries.flatMap(({ bowlerId }) => bowlerId ?? []);
  const known = ids.length === 0 ? [] : await db.bowler.findMany({ where: { id: { in: ids }, listed: true } });
  const names = new Map(known.map(({ id, name }) => [id, name]));
  return entries.map(({ bowlerId, name = "", ...figures }) => {
    if (bowlerId === undefined) return { id: newId(), name, ...figures };
    const knownAs = names.get(bowlerId) ?? reject(404, "unknown_bowler", `There is no bowler with the id ${bowlerId}.`);
    return { id: bowlerId, name: knownAs, ...figures };
  });
}

export async function planSeason(db: Reader, given: NewLeague): Promise<Season> {
  const {
    weeks: count,
    startDate,
    everyWeeks,
    holidays,
    doubleHeaders,
    positionRounds,
    specialWeeks,
    rules,
    teams,
    substitutes,
    ...settings
  } = given;
  const entrants = await entrantsOf(db, [...teams.flatMap((team) => team.bowlers), ...substitutes]);
  const calendar = withNights({ ...weekly(startDate), everyWeeks }, holidays, doubleHeaders);
  const weeks = planWeeks(calendar, count, positionRounds, specialWeeks);
  let season = withEntrants(
    newSeason({ ...settings, id: newId(), calendar, weeks, rules: resolveRules(rules, settings) }),
    entrants,
  );
  for (const week of [...positionRounds, ...specialWeeks.map((one) => one.week)]) weekOf(season, week);
  for (const [index, { name, carried = null, division, bowlers }] of teams.entries()) {
    const team = newTeam({ id: newId(), number: index + 1, name, carried, ...divisionNamed(season, division) });
    const ids = entrants.splice(0, bowlers.length).map(({ id }) => id);
    season = setRoster({ ...season, teams: [...season.teams, team] }, team.id, ids, 1);
  }
  return drawSchedule(season, 1, newId);
}

/** The week from which a change of roster counts: the one asked for, or the next, or before any score the first. */
export function effectiveWeek(figures: Figures, fromWeek: number | undefined): number {
  if (fromWeek !== undefined) return weekOf(figures.season, fromWeek).number;
  return figures.season.matches.some(isBegun) ? nextWeekOf(figures) : 1;
}

async function withRoster(
  db: Reader,
  season: Season,
  teamId: string,
  entries: RosterEntry[],
  week: number,
): Promise<Season> {
  const entrants = await entrantsOf(db, entries);
  return setRoster(
    withEntrants(season, entrants),
    teamId,
    entrants.map(({ id }) => id),
    week,
  );
}

export function joinTeam(
  db: Reader,
  figures: Figures,
  { bowlers, carried = null, division, ...given }: NewTeam,
): Promise<Season> {
  const team = {
    ...given,
    id: newId(),
    carried,
    fromWeek: effectiveWeek(figures, given.fromWeek),
    ...divisionNamed(figures.season, division),
  };
  return withRoster(db, addTeam(figures.season, team, newId), team.id, bowlers, team.fromWeek);
}

export async function editTeam(db: Reader, figures: Figures, teamId: string, edit: TeamEdit): Promise<Season> {
  const { division: old = null, ...team } = teamOf(figures.season, teamId);
  const { bowlers, fromWeek, was, division = old, ...details } = edit;
  const others = { teams: figures.season.teams.filter(({ id }) => id !== teamId) };
  const roster = figures.lookup.roster(effectiveWeek(figures, fromWeek), teamId);
  checkUnchanged(was, { ...team, division: old, bowlers: roster.map(({ id }) => id) });
  const season = withTeam(figures.season, { ...team, ...details, ...divisionNamed(others, division) });
  return bowlers ? withRoster(db, season, teamId, bowlers, effectiveWeek(figures, fromWeek)) : season;
}

export async function joinBowler(
  db: Reader,
  figures: Figures,
  { teamId, fromWeek, ...entry }: NewMember,
): Promise<Season> {
  const [entrant] = (await entrantsOf(db, [entry])) as [Entrant];
  if (figures.lookup.members.has(entrant.id)) refuse("bowler_twice", `${entrant.name} is already in this league.`);
  return moveBowler(
    withEntrants(figures.season, [entrant]),
    entrant.id,
    teamId ?? null,
    effectiveWeek(figures, fromWeek),
  );
}

export function editBowler(
  figures: Figures,
  id: string,
  { teamId, fromWeek, rename, was, ...details }: MemberEdit,
): Season {
  const member = memberOf(figures.season, id);
  checkUnchanged(was, { ...member, teamId: spellIn(member, effectiveWeek(figures, fromWeek))?.teamId ?? null });
  const season = withEntrants(figures.season, [{ id, name: member.name, ...details }]);
  return teamId === undefined ? season : moveBowler(season, id, teamId, effectiveWeek(figures, fromWeek));
}
