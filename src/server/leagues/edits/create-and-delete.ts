import { say } from "../../../league/history/sentence.js";
import { treeOf } from "../../../league/history/tree.js";
import { checkSeason } from "../../../league/season/check.js";
import type { Season } from "../../../league/season/season.js";
import type { League } from "../../../protocol/leagues/league.js";
import { backupsOf } from "../../backup/keeper.js";
import { runCommand } from "../../platform/commands/command.js";
import { newId, type Db } from "../../platform/database/database.js";
import { reject } from "../../platform/http/rejection.js";
import type { Call } from "../../platform/http/route.js";
import { sheetsOnLanes } from "../../sheets/load.js";
import { wentOnLanes } from "../night/sheets.js";
import { Revision } from "../revision.js";
import { checkUnlocked, saveNewSeason } from "../save.js";
import { addEntries, NO_EFFECTS } from "../store/history.js";
import { lockLeague, readLeague } from "../store/seasons.js";
import { leagueView } from "../views.js";

/** For how long a deleted league can be brought back. */
export const KEPT_AFTER_DELETION_MS = 30 * 24 * 60 * 60_000;

export const ONLY_BY_DELETING = { kind: "none", advice: "The centre's desk can delete the league instead." } as const;

export async function createLeague(call: Call, plan: () => Promise<Season>): Promise<League> {
  const figures = await runCommand(call, {
    prepare: plan,
    async run(work, season) {
      checkSeason(season);
      const result = await saveNewSeason(work, new Revision(undefined, season, work.dryRun), {
        summary: say`set up ${season.name}`,
        undoing: ONLY_BY_DELETING,
      });
      return { result, receipt: { subject: "league", id: season.id } };
    },
    repeat: ({ id }) => readLeague(call.house, id),
  });
  return leagueView(figures);
}

/** Its bowlers stay, and its keys are revoked. All the rest is kept in the last entry of its history. */
export function deleteLeague(call: Call, id: string): Promise<void> {
  return runCommand(call, {
    async prepare() {
      checkDeletable((await readLeague(call.house, id)).season);
      await backupsOf(call.house).takeBeforeDeletion();
    },
    async run(work) {
      const { db } = work;
      const { season } = await lockLeague(work, id);
      checkDeletable(season);
      if ((await sheetsOnLanes(db, [id])).length > 0) {
        reject(409, "league_has_sheets", `A bowler of ${season.name} is pre-bowling. Close that sheet first.`);
      }
      await checkHoldsNoMoney(db, season);
      const keys = await db.key.updateManyAndReturn({
        where: {
          revokedAt: null,
          OR: [{ leagueId: id }, { matchId: { in: season.matches.map((match) => match.id) } }],
        },
        data: { revokedAt: new Date() },
      });
      await db.league.delete({ where: { id } });
      await forgetLongDeleted(db);
      await addEntries(work, [
        {
          id: newId(),
          leagueId: id,
          version: season.version + 1,
          summary: say`deleted ${season.name}`,
          patch: [{ path: [], before: treeOf(season) }],
          effects: NO_EFFECTS,
          undoing: { kind: "deletion", name: season.name, keyIds: keys.map((key) => key.id) },
          undoes: null,
        },
      ]);
      return { result: undefined, receipt: { subject: "league", id } };
    },
    repeat: () => undefined,
  });
}

function checkDeletable(season: Season): void {
  checkUnlocked(season);
  if (season.matches.some(wentOnLanes)) {
    reject(409, "league_has_sheets", `${season.name} has been on the lanes, so it cannot be deleted. Lock it instead.`);
  }
}

/** A payment must never be lost. Reversed entries add up to nothing, and wait with the league's history. */
async function checkHoldsNoMoney(db: Db, { id, name }: Season): Promise<void> {
  const where = { leagueId: id, kind: { not: "setting" } };
  const reversals = await db.ledgerEntry.count({ where: { ...where, reverses: { not: null } } });
  const pots = await db.pot.count({ where: { ownerId: id, sold: true } });
  if (pots === 0 && (await db.ledgerEntry.count({ where })) === 2 * reversals) return;
  reject(
    409,
    "league_has_money",
    `${name} has money in its ledger or its pots, so it cannot be deleted. Lock it instead.`,
  );
}

/** Picks the entries of the leagues that are deleted now. */
export const DELETIONS = { undoneBy: null, undoing: { path: ["kind"], equals: "deletion" } };

async function forgetLongDeleted(db: Db): Promise<void> {
  const longAgo = { lt: new Date(Date.now() - KEPT_AFTER_DELETION_MS) };
  const gone = await db.leagueChange.findMany({ where: { ...DELETIONS, at: longAgo }, select: { leagueId: true } });
  const where = { leagueId: { in: gone.map(({ leagueId }) => leagueId) } };
  await db.leagueChange.deleteMany({ where });
  await db.ledgerEntry.deleteMany({ where });
  await db.treasury.deleteMany({ where });
  await db.absence.deleteMany({ where });
  await db.pot.deleteMany({ where: { ownerId: where.leagueId } });
}
