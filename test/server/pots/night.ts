import { bodyOf } from "../../support/client.js";
import { leagueOf } from "../leagues/leagues.js";

export const FOURS = {
  Owls: { Ada: 150, Al: 150, Amy: 150, Art: 150 },
  Jays: { Bo: 150, Bea: 150, Ben: 150, Bess: 150 },
};
export const BRACKETS = { kind: "brackets", entryCents: 500, prizes: [2500, 1000], handicap: false, games: [1, 2, 3] };

/** A league of eight bowlers, in which each one beats all who are listed after them. */
export async function potsLeague(server, settings = {}) {
  const league = await leagueOf(server, FOURS, settings);
  const ids = Object.fromEntries(league.teams.flatMap((team) => team.bowlers).map(({ name, id }) => [name, id]));
  const names = Object.fromEntries(Object.entries(ids).map(([name, id]) => [id, name]));
  const { api } = server;
  return {
    ...league,
    ids,
    night: (week = 1) => league.read(`/weeks/${week}/pots`),
    async pot(terms = {}) {
      const { id } = bodyOf(await api.post("/pots", { leagueId: league.id, week: 1, ...BRACKETS, ...terms }));
      const enter = (name, count, more = {}) => api.put(`/pots/${id}/entries/${ids[name] ?? name}`, { count, ...more });
      const read = async () => bodyOf(await api.get(`/pots/${id}`));
      return {
        id,
        enter,
        read,
        async enterAll(count = 1, more = {}) {
          for (const name of Object.keys(ids)) bodyOf(await enter(name, count, more));
        },
        draw: () => api.post(`/pots/${id}/draw`, {}),
        amounts: async (kind) =>
          Object.fromEntries((await read())[kind].map(({ bowlerId, cents }) => [names[bowlerId], cents])),
      };
    },
    /** `changed` has whole rows, by name. */
    async bowl(changed = {}, week = 1) {
      for (const [team, roster] of Object.entries(FOURS)) {
        const pinsOf = (name) => 250 - 10 * Object.keys(ids).indexOf(name);
        await league.recap(
          week,
          team,
          ...Object.keys(roster).map((name) => changed[name] ?? `${name}${` ${pinsOf(name)}`.repeat(3)}`),
        );
      }
    },
  };
}
