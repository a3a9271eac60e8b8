// A substitute says yes to a team and a date. That must outlast a change of the calendar, the pairings or a roster.
import { teamThatHas } from "../results/eligibility.js";
import { Lookup } from "../results/lookup.js";
import { withMatch, withSide } from "../season/entry.js";
import { orderOf } from "../season/line-up.js";
import { hasScores, type Season } from "../season/season.js";
import { fixtureKeyOf, hasBegun, nightsOn, type Fixture, type TeamNight } from "./nights.js";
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

const rosterIn = (lookup: Lookup, { match, side }: Fixture): string[] =>
  lookup.roster(match.week, side.teamId).map(({ id }) => id);

const nightIn = (lookup: Lookup, { teamId, date }: TeamNight): TeamNight | undefined =>
  nightsOn(lookup, date).find((night) => night.teamId === teamId);

/** Whether an edit has left a substitute in the wrong lineup, or in one that is out of date. */
function needsMoving(before: Lookup, after: Lookup, { absence, night, fixtures }: Cover): boolean {
  const nows = fixtures.map((was) => fixtureIn(after.season, was));
  // A lineup with a score or an absence in it is the desk's, and so is one that the edit has set itself.
  const isTheDesks = fixtures.some((was, index) => {
    const now = nows[index];
    if (hasScores(was.side) || (now && hasBegun(after.season, now))) return true;
    if (!now || JSON.stringify(now.side.lines) === JSON.stringify(was.side.lines)) return false;
    return now.side.lines.length > 0 || fixtureKeyOf(now.match) === fixtureKeyOf(was.match);
  });
  if (isTheDesks) return false;

  const weeksOf = (one: TeamNight | undefined): string => one?.fixtures.map(({ match }) => match.week).join() ?? "";
  if (weeksOf(night) !== weeksOf(nightIn(after, night)) || nows.some((now) => now?.side.lines.length === 0))
    return true;
  const [was, now] = [rosterIn(before, fixtures[0]!), rosterIn(after, fixtures[0]!)];
  // A team that has lost the bowler, and has nobody else, still needs its substitute.
  const isShort = !now.includes(absence.bowlerId) && now.length < after.season.teamSize;
  return was.join() !== now.join() && !isShort;
}

/** Takes such substitutes out of the lineups as they were, and puts them in those that are now on their dates. */
export function withCoversKept(before: Lookup, edited: Season, absences: Absence[]): Season {
  const all = absences.flatMap((absence) => coverOf(before, absence) ?? []);
  if (all.length === 0) return edited;
  const after = new Lookup(edited);
  const moving = all.filter((cover) => needsMoving(before, after, cover));

  let bare = before;
  for (const { absence } of moving) {
    const cover = coverOf(bare, absence);
    if (cover) bare = new Lookup(withoutCover(bare, cover), bare);
  }
  let season = edited;
  for (const was of moving.flatMap(({ fixtures }) => fixtures)) {
    const now = fixtureIn(season, was);
    if (!now || now.side.lines.length === 0) continue;
    const { lines, partners, linedUp } = fixtureIn(bare.season, was)!.side;
    const side = { ...withoutLineup(now.side), lines, ...(partners && { partners }), ...(linedUp && { linedUp }) };
    season = withMatch(season, withSide(now.match, side));
  }
  return moving.reduce(withCoverAgain, season);
}

function withCoverAgain(season: Season, { absence, night: was }: Cover): Season {
  const lookup = new Lookup(season);
  const substituteId = absence.substituteId!;
  const night = nightIn(lookup, was);
  if (!night || !lookup.members.has(substituteId)) return season;
  const open = openIn(lookup, night, absence);
  const isTaken = open.some(
    ({ match, side }) =>
      teamThatHas(lookup, match, side, substituteId) || orderOf(lookup, match, side).includes(substituteId),
  );
  return isTaken ? season : withSwap(lookup, open, absence.bowlerId, substituteId);
}

/** The places that substitutes had before a change, and have lost by it. */
export function coversEnded(before: Lookup, after: Lookup, absences: Absence[]): Cover[] {
  return absences
    .flatMap((absence) => coverOf(before, absence) ?? [])
    .filter(({ absence, night: was }) => {
      const night = nightIn(after, was);
      return !night || coveredIn(after, night, absence).length === 0;
    });
}
