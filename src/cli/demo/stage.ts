// Sets the demo's scene: a league in mid-season, part of the way through tonight, and some open play.
import type { League } from "../../protocol/leagues/league.js";
import { Refusal } from "../../scoring/refusal.js";
import { bowlOn, openParty } from "./bowling.js";
import { CENTRE, LANES, LEAGUE, PARTIES, skillOf, TEAMS } from "./cast.js";
import type { Client } from "./client.js";
import { wholeGame, type Random } from "./pinfall.js";
import { sellPots } from "./pots.js";

const WEEKS = 14;
const TONIGHT = 7;
const GAMES = 3;
const DAY_MS = 24 * 60 * 60 * 1000;
/** Balls by lane: three matches into game 2, and one close to the end of game 1. */
const HEAD_STARTS = { 1: 290, 3: 225, 5: 200, 7: 150, 9: 45, 10: 35, 11: 25 };

export async function stage(client: Client, random: Random): Promise<League> {
  await client("PATCH /centre", { body: { name: CENTRE, lanes: LANES } });
  const body = {
    name: LEAGUE,
    teamSize: 5,
    gamesPerMatch: GAMES,
    weeks: WEEKS,
    startDate: new Date(Date.now() - (TONIGHT - 1) * 7 * DAY_MS).toLocaleDateString("sv"),
    teams: Object.entries(TEAMS).map(([team, names]) => ({
      name: team,
      bowlers: names.map((name) => ({ name, enteringAverage: Math.round(115 + 100 * skillOf(name)) })),
    })),
  };
  const league = await client("POST /leagues", { body });
  for (let week = 1; week < TONIGHT; week++) await typeWeek(client, league.id, week, random);

  await sellPots(client, league, TONIGHT, random);
  // Only now, since entries close at the start time and the demo runs at any hour.
  await client("PATCH /leagues/{id}", { id: league.id, body: { startTime: "19:00" } });
  await client("POST /leagues/{id}/weeks/{week}/start", { id: league.id, week: TONIGHT });
  for (const party of PARTIES) await openParty(client, party);
  return league;
}

/** Bowls the start of the night as fast as the server takes it. A lane that a visitor touches is left as it is. */
export async function skipAhead(
  client: Client,
  random: Random,
  headStarts: Record<number, number> = HEAD_STARTS,
): Promise<void> {
  for (const [lane, balls] of Object.entries(headStarts)) {
    let { sheet } = await client("GET /lanes/{n}", { n: lane });
    try {
      for (let ball = 0; ball < balls && sheet?.up.length; ball++) {
        sheet = await bowlOn(client, sheet, sheet.up[ball % sheet.up.length]!, random);
      }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }
}

async function typeWeek(client: Client, leagueId: string, week: number, random: Random): Promise<void> {
  for (const match of await client("GET /leagues/{id}/matches", { id: leagueId, query: { week } })) {
    for (const [index, side] of match.sides.entries()) {
      const lines = side.lines.map(({ bowlerId, name }) => ({
        bowlerId,
        games: Array.from({ length: GAMES }, () => wholeGame("tenpin", skillOf(name), random).total),
      }));
      await client("PUT /matches/{id}/sides/{side}/scores", { id: match.id, side: index + 1, body: { lines } });
    }
  }
}
