import { runLeagueCommand } from "../leagues/routes/editing.js";
import { paged } from "../platform/http/paging.js";
import type { Handlers } from "../platform/http/route.js";
import { listChanges, listDeletedLeagues } from "./list.js";
import { planUndo } from "./plan.js";
import { undoChange } from "./undo.js";

export const historyHandlers = {
  "GET /leagues/{id}/history": async (call) => paged(call, await listChanges(call)),
  "POST /leagues/{id}/undo": (call) =>
    runLeagueCommand(call, async () => {
      const { params, query, body } = call;
      const plan = await planUndo(call, params.id, body.change, query.dryRun);
      return (work) => undoChange(work, params.id, body.change, plan);
    }),
  "GET /deleted-leagues": ({ house }) => listDeletedLeagues(house.db),
} satisfies Partial<Handlers>;
