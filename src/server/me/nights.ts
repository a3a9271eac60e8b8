// A bowler's nights in one league, and the places that they could take.
import {
  hasBegun,
  isPartOf,
  isUnderWay,
  peopleOf,
  teamNights,
  type Fixture,
  type TeamNight,
} from "../../league/attendance/nights.js";
import { absencesIn, coveredIn, isInLineup, openIn, placeFor, type Absence } from "../../league/attendance/places.js";
import type { Figures } from "../../league/results/figures.js";
import { rateBowler } from "../../league/results/rating.js";
import { spellIn } from "../../league/season/season.js";
import type { OpenPlace, OwnNight } from "../../protocol/me/routes.js";

/** The night's first match that is not finished. Only one that has begun need be worked out to know. */
const fixtureOf = (figures: Figures, { fixtures }: TeamNight): Fixture | undefined =>
  fixtures.find(
    (fixture) => !hasBegun(figures.season, fixture) || figures.match(fixture.match.id).status !== "finished",
  );

function nightView(figures: Figures, night: TeamNight, bowlerId: string): OpenPlace {
  const { season, lookup } = figures;
  const { date, teamId } = night;
  const shown = { date, time: season.startTime, week: night.week, teamId, team: lookup.teamName(teamId) };
  const fixture = fixtureOf(figures, night);
  if (!fixture) return { ...shown, matchId: null, opponent: null, lanes: [], average: null, handicap: null };
  const { match, side } = fixture;
  const other = lookup.sides(match).find((one) => one.teamId !== teamId);
  const { average, handicap } = rateBowler(lookup, match, side, { bowlerId });
  const isRated = average.source !== "vacancy";
  return {
    ...shown,
    week: match.week,
    matchId: match.id,
    opponent: other ? lookup.teamName(other.teamId) : null,
    lanes: match.lanes,
    average: isRated ? average.value : null,
    handicap: isRated && season.rules.handicap ? handicap : null,
  };
}

function ownNight(figures: Figures, night: TeamNight, bowlerId: string, all: Absence[]): OwnNight {
  const { season, lookup } = figures;
  const fixture = fixtureOf(figures, night);
  const absences = absencesIn(lookup, night, all);
  const underWay = isUnderWay(season, night);
  function attendanceOf(id: string): OwnNight["attendance"] {
    if (absences.some((absence) => absence.bowlerId === id)) return "out";
    if (fixture && !isInLineup(lookup, fixture, id)) return "resting";
    return spellIn(lookup.members.get(id)!, night.week)?.teamId === night.teamId ? "in" : "substitute";
  }
  const covered = absences.filter((absence) => coveredIn(lookup, night, absence).length > 0);
  const own = absences.find((absence) => absence.bowlerId === bowlerId);
  return {
    ...nightView(figures, night, bowlerId),
    attendance: attendanceOf(bowlerId),
    underWay,
    covering: covered.some(({ substituteId }) => substituteId === bowlerId),
    short: own !== undefined && (!fixture || openIn(lookup, night, own).length > 0),
    coveredBy: own && covered.includes(own) ? lookup.members.get(own.substituteId!)!.name : null,
    teammates: peopleOf(lookup, night)
      .filter((id) => id !== bowlerId)
      .map((id) => ({ id, name: lookup.members.get(id)!.name, attendance: attendanceOf(id) })),
  };
}

export function nightsAndPlaces(
  figures: Figures,
  bowlerId: string,
  today: string,
  absences: Absence[],
): { nights: OwnNight[]; places: OpenPlace[] } {
  const { season, lookup } = figures;
  const all = season.locked ? [] : teamNights(lookup, today);
  const own = absences.filter((absence) => absence.bowlerId === bowlerId);
  const isOwn = (night: TeamNight): boolean =>
    isPartOf(lookup, night, bowlerId) || absencesIn(lookup, night, own).length > 0;
  const isToCome = (night: TeamNight): boolean =>
    night.fixtures.length === 0 || fixtureOf(figures, night) !== undefined;
  return {
    nights: all
      .filter((night) => isOwn(night) && isToCome(night))
      .map((night) => ownNight(figures, night, bowlerId, absences)),
    places: all
      .filter((night) => placeFor(lookup, night, bowlerId, absences))
      .map((night) => nightView(figures, night, bowlerId)),
  };
}
