// A league's first night in a house that has its own scorer.
import { CENTRE, skillOf, TEAMS } from "../../src/cli/demo/cast.js";
import type { Studio } from "../studio.js";
import { DESK, PHONE, take } from "./camera.js";

export async function typedNight(studio: Studio): Promise<void> {
  const { client } = studio;
  await client("PATCH /centre", { body: { name: CENTRE } });
  const teams = Object.entries(TEAMS).map(([team, names]) => ({
    name: team,
    bowlers: names.slice(0, 4).map((name) => ({ name, enteringAverage: Math.round(115 + 100 * skillOf(name)) })),
  }));
  const startDate = new Date().toLocaleDateString("sv");
  const { id } = await client("POST /leagues", {
    body: { name: "Maple Fours", teamSize: 4, gamesPerMatch: 3, weeks: 14, startDate, startTime: "19:00", teams },
  });
  const match = (await client("GET /leagues/{id}/matches", { id, query: { week: 1 } }))[0]!;
  const side = match.sides[0]!;

  const secretary = await client("POST /keys", { body: { name: "Dee", role: "secretary", leagueId: id } });
  await take(studio, "league-night", {
    path: `/desk/leagues/${id}`,
    key: secretary.key,
    size: { ...DESK, height: 580 },
    ready: ".records li",
  });

  const bowlerId = side.lines[0]!.bowlerId!;
  const own = await client("POST /keys", { body: { name: "Card", role: "bowler", bowlerId, leagueId: id } });
  await take(studio, "my-page", { path: "/me", key: own.key, size: { ...PHONE, height: 690 }, ready: ".next-night" });

  const scores = [171, 148];
  const lines = side.lines.map(({ bowlerId }, slot) => ({ bowlerId, games: [scores[slot] ?? null, null, null] }));
  await client("PUT /matches/{id}/sides/{side}/scores", { id: match.id, side: 1, body: { lines } });
  const { key } = await client("POST /keys", { body: { name: "Recap", role: "match", matchId: match.id } });
  await take(studio, "captain", {
    path: `/match/${match.id}`,
    key,
    size: PHONE,
    act: (page) => page.getByRole("button", { name: side.team, exact: true }).click(),
    ready: '[aria-label="Number pad"]',
  });
}
