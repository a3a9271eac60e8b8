// After a restore, every server forgets what it remembers and every display watches again.
import { forgetLeagues } from "../leagues/store/seasons.js";
import { catchUpStandings } from "../leagues/store/standings.js";
import type { House } from "../platform/house.js";
import { onePer } from "../platform/one-per.js";
import { forgetAwards } from "../records/awards.js";
import { forgetPeers } from "../records/peers.js";
import { sheetCacheOf } from "../sheets/cache.js";
import { forgetTournaments } from "../tournaments/store/load.js";

const CHECK_MS = 2000;

const lastRestoreSeenBy = onePer<House, { at?: number }>(() => ({}));

/** The restore may have been made by another server, or by the command. */
export async function watchForRestores(house: House): Promise<void> {
  const check = (): Promise<void> =>
    noticeRestore(house).catch((error: Error) => house.log.debug({ cause: error.message }, "restores not checked"));
  await check();
  const checks = setInterval(check, CHECK_MS);
  house.stopping.addEventListener("abort", () => clearInterval(checks));
}

export async function noticeRestore(house: House, { reconnecting = true } = {}): Promise<void> {
  const seen = lastRestoreSeenBy(house);
  const at = (await house.db.centre.findFirstOrThrow()).restoredAt?.getTime() ?? 0;
  const isNew = seen.at !== undefined && seen.at !== at;
  seen.at = at;
  if (!isNew) return;
  house.keys.forget();
  sheetCacheOf(house).clear();
  forgetLeagues(house);
  forgetTournaments(house);
  forgetAwards(house);
  forgetPeers(house);
  if (reconnecting) house.live.sendAllAway();
  void catchUpStandings(house);
}
