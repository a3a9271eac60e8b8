// A merge is one change in every league that it reached, so it is undone in all of them or in none.
import type { Figures } from "../../league/results/figures.js";
import { saveMergedSeason } from "../leagues/save.js";
import { wholeEntryOf, type StoredEntry, type Undoing } from "../leagues/store/history.js";
import { lockLeague } from "../leagues/store/seasons.js";
import { forbid } from "../platform/access/actor.js";
import type { Work } from "../platform/commands/command.js";
import { newId } from "../platform/database/database.js";
import { lockBowlers } from "../platform/database/locks.js";
import { handOver, mergeBowlers } from "../records/merge.js";
import { markUndone, seasonWithout, undoneNote } from "./revert.js";

export async function undoMerge(
  work: Work,
  entry: StoredEntry,
  merge: Extract<Undoing, { kind: "merge" }>,
): Promise<void> {
  const { db } = work;
  const { mergeId, fromId, intoId, carried, sheets } = merge;
  await lockBowlers(db, [fromId, intoId], "UPDATE");
  const rows = await db.leagueChange.findMany({
    where: { undoing: { path: ["mergeId"], equals: mergeId } },
    orderBy: { leagueId: "asc" },
  });
  if (rows.length > 1) needsAdmin(work, "That merge reached other leagues too");
  await db.bowler.updateMany({ where: { id: fromId }, data: { listed: true, mergedInto: null } });

  const parted: Figures[] = [];
  for (const each of rows.map(wholeEntryOf)) {
    const isDeleted = (await db.league.count({ where: { id: each.leagueId } })) === 0;
    if (isDeleted && each.id !== entry.id) continue;
    const before = await lockLeague(work, each.leagueId);
    const season = await seasonWithout(db, before.season, each);
    const note = {
      summary: undoneNote(each).summary,
      id: newId(),
      undoing: { kind: "unmerge", fromId, intoId, carried },
    } as const;
    parted.push(await saveMergedSeason(work, before, season, [fromId, intoId], note));
    await markUndone(db, each, note.id);
  }
  if (!work.dryRun) await handOver(work, { fromId: intoId, intoId: fromId, sheets }, parted);
}

export function mergeAgain(
  work: Work,
  { fromId, intoId, carried }: Extract<Undoing, { kind: "unmerge" }>,
): Promise<unknown> {
  needsAdmin(work, "That would merge two records again");
  return mergeBowlers(work, fromId, intoId, carried);
}

function needsAdmin({ actor }: Work, cause: string): void {
  if (actor.role !== "admin") forbid(`${cause}, so only the centre's desk can do it.`);
}
