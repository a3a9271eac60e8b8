import type { Figures } from "../../../league/results/figures.js";
import { checkSeason } from "../../../league/season/check.js";
import type { Season } from "../../../league/season/season.js";
import { allowLeague } from "../../platform/access/actor.js";
import type { Work } from "../../platform/commands/command.js";
import type { Reader } from "../../platform/database/database.js";
import { reject } from "../../platform/http/rejection.js";
import { countOnlyLaneGames } from "../night/records.js";
import { refitSheets, reviseTerms, saveRefitted } from "../night/sheets.js";
import { checkUnlocked, saveSeason, type Note } from "../save.js";
import { lockLeague } from "../store/seasons.js";

export interface ChangeOptions {
  /** Allows typed totals to take the place of games bowled on the lanes. */
  replace?: boolean;
  note?: Note;
}

/** Given the locked league, returns the season as it should be. A member with an unknown id becomes a new bowler. */
export type LeagueEdit = (figures: Figures, db: Reader) => Season | Promise<Season>;

/**
 * The one way to change a league from outside its sheets, be it one score or a whole imported season. It answers
 * with the league as it leaves it.
 */
export async function changeLeague(
  work: Work,
  leagueId: string,
  edit: LeagueEdit,
  { replace = false, note }: ChangeOptions = {},
): Promise<Figures> {
  allowLeague(work.actor, leagueId);
  const before = await lockLeague(work, leagueId);
  const edited = await edit(before, work.db);
  // A lock is the first thing to hear of, and a dry run must hear of it too.
  if (edited.locked) checkUnlocked(before.season);
  checkSeason(edited, before.season);
  const { season, refitted, replaced } = await refitSheets(work, before, edited);
  if (replaced[0] && !replace) {
    const { name, week, game } = replaced[0];
    const message = `${name} bowled game ${game} of week ${week} on the lanes. Correct it on the sheet, or confirm that this replaces it.`;
    reject(409, "would_replace_balls", message, { details: replaced });
  }
  const after = await saveSeason(work, before, season, note);
  if (work.dryRun) return after;

  await countOnlyLaneGames(work.db, before.season, after.season);
  await saveRefitted(work, after, refitted);
  await reviseTerms(work, before, after);
  return after;
}
