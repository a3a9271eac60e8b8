import type { Leaver } from "../attendance/leavers.js";
import type { Work } from "../platform/commands/command.js";
import { lockHost } from "./host.js";
import { loadPots } from "./load.js";
import { logged, savePots } from "./save.js";

/** Somebody who will not bowl gets back what they bought on account, in pots that are still open. Cash is the seller's to give. */
export async function giveEntriesBack(work: Work, { leagueId, date, bowlerId }: Leaver): Promise<void> {
  const { db, house } = work;
  const weeks = await db.pot.groupBy({ by: ["round"], where: { ownerId: leagueId, open: true, sold: true } });
  for (const { round } of weeks) {
    const settledPots = await loadPots(house, db, await lockHost(work, { leagueId, week: round }), []);
    if (settledPots.field.date !== date) continue;
    const pots = settledPots.pots.flatMap(({ pot, status }) => {
      const entries = pot.entries.filter((entry) => entry.bowlerId !== bowlerId || entry.pay !== "account");
      return status === "undrawn" && entries.length < pot.entries.length
        ? logged(work, { ...pot, entries }, "will not bowl, and has 0", bowlerId)
        : [];
    });
    await savePots(work, settledPots, pots);
  }
}
