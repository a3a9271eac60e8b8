// What live chances cost: two servers bowl the same balls by turns, and one has them turned off.
import { setTimeout as pause } from "node:timers/promises";
import { range } from "../pindeck.js";
import { Displays, STANDINGS_GAP_MS, watchViews } from "./displays.js";
import { League, timeToScreens, type Match } from "./matches.js";
import { printRow } from "./report.js";
import { api, cpuPerBall, newPlace, startPindeck, type Running } from "./servers.js";

const GOAL = { atMost: 1.15 };
/** After three nights the bowlers have highs to beat, too. */
const WARM_UP_NIGHTS = 3;
const NIGHTS = 8;
const WATCHED_LEAGUES = 10;
const WARM_UP_BALLS = 40;
/** More than a game of ten bowlers. */
const WATCHED_BALLS = 200;

/** The first server's has chances, and the second's has none. */
function leaguesOn(servers: Running[], teams: number, firstLane: number): Promise<League[]> {
  return Promise.all(
    servers.map(async (server, index) => {
      const league = await League.create(server, teams, 36, firstLane);
      await api(server, "PATCH", `/leagues/${league.id}`, { rules: { chances: index === 0 } });
      return league;
    }),
  );
}

const nextMatches = (leagues: League[]): Promise<Match[]> =>
  Promise.all(leagues.map(async (league) => (await league.nextNight())[0]!));

async function wholeNights(servers: Running[]): Promise<void> {
  const leagues = await leaguesOn(servers, 2, 1);
  async function bowlNights(nights: number): Promise<number> {
    let balls = 0;
    for (let night = 0; night < nights; night++) {
      const matches = await nextMatches(leagues);
      const screens = await Promise.all(matches.map(({ pindeck, topic }) => new Displays(pindeck.port).add(10, topic)));
      for (; matches[0]!.sheet.up.length > 0; balls++) {
        for (const [index, match] of matches.entries()) await timeToScreens(screens[index]!, () => match.bowl());
      }
      await Promise.all(screens.map((displays) => displays.close()));
    }
    return balls;
  }
  await bowlNights(WARM_UP_NIGHTS);
  const times = await cpuPerBall(servers, () => bowlNights(NIGHTS));
  printRow("Server CPU time a ball with chances, against none", "ms", ...times, GOAL);
}

/** At a real pace every ball sends new standings, and with them expected points. */
async function withStandings(servers: Running[]): Promise<void> {
  const leagues: League[][] = [];
  for (const index of range(WATCHED_LEAGUES)) leagues.push(await leaguesOn(servers, 8, 11 + 8 * index));
  const matches = (await Promise.all(leagues.map(nextMatches))).flat();
  const sockets = await Promise.all(leagues.flat().map(({ pindeck, id }) => watchViews(pindeck.port, `league:${id}`)));
  async function bowlEach(balls: number): Promise<number> {
    for (let ball = 0; ball < balls; ball++) {
      const gap = pause(STANDINGS_GAP_MS);
      for (const match of matches) await match.bowl();
      await gap;
    }
    return balls * WATCHED_LEAGUES;
  }
  await bowlEach(WARM_UP_BALLS);
  const times = await cpuPerBall(servers, () => bowlEach(WATCHED_BALLS));
  for (const socket of sockets) socket.close();
  printRow("The same, when every ball sends standings too", "ms", ...times, GOAL);
}

export async function costOfChances(postgresUrl: string | undefined): Promise<void> {
  const servers = [await startPindeck(await newPlace(postgresUrl)), await startPindeck(await newPlace(postgresUrl))];
  // Or each would take its first backup while it is being timed.
  for (const server of servers) await api(server, "POST", "/backups", {});
  await wholeNights(servers);
  await withStandings(servers);
  await Promise.all(servers.map((server) => server.stop()));
}
