// The demo's tournament: a qualifying squad that moves between games, the cut, and a stepladder.
import { numbersTo } from "../../competition/lists.js";
import type { Board, Tournament } from "../../protocol/tournaments/views.js";
import { BALL_MS, bowlOn } from "./bowling.js";
import { CENTRE, LANES, skillOf, TEAMS } from "./cast.js";
import type { Client } from "./client.js";
import { wholeGame, type Random } from "./pinfall.js";
import { repeat } from "./repeat.js";

const ENTRIES = 24;
const QUALIFYING = { name: "Morning squad", stage: 1, firstLane: 1, lastLane: 8, perLane: 3, move: { pairs: 1 } };
const FINALS = { name: "Finals", stage: 2, firstLane: 3, lastLane: 4, perLane: 1 };
/** Balls by lane, so that the pairs are at different frames and pace has something to do. */
export const HEAD_STARTS = { 1: 75, 3: 60, 5: 50, 7: 68 };
/** How long the screens have to announce a move or a winner, in balls. */
const REST = 7;

/** Its first game is typed, as from the pairs' phones, and its second is on the lanes. */
export async function stageTournament(client: Client, random: Random): Promise<Tournament> {
  await client("PATCH /centre", { body: { name: CENTRE, lanes: LANES } });
  const { id, events } = await client("POST /tournaments", {
    body: {
      name: "Maple Open",
      handicap: { percent: 80, basis: 220 },
      events: [
        {
          name: "Singles",
          entrySize: 1,
          stages: [{ kind: "pins", games: 3, advance: 4 }, { kind: "stepladder" }],
          prizes: [25_000, 16_000, 11_000, 8000, 7000, 5000],
          fee: [
            { name: "Prize fund", cents: 3000, prizeFund: true },
            { name: "Lineage", cents: 1500 },
          ],
        },
      ],
    },
  });
  const event = events[0]!.id;
  const names = Object.values(TEAMS).flat().slice(0, ENTRIES);
  const entries = names.map((name) => ({ bowlers: [{ name, average: Math.round(115 + 100 * skillOf(name)) }] }));
  await client("POST /tournaments/{id}/events/{event}/entries", { id, event, body: { entries } });
  const { squads } = await client("POST /tournaments/{id}/squads", { id, body: { ...QUALIFYING, eventId: event } });
  const squadId = squads[0]!.id;
  await client("POST /tournaments/{id}/squads/{squadId}/lanes", { id, squadId, body: {} });

  const entered = await client("GET /tournaments/{id}/events/{event}/entries", { id, event });
  const scores = entered.map((entry) => ({
    entryId: entry.id,
    game: 1,
    pins: wholeGame("tenpin", skillOf(entry.name), random).total,
  }));
  await client("PUT /tournaments/{id}/events/{event}/scores", { id, event, body: { stage: 1, scores } });
  await client("POST /tournaments/{id}/squads/{squadId}/start", { id, squadId });
  return client("POST /tournaments/{id}/squads", { id, body: { ...FINALS, eventId: event } });
}

function levelIn({ ties, meetings }: Board): string[] | undefined {
  const match = meetings.find(({ level }) => level);
  return ties[0]?.entries.map(({ id }) => id) ?? match?.sides.map((side) => side!.entryId);
}

/** Bowls and directs it until it has a champion, or `stop` aborts. */
export async function runTournament(
  client: Client,
  { id, events }: Tournament,
  random: Random,
  stop: AbortSignal,
  ballMs = BALL_MS,
): Promise<void> {
  const event = events[0]!.id;
  const done = new AbortController();
  if (stop.aborted) return;
  stop.addEventListener("abort", () => done.abort());

  async function nextBall(lane: number): Promise<void> {
    const { sheet } = await client("GET /lanes/{n}", { n: lane });
    const up = sheet?.tournament && sheet.up.find((turn) => turn.lane === lane);
    if (up) await bowlOn(client, sheet, up, random);
  }

  let wasResting = false;
  async function direct(): Promise<void> {
    const { squads } = await client("GET /tournaments/{id}", { id });
    const board = await client("GET /tournaments/{id}/events/{event}/board", { id, event });
    if (board.champions.length > 0) return done.abort();
    const isRollingOff = board.rollOffs.some(({ entries }) => entries.some(({ total }) => total === null));
    const isResting = !isRollingOff && !squads.some(({ onLanes }) => onLanes);
    // The last pair to finish gets a whole rest too.
    const isRested = isResting && wasResting;
    wasResting = isResting && !isRested;
    if (!isRested) return;

    const [due, entryIds] = [squads.find((squad) => squad.due > 0), levelIn(board)];
    const stage = { id, event, n: board.stage };
    if (due) await client("POST /tournaments/{id}/squads/{squadId}/start", { id, squadId: due.id });
    else if (!entryIds) await client("POST /tournaments/{id}/events/{event}/stages/{n}/cut", { ...stage, body: {} });
    else {
      const body = { entryIds, lanes: [FINALS.firstLane, FINALS.lastLane] };
      await client("POST /tournaments/{id}/events/{event}/stages/{n}/roll-offs", { ...stage, body });
    }
  }

  const lanes = numbersTo(QUALIFYING.lastLane);
  await Promise.all([
    repeat(done.signal, () => REST * ballMs, direct),
    ...lanes.map((lane) =>
      repeat(
        done.signal,
        () => ballMs * (0.7 + 0.6 * random()),
        () => nextBall(lane),
      ),
    ),
  ]);
}
