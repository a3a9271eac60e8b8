import { runLeagueCommand } from "../leagues/routes/editing.js";
import { paged } from "../platform/http/paging.js";
import type { Handlers } from "../platform/http/route.js";
import { listChanges, listDeletedLeagues } from "./list.js";
import { undoChange } from "./undo.js";

export const historyHandlers = {
  "GET /leagues/{id}/history": async (call) => paged(call, await listChanges(call)),
  "POST /leagues/{id}/undo": (call) =>
    runLeagueCommand(call, (work) => undoChange(work, call.params.id, call.body.change)),
  "GET /deleted-leagues": ({ house }) => listDeletedLeagues(house.db),
} satisfies Partial<Handlers>;
