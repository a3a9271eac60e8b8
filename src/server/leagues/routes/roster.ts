import { removeBowler } from "../../../league/season/roster.js";
import { removeTeam, withdrawTeam } from "../../../league/season/teams.js";
import { ById, Id } from "../../../protocol/fields.js";
import { FromWeek, MemberEdit, NewMember, NewTeam, TeamEdit } from "../../../protocol/leagues/requests.js";
import { newId } from "../../platform/database/database.js";
import { editBowler, editTeam, effectiveWeek, joinBowler, joinTeam } from "../edits/roster.js";
import { editRoute } from "./editing.js";

const ByTeam = ById.extend({ teamId: Id });
const ByBowler = ById.extend({ bowlerId: Id });

export const rosterRoutes = [
  editRoute({
    method: "post",
    path: "/leagues/{id}/teams",
    summary: "Add a team",
    params: ById,
    body: NewTeam,
    status: 201,
    edit: ({ db, figures, body }) => joinTeam(db, figures, body),
  }),
  editRoute({
    method: "patch",
    path: "/leagues/{id}/teams/{teamId}",
    summary: "Change a team's name, carried figures or roster",
    params: ByTeam,
    body: TeamEdit,
    edit: ({ db, figures, params, body }) => editTeam(db, figures, params.teamId, body),
  }),
  editRoute({
    method: "delete",
    path: "/leagues/{id}/teams/{teamId}",
    summary: "Remove a team that never bowled",
    params: ByTeam,
    edit: ({ season, params }) => removeTeam(season, params.teamId, newId),
  }),
  editRoute({
    method: "post",
    path: "/leagues/{id}/teams/{teamId}/withdrawal",
    summary: "Withdraw a team from a week on",
    params: ByTeam,
    body: FromWeek,
    edit: ({ figures, season, params, body }) =>
      withdrawTeam(season, params.teamId, effectiveWeek(figures, body.fromWeek)),
  }),
  editRoute({
    method: "delete",
    path: "/leagues/{id}/teams/{teamId}/withdrawal",
    summary: "Bring a withdrawn team back",
    params: ByTeam,
    edit: ({ season, params }) => withdrawTeam(season, params.teamId, null),
  }),
  editRoute({
    method: "post",
    path: "/leagues/{id}/bowlers",
    summary: "Add a bowler to a team or to the substitutes",
    params: ById,
    body: NewMember,
    status: 201,
    edit: ({ db, figures, body }) => joinBowler(db, figures, body),
  }),
  editRoute({
    method: "patch",
    path: "/leagues/{id}/bowlers/{bowlerId}",
    summary: "Change a bowler's team, entering average, carried figures or group",
    params: ByBowler,
    body: MemberEdit,
    edit: ({ figures, params, body }) => editBowler(figures, params.bowlerId, body),
  }),
  editRoute({
    method: "delete",
    path: "/leagues/{id}/bowlers/{bowlerId}",
    summary: "Remove a bowler who has no scores",
    params: ByBowler,
    edit: ({ season, params }) => removeBowler(season, params.bowlerId),
  }),
];
