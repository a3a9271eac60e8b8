import { bodyOf } from "../../support/client.js";
import { tournamentOf } from "../tournaments/tournaments.js";

const DIRECTOR = ["director"];
const STAGES = [{ kind: "pins", games: 2, advance: 2 }, { kind: "stepladder" }];

/** A tournament with one squad on its lanes, its director's key, and the code of that squad's pair. */
export async function tournamentToday(server) {
  const open = await tournamentOf(server, { stages: STAGES }, { Eve: 170, Flo: 160 });
  const squad = await open.squad();
  const [pair] = bodyOf(await open.api.post(`${squad.path}/codes`, {}));
  return { ...open, squad, keys: { director: { key: open.key }, pair } };
}

/** A tournament's rows of the table in guarded-routes.ts. */
export function tournamentRoutes({ eventId, squad, entries }) {
  const [name, date, handicap] = ["Open", "2126-09-05", { percent: "66 2/3", basis: 220 }];
  const entryIds = entries.map(({ id }) => id);
  const [entryId] = entryIds;
  const event = {
    name,
    entrySize: 1,
    stages: [
      { kind: "pins", games: 2, advance: 2, tieBreak: "high-game" },
      { kind: "bracket", games: [2] },
    ],
    prizes: [100],
    fee: [{ name, cents: 100, prizeFund: true }],
    divisions: [{ name, maxAverage: 180, prizes: [100] }],
    reEntry: true,
  };
  const lanes = { name, firstLane: squad.firstLane, lastLane: squad.firstLane + 1, perLane: 4, move: { pairs: 1 } };
  const own = {
    "patch ": { name, date, handicap, locked: false },
    "post /events": event,
    "put /events/{event}": event,
    "delete /events/{event}": undefined,
    "post /events/{event}/entries": { entries: [{ name, bowlers: [{ name, average: 150 }], group: "Seniors" }] },
    "patch /entries/{entryId}": { checkedIn: true, withdrawn: false },
    "delete /entries/{entryId}": undefined,
    "post /squads": { ...lanes, eventId, stage: 2 },
    "put /squads/{squadId}": { ...lanes, date, startTime: "09:00" },
    "delete /squads/{squadId}": undefined,
    "post /squads/{squadId}/lanes": { by: "lot", afresh: true },
    "post /squads/{squadId}/codes": {},
    "post /events/{event}/stages/{n}/cut": { entryIds, reason: "Alternate" },
    "delete /events/{event}/stages/{n}/cut": undefined,
    "put /events/{event}/stages/{n}/pairings": { rounds: [[entryIds]] },
    "post /events/{event}/stages/{n}/roll-offs": { entryIds, frames: 2, scores: [[30], [20]] },
    "get /events/{event}/payout": undefined,
    "post /events/{event}/import/scores": "bowler,average\nZed Swift,150\n",
    "get /events/{event}/export/payout.{format}": undefined,
    "post /payments": { payments: [{ entryId, kind: "fee", cents: 100, was: 0 }] },
    "get /squads/{squadId}/pots": undefined,
    "post /squads/{squadId}/pots/repeat": {},
    "post /squads/{squadId}/pots/payments": {
      payments: [{ bowlerId: entries[0].bowlers[0].id, cents: 500, by: "cash" }],
    },
    "delete /squads/{squadId}/pots/payments/{bowlerId}": undefined,
    "get /squads/{squadId}/pots/reports/{report}": undefined,
    "get /squads/{squadId}/pots/export/{report}.{format}": undefined,
    "get /history": undefined,
    "post /undo": { change: "none" },
  };
  const rows = Object.entries(own).map(([route, body]) => [route.replace(" ", " /tournaments/{id}"), [DIRECTOR, body]]);
  return {
    ...Object.fromEntries(rows),
    "post /tournaments": [[], { name, date, handicap, events: [event] }],
    "delete /tournaments/{id}": [[]],
    "put /tournaments/{id}/events/{event}/scores": [
      [...DIRECTOR, "pair"],
      { stage: 1, scores: [{ entryId, game: 1, seat: 0, pins: 150 }], replace: false },
    ],
    "post /tournaments/{id}/squads/{squadId}/start": [[...DIRECTOR, "counter"], {}],
  };
}
