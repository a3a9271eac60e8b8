// The keys with which each pair of a squad types its own games.
import { z } from "zod";
import { refuse } from "../../scoring/refusal.js";
import { pairsOf } from "../../tournament/lanes/squads.js";
import { entryOf, rulingsOf, squadOf, stageOf, type StageOf, type Tournament } from "../../tournament/tournament.js";
import { allowTournament, forbid, type Actor } from "../platform/access/actor.js";
import { hashOf, newSecret, saveKey } from "../platform/access/key-ring.js";
import { runCommand } from "../platform/commands/command.js";
import type { CallOf } from "../platform/http/route.js";
import { lockTournament } from "./store/load.js";

const Made = z.object({ codes: z.array(z.object({ id: z.string(), lanes: z.array(z.int()) })) });

/** A secret is never stored, so a repeat gives the same keys new ones. */
export function makeCodes(
  call: CallOf<"POST /tournaments/{id}/squads/{squadId}/codes">,
): Promise<{ lanes: number[]; key: string }[]> {
  const { house, actor, params } = call;
  const { id: tournamentId, squadId } = params;
  allowTournament(actor, tournamentId);
  return runCommand(call, {
    async run(work) {
      const { tournament } = await lockTournament(work, tournamentId);
      const squad = squadOf(tournament, squadId);
      if (stageOf(tournament, squad.eventId, squad.stage).stage.kind !== "pins")
        refuse("no_lanes_to_give", "Matches have no fixed pair, so their totals are typed at the desk.");
      await work.db.key.updateMany({
        where: { tournamentId, matchId: { startsWith: `${squadId}.` }, revokedAt: null },
        data: { revokedAt: new Date() },
      });
      const made = [];
      for (const lanes of pairsOf(squad)) {
        const key = newSecret();
        const scope = { tournamentId, matchId: `${squadId}.${lanes[0]}`, madeBy: actor.id };
        const { id } = await saveKey(work.db, hashOf(key), {
          name: `Lanes ${lanes.join("–")}`,
          role: "match",
          ...scope,
        });
        made.push({ id, lanes, key });
      }
      const codes = made.map(({ id, lanes }) => ({ id, lanes }));
      return {
        result: made.map(({ lanes, key }) => ({ lanes, key })),
        receipt: { subject: "tournament", id: tournamentId, details: { codes } },
      };
    },
    async repeat({ details }) {
      const renewed = [];
      for (const { id, lanes } of Made.parse(details).codes) {
        const key = await house.keys.renew(id);
        if (key) renewed.push({ lanes, key });
      }
      return renewed;
    },
  });
}

/** A pair's code lies about on paper, so it types only its own entries' games, and only until the cut. */
export function checkPairsOwn(
  { matchId }: Actor,
  tournament: Tournament,
  at: StageOf,
  { scores, replace }: CallOf<"PUT /tournaments/{id}/events/{event}/scores">["body"],
): void {
  if (replace) forbid("Only the director can replace a game that was bowled on the lanes.");
  if (rulingsOf(tournament, at).cut) forbid("The cut has been made, so only the director can change a score.");
  for (const { entryId } of scores) {
    const start = entryOf(tournament, entryId).starts[at.number];
    const pair = start && pairsOf(tournament.squads[start.squadId]!).find((lanes) => lanes.includes(start.lane!));
    if (!pair || matchId !== `${start.squadId}.${pair[0]}`) forbid("This code is for the entries of another pair.");
  }
}
