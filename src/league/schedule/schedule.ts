import { numbersTo } from "../../competition/lists.js";
import { refuse } from "../../scoring/refusal.js";
import { weekOf, type Figures } from "../results/figures.js";
import { isBegunOnItsNight, lastWeekBegun } from "../season/dates.js";
import { isPairedLater } from "../season/occasions.js";
import { bowlsIn, hasScores, teamOf, type Match, type Season, type Side, type Team } from "../season/season.js";
import { withMakeUp } from "./late-teams.js";
import { newMatch, newSide, titleOf, type NewId, type Pairing } from "./pairing.js";
import { bowlingSides, circlesOf, freePair, holderOf, pairAt, pairedOff, withFreshPlaces } from "./places.js";
import { rotation } from "./rotation.js";

/** Draws a fresh round robin from one week on, for the teams that are in the league then. */
export function drawSchedule(season: Season, fromWeek: number, newId: NewId): Season {
  return drawOverPlaces(withFreshPlaces(season, Math.max(fromWeek, season.firstWeek)), fromWeek, newId);
}

/** Lays the rotation over the weeks from one on. Scores bowled ahead stay with their teams, whoever those now meet. */
export function drawOverPlaces(season: Season, fromWeek: number, newId: NewId): Season {
  const first = Math.max(fromWeek, season.firstWeek);
  const begun = lastWeekBegun(season);
  if (begun >= first) refuse("week_begun", `Week ${begun} has scores, so draw the schedule from a later week.`);
  // A position round or a week of another kind does not use up a turn.
  const turns = season.weeks.filter((week) => !week.positionRound && !week.kind);
  const rounds = roundsOfPlaces(season, turns.length);
  const drawn = season.weeks.slice(first - 1).flatMap((week) => {
    const own = season.matches.filter((match) => match.week === week.number);
    if (week.kind && own.some(({ stake }) => stake?.kind === week.kind)) return own;
    if (week.kind === "fun")
      return matchesFor(season, week.number, pairedOff(season, idsBowlingIn(season, week.number)), newId);
    const meetings = rounds[turns.indexOf(week)] ?? [];
    const pairings = meetings.map((meeting, pair) => ({
      lanes: pairAt(season, pair),
      teamIds: meeting.flatMap((place) => holderOf(season, place, week.number)?.id ?? []),
    }));
    const held = pairings.filter(({ teamIds }) => teamIds.length > 0);
    return matchesFor(season, week.number, withByesForTheRest(season, week.number, held), newId);
  });
  return { ...season, matches: [...season.matches.filter((match) => match.week < first), ...drawn] };
}

export const idsBowlingIn = ({ teams }: Season, week: number): string[] =>
  teams.filter((team) => bowlsIn(team, week)).map(({ id }) => id);

/** For each turn, the places that meet. A 0 is the bye of a division with an odd number. */
function roundsOfPlaces(season: Season, turns: number): number[][][] {
  const lastIn = (place: number): Team | undefined => season.teams.findLast((team) => team.place === place);
  const all = numbersTo(season.places);
  const places = season.rules.scheduleInsideDivisions ? all.filter(lastIn) : all;
  const circles = circlesOf(season, places, (place) => lastIn(place)?.division)
    .filter((circle) => circle.length > 0)
    .map((circle) =>
      rotation(circle.length + (circle.length % 2), turns).map((round) =>
        round.map((meeting) => meeting.map((at) => circle[at] ?? 0)),
      ),
    );
  return Array.from({ length: turns }, (_, turn) => circles.flatMap((rounds) => rounds[turn]!));
}

/** A team that the rotation leaves out has a bye. In a position round, so that its scores wait there for an opponent. */
function withByesForTheRest(season: Season, week: number, pairings: Pairing[]): Pairing[] {
  const all = [...pairings];
  const sides = season.matches.filter((match) => match.week === week).flatMap((match) => match.sides);
  const hasBowled = (teamId: string): boolean => sides.some((side) => side.teamId === teamId && hasScores(side));
  for (const team of season.teams) {
    const needsMatch = isPairedLater(weekOf(season, week)) ? hasBowled(team.id) : bowlsIn(team, week);
    if (needsMatch && !all.some(({ teamIds }) => teamIds.includes(team.id))) {
      all.push({ lanes: freePair(season, all), teamIds: [team.id] });
    }
  }
  return all;
}

