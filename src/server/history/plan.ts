// Works out an undo before its transaction, since that of an import or a merge would keep the lanes waiting.
import { Refusal } from "../../scoring/refusal.js";
import { rehearse, type LeagueEdit } from "../leagues/edits/change.js";
import { wholeEntryOf, type StoredEntry } from "../leagues/store/history.js";
import { allowLeague } from "../platform/access/actor.js";
import { giveWay } from "../platform/background/pace.js";
import type { Call } from "../platform/http/route.js";
import { planParting, type Partings } from "./merges.js";
import { seasonWithout } from "./revert.js";

export interface UndoPlan {
  entry?: StoredEntry;
  edit?: LeagueEdit;
  partings?: Partings;
}

export const takingBack =
  (entry: StoredEntry): LeagueEdit =>
  ({ season }, db) =>
    seasonWithout(db, season, entry);

export async function planUndo(call: Call, leagueId: string, changeId: string, dryRun: boolean): Promise<UndoPlan> {
  const { house, actor } = call;
  allowLeague(actor, leagueId);
  const row = await house.db.leagueChange.findFirst({ where: { id: changeId, leagueId, undoneBy: null } });
  if (!row) return {};
  const entry = wholeEntryOf(row);
  const { undoing } = entry;
  await giveWay();
  try {
    if (undoing.kind === "edit") return { entry, edit: await rehearse(call, leagueId, takingBack(entry), dryRun) };
    if (undoing.kind === "merge" && actor.role === "admin") {
      return { entry, partings: await planParting(house, entry, undoing, dryRun) };
    }
  } catch (error) {
    // The transaction finds it again, or a reason that comes before it.
    if (!(error instanceof Refusal)) throw error;
  }
  return { entry };
}
