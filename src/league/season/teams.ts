// Teams that join, leave and come back.
import { numbersTo } from "../../competition/lists.js";
import { refuse } from "../../scoring/refusal.js";
import { weekOf } from "../results/figures.js";
import { isBegun, newSide, type NewId } from "../schedule/pairing.js";
import { freePlace, withMatchesFor } from "../schedule/places.js";
import { drawOverPlaces, drawSchedule } from "../schedule/schedule.js";
import { isBegunOnItsNight, lastWeekBegun } from "./dates.js";
import { withSide } from "./entry.js";
import { divisionsOf } from "./occasions.js";
import {
  hasScores,
  hasWithdrawn,
  isOnLanes,
  newTeam,
  teamOf,
  withTeam,
  type Match,
  type Season,
  type Side,
  type Team,
} from "./season.js";

const WITHDREW = "Withdrew from the league";

const sideOfTeam = (match: Match, teamId: string): Side | undefined =>
  match.sides.find((side) => side.teamId === teamId);

/** A team can leave any match but one that it has bowled in, or that is on the lanes. */
function refuseIfBowled(season: Season, team: Team, fromWeek: number, advice: string): void {
  for (const match of season.matches.toReversed()) {
    const side = sideOfTeam(match, team.id);
    if (match.week < fromWeek || !side || !(hasScores(side) || isOnLanes(match))) continue;
    refuse("match_begun", `The match of ${team.name} in week ${match.week} has begun. ${advice}`);
  }
}

function refuseIfReplaced(season: Season, team: Team): void {
  const successor = season.teams.find((other) => other.replaces === team.id);
  if (successor) refuse("place_taken", `${successor.name} has taken the place of ${team.name}.`);
}

/** From `fromWeek` on the team's opponents have byes. It forfeits what is left of a match that it had postponed. */
export function withdrawTeam(season: Season, teamId: string, fromWeek: number, newId: NewId): Season {
  const team = teamOf(season, teamId);
  weekOf(season, fromWeek);
  refuseIfReplaced(season, team);
  refuseIfBowled(season, team, fromWeek, "Choose a later week, or clear its scores there first.");
  const returned = hasWithdrawn(team, fromWeek - 1) ? returnTeam(season, teamId, undefined, newId) : season;
  const matches = returned.matches.map((match) => {
    const side = sideOfTeam(match, teamId);
    return side && match.postponed && match.week < fromWeek ? withSide(match, forfeitingTheRest(season, side)) : match;
  });
  return withTeam({ ...returned, matches }, { ...teamOf(returned, teamId), withdrawnFrom: fromWeek });
}

function forfeitingTheRest({ gamesPerMatch }: Season, side: Side): Side {
  const all = numbersTo(gamesPerMatch);
  const games = all.filter(
    (game) => side.forfeit?.games.includes(game) || !side.lines.some((line) => line.games[game - 1]),
  );
  return games.length === 0 ? side : { ...side, forfeit: { games, reason: side.forfeit?.reason ?? WITHDREW } };
}

/** The last week that has been bowled without a team: its opponent's bye, or any match if it has no place there. */
function lastWeekMissed(season: Season, teamId: string): number {
  const missed = season.weeks.slice(0, lastWeekBegun(season)).findLast(({ number }) => {
    const own = season.matches.find((match) => match.week === number && sideOfTeam(match, teamId));
    return !own || isBegunOnItsNight(season, own);
  });
  return missed?.number ?? 0;
}

/** What a withdrawal forfeited is to be bowled after all, unless the other team has bowled it since. */
function withoutForfeitOf(match: Match, teamId: string): Match {
  const side = sideOfTeam(match, teamId);
  if (!match.postponed || side?.forfeit?.reason !== WITHDREW) return match;
  const { forfeit: _, ...unforfeited } = side;
  return withSide(match, unforfeited);
}

/** Brings a withdrawn team back from `week`, but in no week that has been bowled without it. */
export function returnTeam(season: Season, teamId: string, week: number | undefined, newId: NewId): Season {
  const team = teamOf(season, teamId);
  const { withdrawnFrom } = team;
  if (withdrawnFrom === null) return season;
  refuseIfReplaced(season, team);
  const backIn = Math.max(withdrawnFrom, week ?? 1, lastWeekMissed(season, teamId) + 1);
  const missed = Array.from({ length: backIn - withdrawnFrom }, (_, index) => withdrawnFrom + index);
  const weeksAway = [...team.weeksAway.filter((away) => away < withdrawnFrom), ...missed];
  const placeTaken = season.teams.some(
    (other) => other !== team && other.place === team.place && !hasWithdrawn(other, backIn),
  );
  const place = placeTaken ? null : team.place;
  const matches = season.matches.map((match) => withoutForfeitOf(match, teamId));
  const back = withTeam({ ...season, matches }, { ...team, withdrawnFrom: null, weeksAway, place });
  return seat(back, teamId, backIn, newId);
}

