// Importing a roster or scores into a league.
import { listed, say, type Sentence } from "../../league/history/sentence.js";
import { hasScores, type Season } from "../../league/season/season.js";
import type { ImportQuery, ImportReport } from "../../protocol/files/import.js";
import type { Effects } from "../../protocol/leagues/effects.js";
import { changeLeague } from "../leagues/edits/change.js";
import { saveDetails } from "../leagues/private-details.js";
import { revisionOf } from "../leagues/revision.js";
import { checkUnlocked, entriesBy } from "../leagues/save.js";
import { lockLeague, readLeague } from "../leagues/store/seasons.js";
import { allowLeague } from "../platform/access/actor.js";
import { runCommand, type Done, type Work } from "../platform/commands/command.js";
import { newId } from "../platform/database/database.js";
import { reject } from "../platform/http/rejection.js";
import type { Call } from "../platform/http/route.js";
import { askOfSameGames, directoryOf, memoryOf, remember } from "./centre.js";
import { draftOf, type Draft } from "./merge/draft.js";
import { readGrids } from "./read/file.js";
import { wholeFile } from "./read/findings.js";
import { Intake } from "./read/intake.js";
import type { FileReader } from "./readers.js";
import { checkAgreed, NOTHING_CHECKED, receiptOf, rejectFile, reportIn, reportOf } from "./report.js";
import { isWholeLeague } from "./whole/tabs.js";

/** Three seasons of 24 teams of five, over 36 weeks. */
const GAMES_SAVED_UNNOTICED = 3 * (24 * 5 * 36 * 3);
const HOLDS_UP_LANES =
  "This is so large that the lanes will wait a few seconds while it is saved. Import it between games.";
const ONLY_A_PART =
  "This is a whole league, and its rules, calendar and rulings are left out here. The Leagues page can bring in all of it.";

export type ImportCall = Call<{ id: string }, ImportQuery>;

interface Plan {
  /** The season that the file was laid over, and the season with the file in it. */
  from: Season;
  season: Season;
  draft: Draft;
  report: ImportReport;
  /** Lays the file over a later state of the season. */
  again(season: Season): Promise<Plan>;
}

async function planImport(
  { house, params, query, upload }: ImportCall,
  read: FileReader,
  intake: Intake,
): Promise<Plan> {
  const { dryRun, dateOrder } = query;
  const { season: asRead } = await readLeague(house, params.id);
  const grids = await readGrids(upload);
  if (isWholeLeague(grids)) intake.findings.note(wholeFile, ONLY_A_PART);
  const file = await read(grids, { season: asRead, directory: await directoryOf(house.db, asRead), dateOrder }, intake);

  async function layOver(from: Season): Promise<Omit<Plan, "report" | "again">> {
    const draft = draftOf(from, intake, newId);
    await file.merge(draft);
    return { from, draft, season: draft.changes.listed.length > 0 ? draft.season : from };
  }
  // Reading a large file takes a while, and a game may have ended since.
  const before = await readLeague(house, params.id);
  checkSameShape(before.season, asRead);
  const first = await layOver(before.season);
  const { added, changed } = first.draft.changes;
  if (dryRun && house.database.oneConnection && added.games + changed.games > GAMES_SAVED_UNNOTICED) {
    intake.findings.note(wholeFile, HOLDS_UP_LANES);
  }
  if (added.games > 0) await askOfSameGames(house.db, first.from, first.season, intake);
  if (!dryRun) checkAgreed(reportOf(first.draft, NOTHING_CHECKED, dryRun), query);
  if (first.season.locked) checkUnlocked(before.season);
  const revision = revisionOf(before, first.season, dryRun);
  await revision.workOutEdit();
  const checked = await file.check(revision.changesAnything ? revision.after : before);

  function planOf(laid: typeof first): Plan {
    const report = reportOf(laid.draft, checked, dryRun);
    if (!dryRun) checkAgreed(report, query);
    return { ...laid, report, again: async (season) => planOf(await layOver(season)) };
  }
  return planOf(first);
}

/** Two imports of one file at once would otherwise each add its bowlers. */
function checkSameShape(season: Season, asRead: Season): void {
  if (season.members.length !== asRead.members.length || season.gamesPerMatch !== asRead.gamesPerMatch) {
    reject(409, "league_changed", "The league changed while the file was being read. Send the file again.");
  }
}

function weeksChanged(before: Season, after: Season): number[] {
  const unchanged = new Set(before.matches);
  const scored = after.matches.filter((match) => !unchanged.has(match) && match.sides.some(hasScores));
  return [...new Set(scored.map(({ week }) => week))];
}

/** What a file adds has moved from nowhere, and has another id in a dry run. */
function onlyOf({ teams, members }: Season, effects: Effects): Effects {
  const known = new Set([...teams, ...members].map(({ id }) => id));
  const old = <Shift extends { id: string }>(shifts: Shift[]): Shift[] => shifts.filter(({ id }) => known.has(id));
  return { ...effects, averages: old(effects.averages), places: old(effects.places) };
}

function summaryOf({ added, changed, removed }: ImportReport, weeks: number[]): Sentence {
  const span = weeks.length > 1 ? `weeks ${Math.min(...weeks)} to ${Math.max(...weeks)}` : `week ${weeks[0]}`;
  const file = weeks.length > 0 ? `scores for ${span}` : "a file";
  const counts = (done: string, things: Record<string, number>): Sentence[] =>
    Object.entries(things).flatMap(([what, count]) =>
      count > 0 ? [say`${count} ${count === 1 ? what.replace(/(?<=ch)es$|s$/, "") : what} ${done}`] : [],
    );
  const altered = { ...changed, games: changed.games - removed.games };
  const all = [...counts("removed", removed), ...counts("added", added), ...counts("changed", altered)];
  return say`imported ${file}: ${listed(all, ", ", Infinity)}`;
}

/** The plan was made before the league was locked. Only if that has moved meanwhile is the merge done again. */
async function saveImport(work: Work, first: Plan, { dryRun, replace }: ImportQuery): Promise<Done<ImportReport>> {
  const { id } = first.from;
  const { season } = await lockLeague(work, id);
  checkSameShape(season, first.from);
  const plan = season === first.from ? first : await first.again(season);
  const note = { summary: summaryOf(plan.report, weeksChanged(season, plan.season)) };
  await changeLeague(work, id, () => plan.season, { replace: dryRun || replace, note });
  if (!dryRun) {
    await saveDetails(work.db, plan.draft.details);
    await remember(work.db, id, plan.draft.intake.memory);
  }
  const effects = entriesBy(work).at(-1)?.effects;
  return {
    result: { ...plan.report, effects: effects && onlyOf(season, effects) },
    receipt: receiptOf(id, plan.report),
  };
}

/** Imports a file whole or not at all, or with `dryRun` says what that would do. */
export async function importFile(call: ImportCall, read: FileReader): Promise<ImportReport> {
  const { house, actor, params, query } = call;
  allowLeague(actor, params.id);
  const intake = new Intake(query, query.ask ? "all" : "near names", await memoryOf(house.db, params.id));
  return runCommand(call, {
    dryRun: query.dryRun,
    prepare: () => planImport(call, read, intake),
    run: (work, plan) => saveImport(work, plan, query),
    repeat: reportIn,
  }).catch((error) => rejectFile(error, intake));
}
