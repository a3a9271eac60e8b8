import { stepsOvertaken, touches } from "../../league/history/patch.js";
import { say } from "../../league/history/sentence.js";
import { seasonOfTree, treeOf, type SeasonTree } from "../../league/history/tree.js";
import type { Figures } from "../../league/results/figures.js";
import { mergeMembers } from "../../league/season/merge.js";
import { isInMatch } from "../../league/season/roster.js";
import { isOnLanes } from "../../league/season/season.js";
import { correct } from "../../play/bowl.js";
import { marksOf } from "../../play/score-card.js";
import { hasBalls, takesTurns, type Sheet } from "../../play/sheet.js";
import { keptRecordOf, unlistUnused } from "../bowlers/bowlers.js";
import { closeOnLanes, lockLanes } from "../lanes/occupancy.js";
import { changeLeague } from "../leagues/edits/change.js";
import { KEPT_AFTER_DELETION_MS, ONLY_BY_DELETING } from "../leagues/edits/create-and-delete.js";
import { isItsMatchsSheet, wentOnLanes } from "../leagues/night/sheets.js";
import { Revision } from "../leagues/revision.js";
import { entriesBy, saveNewSeason } from "../leagues/save.js";
import { wholeEntryOf, type StoredEntry, type Undoing } from "../leagues/store/history.js";
import { lockLeague } from "../leagues/store/seasons.js";
import { allowLeague } from "../platform/access/actor.js";
import type { Work } from "../platform/commands/command.js";
import { lockLeagueChange } from "../platform/database/locks.js";
import { reject } from "../platform/http/rejection.js";
import { lockSheet } from "../sheets/load.js";
import { applyEdit } from "../sheets/save.js";
import { mergeAgain, undoMerge } from "./merges.js";
import { takingBack, type UndoPlan } from "./plan.js";
import { laterThan, markUndone, refuseForLater, seasonWithout, undoneNote } from "./revert.js";

type Kind<Name extends Undoing["kind"]> = Extract<Undoing, { kind: Name }>;

/** Undoes any change of a league's history, and answers with the league as that leaves it. */
export async function undoChange(work: Work, leagueId: string, changeId: string, plan: UndoPlan): Promise<Figures> {
  allowLeague(work.actor, leagueId);
  // Two devices that undo one change take turns, and the second finds it undone.
  await lockLeagueChange(work.db, changeId);
  const row = await work.db.leagueChange.findFirst({ where: { id: changeId, leagueId } });
  if (!row) reject(404, "unknown_change", "There is no such change in this league's history.");
  if (row.undoneBy) reject(409, "already_undone", "That change has been undone already.");

  const entry = plan.entry ?? wholeEntryOf(row);
  await takeBack(work, entry, plan);
  const made = entriesBy(work).findLast((one) => one.leagueId === leagueId);
  if (!made) reject(409, "already_undone", "The league is already as it was before that change.");
  await markUndone(work.db, entry, made.id);
  return lockLeague(work, leagueId);
}

function takeBack(work: Work, entry: StoredEntry, plan: UndoPlan): Promise<unknown> {
  const { undoing } = entry;
  switch (undoing.kind) {
    case "edit":
      return undoEdit(work, entry, undoing, plan.edit);
    case "start":
      return undoStart(work, entry, undoing);
    case "frame":
      return undoCorrection(work, entry, undoing);
    case "merge":
      return undoMerge(work, entry, undoing, plan.partings);
    case "unmerge":
      return mergeAgain(work, undoing);
    case "deletion":
      return bringBack(work, entry, undoing);
    case "none":
      return reject(409, "not_undoable", `That cannot be undone from here. ${undoing.advice}`);
  }
}