/** Gives a team its matches. With no place of its own it takes a free one, and failing that the rotation grows. */
function seat(season: Season, teamId: string, fromWeek: number, newId: NewId): Season {
  const team = teamOf(season, teamId);
  const place = team.place ?? freePlace(season, fromWeek);
  if (place) return withMatchesFor(withTeam(season, { ...team, place }), teamId, newId);
  const grown = withTeam({ ...season, places: season.places + 2 }, { ...team, place: season.places + 1 });
  const drawn = drawOverPlaces(grown, Math.max(fromWeek, lastWeekBegun(season) + 1), newId);
  return withMatchesFor(drawn, teamId, newId);
}

export interface Joining extends Pick<Team, "id" | "name" | "carried" | "division"> {
  fromWeek: number;
  replaces?: string | undefined;
  withPoints: boolean;
}

/** Before the first score the schedule is drawn again. After it, a new team takes another's place or the bye's. */
export function addTeam(season: Season, { replaces, withPoints, ...given }: Joining, newId: NewId): Season {
  const { fromWeek } = given;
  weekOf(season, fromWeek);
  if (replaces !== undefined) return replaceTeam(season, teamOf(season, replaces), { ...given, withPoints }, newId);
  const number = Math.max(0, ...season.teams.map((team) => team.number)) + 1;
  const joined = { ...season, teams: [...season.teams, newTeam({ ...given, number })] };
  const isSettled = season.matches.some(isBegun) || season.teams.some((team) => team.withdrawnFrom !== null);
  return isSettled ? seat(joined, given.id, fromWeek, newId) : drawSchedule(joined, fromWeek, newId);
}

function replaceTeam(season: Season, old: Team, { withPoints, ...given }: Joining, newId: NewId): Season {
  const { fromWeek } = given;
  if (fromWeek <= old.fromWeek) refuse("nothing_to_replace", `${old.name} has not bowled yet. Rename it instead.`);
  refuseIfReplaced(season, old);
  refuseIfBowled(season, old, fromWeek, "Let the new team join from a later week.");
  const left = hasWithdrawn(old, fromWeek) ? season : withdrawTeam(season, old.id, fromWeek, newId);
  const placeTaken = left.teams.some((other) => other.place === old.place && !hasWithdrawn(other, fromWeek));
  const team = newTeam({
    ...(old.division && { division: old.division }),
    ...given,
    number: old.number,
    place: placeTaken ? null : old.place,
    replaces: old.id,
    pointsFrom: withPoints ? old.id : null,
  });
  const matches = left.matches.map((match) => {
    if (match.week < fromWeek || !sideOfTeam(match, old.id)) return match;
    return { ...match, sides: match.sides.map((side) => (side.teamId === old.id ? newSide(team.id) : side)) };
  });
  return seat({ ...left, teams: [...left.teams, team], matches }, team.id, fromWeek, newId);
}

/** An empty name is none. One that differs from a known division only in letter case is that division. */
export function divisionNamed(season: Pick<Season, "teams">, name: string | null | undefined): Pick<Team, "division"> {
  if (!name) return {};
  return { division: divisionsOf(season).find((known) => known.toLowerCase() === name.toLowerCase()) ?? name };
}

/** Removes a team that never bowled. Before the first score the rest are numbered and drawn again. */
export function removeTeam(season: Season, teamId: string, newId: NewId): Season {
  const team = teamOf(season, teamId);
  refuseIfBowled(season, team, 1, "Withdraw the team instead.");
  const unless = (id: string | null): string | null => (id === teamId ? null : id);
  const others = season.teams
    .filter((other) => other !== team)
    .map((other) => ({ ...other, pointsFrom: unless(other.pointsFrom), replaces: unless(other.replaces) }));
  const without: Season = {
    ...season,
    teams: others,
    members: season.members.map((member) => ({
      ...member,
      spells: member.spells.map((spell) => ({ ...spell, teamId: unless(spell.teamId) })),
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
