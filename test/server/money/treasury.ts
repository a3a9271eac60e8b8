import { bodyOf } from "../../support/client.js";
import { leagueOf } from "../leagues/leagues.js";

export const PAIRS = { Owls: { Ada: 150, Al: 150 }, Jays: { Bo: 150, Bea: 150 } };
export const WEEKLY = { lineage: 1600, secretary: 100, prizeFund: 800 };

/** A league whose fee is 25.00. `ids` has its bowlers and teams by name. */
export async function leagueWithFees(server, teams = PAIRS, settings = {}) {
  const league = await leagueOf(server, teams, settings);
  const money = `${league.path}/money`;
  const ids = Object.fromEntries(
    league.teams.flatMap((team) => [team, ...team.bowlers]).map(({ name, id }) => [name, id]),
  );
  const read = async (path = "") => bodyOf(await server.api.get(money + path));
  bodyOf(await server.api.put(`${money}/fees`, { weekly: WEEKLY }));
  return {
    ...league,
    money,
    ids,
    readMoney: read,
    pay: async (name, cents, week = 1, more = {}) =>
      bodyOf(await server.api.post(`${money}/payments`, { bowlerId: ids[name] ?? name, cents, week, ...more })),
    balances: async (week) =>
      Object.fromEntries((await read(`/accounts?week=${week}`)).map(({ name, balance }) => [name, balance])),
    /** The Owls win every game. */
    async bowlAll() {
      for (let week = 1; week <= league.weeks; week++) {
        await league.recap(week, "Owls", "Ada 200 200 200", "Al 200 200 200");
        await league.recap(week, "Jays", "Bo 100 100 100", "Bea 100 100 100");
      }
    },
  };
}
