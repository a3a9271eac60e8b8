// The round robin is drawn over numbered places. A team holds one for a span of weeks, so teams can come and go
// while the rotation stays as it was.
import { numbersTo } from "../../competition/lists.js";
import { weekOf } from "../results/figures.js";
import { isBegunOnItsNight } from "../season/dates.js";
import { withMatch } from "../season/entry.js";
import {
  bowlsIn,
  hasWithdrawn,
  isOnLanes,
  teamOf,
  type Match,
  type Season,
  type Side,
  type Team,
} from "../season/season.js";
import { newMatch, newSide, type NewId, type Pairing } from "./pairing.js";

/** Gives the places to the teams that are still in the league in `week`, in the order of their numbers. */
export function withFreshPlaces(season: Season, week: number): Season {
  const staying = season.teams.filter((team) => !hasWithdrawn(team, week));
  const numbers = [...new Set(staying.map(({ number }) => number))].sort((a, b) => a - b);
  const teams = season.teams.map((team) => {
    return { ...team, place: numbers.includes(team.number) ? numbers.indexOf(team.number) + 1 : null };
  });
  return { ...season, teams, places: numbers.length + (numbers.length % 2) };
}

/** Whoever bowls in a place that week. Failing that, a team that has left it, and so gives its opponent a bye. */
export function holderOf({ teams }: Season, place: number, week: number): Team | undefined {
  const holders = teams.filter((team) => team.place === place);
  return holders.find((team) => bowlsIn(team, week)) ?? holders.findLast((team) => hasWithdrawn(team, week));
}

/** A place in which nobody bowls from `week` on: the bye's if there is one, or else a withdrawn team's. */
export function freePlace(season: Season, week: number): number | undefined {
  const holdersOf = (place: number): Team[] => season.teams.filter((team) => team.place === place);
  const places = numbersTo(season.places);
  return (
    places.find((place) => holdersOf(place).length === 0) ??
    places.find((place) => holdersOf(place).every((team) => hasWithdrawn(team, week)))
  );
}

export const bowlingSides = ({ teams }: Season, match: Match): Side[] =>
  match.sides.filter((side) => teams.some((team) => team.id === side.teamId && bowlsIn(team, match.week)));

/** The teams that bowl in a week and have no match in it. A position round has none until it is confirmed, and a play-off need have none. */
export function teamsWithoutMatch(season: Season, week: number): Team[] {
  const matches = season.matches.filter((match) => match.week === week);
  const awaitsPairings = weekOf(season, week).positionRound && matches.every(({ sides }) => sides.length < 2);
  if (awaitsPairings || weekOf(season, week).kind || week < season.firstWeek) return [];
  const placed = new Set(matches.flatMap(({ sides }) => sides.map(({ teamId }) => teamId)));
  return season.teams.filter((team) => bowlsIn(team, week) && !placed.has(team.id));
}

/** Gives a team a match in each of its weeks that has none for it. */
export function withMatchesFor(season: Season, teamId: string, newId: NewId): Season {
  let placed = season;
  for (const { number: week } of season.weeks) {
    const team = teamsWithoutMatch(placed, week).find(({ id }) => id === teamId);
    if (team) placed = withMatchFor(placed, team, week, newId);
  }
  return placed;
}

/** It meets the team that has its place's bye, or any other bye. A bye that has been bowled stands, so it gets its own. */
function withMatchFor(season: Season, team: Team, week: number, newId: NewId): Season {
  const matches = season.matches.filter((match) => match.week === week);
  const open = matches.filter(
    (match) => bowlingSides(season, match).length < 2 && !isBegunOnItsNight(season, match) && !isOnLanes(match),
  );
  const holdsItsPlace = ({ teamId }: Side): boolean => teamOf(season, teamId).place === team.place;
  const bye =
    open.find(({ sides }) => sides.some(holdsItsPlace)) ??
    open.find(({ sides }) => sides.length === 1 && teamOf(season, sides[0]!.teamId).division === team.division) ??
    open.find(({ sides }) => sides.length === 1) ??
    open.find((match) => bowlingSides(season, match).length === 1);
  if (!bye) {
    const match = newMatch(newId(), week, { lanes: freePair(season, matches), teamIds: [team.id] });
    return { ...season, matches: [...season.matches, match] };
  }
  const bowling = bowlingSides(season, bye);
  const gone = bye.sides.filter((side) => !bowling.includes(side));
  const replaced = gone.find(holdsItsPlace) ?? gone[0];
  const side = newSide(team.id);
  const sides = replaced ? bye.sides.map((other) => (other === replaced ? side : other)) : [...bye.sides, side];
  return withMatch(season, { ...bye, sides });
}

export function pairAt({ firstLane }: Season, index: number): number[] {
  return [firstLane + 2 * index, firstLane + 2 * index + 1];
}

/** Teams two by two on the first pairs that `taken` leaves free. An odd one out has a bye. */
export function pairedOff(season: Season, teamIds: string[], taken: Pairing[] = []): Pairing[] {
  const pairings: Pairing[] = [];
  for (let at = 0; at < teamIds.length; at += 2) {
    pairings.push({ lanes: freePair(season, [...taken, ...pairings]), teamIds: teamIds.slice(at, at + 2) });
  }
  return pairings;
}

/** Those who meet among themselves: each division, or else the whole league. */
export function circlesOf<Item>(
  { rules }: Season,
  items: Item[],
  divisionOf: (item: Item) => string | undefined,
): Item[][] {
  if (!rules.scheduleInsideDivisions) return [items];
  return [...new Set(items.map(divisionOf))].map((name) => items.filter((item) => divisionOf(item) === name));
}

export function freePair(season: Season, matches: Pick<Match, "lanes">[]): number[] {
  const taken = new Set(matches.flatMap(({ lanes }) => lanes));
  let index = 0;
  while (pairAt(season, index).some((lane) => taken.has(lane))) index++;
  return pairAt(season, index);
}
