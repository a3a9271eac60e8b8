import type { Leaver } from "../attendance/leavers.js";
import { lockLeague } from "../leagues/store/seasons.js";
import type { Work } from "../platform/commands/command.js";
import { loadStanding } from "./load.js";
import { logged, savePots } from "./save.js";

/** Somebody who will not bowl gets back what they bought on account, in pots that are still open. Cash is the seller's to give. */
export async function giveEntriesBack(work: Work, { leagueId, date, bowlerId }: Leaver): Promise<void> {
  const { db, house } = work;
  for (const { round } of await db.pot.groupBy({
    by: ["round"],
    where: { ownerId: leagueId, open: true, sold: true },
  })) {
    const standing = await loadStanding(house, db, await lockLeague(work, leagueId), round, []);
    if (standing.field.date !== date) continue;
    const pots = standing.pots.flatMap(({ pot, status }) => {
      const entries = pot.entries.filter((entry) => entry.bowlerId !== bowlerId || entry.pay !== "account");
      return status === "undrawn" && entries.length < pot.entries.length
        ? logged(work, { ...pot, entries }, "will not bowl, and has 0", bowlerId)
        : [];
    });
    await savePots(work, standing, pots);
  }
}
