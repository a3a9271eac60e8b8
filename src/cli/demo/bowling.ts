// Keeps the demo's lanes bowling, and gives way to whatever a visitor does at a console or the desk.
import { setTimeout as pause } from "node:timers/promises";
import { numbersTo } from "../../competition/lists.js";
import type { League } from "../../protocol/leagues/league.js";
import type { Sheet, Up } from "../../protocol/sheets/sheet.js";
import { Refusal } from "../../scoring/refusal.js";
import { LANES, PARTIES, skillOf } from "./cast.js";
import type { Client } from "./client.js";
import { randomBall, type Random } from "./pinfall.js";
import { sellPots } from "./pots.js";
import { repeat } from "./repeat.js";

export const BALL_MS = 3000;
/** How long final scores stay up, at least. */
const REST_MS = 20_000;

export async function bowlOn(client: Client, sheet: Sheet, up: Up, random: Random): Promise<Sheet> {
  const { line, game, frame, ball } = up;
  const skill = skillOf(sheet.lines.find(({ id }) => id === line)!.name);
  // After a visitor's bare count nobody knows which pins stand, so only a count can follow.
  const fell = up.standing
    ? randomBall(sheet.discipline, up, skill, random)
    : { pins: up.legal[Math.floor(random() * up.legal.length)] };
  const roll = { ...fell, expect: { line, game, frame, ball } };
  return (await client("POST /lanes/{n}/rolls", { n: up.lane, body: roll })).sheet;
}

export async function openParty(client: Client, { lane, discipline, names }: (typeof PARTIES)[number]): Promise<Sheet> {
  const bowlers = names.map((name) => ({ name }));
  return (await client("POST /sheets", { body: { lanes: [lane], discipline, games: 2, bowlers } })).sheet;
}

/** Bowls until `stop` aborts. */
export async function keepBowling(client: Client, league: League, random: Random, stop: AbortSignal): Promise<void> {
  async function nextBall(lane: number): Promise<void> {
    const { sheet } = await client("GET /lanes/{n}", { n: lane });
    const up = sheet?.up.find((turn) => turn.lane === lane);
    const party = PARTIES.find((party) => party.lane === lane);
    if (sheet && up) await bowlOn(client, sheet, up, random);
    else if (party) await pause(REST_MS, undefined, { signal: stop }).then(() => openParty(client, party));
  }

  async function nextNight(): Promise<void> {
    const schedule = await client("GET /leagues/{id}/schedule", { id: league.id });
    const due = schedule.find(({ status }) => status !== "finished");
    if (due?.matches.some(({ sheetId }) => sheetId)) return;
    await pause(REST_MS, undefined, { signal: stop });
    if (due) {
      await sellPots(client, league, due.week, random).catch((error) => {
        if (!(error instanceof Refusal)) throw error;
      });
      await client("POST /leagues/{id}/weeks/{week}/start", { id: league.id, week: due.week });
      return;
    }
    const season = { name: league.name, startDate: new Date().toLocaleDateString("sv") };
    league = await client("POST /leagues/{id}/next-season", { id: league.id, body: season });
  }

  const lanes = numbersTo(LANES - 1);
  await Promise.all([
    repeat(stop, () => BALL_MS, nextNight),
    ...lanes.map((lane) =>
      repeat(
        stop,
        () => BALL_MS * (0.7 + 0.6 * random()),
        () => nextBall(lane),
      ),
    ),
  ]);
}
