import type { League } from "../../protocol/leagues/league.js";
import type { Client } from "./client.js";
import type { Random } from "./pinfall.js";

const POTS = [
  { kind: "brackets", entryCents: 500, prizes: [2500, 1000], handicap: true },
  { kind: "high-game", entryCents: 200, prizes: [300, 100], handicap: true, sharesTakings: true },
] as const;

/** Most bowlers buy something, and the first always does, since the demo points to their phone. */
export async function sellPots(client: Client, league: League, week: number, random: Random): Promise<void> {
  const bowlers = league.teams.flatMap((team) => team.bowlers);
  for (const terms of POTS) {
    const { id } = await client("POST /pots", {
      body: { ...terms, prizes: [...terms.prizes], leagueId: league.id, week },
    });
    for (const { id: bowlerId } of bowlers.filter((_, index) => index === 0 || random() < 0.6)) {
      const count = terms.kind === "brackets" ? 2 + Math.floor(5 * random()) : 1;
      await client("PUT /pots/{id}/entries/{bowlerId}", { id, bowlerId, body: { count } });
    }
    await client("POST /pots/{id}/draw", { id });
  }
}
