import { removeBowler } from "../../../league/season/roster.js";
import { removeTeam, withdrawTeam } from "../../../league/season/teams.js";
import { newId } from "../../platform/database/database.js";
import type { Handlers } from "../../platform/http/route.js";
import { editBowler, editTeam, effectiveWeek, joinBowler, joinTeam } from "../edits/roster.js";
import { editLeague } from "./editing.js";

export const rosterHandlers = {
  "POST /leagues/{id}/teams": (call) => editLeague(call, (figures, db) => joinTeam(db, figures, call.body)),
  "PATCH /leagues/{id}/teams/{teamId}": (call) =>
    editLeague(call, (figures, db) => editTeam(db, figures, call.params.teamId, call.body)),
  "DELETE /leagues/{id}/teams/{teamId}": (call) =>
    editLeague(call, ({ season }) => removeTeam(season, call.params.teamId, newId)),
  "POST /leagues/{id}/teams/{teamId}/withdrawal": (call) =>
    editLeague(call, (figures) =>
      withdrawTeam(figures.season, call.params.teamId, effectiveWeek(figures, call.body.fromWeek)),
    ),
  "DELETE /leagues/{id}/teams/{teamId}/withdrawal": (call) =>
    editLeague(call, ({ season }) => withdrawTeam(season, call.params.teamId, null)),

  "POST /leagues/{id}/bowlers": (call) => editLeague(call, (figures, db) => joinBowler(db, figures, call.body)),
  "PATCH /leagues/{id}/bowlers/{bowlerId}": (call) =>
    editLeague(call, (figures) => editBowler(figures, call.params.bowlerId, call.body)),
  "DELETE /leagues/{id}/bowlers/{bowlerId}": (call) =>
    editLeague(call, ({ season }) => removeBowler(season, call.params.bowlerId)),
} satisfies Partial<Handlers>;
