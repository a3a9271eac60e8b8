import { Figures } from "../../../league/results/figures.js";
import { checkSeason } from "../../../league/season/check.js";
import type { Season } from "../../../league/season/season.js";
import { searchNameOf } from "../../../protocol/bowlers/search-name.js";
import { allowLeague, type Actor } from "../../platform/access/actor.js";
import { transact, type Work } from "../../platform/commands/transaction.js";
import type { Db } from "../../platform/database/database.js";
import type { House } from "../../platform/house.js";
import { reject } from "../../platform/http/rejection.js";
import { refitSheets, retireGames, reviseTerms, saveRefitted, type Replaced } from "../night/sheets.js";
import { saveLeague } from "../store/save.js";

export interface ChangeOptions {
  /** Works the change out, and saves nothing. */
  dryRun?: boolean;
  /** Allows typed totals to take the place of games bowled on the lanes. */
  replace?: boolean;
}

export interface LeagueChange {
  before: Figures;
  /** The same as `before` when a saved change turned out to change nothing. */
  after: Figures;
  replaced: Replaced[];
}

/**
 * The one way to change a league from outside its sheets, be it one score or a whole imported season. `edit` is
 * given the locked league and returns the season as it should be. A member with an unknown id becomes a new bowler.
 */
export function changeLeague(
  house: House,
  actor: Actor,
  leagueId: string,
  { dryRun = false, replace = false }: ChangeOptions,
  edit: (figures: Figures, db: Db) => Season | Promise<Season>,
): Promise<LeagueChange> {
  allowLeague(actor, leagueId);
  return transact(house, actor, async (work) => {
    const before = await house.seasons.lock(work, leagueId);
    const edited = await edit(before, work.db);
    if (edited.locked) checkUnlocked(before.season);
    checkSeason(edited, before.season);
    const { season, refitted, replaced } = await refitSheets(work, before, edited);
    if (replaced[0] && !replace) {
      const { name, week, game } = replaced[0];
      const message = `${name} bowled game ${game} of week ${week} on the lanes. Correct it on the sheet, or confirm that this replaces it.`;
      reject(409, "would_replace_balls", message, { details: replaced });
    }
    if (dryRun) return { before, after: new Figures(season, before), replaced };

    await createBowlers(work.db, season, before);
    const after = await saveSeason(work, before, season);
    await retireGames(work.db, replaced);
    await saveRefitted(work, after, refitted);
    await reviseTerms(work, before, after);
    return { before, after, replaced };
  });
}

export function checkUnlocked({ locked, name }: Season): void {
  if (locked) reject(409, "season_locked", `${name} is locked. The secretary can unlock it to make a change.`);
}

/** Saves a locked league's next version with its standings, unless nothing differs. */
export async function saveSeason(work: Work, before: Figures, season: Season): Promise<Figures> {
  if (season === before.season) return before;
  const after = new Figures({ ...season, version: before.season.version + 1 }, before);
  if (!(await saveLeague(work.db, before, after))) return before;
  work.afterCommit.push(() => work.house.seasons.announce(season.id));
  return work.house.seasons.hold(work, after);
}

export async function createBowlers(db: Db, { members }: Season, before?: Figures): Promise<void> {
  const data = members
    .filter(({ id }) => !before?.lookup.members.has(id))
    .map(({ id, name }) => ({ id, name, searchName: searchNameOf(name) }));
  if (data.length > 0) await db.bowler.createMany({ data, skipDuplicates: true });
}
