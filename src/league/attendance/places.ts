// The place of a bowler who is out. The lineup alone says whether it is filled, so the desk can change it as ever.
import { wasOnApproach } from "../../competition/score.js";
import { breachesOfBowler, breachesOfSide, teamThatHas } from "../results/eligibility.js";
import type { Lookup } from "../results/lookup.js";
import { orderOf } from "../season/line-up.js";
import { hasBegun, isPartOf, type Fixture, type TeamNight } from "./nights.js";
import { swapped } from "./swap.js";

export interface Absence {
  bowlerId: string;
  date: string;
  /** Who said yes, for as long as the lineup has them. */
  substituteId: string | null;
}

export const isInLineup = (lookup: Lookup, { match, side }: Fixture, bowlerId: string): boolean =>
  orderOf(lookup, match, side).includes(bowlerId);

/** Those who are out of a team's night. A substitute who is out belongs to it through whoever took over. */
export const absencesIn = <One extends Absence>(lookup: Lookup, night: TeamNight, absences: One[]): One[] =>
  absences.filter(
    ({ date, bowlerId, substituteId }) =>
      date === night.date && (isPartOf(lookup, night, bowlerId) || isPartOf(lookup, night, substituteId ?? "")),
  );

/** The matches in which the bowler's place is there for the taking. One who has bowled ahead leaves none. */
export function openIn(lookup: Lookup, { fixtures }: TeamNight, { bowlerId }: Absence): Fixture[] {
  const { season } = lookup;
  return fixtures.filter((fixture) => {
    const { lines, forfeit } = fixture.side;
    const hasBowled = lines.some((line) => line.bowlerId === bowlerId && line.games.some(wasOnApproach));
    const isForfeited = forfeit?.games.length === season.gamesPerMatch;
    return !hasBowled && !isForfeited && !hasBegun(season, fixture) && isInLineup(lookup, fixture, bowlerId);
  });
}

/** The matches in which the substitute has the bowler's place. */
export const coveredIn = (lookup: Lookup, { fixtures }: TeamNight, { bowlerId, substituteId }: Absence): Fixture[] =>
  fixtures.filter(
    (fixture) =>
      substituteId !== null && isInLineup(lookup, fixture, substituteId) && !isInLineup(lookup, fixture, bowlerId),
  );

/** Why a member cannot take an open place, if they cannot. It never names the bowler who is out. */
export function barFromPlace(
  lookup: Lookup,
  night: TeamNight,
  absence: Absence,
  takerId: string,
  absences: Absence[],
): string | undefined {
  const taker = lookup.members.get(takerId)!;
  if (absences.some(({ bowlerId, date }) => bowlerId === takerId && date === night.date)) {
    return `${taker.name} is out that night.`;
  }
  for (const fixture of openIn(lookup, night, absence)) {
    const { match, side } = fixture;
    if (isInLineup(lookup, fixture, takerId)) return `${taker.name} is in that lineup already.`;
    const otherTeam = teamThatHas(lookup, match, side, takerId);
    if (otherTeam) return `${taker.name} bowls for ${lookup.teamName(otherTeam)}.`;
    const then = swapped(lookup, fixture, absence.bowlerId, takerId);
    const broken = new Set(breachesOfSide(lookup, match, side).map(({ rule }) => rule));
    const breach =
      breachesOfBowler(lookup, then.match, then.side, taker)[0] ??
      breachesOfSide(lookup, then.match, then.side).find(({ rule }) => !broken.has(rule));
    if (breach) return breach.text;
  }
  return undefined;
}

export const openPlaces = <One extends Absence>(lookup: Lookup, night: TeamNight, absences: One[]): One[] =>
  absencesIn(lookup, night, absences).filter((absence) => openIn(lookup, night, absence).length > 0);

/** The first of a team's open places that the rules let this member take. */
export function placeFor(lookup: Lookup, night: TeamNight, takerId: string, absences: Absence[]): Absence | undefined {
  if (!lookup.members.has(takerId)) return undefined;
  return openPlaces(lookup, night, absences).find((place) => !barFromPlace(lookup, night, place, takerId, absences));
}
