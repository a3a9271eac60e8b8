import { paged } from "../platform/http/paging.js";
import type { Handlers } from "../platform/http/route.js";
import { createBowler, listBowlers, runBowlerCommand } from "./bowlers.js";

export const bowlerHandlers = {
  "GET /bowlers": async (call) => paged(call, await listBowlers(call.house.db, call.query)),
  "POST /bowlers": (call) => runBowlerCommand(call, ({ db }) => createBowler(db, call.body.name)),
} satisfies Partial<Handlers>;
