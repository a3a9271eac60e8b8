import { bodyOf } from "../../support/client.js";
import { bowlOn, ownLanes } from "../leagues/leagues.js";

/**
 * A tournament of one event, with a director's key. `entrants` are averages by name: `{ Ada: 180 }`. A name with
 * slashes, as "Ada/Bo", is an entry of several bowlers.
 */
export async function tournamentOf(server, event, entrants = {}, settings = {}) {
  const made = bodyOf(
    await server.api.post("/tournaments", {
      name: "Saturday Open",
      events: [{ name: "Singles", entrySize: 1, ...event }],
      ...settings,
    }),
  );
  const { key } = bodyOf(await server.api.post("/keys", { name: "Dee", role: "director", tournamentId: made.id }));
  const api = server.api.as(key);
  const path = `/tournaments/${made.id}`;
  const eventId = made.events[0].id;
  const eventPath = `${path}/events/${eventId}`;
  const given = Object.entries(entrants).map(([names, average]) => ({
    bowlers: names.split("/").map((name) => ({ name, average })),
  }));
  if (given.length > 0) bodyOf(await api.post(`${eventPath}/entries`, { entries: given }));
  const read = async (more = "") => bodyOf(await api.get(eventPath + more));
  const entries = await read("/entries");
  const idOf = (name) => entries.find((entry) => entry.bowlers[0].name === name).id;

  /** Types each entry's games from `firstGame` on, as `{ Ada: [200, 180] }`, and gives the answer whatever it is. */
  function tryScores(stage, games, { firstGame = 1, ...more } = {}) {
    const scores = Object.entries(games).flatMap(([name, totals]) =>
      totals.flatMap((pins, index) =>
        [pins].flat().map((own, seat) => ({ entryId: idOf(name), game: firstGame + index, seat, pins: own })),
      ),
    );
    return api.put(`${eventPath}/scores`, { stage, scores, ...more });
  }

  return {
    ...{ id: made.id, eventId, key, api, path, eventPath, entries, idOf, read, tryScores },
    type: async (...args) => bodyOf(await tryScores(...args)),
    cut: (stage, body = {}) => api.post(`${eventPath}/stages/${stage}/cut`, body),
    whole: async () => bodyOf(await api.get(path)),
    /** As "1 Ada 600". */
    table: async (stage) =>
      (await read(`/standings${stage ? `?stage=${stage}` : ""}`)).entries.map(
        ({ place, name, total }) => `${place} ${name} ${total}`,
      ),

    /** A squad on lanes of its own. In a stage of pins, its lanes are given in the order of entry. */
    async squad({ pairs = 1, stage = 1, ...fields } = {}) {
      const { firstLane } = await ownLanes(server, pairs);
      const wanted = {
        name: `Squad ${firstLane}`,
        eventId,
        stage,
        firstLane,
        lastLane: firstLane + 2 * pairs - 1,
        perLane: 4,
        ...fields,
      };
      const { squads, events } = bodyOf(await api.post(`${path}/squads`, wanted));
      const { id } = squads.find(({ name }) => name === wanted.name);
      const own = `${path}/squads/${id}`;
      if (events[0].stages[stage - 1].kind === "pins") bodyOf(await api.post(`${own}/lanes`, {}));
      return { id, firstLane, path: own, start: async () => bodyOf(await api.post(`${own}/start`, {})) };
    },
  };
}

/** Bowls a sheet out. Each bowler takes the same count with every first ball, as `{ Ada: 9 }`, and misses the rest. */
export const bowlOut = (server, { id }, counts, stop) =>
  bowlOn(server.api, id, ({ newRack }, name) => (newRack ? counts[name] : 0), stop);
