import { randomBytes } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { lanUrl, signInLink } from "../server/platform/http/address.js";
import { startServer } from "../server/server.js";
import { keepBowling } from "./demo/bowling.js";
import { LANES } from "./demo/cast.js";
import { clientOf, type Client } from "./demo/client.js";
import { seeded, type Random } from "./demo/pinfall.js";
import { skipAhead, stage } from "./demo/stage.js";
import { HEAD_STARTS, runTournament, stageTournament } from "./demo/tournament.js";
import { publicUrl, setting } from "./environment.js";
import { stopOnSignal } from "./serve.js";

interface DemoOptions {
  port: number;
  host?: string;
  tournament?: boolean;
}

interface Scene {
  /** Paths, by the words for them. */
  links: Record<string, string>;
  play(stop: AbortSignal): Promise<void>;
}

const SCREENS = {
  "A lane's monitor": "/monitor/1",
  "A pair on one TV": "/monitor/3?pair",
  "The lobby board": "/lobby",
  "A phone": "/follow/1",
};

async function leagueNight(client: Client, random: Random): Promise<Scene> {
  const league = await stage(client, random);
  return {
    links: {
      ...SCREENS,
      "A bowler's pots": `/follow?bowler=${league.teams[0]!.bowlers[0]!.id}`,
      "The pots on a TV": `/pots/${league.id}`,
      "Live standings": `/leagues/${league.id}`,
    },
    async play(stop) {
      await skipAhead(client, random);
      await keepBowling(client, league, random, stop);
    },
  };
}

async function tournamentDay(client: Client, random: Random): Promise<Scene> {
  const tournament = await stageTournament(client, random);
  const { id, events } = tournament;
  const [entry] = await client("GET /tournaments/{id}/events/{event}/entries", { id, event: events[0]!.id });
  return {
    links: {
      "The leaderboard": `/tournaments/${id}`,
      "The same on a TV": `/tournaments/${id}/tv`,
      ...SCREENS,
      "A bowler's place": `/follow?bowler=${entry!.bowlers[0]!.id}`,
    },
    async play(stop) {
      await skipAhead(client, random, HEAD_STARTS);
      await runTournament(client, tournament, random, stop);
    },
  };
}

/** It never reads DATABASE_URL, REDIS_URL or a data folder, so it cannot touch a real centre. */
export async function demo({ port, host, tournament }: DemoOptions): Promise<void> {
  const data = mkdtempSync(join(tmpdir(), "pindeck-demo-"));
  process.on("exit", () => rmSync(data, { recursive: true, force: true }));
  console.error(`Setting up a ${tournament ? "tournament" : "league night"}. This takes a few seconds…`);

  const adminKey = setting("PINDECK_ADMIN_KEY") ?? randomBytes(24).toString("base64url");
  const starting = startServer({ port, host, data, adminKey, publicUrl: publicUrl() });
  stopOnSignal(async () => (await starting).stop());
  const { house, port: boundPort } = await starting;
  const { url, stopping } = house;
  const client = clientOf(lanUrl(boundPort, host ?? "127.0.0.1"), adminKey);
  const random = seeded(1);
  try {
    const { links, play } = await (tournament ? tournamentDay : leagueNight)(client, random);
    const lines = Object.entries(links).map(([words, path]) => `  ${words.padEnd(18)} ${url}${path}`);
    console.log(`Pindeck's demo is running at ${url}

${lines.join("\n")}
  A free lane        ${url}/console/${LANES}#key=${encodeURIComponent(adminKey)}

Sign in to the desk with this link: ${signInLink(url, adminKey)}
Nothing is kept. Ctrl-C stops it.`);
    await play(stopping);
  } catch (error) {
    if (!stopping.aborted) throw error;
  }
}
