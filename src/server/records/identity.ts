// Renaming, erasing and merging: the changes to a bowler that reach every league and sheet that they are in.
import type { Bowler } from "../../protocol/bowlers/bowler.js";
import { searchNameOf } from "../../protocol/bowlers/search-name.js";
import { refuse } from "../../scoring/refusal.js";
import { unknownBowler } from "../bowlers/bowlers.js";
import { mergeInLeagues, renameInLeagues } from "../leagues/edits/identity.js";
import type { Work } from "../platform/commands/command.js";
import { lockBowlers } from "../platform/database/locks.js";
import { eraseOnSheets, mergeOnSheets, renameOnSheets } from "../sheets/identity.js";
import { ON_LANES } from "../sheets/load.js";

const ERASED_NAME = "Former bowler";

export async function renameBowler(work: Work, id: string, name: string): Promise<Bowler> {
  await setName(work, id, name);
  await renameOnSheets(work, id);
  return { id, name };
}

/** Removes a name and keeps the scores, so that no team's result changes. */
export async function eraseBowler(work: Work, id: string): Promise<Bowler> {
  await setName(work, id, ERASED_NAME);
  await eraseOnSheets(work, id);
  return { id, name: ERASED_NAME };
}

/** Gives all of one record's games to another record of the same person, and deletes the first. */
export async function mergeBowlers(work: Work, fromId: string, intoId: string): Promise<Bowler> {
  const { db } = work;
  if (fromId === intoId) refuse("same_bowler", "Choose two different records to merge.");
  const both = await lockBowlers(db, [fromId, intoId], "UPDATE");
  if (both.length < 2) unknownBowler();
  if (await db.sheet.findFirst({ where: { ...ON_LANES, bowlerIds: { hasEvery: [fromId, intoId] } } })) {
    refuse("bowling_together", "Both records are on one sheet now. Close it before merging them.");
  }

  const into = both.find(({ id }) => id === intoId)!;
  await mergeInLeagues(work, fromId, into);
  await mergeOnSheets(work, fromId, intoId);
  await db.bowler.delete({ where: { id: fromId } });
  return into;
}

async function setName(work: Work, id: string, name: string): Promise<void> {
  const { count } = await work.db.bowler.updateMany({ where: { id }, data: { name, searchName: searchNameOf(name) } });
  if (count === 0) unknownBowler();
  work.topics.add(`bowler:${id}`);
  await renameInLeagues(work, id);
}
