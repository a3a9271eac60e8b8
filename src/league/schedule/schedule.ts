import { refuse } from "../../scoring/refusal.js";
import { weekOf, type Figures } from "../results/figures.js";
import { bowlsIn, hasScores, hasWithdrawn, type Match, type Season, type Side } from "../season/season.js";
import { rotation } from "./rotation.js";

/** Two teams on a pair of lanes, the one that starts on the left first. One team alone has the bye. */
export interface Pairing {
  lanes: number[];
  teamIds: string[];
  date?: string;
}

export type NewId = () => string;

export const newSide = (teamId: string): Side => ({ teamId, version: 0, lines: [] });

export const isBegun = (match: Match): boolean =>
  match.sheetId !== null || match.sides.some((side) => hasScores(side) || side.forfeit !== undefined);

function pairAt(season: Season, index: number): number[] {
  return [season.firstLane + 2 * index, season.firstLane + 2 * index + 1];
}

/** The round robin's pairings for each week. Position rounds have none, and do not use up a turn. */
function roundRobinOf(season: Season, fromWeek = 1): Map<number, Pairing[]> {
  const teams = season.teams.filter((team) => !hasWithdrawn(team, fromWeek)).sort((a, b) => a.number - b.number);
  if (teams.length === 0) return new Map();
  const weeks = season.weeks.filter((week) => !week.positionRound);
  const rounds = rotation(teams.length + (teams.length % 2), weeks.length);
  const pairingsOf = (index: number): Pairing[] =>
    (rounds[index] ?? []).map((meeting, pair) => ({
      lanes: pairAt(season, pair),
      teamIds: meeting.flatMap((place) => teams[place]?.id ?? []),
    }));
  return new Map(weeks.map((week, index) => [week.number, pairingsOf(index)]));
}

/** Draws up the round robin from one week on, in place of what was there. */
export function drawSchedule(season: Season, fromWeek: number, newId: NewId): Season {
  const first = Math.max(fromWeek, season.firstWeek);
  const begun = season.matches.findLast((match) => match.week >= first && isBegun(match));
  if (begun) refuse("week_begun", `Week ${begun.week} has scores, so draw the schedule from a later week.`);
  const drawn = [...roundRobinOf(season, first)].flatMap(([week, pairings]) =>
    week < first ? [] : pairings.map((pairing) => newMatch(newId(), week, pairing)),
  );
  return { ...season, matches: [...season.matches.filter((match) => match.week < first), ...drawn] };
}

export function newMatch(id: string, week: number, { lanes, teamIds, date }: Pairing): Match {
  return { id, week, lanes, sheetId: null, sides: teamIds.map(newSide), ...(date && { date }) };
}

/** First meets second and third meets fourth, by the standings of the week before. Last place takes the bye. */
export function positionPairings(figures: Figures, week: number): Pairing[] {
  const { season, lookup } = figures;
  const ranked = week > 1 ? figures.standings(week - 1).teams.map((team) => team.id) : [];
  const order = [...new Set([...ranked, ...lookup.teams.keys()])].filter((id) => {
    const team = lookup.teams.get(id);
    return team !== undefined && bowlsIn(team, week);
  });
  return Array.from({ length: Math.ceil(order.length / 2) }, (_, pair) => ({
    lanes: pairAt(season, pair),
    teamIds: order.slice(2 * pair, 2 * pair + 2),
  }));
}

/** Sets one week's pairings by hand. A team keeps its typed scores, whoever it now meets. */
export function setPairings(season: Season, week: number, pairings: Pairing[], newId: NewId): Season {
  weekOf(season, week);
  const old = season.matches.filter((match) => match.week === week);
  const oldSides = old.flatMap((match) => match.sides);
  const matches = pairings.map((pairing): Match => {
    const same = old.find(
      ({ sides }) => sides.length === pairing.teamIds.length && sides.every((s, i) => s.teamId === pairing.teamIds[i]),
    );
    if (same) return { ...same, lanes: pairing.lanes, ...(pairing.date && { date: pairing.date }) };
    const sides = pairing.teamIds.map((id) => oldSides.find((side) => side.teamId === id) ?? newSide(id));
    return { ...newMatch(newId(), week, pairing), sides };
  });
  const name = (side: Side): string => season.teams.find((team) => team.id === side.teamId)?.name ?? "";
  for (const match of old.filter(({ id }) => !matches.some((kept) => kept.id === id))) {
    if (match.sheetId !== null) {
      refuse("match_begun", `${match.sides.map(name).join(" v ")} went on the lanes, so that pairing must stay.`);
    }
    const lost = match.sides.find((side) => hasScores(side) && !pairings.some((p) => p.teamIds.includes(side.teamId)));
    if (lost) refuse("match_begun", `${name(lost)} has scores in week ${week}. Keep it in, or clear them first.`);
  }
  const others = season.matches.filter((match) => match.week !== week);
  return { ...season, matches: [...others, ...matches].sort((a, b) => a.week - b.week) };
}
