// What a new name and a merge do to a bowler's leagues. Call these before the bowler's sheets are locked.
import { say } from "../../../league/history/sentence.js";
import type { Figures } from "../../../league/results/figures.js";
import { mergeMembers } from "../../../league/season/merge.js";
import type { Season } from "../../../league/season/season.js";
import type { Bowler } from "../../../protocol/bowlers/bowler.js";
import type { Work } from "../../platform/commands/command.js";
import { lockVersioned } from "../../platform/database/locks.js";
import { announceLeague } from "../live/news.js";
import { saveMergedSeason } from "../save.js";
import type { Undoing } from "../store/history.js";
import { leagueIdsOf } from "../store/load.js";
import { lockLeague } from "../store/seasons.js";

/** Names are stored with the bowler, so a new version is all that a league needs to show the new one. */
export async function renameInLeagues(work: Work, bowlerId: string): Promise<void> {
  const { db } = work;
  for (const { id, version } of await lockVersioned(db, "League", await leagueIdsOf(db, bowlerId))) {
    await db.league.updateMany({ where: { id }, data: { version: version + 1, setupVersion: version + 1 } });
    announceLeague(work, id);
  }
}

/** For a merge that takes back its own undoing: a league's season as it was before that, if it reached the league. */
export type Restoring = (season: Season) => Promise<{ season: Season; undoes: string } | undefined>;

export async function mergeInLeagues(
  work: Work,
  into: Bowler,
  undoing: Extract<Undoing, { kind: "merge" }>,
  restoring?: Restoring,
): Promise<Figures[]> {
  const { fromId, intoId, carried } = undoing;
  const summary = say`merged ${{ bowlerId: fromId }} into ${{ bowlerId: intoId }}`;
  const merged: Figures[] = [];
  for (const leagueId of await leagueIdsOf(work.db, fromId)) {
    const before = await lockLeague(work, leagueId);
    const restored = await restoring?.(before.season);
    const season = restored?.season ?? mergeMembers(before.season, fromId, into, carried);
    const note = { summary, undoing, undoes: restored?.undoes };
    merged.push(await saveMergedSeason(work, before, season, [fromId, intoId], note));
  }
  return merged;
}
