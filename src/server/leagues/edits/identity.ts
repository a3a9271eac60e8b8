// What a new name and a merge do to a bowler's leagues. Call these before the bowler's sheets are locked.
import { say } from "../../../league/history/sentence.js";
import type { Figures } from "../../../league/results/figures.js";
import { mergeMembers } from "../../../league/season/merge.js";
import type { Season } from "../../../league/season/season.js";
import type { Bowler } from "../../../protocol/bowlers/bowler.js";
import type { Work } from "../../platform/commands/command.js";
import { lockVersioned } from "../../platform/database/locks.js";
import type { House } from "../../platform/house.js";
import { sheetsOnLanes } from "../../sheets/load.js";
import { announceLeague } from "../live/news.js";
import { Revision } from "../revision.js";
import { saveAll, savingOfMerge, type Saving } from "../save.js";
import type { Undoing } from "../store/history.js";
import { leagueIdsOf } from "../store/load.js";
import { lockLeague, readLeague } from "../store/seasons.js";

/** Names are stored with the bowler, so a new version is all that a league needs to show the new one. */
export async function renameInLeagues(work: Work, bowlerId: string): Promise<void> {
  const { db } = work;
  for (const { id, version } of await lockVersioned(db, "League", await leagueIdsOf(db, bowlerId))) {
    await db.league.updateMany({ where: { id }, data: { version: version + 1, setupVersion: version + 1 } });
    announceLeague(work, id);
  }
}

type Merge = Extract<Undoing, { kind: "merge" }>;
type Asked = Pick<Merge, "fromId" | "carried"> & { into: Bowler };

/** A merge in one league, worked out from the league as it stood at `fromVersion`. */
export interface LeagueMerge {
  name: string;
  fromVersion: number;
  into: Bowler;
  saving: Saving;
}

/** For a merge that takes back its own undoing: a league's season as it was before that, if it reached the league. */
export type Restoring = (season: Season) => Promise<{ season: Season; undoes: string } | undefined>;

function revisionFor(before: Figures, { fromId, into, carried }: Asked, dryRun: boolean, restored?: Season): Revision {
  const season = restored ?? mergeMembers(before.season, fromId, into, carried);
  return new Revision(before, season, dryRun, [fromId, into.id]);
}

function leagueMergeOf(revision: Revision, { fromId, into }: Asked, undoes?: string): LeagueMerge {
  const { name, version } = revision.before!.season;
  const summary = say`merged ${{ bowlerId: fromId }} into ${{ bowlerId: into.id }}`;
  return { name, fromVersion: version, into, saving: savingOfMerge(revision, { summary, undoes }) };
}

/** Works a merge out for each league before anything is locked. Those that are bowling go last, as they soon change. */
export async function planMerge(house: House, asked: Asked, dryRun: boolean): Promise<Map<string, LeagueMerge>> {
  const ids = await leagueIdsOf(house.db, asked.fromId);
  const onLanes = new Set((await sheetsOnLanes(house.db, ids)).map(({ ownerId }) => ownerId));
  const plans = new Map<string, LeagueMerge>();
  for (const id of ids.toSorted((a, b) => Number(onLanes.has(a)) - Number(onLanes.has(b)))) {
    const revision = revisionFor(await readLeague(house, id), asked, dryRun);
    await revision.workOut();
    const plan = leagueMergeOf(revision, asked);
    // Only sheets on the lanes need the new figures.
    if (!onLanes.has(id)) delete plan.saving.after;
    plans.set(id, plan);
  }
  return plans;
}

export interface MergeOptions {
  plans?: Map<string, LeagueMerge>;
  restoring?: Restoring;
}

export async function mergeInLeagues(
  work: Work,
  into: Bowler,
  undoing: Merge,
  { plans, restoring }: MergeOptions,
): Promise<LeagueMerge[]> {
  const asked = { ...undoing, into };
  const merges: LeagueMerge[] = [];
  for (const { id, version } of await lockVersioned(work.db, "League", await leagueIdsOf(work.db, undoing.fromId))) {
    const plan = plans?.get(id);
    if (plan?.fromVersion === version && plan.into.name === into.name) {
      merges.push(plan);
      continue;
    }
    const before = await lockLeague(work, id);
    const restored = await restoring?.(before.season);
    merges.push(leagueMergeOf(revisionFor(before, asked, work.dryRun, restored?.season), asked, restored?.undoes));
  }
  await saveAll(
    work,
    merges.map(({ saving }) => ({ ...saving, entry: { ...saving.entry, undoing } })),
  );
  return merges;
}