async function undoEdit(
  work: Work,
  entry: StoredEntry,
  { madeBowlers }: Kind<"edit">,
  edit = takingBack(entry),
): Promise<void> {
  const { season } = await lockLeague(work, entry.leagueId);
  // Undoing an undo may type over finished games again, as was agreed the first time. One in play may have new balls.
  const inPlay = season.matches.filter(isOnLanes).map(({ id }) => ({ path: ["matches", id] }));
  const replace = entry.undoes !== null && !touches(entry, inPlay);
  const after = await changeLeague(work, season.id, edit, { note: undoneNote(entry), replace });
  // A sheet has the last word on its games, and may have put back what was undone.
  const reverse = entry.patch.map(({ path, before }) => ({ path, after: before }));
  if (after.season.matches.some(wentOnLanes) && stepsOvertaken(treeOf(after.season), reverse).length > 0) {
    reject(409, "not_undoable", "That was changed on the match's sheet, so change it back at the match's console.");
  }
  if (!work.dryRun) await unlistUnused(work.db, madeBowlers);
}

async function undoStart(work: Work, entry: StoredEntry, { sheetIds }: Kind<"start">): Promise<void> {
  for (const id of sheetIds) await lockLanes(work, [], id);
  const { season } = await lockLeague(work, entry.leagueId);
  const wanted = await seasonWithout(work.db, season, entry);
  const sheets: Sheet[] = [];
  for (const id of sheetIds) sheets.push(await lockSheet(work, id));
  const begun = sheets.find(({ lines }) => lines.some(({ cards }) => cards.some(hasBalls)));
  if (begun) {
    reject(
      409,
      "later_change",
      `Balls have been bowled on lanes ${begun.lanes.join("–")} since. Take them back at the console first.`,
    );
  }
  const note = {
    ...undoneNote(entry),
    undoing: { kind: "none", advice: "Start the week or the match again instead." },
  } as const;
  await changeLeague(work, season.id, () => wanted, { note });
  for (const { id, closed } of sheets) if (!closed) await closeOnLanes(work, await lockSheet(work, id));
}

async function undoCorrection(
  work: Work,
  entry: StoredEntry,
  { sheetId, place, balls, marks }: Kind<"frame">,
): Promise<void> {
  const sheet = await lockSheet(work, sheetId);
  const { season } = await lockLeague(work, entry.leagueId);
  const card = sheet.lines.find(({ id }) => id === place.line)?.cards[place.game - 1];
  const isAsLeft = card && takesTurns(card) && marksOf(sheet.discipline, card, place.frame).join() === marks.join();
  if (!isAsLeft || !isItsMatchsSheet(season, sheet)) {
    const inTheWay = (await laterThan(work.db, entry)).find((change) => touches(change, entry.patch));
    await refuseForLater(work.db, season, { inTheWay });
  }
  await applyEdit(work, sheet, correct(sheet, place, balls));
}

async function bringBack(work: Work, entry: StoredEntry, { name, keyIds }: Kind<"deletion">): Promise<void> {
  const { db } = work;
  if (Date.now() - entry.at.getTime() > KEPT_AFTER_DELETION_MS) {
    reject(409, "not_undoable", `${name} was deleted more than 30 days ago. Only a backup has it now.`);
  }
  const tree = entry.patch[0]!.before as SeasonTree;
  const bowlers = await db.bowler.findMany({ where: { id: { in: Object.keys(tree.members) } } });
  const names = new Map(bowlers.map(({ id, name }) => [id, name]));
  let season = seasonOfTree(
    tree,
    { id: entry.leagueId, version: entry.version + 1, matches: [] },
    (id) => names.get(id) ?? "",
  );
  for (const { id, mergedInto } of bowlers) {
    if (!mergedInto) continue;
    const kept = (await keptRecordOf(db, id))!;
    // Two records that met in a match of this league were two people after all.
    const met = season.matches.some((match) => isInMatch(match, id) && isInMatch(match, kept.id));
    if (met) await db.bowler.updateMany({ where: { id }, data: { listed: true, mergedInto: null } });
    else season = mergeMembers(season, id, kept, "kept");
  }
  await saveNewSeason(work, new Revision(undefined, season, work.dryRun), {
    summary: say`brought back ${name}`,
    undoing: ONLY_BY_DELETING,
    undoes: entry.id,
  });
  await db.key.updateMany({ where: { id: { in: keyIds } }, data: { revokedAt: null } });
}