/** First meets second and third meets fourth, by the standings of the week before. Last place takes the bye. */
export function positionPairings(figures: Figures, week: number): Pairing[] {
  const { season, lookup } = figures;
  const { kind } = weekOf(season, week);
  if (kind && kind !== "fun") refuse("not_by_standings", `Week ${week} is a ${kind} week. Pair it as one.`);
  const ranked = week > 1 ? figures.standings(week - 1).teams.map((team) => team.id) : [];
  const order = [...new Set([...ranked, ...lookup.teams.keys()])].filter((id) => {
    const team = lookup.teams.get(id);
    return team !== undefined && bowlsIn(team, week);
  });
  const pairings: Pairing[] = [];
  for (const circle of circlesOf(season, order, (id) => lookup.teams.get(id)?.division)) {
    pairings.push(...pairedOff(season, circle, pairings));
  }
  return pairings;
}

/** Sets one week's pairings by hand. A team keeps its scores, whoever it now meets, and a late one makes the week up. */
export function setPairings(given: Season, week: number, pairings: Pairing[], newId: NewId): Season {
  weekOf(given, week);
  const season = pairings.flatMap(({ teamIds }) => teamIds).reduce((soFar, id) => withMakeUp(soFar, id, week), given);
  const matches = matchesFor(season, week, pairings, newId);
  for (const old of season.matches.filter((match) => match.week === week)) {
    if (matches.some(({ id }) => id === old.id)) continue;
    if (old.stake && !matches.some((match) => match.stake === old.stake && haveSameTeams(match, old))) {
      refuse(
        "match_at_stake",
        `${titleOf(season, old)} is a ${old.stake.kind}, so those teams must meet. Undo its pairing under History.`,
      );
    }
    if (old.sheetId !== null && isBegunOnItsNight(season, old)) {
      refuse("match_begun", `${titleOf(season, old)} went on the lanes, so that pairing must stay.`);
    }
    const lost = old.sides.find(
      (side) => hasScores(side) && !pairings.some(({ teamIds }) => teamIds.includes(side.teamId)),
    );
    if (lost) {
      const { name } = teamOf(season, lost.teamId);
      refuse("match_begun", `${name} has scores in week ${week}. Keep it in, or clear them first.`);
    }
  }
  const others = season.matches.filter((match) => match.week !== week);
  return { ...season, matches: [...others, ...matches].sort((a, b) => a.week - b.week) };
}

const haveSameTeams = (a: Match, b: Match): boolean =>
  a.sides.length === b.sides.length && a.sides.every(({ teamId }) => b.sides.some((side) => side.teamId === teamId));

/** A week's matches for these pairings. One that is there already stays as it is, but for its lanes. */
function matchesFor(season: Season, week: number, pairings: Pairing[], newId: NewId): Match[] {
  const old = season.matches.filter((match) => match.week === week);
  const idsOf = (sides: Side[]): string => sides.map(({ teamId }) => teamId).join();

  function sideFor(teamId: string): Side {
    const match = old.find(({ sides }) => sides.some((side) => side.teamId === teamId));
    const side = match?.sides.find((one) => one.teamId === teamId) ?? newSide(teamId);
    // Its games keep the day on which its old match was bowled.
    return match?.date && hasScores(side) ? { date: match.date, ...side } : side;
  }

  return pairings.map((pairing): Match => {
    const wanted = pairing.teamIds.join();
    const same = old.find((match) => idsOf(match.sides) === wanted || idsOf(bowlingSides(season, match)) === wanted);
    if (same) return { ...same, lanes: pairing.lanes, ...(pairing.date && { date: pairing.date }) };
    const fresh = { ...newMatch(newId(), week, pairing), sides: pairing.teamIds.map(sideFor) };
    // Teams that only change lanes still meet for the same thing.
    const stake = old.find((match) => haveSameTeams(match, fresh))?.stake;
    return stake ? { ...fresh, stake } : fresh;
  });
}
