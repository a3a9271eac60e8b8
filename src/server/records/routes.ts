import { runBowlerCommand } from "../bowlers/bowlers.js";
import { changeLeague, type LeagueEdit } from "../leagues/edits/change.js";
import { editBowler } from "../leagues/edits/roster.js";
import { editLeague, runLeagueCommand } from "../leagues/routes/editing.js";
import { forbid } from "../platform/access/actor.js";
import { paged } from "../platform/http/paging.js";
import type { Handlers } from "../platform/http/route.js";
import { eraseBowler, renameBowler } from "./identity.js";
import { runMerge } from "./merge.js";
import { privateRecordHandlers } from "./private-record.js";
import { bowlerRecord, pastGames } from "./record.js";
import { studyBowler } from "./study.js";

export const recordHandlers = {
  "GET /bowlers/{id}": ({ house, params }) => bowlerRecord(house, params.id),
  "GET /bowlers/{id}/games": async (call) => paged(call, await pastGames(call.house, call.params.id, call.query)),
  "GET /bowlers/{id}/statistics": ({ house, params, query }) => studyBowler(house, params.id, query),
  "PATCH /bowlers/{id}": (call) => runBowlerCommand(call, (work) => renameBowler(work, call.params.id, call.body.name)),
  "POST /bowlers/{id}/merge": runMerge,
  // It is handled here because it can rename, which must be saved with the rest or not at all.
  "PATCH /leagues/{id}/bowlers/{bowlerId}": (call) => {
    const { params, body, actor } = call;
    const { rename } = body;
    const edit: LeagueEdit = (figures) => editBowler(figures, params.bowlerId, body);
    if (rename === undefined) return editLeague(call, edit);
    if (actor.role !== "admin") forbid("A name is shared by all leagues, so only the centre's desk can change it.");
    return runLeagueCommand(call, async () => async (work) => {
      await renameBowler(work, params.bowlerId, rename);
      return changeLeague(work, params.id, edit);
    });
  },
  "POST /bowlers/{id}/erase": (call) => runBowlerCommand(call, (work) => eraseBowler(work, call.params.id)),
  ...privateRecordHandlers,
} satisfies Partial<Handlers>;
