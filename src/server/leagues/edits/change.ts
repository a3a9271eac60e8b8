import type { Figures } from "../../../league/results/figures.js";
import type { Season } from "../../../league/season/season.js";
import { allowChange } from "../../platform/access/actor.js";
import type { Work } from "../../platform/commands/command.js";
import type { Reader } from "../../platform/database/database.js";
import { reject } from "../../platform/http/rejection.js";
import type { Call } from "../../platform/http/route.js";
import { amendmentsOf } from "../events.js";
import { countOnlyLaneGames } from "../night/records.js";
import { refitSheets, reviseTerms, saveRefitted } from "../night/sheets.js";
import { revisionOf } from "../revision.js";
import { checkUnlocked, saveSeason, type Note } from "../save.js";
import { lockLeague, readLeague } from "../store/seasons.js";

export interface ChangeOptions {
  /** Allows typed totals to take the place of games bowled on the lanes. */
  replace?: boolean;
  note?: Note | ((before: Figures, edited: Season) => Note);
  /** The one match that the change is about, whose own key may make it. */
  matchId?: string;
}

/** Given the locked league, returns the season as it should be. A member with an unknown id becomes a new bowler. */
export type LeagueEdit = (figures: Figures, db: Reader) => Season | Promise<Season>;

/**
 * Works an edit out before its transaction. The edit that this answers with finds all of it done, unless the league has
 * changed meanwhile.
 */
export async function rehearse(
  { house, actor }: Call,
  leagueId: string,
  edit: LeagueEdit,
  dryRun: boolean,
  matchId?: string,
): Promise<LeagueEdit> {
  allowChange(actor, leagueId, matchId);
  const before = await readLeague(house, leagueId);
  const season = await edit(before, house.db);
  if (season.locked) checkUnlocked(before.season);
  await revisionOf(before, season, dryRun).workOutEdit();
  return (figures, db) => (figures === before ? season : edit(figures, db));
}

/**
 * The one way to change a league from outside its sheets, be it one score or a whole imported season. It answers
 * with the league as it leaves it.
 */
export async function changeLeague(
  work: Work,
  leagueId: string,
  edit: LeagueEdit,
  options: ChangeOptions = {},
): Promise<Figures> {
  allowChange(work.actor, leagueId, options.matchId);
  if (options.matchId) work.topics.add(`match:${options.matchId}`);
  const before = await lockLeague(work, leagueId);
  return saveEdit(work, before, await edit(before, work.db), options);
}

/** Checks and saves an edit of a locked league, and keeps its sheets in step. */
export async function saveEdit(
  work: Work,
  before: Figures,
  edited: Season,
  { replace = false, note }: ChangeOptions,
): Promise<Figures> {
  // A lock is the first thing to hear of, and a dry run must hear of it too.
  if (edited.locked) checkUnlocked(before.season);
  revisionOf(before, edited, work.dryRun).check();
  let amended = edited;
  for (const amend of amendmentsOf(work.house)) amended = await amend(work, before, amended);
  const { season, refitted, replaced } = await refitSheets(work, before, amended);
  if (replaced[0] && !replace) {
    const { name, week, game } = replaced[0];
    const message = `${name} bowled game ${game} of week ${week} on the lanes. Correct it on the sheet, or confirm that this replaces it.`;
    reject(409, "would_replace_balls", message, { details: replaced });
  }
  const after = await saveSeason(work, before, season, typeof note === "function" ? note(before, season) : note);
  if (work.dryRun) return after;

  await countOnlyLaneGames(work.db, before.season, after.season);
  await saveRefitted(work, after, refitted);
  await reviseTerms(work, before, after);
  return after;
}
