// A merge is one change in every league that it reached, so it is undone in all of them or in none.
import type { Figures } from "../../league/results/figures.js";
import { Revision } from "../leagues/revision.js";
import { entriesBy, saveAll, savingOfMerge, type Saving } from "../leagues/save.js";
import { wholeEntryOf, type StoredEntry, type Undoing } from "../leagues/store/history.js";
import { lockLeague, readLeague } from "../leagues/store/seasons.js";
import { forbid } from "../platform/access/actor.js";
import type { Work } from "../platform/commands/command.js";
import { newId, type Reader } from "../platform/database/database.js";
import { lockBowlers, lockVersioned } from "../platform/database/locks.js";
import type { House } from "../platform/house.js";
import { handOver, mergeBowlers } from "../records/merge.js";
import { sheetsOnLanes } from "../sheets/load.js";
import { markUndone, seasonWithout, undoneNote } from "./revert.js";

type Merge = Extract<Undoing, { kind: "merge" }>;

/** By the id of the merge's entry in each league: its undoing, worked out from the league at `fromVersion`. */
export type Partings = Map<string, { fromVersion: number; saving: Saving }>;

async function parting(
  db: Reader,
  before: Figures,
  entry: StoredEntry,
  merge: Merge,
  dryRun: boolean,
): Promise<Revision> {
  const season = await seasonWithout(db, before.season, entry, merge.fromId);
  return new Revision(before, season, dryRun, [merge.fromId, merge.intoId]);
}

/** Works the undoing out for each league before anything is locked. */
export async function planParting(house: House, asked: StoredEntry, merge: Merge, dryRun: boolean): Promise<Partings> {
  const { db } = house;
  const partings: Partings = new Map();
  for (const entry of await entriesOf(db, merge.mergeId)) {
    if ((await db.league.count({ where: { id: entry.leagueId } })) === 0) continue;
    const before = await readLeague(house, entry.leagueId);
    const revision = await parting(db, before, entry, merge, dryRun);
    await revision.workOut();
    const saving = savingOfMerge(revision, undoneNote(entry));
    // Only the answer and sheets on the lanes need the new figures.
    if (entry.id !== asked.id && (await sheetsOnLanes(db, [entry.leagueId])).length === 0) delete saving.after;
    partings.set(entry.id, { fromVersion: before.season.version, saving });
  }
  return partings;
}

export async function undoMerge(work: Work, asked: StoredEntry, merge: Merge, planned?: Partings): Promise<void> {
  const { db } = work;
  const { mergeId, fromId, intoId, carried, sheets } = merge;
  needsAdmin(work);
  await lockBowlers(db, [fromId, intoId], "UPDATE");
  const entries = await entriesOf(db, mergeId);
  await db.bowler.updateMany({ where: { id: fromId }, data: { listed: true, mergedInto: null } });
  const leagues = await lockVersioned(
    db,
    "League",
    entries.map(({ leagueId }) => leagueId),
  );

  const undoing = { kind: "unmerge", mergeId: newId(), fromId, intoId, carried } as const;
  const savings: Saving[] = [];
  for (const entry of entries) {
    const league = leagues.find(({ id }) => id === entry.leagueId);
    if (!league && entry.id !== asked.id) continue;
    const plan = planned?.get(entry.id);
    let saving = plan && plan.fromVersion === league?.version ? plan.saving : undefined;
    saving ??= savingOfMerge(
      await parting(db, await lockLeague(work, entry.leagueId), entry, merge, work.dryRun),
      undoneNote(entry),
    );
    savings.push({ ...saving, entry: { ...saving.entry, undoing } });
    await markUndone(db, entry, saving.entry.id);
  }
  await saveAll(work, savings);
  const parted = savings.map(({ entry }) => entry.leagueId);
  if (!work.dryRun) await handOver(work, { fromId: intoId, intoId: fromId, sheets }, parted);
}

export async function mergeAgain(work: Work, unmerge: Extract<Undoing, { kind: "unmerge" }>): Promise<void> {
  const { db } = work;
  const { mergeId, fromId, intoId, carried } = unmerge;
  needsAdmin(work);
  const partings = await entriesOf(db, mergeId);
  await mergeBowlers(work, fromId, intoId, carried, {
    async restoring(season) {
      const entry = partings.find(({ leagueId }) => leagueId === season.id);
      return entry && { season: await seasonWithout(db, season, entry), undoes: entry.id };
    },
  });
  for (const entry of partings) {
    const made = entriesBy(work).find(({ undoes }) => undoes === entry.id);
    if (made) await markUndone(db, entry, made.id);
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
