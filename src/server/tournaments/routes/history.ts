import { overlaps, reversed, stepsOvertaken } from "../../../league/history/patch.js";
import { say, textOf } from "../../../league/history/sentence.js";
import type { TournamentChange as Listed } from "../../../protocol/tournaments/views.js";
import { recordSheet } from "../../../tournament/lanes/from-sheet.js";
import type { Plan, Tournament } from "../../../tournament/tournament.js";
import { allowTournament } from "../../platform/access/actor.js";
import type { Work } from "../../platform/commands/command.js";
import { newId, type Reader } from "../../platform/database/database.js";
import type { TournamentChange } from "../../platform/database/generated/client.js";
import { paged } from "../../platform/http/paging.js";
import { reject } from "../../platform/http/rejection.js";
import type { Handlers } from "../../platform/http/route.js";
import { lockSheet } from "../../sheets/load.js";
import { editTournament, type TournamentEdit } from "../editing.js";
import { peopleOf, readTournament } from "../store/load.js";
import { planOf } from "../store/save.js";
import { StoredPatch, StoredSentence } from "../store/stored-json.js";

async function listedOf(db: Reader, rows: TournamentChange[]): Promise<Listed[]> {
  const sentences = rows.map(({ summary }) => StoredSentence.parse(summary));
  const people = await peopleOf(
    db,
    sentences.flat().flatMap((part) => (typeof part === "string" ? [] : part.bowlerId)),
  );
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

/** It puts back what the change left different, if that is still as it left it and the tournament then passes its checks. */
const undoing =
  (id: string): TournamentEdit =>
  async ({ tournament }, work) => {
    const { db } = work;
    const change = await db.tournamentChange.findFirst({ where: { id, tournamentId: tournament.id } });
    if (!change) reject(404, "unknown_change", "There is no such change.");
    if (change.undoneBy) reject(409, "already_undone", "That change has been undone already.");
    if (!change.patch)
      reject(
        409,
        "not_undoable",
        "That cannot be undone from here. Games on the lanes are taken back at their consoles.",
      );
    const patch = StoredPatch.parse(change.patch);
    const plan = { ...planOf(tournament) };
    const overtaken = stepsOvertaken(plan, patch);
    if (overtaken.length > 0) {
      const later = await db.tournamentChange.findMany({
        where: { tournamentId: tournament.id, version: { gt: change.version }, undoneBy: null },
        orderBy: { version: "desc" },
      });
      const standsOnIt = (row: TournamentChange): boolean =>
        StoredPatch.parse(row.patch ?? []).some(({ path }) => overtaken.some((step) => overlaps(step.path, path)));
      const [cause] = await listedOf(db, later.filter(standsOnIt).slice(0, 1));
      reject(
        409,
        "later_change",
        cause
          ? `A later change stands on that one. Undo it first: ${cause.summary}`
          : "Games have been bowled since, which stand on that change.",
      );
    }
    const restored = reversed(plan, patch) as unknown as Plan;
    const ids = Object.values(restored.entries).flatMap(({ bowlers }) => bowlers.map((bowler) => bowler.id));
    const people = new Map([
      ...tournament.people,
      ...(await peopleOf(
        db,
        ids.filter((one) => !tournament.people.has(one)),
      )),
    ]);
    const undoId = newId();
    await db.tournamentChange.updateMany({ where: { id }, data: { undoneBy: undoId } });
    return {
      tournament: await withSheetsAfresh(work, tournament, { ...tournament, ...restored, people }),
      id: undoId,
      summary: say`undid: ${StoredSentence.parse(change.summary)}`,
    };
  };

export const tournamentHistoryHandlers = {
  "GET /tournaments/{id}/history": async (call) => {
    const { house, actor, params, query } = call;
    allowTournament(actor, params.id);
    await readTournament(house, params.id);
    const rows = await house.db.tournamentChange.findMany({
      where: { tournamentId: params.id },
      orderBy: { version: query.order === "newest" ? "desc" : "asc" },
      skip: query.offset,
      take: query.limit,
    });
    return paged(call, await listedOf(house.db, rows));
  },
  "POST /tournaments/{id}/undo": (call) => editTournament(call, undoing(call.body.change)),
} satisfies Partial<Handlers>;
