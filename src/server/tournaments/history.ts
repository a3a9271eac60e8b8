// Listing a tournament's changes, and undoing one.
import { reversed, stepsOvertaken, touches, type Step } from "../../league/history/patch.js";
import { bowlerIdsIn, say, textOf } from "../../league/history/sentence.js";
import type { TournamentChange as Listed } from "../../protocol/tournaments/views.js";
import { recordSheet } from "../../tournament/lanes/from-sheet.js";
import type { Plan, Tournament } from "../../tournament/tournament.js";
import { keptRecordsOf } from "../bowlers/bowlers.js";
import { StoredSentence } from "../leagues/store/history.js";
import { StoredPatch } from "../leagues/store/patches.js";
import type { Work } from "../platform/commands/command.js";
import { newId, type Reader } from "../platform/database/database.js";
import type { TournamentChange } from "../platform/database/generated/client.js";
import { reject } from "../platform/http/rejection.js";
import { lockSheet } from "../sheets/load.js";
import type { Edited } from "./editing.js";
import { planOf } from "./store/save.js";

export async function listedOf(db: Reader, rows: TournamentChange[]): Promise<Listed[]> {
  const sentences = rows.map(({ summary }) => StoredSentence.parse(summary));
  const people = await keptRecordsOf(db, sentences.flatMap(bowlerIdsIn));
  return rows.map(({ id, at, by, undoneBy, patch }, index) => ({
    ...{ id, at: at.toISOString(), by, undoneBy },
    summary: textOf(sentences[index]!, (bowlerId) => people.get(bowlerId)?.name ?? "a former bowler"),
    undoable: patch !== null && undoneBy === null,
  }));
}

/** A bowled game that was typed over comes back as its sheet now has it. */
async function withSheetsAfresh(work: Work, before: Tournament, restored: Tournament): Promise<Tournament> {
  const sheetIds = Object.values(restored.entries).flatMap(({ id, scores }) =>
    Object.entries(scores).flatMap(([key, { sheetId }]) =>
      sheetId && sheetId !== before.entries[id]?.scores[key]?.sheetId ? sheetId : [],
    ),
  );
  let tournament = restored;
  for (const id of new Set(sheetIds.sort())) tournament = recordSheet(tournament, await lockSheet(work, id));
  return tournament;
}

async function refuseForLater(db: Reader, change: TournamentChange, overtaken: Step[]): Promise<never> {
  const later = await db.tournamentChange.findMany({
    where: { tournamentId: change.tournamentId, version: { gt: change.version }, undoneBy: null },
    orderBy: { version: "desc" },
  });
  const inTheWay = later.find((row) => touches({ patch: StoredPatch.parse(row.patch ?? []) }, overtaken));
  if (!inTheWay) reject(409, "later_change", "Games have been bowled since, which stand on that change.");
  const [listed] = await listedOf(db, [inTheWay]);
  return reject(409, "later_change", `A later change stands on that one. Undo it first: ${listed!.summary}`);
}

/** An entry that comes back may have bowlers whom the tournament no longer knows. */
async function withPlan(db: Reader, tournament: Tournament, plan: Plan): Promise<Tournament> {
  const ids = Object.values(plan.entries).flatMap(({ bowlers }) => bowlers.map(({ id }) => id));
  const strangers = ids.filter((id) => !tournament.people.has(id));
  return { ...tournament, ...plan, people: new Map([...tournament.people, ...(await keptRecordsOf(db, strangers))]) };
}

/** It puts back what the change left different, if that is still as it left it. */
export async function undoChange(work: Work, tournament: Tournament, id: string): Promise<Edited> {
  const { db } = work;
  const change = await db.tournamentChange.findFirst({ where: { id, tournamentId: tournament.id } });
  if (!change) reject(404, "unknown_change", "There is no such change.");
  if (change.undoneBy) reject(409, "already_undone", "That change has been undone already.");
  if (!change.patch) {
    const advice = "Games on the lanes are taken back at their consoles.";
    reject(409, "not_undoable", `That cannot be undone from here. ${advice}`);
  }
  const patch = StoredPatch.parse(change.patch);
  const tree = { ...planOf(tournament) };
  const overtaken = stepsOvertaken(tree, patch);
  if (overtaken.length > 0) await refuseForLater(db, change, overtaken);

  const restored = await withPlan(db, tournament, reversed(tree, patch) as unknown as Plan);
  const undoId = newId();
  await db.tournamentChange.updateMany({ where: { id }, data: { undoneBy: undoId } });
  return {
    tournament: await withSheetsAfresh(work, tournament, restored),
    id: undoId,
    summary: say`undid: ${StoredSentence.parse(change.summary)}`,
  };
}
