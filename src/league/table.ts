import { higher } from "./averages.js";
import type { MatchResult, SideResult, TeamStanding } from "./results.js";
import { hasWithdrawn, type Carried, type Season, type Team } from "./season.js";

/** A team's running totals. */
export interface Account extends Carried {
  /** The games bowled here and their pins, which make the team's average. */
  games: number;
  gamePins: number;
  highGame: number | null;
  highSeries: number | null;
}

export type Accounts = Map<string, Account>;

const nothing: Carried = { won: 0, lost: 0, unearned: 0, scratchPins: 0, handicapPins: 0 };
const unopened: Account = { ...nothing, games: 0, gamePins: 0, highGame: null, highSeries: null };

/** Adds a week to the teams' totals. On a `restart` points and pins begin again, while averages and highs go on. */
export function addWeek(
  season: Season,
  before: Accounts,
  week: number,
  matches: MatchResult[],
  restart: boolean,
): Accounts {
  const accounts: Accounts = new Map();
  for (const team of season.teams) {
    if (team.fromWeek > week) continue;
    const account = { ...(before.get(team.id) ?? unopened) };
    if (team.fromWeek === week && team.pointsFrom) addCarried(account, before.get(team.pointsFrom));
    if (restart) Object.assign(account, nothing);
    // Carried figures are those after the last week elsewhere, which a position round in the first week here reads.
    if (week === Math.max(season.firstWeek - 1, team.fromWeek)) addCarried(account, team.carried);
    accounts.set(team.id, account);
  }
  for (const side of matches.flatMap((match) => match.sides)) addSide(accounts.get(side.teamId), side);
  for (const { teamId, points } of season.adjustments.filter((adjustment) => adjustment.week === week)) {
    adjust(accounts.get(teamId), points);
  }
  return accounts;
}

function addCarried(account: Account, carried: Carried | null | undefined): void {
  if (!carried) return;
  account.won += carried.won;
  account.lost += carried.lost;
  account.unearned += carried.unearned;
  account.scratchPins += carried.scratchPins;
  account.handicapPins += carried.handicapPins;
}

function addSide(account: Account | undefined, side: SideResult): void {
  if (!account) return;
  account.won += side.points;
  account.lost += side.lost;
  account.unearned += side.unearned;
  const counted = side.games.filter((game) => game.finished && !game.forfeited);
  for (const game of counted) {
    account.scratchPins += game.scratch;
    account.handicapPins += game.total;
    account.games += 1;
    account.gamePins += game.scratch;
    account.highGame = higher(account.highGame, game.scratch);
  }
  if (counted.length === side.games.length) account.highSeries = higher(account.highSeries, side.series.scratch);
}

/** Points move between the columns, so that the three still add up to what was on offer. */
function adjust(account: Account | undefined, points: number): void {
  if (!account) return;
  const fromLost = Math.min(points, account.lost);
  const fromUnearned = Math.min(points - fromLost, account.unearned);
  account.won += fromLost + fromUnearned;
  account.lost -= fromLost;
  account.unearned -= fromUnearned;
}

/** The teams in order. `matches` are the week's, for the projection; `rollOff` names teams in finishing order. */
export function rankTeams(
  teams: Team[],
  accounts: Accounts,
  week: number,
  matches: MatchResult[],
  rollOff: string[],
): TeamStanding[] {
  const toCome = new Map(matches.flatMap((match) => match.sides.map((s) => [s.teamId, s.projected - s.points])));
  const rows = teams.flatMap((team) => {
    const account = accounts.get(team.id);
    return account ? [rowOf(team, account, week, toCome.get(team.id) ?? 0)] : [];
  });
  for (const { row, place } of placesBy(rows, (row) => row.projected, rollOff)) row.projectedPlace = place;
  const ranked = placesBy(rows, (row) => row.won, rollOff);
  return ranked.map(({ row, place }, index) => {
    row.place = place;
    row.tied = ranked[index - 1]?.place === place || ranked[index + 1]?.place === place;
    return row;
  });
}

function rowOf(team: Team, account: Account, week: number, toCome: number): TeamStanding {
  const { won, lost, unearned, scratchPins, handicapPins, games, gamePins, highGame, highSeries } = account;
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
  rollOff: string[],
): { row: TeamStanding; place: number }[] {
  const finish = (row: TeamStanding): number => (rollOff.includes(row.id) ? rollOff.indexOf(row.id) : rollOff.length);
  const byRight = (a: TeamStanding, b: TeamStanding): number =>
    Number(a.withdrawn) - Number(b.withdrawn) || finish(a) - finish(b) || points(b) - points(a);
  const sorted = rows.toSorted((a, b) => byRight(a, b) || b.handicapPins - a.handicapPins || a.number - b.number);
  let place = 1;
  return sorted.map((row, index) => {
    const above = sorted[index - 1];
    const level = above && byRight(above, row) === 0 && (place === 1 || above.handicapPins === row.handicapPins);
    if (!level) place = index + 1;
    return { row, place };
  });
}
