// The demo's tournament, in the second game of qualifying.
import { seeded } from "../../src/cli/demo/pinfall.js";
import { skipAhead } from "../../src/cli/demo/stage.js";
import { HEAD_STARTS, stageTournament } from "../../src/cli/demo/tournament.js";
import type { Studio } from "../studio.js";
import { DESK, take, TV } from "./camera.js";

export async function tournament(studio: Studio): Promise<void> {
  const { client } = studio;
  const random = seeded(1);
  const { id } = await stageTournament(client, random);
  await skipAhead(client, random, HEAD_STARTS);
  const { key } = await client("POST /keys", { body: { name: "Rosa", role: "director", tournamentId: id } });
  await take(studio, "entries", { path: `/desk/tournaments/${id}`, key, size: DESK, ready: ".records li" });
  await take(studio, "leaderboard", { path: `/tournaments/${id}/tv`, size: TV, ready: "text=Maya Okafor" });
}
