import { runBowlerCommand } from "../bowlers/bowlers.js";
import { paged } from "../platform/http/paging.js";
import type { Handlers } from "../platform/http/route.js";
import { eraseBowler, mergeBowlers, renameBowler } from "./identity.js";
import { bowlerRecord, pastGames } from "./record.js";

export const recordHandlers = {
  "GET /bowlers/{id}": ({ house, params }) => bowlerRecord(house, params.id),
  "GET /bowlers/{id}/games": async (call) => paged(call, await pastGames(call.house, call.params.id, call.query)),
  "PATCH /bowlers/{id}": (call) => runBowlerCommand(call, (work) => renameBowler(work, call.params.id, call.body.name)),
  "POST /bowlers/{id}/merge": (call) =>
    runBowlerCommand(call, (work) => mergeBowlers(work, call.params.id, call.body.into)),
  "POST /bowlers/{id}/erase": (call) => runBowlerCommand(call, (work) => eraseBowler(work, call.params.id)),
} satisfies Partial<Handlers>;
