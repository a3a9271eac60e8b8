import { hasWithdrawn, type Carried, type Season, type Team } from "../season/season.js";
import { lastCountingWeek } from "../season/occasions.js";
import type { Rules } from "../season/rules.js";
import { higher } from "./averages.js";
import type { MatchResult, SideResult, TeamStanding } from "./results.js";

/** A team's running totals. */
export interface TeamRecord extends Carried {
  /** The games bowled here and their pins, which make the team's average. */
  games: number;
  gamePins: number;
  highGame: number | null;
  highSeries: number | null;
}

export type TeamRecords = Map<string, TeamRecord>;

const nothing: Carried = { won: 0, lost: 0, unearned: 0, scratchPins: 0, handicapPins: 0 };
const blankRecord: TeamRecord = { ...nothing, games: 0, gamePins: 0, highGame: null, highSeries: null };

/** Adds a week to the teams' totals. On a `restart` points and pins begin again, while averages and highs go on. */
export function addWeek(
  season: Season,
  before: TeamRecords,
  week: number,
  matches: MatchResult[],
  restart: boolean,
): TeamRecords {
  const records: TeamRecords = new Map();
  for (const team of season.teams) {
    if (team.fromWeek > week) continue;
    const record = { ...(before.get(team.id) ?? blankRecord) };
    if (team.fromWeek === week && team.pointsFrom) addCarried(record, before.get(team.pointsFrom));
    if (restart) Object.assign(record, nothing);
    // Carried figures are those after the last week elsewhere, which a position round in the first week here reads.
    if (week === Math.max(season.firstWeek - 1, team.fromWeek)) addCarried(record, team.carried);
    records.set(team.id, record);
  }
  for (const side of matches.flatMap((match) => match.sides)) addSide(records.get(side.teamId), side);
  // One that is dated in a week outside the standings belongs to the last week in them.
  for (const { teamId, points } of season.adjustments.filter((one) => lastCountingWeek(season, one.week) === week)) {
    adjust(records.get(teamId), points);
  }
  return records;
}

function addCarried(record: TeamRecord, carried: Carried | null | undefined): void {
  if (!carried) return;
  record.won += carried.won;
  record.lost += carried.lost;
  record.unearned += carried.unearned;
  record.scratchPins += carried.scratchPins;
  record.handicapPins += carried.handicapPins;
}

function addSide(record: TeamRecord | undefined, side: SideResult): void {
  if (!record) return;
  record.won += side.points;
  record.lost += side.lost;
  record.unearned += side.unearned;
  const counted = side.games.filter((game) => game.finished && !game.forfeited);
  for (const game of counted) {
    record.scratchPins += game.scratch;
    record.handicapPins += game.total;
    record.games += 1;
    record.gamePins += game.scratch;
    record.highGame = higher(record.highGame, game.scratch);
  }
  if (counted.length === side.games.length) record.highSeries = higher(record.highSeries, side.series.scratch);
}

/** Points move between the columns, so that the three still add up to what was on offer. */
function adjust(record: TeamRecord | undefined, points: number): void {
  if (!record) return;
  // A later correction may have left the team with fewer points than it was docked.
  const fromLost = Math.min(Math.max(points, -record.won), record.lost);
  const fromUnearned = Math.min(Math.max(points - fromLost, 0), record.unearned);
  record.won += fromLost + fromUnearned;
  record.lost -= fromLost;
  record.unearned -= fromUnearned;
}

/** The teams in order. `matches` are the week's, for the projection; `rollOff` names teams in finishing order. */
export function rankTeams(
  { tieBreak }: Rules,
  teams: Team[],
  records: TeamRecords,
  week: number,
  matches: MatchResult[],
  rollOff: string[],
): TeamStanding[] {
  const toCome = new Map(matches.flatMap((match) => match.sides.map((s) => [s.teamId, s.projected - s.points])));
  const rows = teams.flatMap((team) => {
    const record = records.get(team.id);
    return record ? [rowOf(team, record, week, toCome.get(team.id) ?? 0)] : [];
  });
  const pins = (row: TeamStanding): number => (tieBreak === "scratch" ? row.scratchPins : row.handicapPins);
  for (const { row, place } of placesBy(rows, (row) => row.projected, pins, rollOff)) row.projectedPlace = place;
  const ranked = placesBy(rows, (row) => row.won, pins, rollOff);
  return ranked.map(({ row, place }, index) => {
    row.place = place;
    row.tied = ranked[index - 1]?.place === place || ranked[index + 1]?.place === place;
    return row;
  });
}

function rowOf(team: Team, record: TeamRecord, week: number, toCome: number): TeamStanding {
  const { won, lost, unearned, scratchPins, handicapPins, games, gamePins, highGame, highSeries } = record;
  const offered = won + lost + unearned;
  return {
    id: team.id,
    number: team.number,
    name: team.name,
    place: 0,
    tied: false,
    withdrawn: hasWithdrawn(team, week),
    won,
    lost,
    unearned,
    percent: offered === 0 ? 0 : Math.round((won / offered) * 1000) / 10,
    scratchPins,
    handicapPins,
    average: games === 0 ? null : Math.floor(gamePins / games),
    highGame,
    highSeries,
    projected: won + toCome,
    projectedPlace: 0,
  };
}

/** Pins order teams that are level on points, but only a roll-off parts those level for first place. */
function placesBy(
  rows: TeamStanding[],
  points: (row: TeamStanding) => number,
  pins: (row: TeamStanding) => number,
  rollOff: string[],
): { row: TeamStanding; place: number }[] {
  const finish = (row: TeamStanding): number => (rollOff.includes(row.id) ? rollOff.indexOf(row.id) : rollOff.length);
  const byRight = (a: TeamStanding, b: TeamStanding): number =>
    Number(a.withdrawn) - Number(b.withdrawn) || finish(a) - finish(b) || points(b) - points(a);
  const sorted = rows.toSorted((a, b) => byRight(a, b) || pins(b) - pins(a) || a.number - b.number);
  let place = 1;
  return sorted.map((row, index) => {
    const above = sorted[index - 1];
    const level = above && byRight(above, row) === 0 && (place === 1 || pins(above) === pins(row));
    if (!level) place = index + 1;
    return { row, place };
  });
}
