import { bodyOf } from "../../support/client.js";
import { leagueOf } from "../leagues/leagues.js";

export const TEAMS = ["Owls", "Jays", "Wrens", "Larks", "Rooks", "Terns"];

/** Six teams of three at 90% of 220, on Tuesdays from 1 September. The Owls are Owls1, Owls2 and Owls3. */
export async function sixTeams(server, settings = {}) {
  const { api } = server;
  const rosterOf = (team) => Object.fromEntries([1, 2, 3].map((slot) => [team + slot, 150]));
  const rosters = Object.fromEntries(TEAMS.map((team) => [team, rosterOf(team)]));
  const league = await leagueOf(server, rosters, { weeks: 8, startDate: "2026-09-01", ...settings });
  const { path, read, sideOf } = league;

  /** Types the same pins for every game of a team, and gives the answer whatever it is. */
  async function tryType(week, team, pins, more = {}) {
    const side = await sideOf(week, team);
    const lines = side.lines.map(({ bowlerId }) => ({
      bowlerId,
      games: side.games.map(() => (bowlerId ? pins : "v")),
    }));
    return api.put(`${side.path}/scores`, { lines, ...more });
  }
  const type = async (week, team, pins, more) => bodyOf(await tryType(week, team, pins, more));

  /** The teams that start on the left bowl 160s, and the others 150s. */
  async function typeWeek(week, ...leftOut) {
    for (const { sides } of await read(`/matches?week=${week}`)) {
      if (sides.some(({ team }) => leftOut.includes(team))) continue;
      for (const [index, { team }] of sides.entries()) await type(week, team, [160, 150][index]);
    }
  }

  const teamId = async (name) => (await read()).teams.find((team) => team.name === name).id;
  const history = () => read("/history");
  return {
    ...league,
    type,
    tryType,
    typeWeek,
    teamId,
    history,
    lastChange: async () => (await history()).at(-1),
    undo: (change, query = "") => api.post(`${path}/undo${query}`, { change: change.change ?? change.id }),
    dates: async () => (await read("/schedule")).map(({ date }) => date.slice(5)),
    pairings: async () =>
      (await read("/schedule")).map(({ matches }) =>
        matches.map(({ sides }) => sides.map(({ team }) => team).join(" v ")),
      ),
    opponentOf: async (week, name) => (await sideOf(week, name)).match.sides.find(({ team }) => team !== name)?.team,
    withdraw: async (name, fromWeek) =>
      bodyOf(await api.post(`${path}/teams/${await teamId(name)}/withdrawal`, { fromWeek })),
    addTeam: async (name, more = {}) => {
      const bowlers = [1, 2, 3].map((slot) => ({ name: name + slot, enteringAverage: 150 }));
      return bodyOf(await api.post(`${path}/teams`, { name, bowlers, ...more }));
    },
    calendar: (change) => api.patch(`${path}/calendar`, change),
    /** All that a bowler can read of the league, but for the numbers that count its changes. */
    async published() {
      const views = await Promise.all(["", "/standings", "/matches"].map(read));
      return JSON.parse(JSON.stringify(views, (key, value) => (key === "version" ? undefined : value)));
    },
  };
}

export const errorOf = ({ status, body }) => ({ status, ...body.error });
