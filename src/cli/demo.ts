import { randomBytes } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { lanUrl, signInLink } from "../server/platform/http/address.js";
import { startServer } from "../server/server.js";
import { keepBowling } from "./demo/bowling.js";
import { LANES } from "./demo/cast.js";
import { clientOf } from "./demo/client.js";
import { seeded } from "./demo/pinfall.js";
import { skipAhead, stage } from "./demo/stage.js";
import { publicUrl, setting } from "./environment.js";
import { stopOnSignal } from "./serve.js";

interface DemoOptions {
  port: number;
  host?: string;
}

/** It never reads DATABASE_URL, REDIS_URL or a data folder, so it cannot touch a real centre. */
export async function demo({ port, host }: DemoOptions): Promise<void> {
  const data = mkdtempSync(join(tmpdir(), "pindeck-demo-"));
  process.on("exit", () => rmSync(data, { recursive: true, force: true }));
  console.error("Setting up a league night. This takes a few seconds…");

  const adminKey = setting("PINDECK_ADMIN_KEY") ?? randomBytes(24).toString("base64url");
  const starting = startServer({ port, host, data, adminKey, publicUrl: publicUrl() });
  stopOnSignal(async () => (await starting).stop());
  const { house, port: boundPort } = await starting;
  const { url, stopping } = house;
  const client = clientOf(lanUrl(boundPort, host ?? "127.0.0.1"), adminKey);
  const random = seeded(1);
  try {
    const league = await stage(client, random);
    console.log(`Pindeck's demo is running at ${url}

  A lane's monitor   ${url}/monitor/1
  A pair on one TV   ${url}/monitor/3?pair
  The lobby board    ${url}/lobby
  A phone            ${url}/follow/1
  A bowler's pots    ${url}/follow?bowler=${league.teams[0]!.bowlers[0]!.id}
  The pots on a TV   ${url}/pots/${league.id}
  Live standings     ${url}/leagues/${league.id}
  A free lane        ${url}/console/${LANES}#key=${encodeURIComponent(adminKey)}

Sign in to the desk with this link: ${signInLink(url, adminKey)}
Nothing is kept. Ctrl-C stops it.`);
    await skipAhead(client, random);
    await keepBowling(client, league, random, stopping);
  } catch (error) {
    if (!stopping.aborted) throw error;
  }
}
