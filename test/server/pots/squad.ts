import { bodyOf } from "../../support/client.js";
import { tournamentOf } from "../tournaments/tournaments.js";
import { BRACKETS, FOURS } from "./night.js";

export const EIGHT = { ...FOURS.Owls, ...FOURS.Jays };

/** A sweeper of one squad, with its pots. */
export async function potsSquad(server, event = {}, entrants = EIGHT, settings = {}) {
  const open = await tournamentOf(server, { stages: [{ kind: "pins", games: 3 }], ...event }, entrants, settings);
  const squad = await open.squad();
  const ids = Object.fromEntries(open.entries.flatMap(({ bowlers }) => bowlers).map(({ name, id }) => [name, id]));
  const { api } = open;
  const tryPot = (terms = {}) => api.post("/pots", { tournamentId: open.id, squadId: squad.id, ...BRACKETS, ...terms });
  return {
    ...{ open, squad, ids, api, tryPot },
    night: async () => bodyOf(await api.get(`${squad.path}/pots`)),
    async pot(terms, names = Object.keys(ids)) {
      const { id } = bodyOf(await tryPot(terms));
      const enter = (name, more = {}) => api.put(`/pots/${id}/entries/${ids[name] ?? name}`, { count: 1, ...more });
      for (const name of names) bodyOf(await enter(name));
      return { id, enter, read: async () => bodyOf(await api.get(`/pots/${id}`)) };
    },
    /** Each beats all who are listed after them. */
    bowl: (names = Object.keys(ids)) =>
      open.type(1, Object.fromEntries(names.map((name, index) => [name, Array(3).fill(250 - 10 * index)]))),
  };
}
