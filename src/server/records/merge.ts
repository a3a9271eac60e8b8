// Joining two records of one person, and parting them again.
import type { Figures } from "../../league/results/figures.js";
import type { CarriedChoice } from "../../league/season/merge.js";
import type { Merged } from "../../protocol/bowlers/bowler.js";
import type { Effects } from "../../protocol/leagues/effects.js";
import { refuse } from "../../scoring/refusal.js";
import { unknownBowler } from "../bowlers/bowlers.js";
import { mergeInLeagues, type Restoring } from "../leagues/edits/identity.js";
import { refreshTerms } from "../leagues/night/sheets.js";
import { entriesBy } from "../leagues/save.js";
import type { Work } from "../platform/commands/command.js";
import { newId } from "../platform/database/database.js";
import { lockBowlers } from "../platform/database/locks.js";
import { handOverOnSheets, sheetsNaming, type Handover } from "../sheets/identity.js";
import { ON_LANES } from "../sheets/load.js";

/** Gives all of one record's games to another. The first is no longer listed, and points to the second. */
export async function mergeBowlers(
  work: Work,
  fromId: string,
  intoId: string,
  carried?: CarriedChoice,
  restoring?: Restoring,
): Promise<Merged> {
  const { db } = work;
  if (fromId === intoId) refuse("same_bowler", "Choose two different records to merge.");
  const both = await lockBowlers(db, [fromId, intoId], "UPDATE");
  if (both.filter(({ listed }) => listed).length < 2) unknownBowler();
  if (await db.sheet.findFirst({ where: { ...ON_LANES, bowlerIds: { hasEvery: [fromId, intoId] } } })) {
    refuse("bowling_together", "Both records are on one sheet now. Close it before merging them.");
  }

  const into = { id: intoId, name: both.find(({ id }) => id === intoId)!.name };
  const sheets = await sheetsNaming(db, fromId, intoId);
  const undoing = { kind: "merge", mergeId: newId(), fromId, intoId, carried, sheets } as const;
  const leagues = await mergeInLeagues(work, into, undoing, restoring);
  if (!work.dryRun) {
    await db.bowler.updateMany({ where: { id: fromId }, data: { listed: false, mergedInto: intoId } });
    await handOver(work, { fromId, intoId, sheets: sheets.map(({ id }) => ({ id, keptLines: [] })) }, leagues);
  }
  const effectsIn = (id: string): Effects => entriesBy(work).findLast(({ leagueId }) => leagueId === id)!.effects;
  return { ...into, leagues: leagues.map(({ season: { id, name } }) => ({ id, name, effects: effectsIn(id) })) };
}

/** Moves the games on sheets from one record to the other, once `leagues` have been saved. */
export async function handOver(work: Work, handover: Handover, leagues: Figures[]): Promise<void> {
  await handOverOnSheets(work, handover);
  for (const figures of leagues) await refreshTerms(work, figures);
  work.topics.add(`bowler:${handover.fromId}`).add(`bowler:${handover.intoId}`);
}
