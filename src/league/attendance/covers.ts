// A substitute says yes to a team and a date. That must outlast a change of the calendar, the pairings or a roster.
import { teamThatHas } from "../results/eligibility.js";
import { Lookup } from "../results/lookup.js";
import { withMatch, withSide } from "../season/entry.js";
import { orderOf } from "../season/line-up.js";
import type { Season } from "../season/season.js";
import { hasBegun, nightsOn, planOf, type Fixture, type TeamNight } from "./nights.js";
import { coveredIn, openIn, type Absence } from "./places.js";
import { withoutLineup, withSwap } from "./swap.js";

export interface Cover {
  absence: Absence;
  night: TeamNight;
  /** Those of the night's matches that have the substitute, and have not begun. */
  fixtures: Fixture[];
}

export function coverOf(lookup: Lookup, absence: Absence): Cover | undefined {
  for (const night of nightsOn(lookup, absence.date)) {
    const fixtures = coveredIn(lookup, night, absence).filter((fixture) => !hasBegun(lookup.season, fixture));
    if (fixtures.length > 0) return { absence, night, fixtures };
  }
  return undefined;
}

/** Gives the place back to its bowler or, if they have joined another team since, to the roster's next. */
export function withoutCover(lookup: Lookup, { absence, night, fixtures }: Cover): Season {
  const { match, side } = fixtures[0]!;
  const order = orderOf(lookup, match, side);
  const hasLeft = !lookup.members.has(absence.bowlerId) || teamThatHas(lookup, match, side, absence.bowlerId);
  const next = lookup.roster(match.week, night.teamId).find(({ id }) => !order.includes(id));
  return withSwap(lookup, fixtures, absence.substituteId!, hasLeft ? (next?.id ?? null) : absence.bowlerId);
}

function fixtureIn({ matches }: Season, { match: { week }, side: { teamId } }: Fixture): Fixture | undefined {
  for (const match of matches.filter((one) => one.week === week)) {
    const side = match.sides.find((one) => one.teamId === teamId);
    if (side) return { match, side };
  }
  return undefined;
}

/** Takes the substitutes out of the lineups as they were, and puts them in those that are now on their dates. */
export function withCoversKept(before: Lookup, edited: Season, absences: Absence[]): Season {
  // An edit that sets a lineup itself, as an undo does, has the last word on it. New pairings only wipe it.
  function isRelinedUp(was: Fixture): boolean {
    const now = fixtureIn(edited, was);
    if (!now || JSON.stringify(now.side.lines) === JSON.stringify(was.side.lines)) return false;
    return now.side.lines.length > 0 || planOf(now.match) === planOf(was.match);
  }
  const covers = absences
    .flatMap((absence) => coverOf(before, absence) ?? [])
    .filter(({ fixtures }) => !fixtures.some(isRelinedUp));

  let bare = before;
  for (const { absence } of covers) {
    const cover = coverOf(bare, absence);
    if (cover) bare = new Lookup(withoutCover(bare, cover), bare);
  }
  let season = edited;
  for (const was of covers.flatMap(({ fixtures }) => fixtures)) {
    const now = fixtureIn(season, was);
    if (!now || now.side.lines.length === 0) continue;
    const { lines, partners, linedUp } = fixtureIn(bare.season, was)!.side;
    const side = { ...withoutLineup(now.side), lines, ...(partners && { partners }), ...(linedUp && { linedUp }) };
    season = withMatch(season, withSide(now.match, side));
  }
  return covers.reduce(withCoverAgain, season);
}

function withCoverAgain(season: Season, { absence, night: { teamId } }: Cover): Season {
  const lookup = new Lookup(season);
  const substituteId = absence.substituteId!;
  const night = nightsOn(lookup, absence.date).find((one) => one.teamId === teamId);
  if (!night || !lookup.members.has(substituteId)) return season;
  const open = openIn(lookup, night, absence);
  const isTaken = open.some(
    ({ match, side }) =>
      teamThatHas(lookup, match, side, substituteId) || orderOf(lookup, match, side).includes(substituteId),
  );
  return isTaken ? season : withSwap(lookup, open, absence.bowlerId, substituteId);
}
