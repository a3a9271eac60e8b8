// Joining two records of one person, and parting them again.
import type { CarriedChoice } from "../../league/season/merge.js";
import type { Merged } from "../../protocol/bowlers/bowler.js";
import { Refusal, refuse } from "../../scoring/refusal.js";
import { keptRecordOf, readBowler, recordsOf, unknownBowler } from "../bowlers/bowlers.js";
import { mergeInLeagues, planMerge, type MergeOptions } from "../leagues/edits/identity.js";
import { refreshTerms } from "../leagues/night/sheets.js";
import { lockLeague } from "../leagues/store/seasons.js";
import { runCommand, type Work } from "../platform/commands/command.js";
import { newId } from "../platform/database/database.js";
import { lockBowlers } from "../platform/database/locks.js";
import type { CallOf } from "../platform/http/route.js";
import { handOverOnSheets, sheetsNaming, type Handover } from "../sheets/identity.js";
import { ON_LANES, sheetsOnLanes } from "../sheets/load.js";
import { reloadPeople } from "../tournaments/store/load.js";
import { mergeOwnPage } from "./own-page.js";
import { shortenAlike } from "./short-names.js";

export function runMerge(call: CallOf<"POST /bowlers/{id}/merge">): Promise<Merged> {
  const { house, params, query } = call;
  const { into, carried } = call.body;
  return runCommand(call, {
    dryRun: query.dryRun,
    async prepare() {
      try {
        const asked = { fromId: params.id, into: await readBowler(house.db, into), carried };
        return await planMerge(house, asked, query.dryRun);
      } catch (error) {
        // The transaction finds it again, or a reason that comes before it.
        if (error instanceof Refusal) return undefined;
        throw error;
      }
    },
    async run(work, plans) {
      const result = await mergeBowlers(work, params.id, into, carried, { plans });
      return { result, receipt: { subject: "bowler", id: into } };
    },
    repeat: async ({ id }) => ({ ...((await keptRecordOf(house.db, id)) ?? unknownBowler()), leagues: [] }),
  });
}

/** Gives all of one record's games to another. The first is no longer listed, and points to the second. */
export async function mergeBowlers(
  work: Work,
  fromId: string,
  intoId: string,
  carried: CarriedChoice | undefined,
  options: MergeOptions,
): Promise<Merged> {
  const { db } = work;
  if (fromId === intoId) refuse("same_bowler", "Choose two different records to merge.");
  const both = await lockBowlers(db, [fromId, intoId], "UPDATE");
  if (both.filter(({ listed }) => listed).length < 2) unknownBowler();
  if (await db.sheet.findFirst({ where: { ...ON_LANES, bowlerIds: { hasEvery: [fromId, intoId] } } })) {
    refuse("bowling_together", "Both records are on one sheet now. Close it before merging them.");
  }

  const alike = await shortenAlike(work, both);
  const into = { id: intoId, name: alike.find(({ id }) => id === intoId)!.name };
  const sheets = await sheetsNaming(db, fromId, intoId);
  const undoing = { kind: "merge", mergeId: newId(), fromId, intoId, carried, sheets } as const;
  const merges = await mergeInLeagues(work, into, undoing, options);
  const leagues = merges.map(({ name, saving: { entry } }) => ({ id: entry.leagueId, name, effects: entry.effects }));
  if (!work.dryRun) {
    await db.bowler.updateMany({ where: { id: fromId }, data: { listed: false, mergedInto: intoId } });
    await mergeOwnPage(db, fromId, intoId);
    const handover = { fromId, intoId, sheets: sheets.map(({ id }) => ({ id, keptLines: [] })) };
    await handOver(
      work,
      handover,
      leagues.map(({ id }) => id),
    );
  }
  return { ...into, leagues };
}

/** Moves the games on sheets from one record to the other, once their leagues have been saved. */
export async function handOver(work: Work, handover: Handover, leagueIds: string[]): Promise<void> {
  await handOverOnSheets(work, handover);
  await reloadPeople(work, await recordsOf(work.db, [handover.fromId, handover.intoId]));
  const bowling = new Set((await sheetsOnLanes(work.db, leagueIds)).map(({ ownerId }) => ownerId!));
  for (const id of bowling) await refreshTerms(work, await lockLeague(work, id));
  work.topics.add(`bowler:${handover.fromId}`).add(`bowler:${handover.intoId}`);
}
