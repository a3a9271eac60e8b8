// The QR codes on blank recaps. A key's secret is shown once, so a match's code cannot be drawn again, only replaced.
import type { Match } from "../../protocol/leagues/match.js";
import { api, type ApiError } from "../shared/api/client.js";
import { heldKeys } from "../shared/api/key.js";
import { bowlingDay } from "../shared/ui/days.js";
import { keyLink, qrPicture } from "../shared/ui/qr-code.js";

interface MatchCodes {
  /** Where they lead. */
  url: string;
  /** By match. Null is a code that was made earlier, and still works. */
  pictures: Map<string, string | null>;
}

/** The first of this device's keys that runs the league, and the matches that have a code. */
async function findSecretary(id: string): Promise<{ key: string; coded: (string | null)[] } | undefined> {
  for (const { secret: key } of heldKeys()) {
    try {
      const made = await api("GET /leagues/{id}/match-keys", { id }, { key });
      return { key, coded: made.map(({ matchId }) => matchId) };
    } catch (error) {
      if ((error as ApiError).retryable) throw error;
    }
  }
  return undefined;
}

/** Only with `anew` does a match lose the code that it has, since looking at the page must not stop those on the lanes. */
export async function matchCodes(leagueId: string, matches: Match[], anew: boolean): Promise<MatchCodes | undefined> {
  const open = matches.filter(({ sealed, status, date }) => !sealed && status !== "postponed" && date >= bowlingDay());
  const secretary = open.length > 0 && (await findSecretary(leagueId));
  if (!secretary) return undefined;
  const { url } = await api("GET /centre", {});
  const pictures = new Map<string, string | null>();
  for (const { id: matchId, week, lanes } of open) {
    pictures.set(matchId, null);
    if (!anew && secretary.coded.includes(matchId)) continue;
    const name = `Captains, week ${week}${lanes.length > 0 ? `, lanes ${lanes.join("–")}` : ""}`;
    const { key } = await api("POST /keys", { body: { name, role: "match", matchId } }, { key: secretary.key });
    pictures.set(matchId, await qrPicture(keyLink(url, `/match/${matchId}`, key)));
  }
  return { url, pictures };
}
