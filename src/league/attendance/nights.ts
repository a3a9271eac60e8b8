// The nights on which each team bowls. A bowler is out for a date, whichever week comes to fall on it.
import { wasOnApproach } from "../../competition/score.js";
import type { Lookup } from "../results/lookup.js";
import { dateOfGame, dateOfSide } from "../season/dates.js";
import { isInSide } from "../season/roster.js";
import { bowlsIn, isOnLanes, spellIn, type Match, type Season, type Side } from "../season/season.js";

export interface Fixture {
  match: Match;
  side: Side;
}

export interface TeamNight {
  teamId: string;
  date: string;
  week: number;
  /** Two in a double-header, and none in a position round or a play-off that is not yet paired. */
  fixtures: Fixture[];
}

/** Those on `from` or later, the earliest first. */
export function teamNights(lookup: Lookup, from: string): TeamNight[] {
  const { season } = lookup;
  const nights = new Map<string, TeamNight>();
  function nightOf(teamId: string, date: string, week: number): TeamNight {
    const night = nights.get(`${teamId} ${date}`) ?? { teamId, date, week, fixtures: [] };
    nights.set(`${teamId} ${date}`, night);
    return night;
  }
  for (const { number, date, positionRound, kind } of season.weeks) {
    const matches = lookup.matches(number);
    if ((positionRound || kind) && matches.length === 0) {
      for (const team of season.teams) if (bowlsIn(team, number)) nightOf(team.id, date, number);
    }
    for (const match of matches.filter(({ postponed }) => !postponed)) {
      for (const side of lookup.sides(match)) {
        nightOf(side.teamId, dateOfSide(season, match, side), number).fixtures.push({ match, side });
      }
    }
  }
  return [...nights.values()].filter(({ date }) => date >= from).sort((a, b) => a.date.localeCompare(b.date));
}

export const nightsOn = (lookup: Lookup, date: string): TeamNight[] =>
  teamNights(lookup, date).filter((night) => night.date === date);

/** Games that somebody bowled ahead do not begin it. */
export function hasBegun(season: Season, { match, side }: Fixture): boolean {
  const day = dateOfSide(season, match, side);
  const hasBowled = (one: Side): boolean =>
    one.lines.some((line) =>
      line.games.some((score, game) => wasOnApproach(score) && dateOfGame(season, match, one, line, game) >= day),
    );
  return isOnLanes(match) || match.sides.some(hasBowled);
}

export const isUnderWay = (season: Season, { fixtures }: TeamNight): boolean =>
  fixtures.length > 0 && fixtures.every((fixture) => hasBegun(season, fixture));

/** Whether the bowler is on the team, or down to bowl for it. */
export function isPartOf({ members }: Lookup, { teamId, week, fixtures }: TeamNight, bowlerId: string): boolean {
  const member = members.get(bowlerId);
  if (!member) return false;
  return spellIn(member, week)?.teamId === teamId || fixtures.some(({ side }) => isInSide(side, bowlerId));
}

export function peopleOf(lookup: Lookup, { teamId, week, fixtures }: TeamNight): string[] {
  const named = fixtures.flatMap(({ side }) => [
    ...side.lines.map(({ bowlerId }) => bowlerId),
    ...(side.partners ?? []),
  ]);
  return [...new Set([...lookup.roster(week, teamId).map(({ id }) => id), ...named.filter((id) => id !== null)])];
}

/** When a match is, and between whom. */
export const fixtureKeyOf = ({ id, week, date, postponed, sides }: Match): string =>
  [id, week, date, postponed, ...sides.flatMap((side) => [side.teamId, side.date])].join();

/** Whether a change may have moved a night, or who belongs to it. Scores and lineups move neither. */
export function areNightsChanged(before: Season, after: Season): boolean {
  if (before.weeks !== after.weeks || before.teams !== after.teams || before.members !== after.members) return true;
  if (before.matches.length !== after.matches.length) return true;
  return after.matches.some(
    (match, at) => match !== before.matches[at] && fixtureKeyOf(match) !== fixtureKeyOf(before.matches[at]!),
  );
}

/** Whether a change may have touched a lineup that is still to bowl. A game that ends touches none. */
export function areLineupsChanged(before: Season, after: Season): boolean {
  return before.matches.some(
    (match, at) => match !== after.matches[at] && !match.sides.some((side) => hasBegun(before, { match, side })),
  );
}
