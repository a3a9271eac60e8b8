// What a large tournament costs: one server bowls a squad of it and another a league match, ball by ball in turn.
import { setTimeout as pause } from "node:timers/promises";
import { seeded } from "../../src/cli/demo/pinfall.js";
import type { Sheet } from "../../src/protocol/sheets/sheet.js";
import type { Entry, Tournament } from "../../src/protocol/tournaments/views.js";
import { range } from "../pindeck.js";
import { STANDINGS_GAP_MS, watchViews } from "./displays.js";
import { League, Match } from "./matches.js";
import { printRow } from "./report.js";
import { api, cpuPerBall, newPlace, startPindeck, type Running } from "./servers.js";

const GOAL = { atMost: 1.3 };
const ENTRIES = 2000;
/** As in the league's match. */
const GAMES = 3;
const ON_A_PAIR = 10;
const WARM_UP_SERIES = 3;
const SERIES = 6;
const TYPED_AT_ONCE = 200;

/** A handicap singles with a cut, in which all have bowled but the squads that `nextSquad` starts. */
async function fieldOn(pindeck: Running, squads: number): Promise<{ id: string; nextSquad(): Promise<Match> }> {
  const stages = [{ kind: "pins", games: GAMES, advance: 32 }, { kind: "bracket" }];
  const prizes = range(200).map((place) => 100_000 - 400 * place);
  const { id, events } = await api<Tournament>(pindeck, "POST", "/tournaments", {
    name: "The Open",
    handicap: { percent: 90, basis: 220 },
    events: [{ name: "Singles", entrySize: 1, stages, prizes }],
  });
  const eventId = events[0]!.id;
  const path = `/tournaments/${id}`;
  const entries = range(ENTRIES).map((index) => ({
    bowlers: [{ name: `Bowler ${index + 1}`, average: 150 + (index % 50) }],
  }));
  await api(pindeck, "POST", `${path}/events/${eventId}/entries`, { entries });
  const entered = await api<Entry[]>(pindeck, "GET", `${path}/events/${eventId}/entries`);
  const waiting = entered.splice(0, squads * ON_A_PAIR);

  const random = seeded(ENTRIES);
  while (entered.length > 0) {
    const scores = entered.splice(0, TYPED_AT_ONCE).flatMap((entry) =>
      range(GAMES).map((game) => ({
        entryId: entry.id,
        game: game + 1,
        seat: 0,
        pins: 120 + Math.floor(110 * random()),
      })),
    );
    await api(pindeck, "PUT", `${path}/events/${eventId}/scores`, { stage: 1, scores });
  }

  async function nextSquad(): Promise<Match> {
    const name = `Squad ${waiting.length}`;
    const wanted = { name, eventId, firstLane: 1, lastLane: 2, perLane: ON_A_PAIR / 2 };
    const made = await api<Tournament>(pindeck, "POST", `${path}/squads`, wanted);
    const squadId = made.squads.find((squad) => squad.name === name)!.id;
    for (const [index, entry] of waiting.splice(0, ON_A_PAIR).entries())
      await api(pindeck, "PATCH", `${path}/entries/${entry.id}`, {
        start: { stage: 1, squadId, lane: 1 + (index % 2) },
      });
    const { sheets } = await api<{ sheets: Sheet[] }>(pindeck, "POST", `${path}/squads/${squadId}/start`, {});
    return new Match(pindeck, sheets[0]!);
  }
  return { id, nextSquad };
}

export async function costOfField(postgresUrl: string | undefined): Promise<void> {
  const servers = [await startPindeck(await newPlace(postgresUrl)), await startPindeck(await newPlace(postgresUrl))];
  const [ours, theirs] = servers as [Running, Running];
  const field = await fieldOn(ours, WARM_UP_SERIES + SERIES + 1);
  const league = await League.create(theirs, 8);
  // Or each would take its first backup while it is being timed.
  for (const server of servers) await api(server, "POST", "/backups", {});
  const sockets = [
    await watchViews(ours.port, `tournament:${field.id}`),
    await watchViews(theirs.port, `league:${league.id}`),
  ];

  /** Each server's time a ball, over whole games. Starting them is not timed. */
  async function bowlGames(games: number, gapMs: number): Promise<[number, number]> {
    const [match, ...others] = await league.nextNight();
    const pairs = [await field.nextSquad(), match!];
    await pause(STANDINGS_GAP_MS);
    const balls: [number, number] = [0, 0];
    const isDue = (pair: Match): boolean => pair.sheet.up.length > 0 && pair.up.game <= games;
    const totals = await cpuPerBall(servers, async () => {
      while (pairs.some(isDue)) {
        const gap = gapMs > 0 && pause(gapMs);
        for (const [index, pair] of pairs.entries()) {
          if (!isDue(pair)) continue;
          await pair.bowl();
          balls[index]!++;
        }
        await gap;
      }
      // For the standings that follow the last ball.
      await pause(STANDINGS_GAP_MS);
      return 1;
    });
    for (const { sheet } of others) await api(theirs, "POST", `/sheets/${sheet.id}/close`, {});
    return [totals[0] / balls[0], totals[1] / balls[1]];
  }

  const times: [number, number][] = [];
  for (let series = 0; series < WARM_UP_SERIES + SERIES; series++) times.push(await bowlGames(GAMES, 0));
  const meanOf = (side: 0 | 1): number =>
    times.slice(WARM_UP_SERIES).reduce((sum, both) => sum + both[side], 0) / SERIES;
  const measure = `Server CPU time a ball in a field of ${ENTRIES.toLocaleString("en")}, against a league's`;
  printRow(measure, "ms", meanOf(0), meanOf(1), GOAL);
  printRow("The same, when every ball sends standings", "ms", ...(await bowlGames(1, STANDINGS_GAP_MS)), GOAL);

  for (const socket of sockets) socket.close();
  await Promise.all(servers.map((server) => server.stop()));
}
