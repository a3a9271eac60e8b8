import { warningsOfDivisions, warningsOfWithdrawal } from "../../../league/results/warnings.js";
import { removeBowler } from "../../../league/season/removal.js";
import { removeTeam, returnTeam, withdrawTeam } from "../../../league/season/teams.js";
import { newId } from "../../platform/database/database.js";
import type { Handlers } from "../../platform/http/route.js";
import type { LeagueEdit } from "../edits/change.js";
import { editTeam, effectiveWeek, joinBowler, joinTeam } from "../edits/roster.js";
import { editLeague } from "./editing.js";

export const rosterHandlers = {
  "POST /leagues/{id}/teams": (call) => editLeague(call, (figures, db) => joinTeam(db, figures, call.body)),
  "PATCH /leagues/{id}/teams/{teamId}": (call) =>
    editLeague(call, (figures, db) => editTeam(db, figures, call.params.teamId, call.body), {
      warn: (after, before) => warningsOfDivisions(before, after),
    }),
  "DELETE /leagues/{id}/teams/{teamId}": (call) =>
    editLeague(call, ({ season }) => removeTeam(season, call.params.teamId, newId)),
  "POST /leagues/{id}/teams/{teamId}/withdrawal": (call) => {
    const { teamId } = call.params;
    const withdraw: LeagueEdit = (figures) =>
      withdrawTeam(figures.season, teamId, effectiveWeek(figures, call.body.fromWeek), newId);
    return editLeague(call, withdraw, { warn: (after) => warningsOfWithdrawal(after, teamId) });
  },
  "DELETE /leagues/{id}/teams/{teamId}/withdrawal": (call) =>
    editLeague(call, ({ season }) => returnTeam(season, call.params.teamId, call.query.fromWeek, newId)),

  "POST /leagues/{id}/bowlers": (call) => editLeague(call, (figures, db) => joinBowler(db, figures, call.body)),
  "DELETE /leagues/{id}/bowlers/{bowlerId}": (call) =>
    editLeague(call, ({ season }) => removeBowler(season, call.params.bowlerId)),
} satisfies Partial<Handlers>;
