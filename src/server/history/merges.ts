// A merge is one change in every league that it reached, so it is undone in all of them or in none.
import { Revision } from "../leagues/revision.js";
import { entriesBy, saveAll, savingOfMerge } from "../leagues/save.js";
import { wholeEntryOf, type StoredEntry, type Undoing } from "../leagues/store/history.js";
import { lockLeague } from "../leagues/store/seasons.js";
import { forbid } from "../platform/access/actor.js";
import type { Work } from "../platform/commands/command.js";
import { newId, type Reader } from "../platform/database/database.js";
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
  needsAdmin(work);
  await lockBowlers(db, [fromId, intoId], "UPDATE");
  const entries = await entriesOf(db, mergeId);
  await db.bowler.updateMany({ where: { id: fromId }, data: { listed: true, mergedInto: null } });

  const undoing = { kind: "unmerge", mergeId: newId(), fromId, intoId, carried } as const;
  const parted: string[] = [];
  for (const each of entries) {
    const isDeleted = (await db.league.count({ where: { id: each.leagueId } })) === 0;
    if (isDeleted && each.id !== entry.id) continue;
    const before = await lockLeague(work, each.leagueId);
    const season = await seasonWithout(db, before.season, each);
    const note = { ...undoneNote(each), id: newId(), undoing };
    await saveAll(work, [savingOfMerge(new Revision(before, season, work.dryRun, [fromId, intoId]), note)]);
    parted.push(each.leagueId);
    await markUndone(db, each, note.id);
  }
  if (!work.dryRun) await handOver(work, { fromId: intoId, intoId: fromId, sheets }, parted);
}

export async function mergeAgain(work: Work, unmerge: Extract<Undoing, { kind: "unmerge" }>): Promise<void> {
  const { db } = work;
  const { mergeId, fromId, intoId, carried } = unmerge;
  needsAdmin(work);
  const partings = await entriesOf(db, mergeId);
  await mergeBowlers(work, fromId, intoId, carried, {
    async restoring(season) {
      const parting = partings.find(({ leagueId }) => leagueId === season.id);
      return parting && { season: await seasonWithout(db, season, parting), undoes: parting.id };
    },
  });
  for (const parting of partings) {
    const made = entriesBy(work).find(({ undoes }) => undoes === parting.id);
    if (made) await markUndone(db, parting, made.id);
  }
}

async function entriesOf(db: Reader, mergeId: string): Promise<StoredEntry[]> {
  const where = { undoneBy: null, undoing: { path: ["mergeId"], equals: mergeId } };
  return (await db.leagueChange.findMany({ where, orderBy: { leagueId: "asc" } })).map(wholeEntryOf);
}

function needsAdmin({ actor }: Work): void {
  if (actor.role !== "admin")
    forbid("A merge reaches all of a bowler's games, so only the centre's desk can undo one.");
}
