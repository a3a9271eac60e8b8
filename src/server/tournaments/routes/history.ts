import { allowTournament } from "../../platform/access/actor.js";
import { paged } from "../../platform/http/paging.js";
import type { Handlers } from "../../platform/http/route.js";
import { editTournament } from "../editing.js";
import { listedOf, undoChange } from "../history.js";
import { readTournament } from "../store/load.js";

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
  "POST /tournaments/{id}/undo": (call) =>
    editTournament(call, ({ tournament }, work) => undoChange(work, tournament, call.body.change)),
} satisfies Partial<Handlers>;
