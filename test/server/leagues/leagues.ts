import { expect } from "vitest";
import { withOutlook } from "../../../src/league/outlook/outlook.js";
import { Figures } from "../../../src/league/results/figures.js";
import { bowlingDayNow } from "../../../src/server/centre/centre.js";
import { sheetsInPlay } from "../../../src/server/leagues/live/progress.js";
import { loadSeason } from "../../../src/server/leagues/store/load.js";
import { bodyOf } from "../../support/client.js";

/** Sets up a league. Each team is its bowlers' entering averages: `{ Owls: { Ada: 150 } }`. */
export async function leagueOf(server, teams, settings = {}) {
  const { api } = server;
  const rosters = Object.entries(teams).map(([name, bowlers]) => ({
    name,
    bowlers: Object.entries(bowlers).map(([name, enteringAverage]) => ({ name, enteringAverage })),
  }));
  const format = { teamSize: rosters[0].bowlers.length, gamesPerMatch: 3, weeks: 4, startDate: "2126-09-03" };
  const league = bodyOf(await api.post("/leagues", { name: "Tuesday", ...format, teams: rosters, ...settings }));
  const path = `/leagues/${league.id}`;
  const read = async (more = "") => bodyOf(await api.get(path + more));

  async function sideOf(week, team) {
    const matches = await read(`/matches?week=${week}`);
    const match = matches.find(({ sides }) => sides.some((side) => side.team === team));
    const index = match.sides.findIndex((side) => side.team === team);
    return { match, ...match.sides[index], path: `/matches/${match.id}/sides/${index + 1}` };
  }

  /** Types rows such as `"Ada 150 a ."`, with a dot for a blank, and gives the answer whatever it is. */
  async function tryRecap(week, team, rows, { query = "", ...more } = {}) {
    const { bowlers } = await read("/standings");
    const lines = rows.map((row) => {
      const [name, ...games] = row.split(" ");
      const bowlerId = bowlers.find((bowler) => bowler.name === name)?.id;
      const who = name === "Vacant" ? {} : bowlerId ? { bowlerId } : { name };
      return { ...who, games: games.map((game) => (game === "." ? null : /^\d+$/.test(game) ? Number(game) : game)) };
    });
    return api.put(`${(await sideOf(week, team)).path}/scores${query}`, { lines, ...more });
  }

  return {
    ...league,
    path,
    read,
    sideOf,
    tryRecap,
    recap: async (week, team, ...rows) => bodyOf(await tryRecap(week, team, rows)),
    start: async (week) => bodyOf(await api.post(`${path}/weeks/${week}/start`, {})).sheets,
    bowler: async (name) => (await read("/standings")).bowlers.find((bowler) => bowler.name === name),
    table: async () => (await read("/standings")).teams.map((t) => `${t.name} ${t.won}-${t.lost}-${t.unearned}`),
  };
}

/** The centre's bowling day, or one so many days from it. */
export async function today({ house }, days = 0) {
  return new Date(Date.parse(await bowlingDayNow(house.db)) + days * 86_400_000).toISOString().slice(0, 10);
}

/** Settings that put a league on lanes which no other test uses. */
export async function ownLanes(server, pairs = 1) {
  const firstLane = await server.freeLane();
  for (let more = 1; more < 2 * pairs; more++) await server.freeLane();
  return { firstLane };
}

/** Bowls until nobody is up, or `stop` says so. `pinsFor` is given the turn and the bowler's name. */
export async function bowlOn(api, sheetId, pinsFor, stop = (_up) => false) {
  let sheet = bodyOf(await api.get(`/sheets/${sheetId}`));
  for (;;) {
    const up = sheet.up.find((turn) => !stop(turn));
    if (!up) return sheet;
    ({ sheet } = await api.bowl(up.lane, pinsFor(up, sheet.lines.find((line) => line.id === up.line).name)));
  }
}

export const lineOn = (sheet, name) => sheet.lines.find((line) => line.name === name);

/** The saved standings and the server's answers must both equal a calculation from nothing but the database. */
export async function expectFreshStandings(server, leagueId) {
  const { db } = server.house;
  const fresh = new Figures(await loadSeason(db, leagueId));
  const weeks = fresh.season.weeks
    .slice(fresh.season.firstWeek - 1, fresh.latestWeek)
    .map((w) => fresh.standings(w.number));
  const teams = weeks.flatMap(({ week, teams }) =>
    teams.map(({ id, place, won, lost, unearned, scratchPins, handicapPins }) => {
      return { leagueId, week, teamId: id, place, won, lost, unearned, scratchPins, handicapPins };
    }),
  );
  const bowlers = weeks.flatMap(({ week, bowlers }) =>
    bowlers.map(({ id, games, pins, average, handicap }) => ({
      leagueId,
      week,
      bowlerId: id,
      games,
      pins,
      average,
      handicap,
    })),
  );
  const sorted = (rows) => rows.map((row) => JSON.stringify(row)).sort();
  expect(sorted(await db.teamStanding.findMany({ where: { leagueId } }))).toEqual(sorted(teams));
  expect(sorted(await db.bowlerStanding.findMany({ where: { leagueId } }))).toEqual(sorted(bowlers));
  const standings = withOutlook(fresh, fresh.standings(), await sheetsInPlay(server.house, leagueId));
  expect(bodyOf(await server.api.get(`/leagues/${leagueId}/standings`))).toEqual(standings);
}
