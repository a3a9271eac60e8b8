import { withOverrides } from "../../../league/results/effects.js";
import { adjustPoints, recordRollOff, removeAdjustment } from "../../../league/season/rulings.js";
import { ById, Id, Ordinal } from "../../../protocol/fields.js";
import {
  ByWeek,
  NewAdjustment,
  OverrideEdit,
  RollOffResult,
  SideEdit,
  TypedScores,
} from "../../../protocol/leagues/requests.js";
import { newId } from "../../platform/database/database.js";
import { editSide, enterScores } from "../edits/matches.js";
import { editRoute } from "./editing.js";

const BySide = ById.extend({ side: Ordinal });

export const scoreRoutes = [
  editRoute({
    method: "put",
    path: "/matches/{id}/sides/{side}/scores",
    summary: "Type or correct one side's totals",
    params: BySide,
    body: TypedScores,
    options: ({ replace }) => ({ replace }),
    edit: ({ db, figures, params, body }) => enterScores(db, figures, params.id, params.side, body),
  }),
  editRoute({
    method: "patch",
    path: "/matches/{id}/sides/{side}",
    summary: "Declare a forfeit, or say that a side bowls early or late",
    params: BySide,
    body: SideEdit,
    edit: ({ figures, params, body }) => editSide(figures, params.id, params.side, body),
  }),
  editRoute({
    method: "put",
    path: "/leagues/{id}/weeks/{week}/overrides/{bowlerId}",
    summary: "Set a bowler's average or handicap for one week",
    params: ByWeek.extend({ bowlerId: Id }),
    body: OverrideEdit,
    edit: ({ season, params: { week, bowlerId }, body }) => withOverrides(season, [{ week, bowlerId, ...body }]),
  }),
  editRoute({
    method: "post",
    path: "/leagues/{id}/adjustments",
    summary: "Give or take points, with a reason",
    params: ById,
    body: NewAdjustment,
    status: 201,
    edit: ({ figures, body }) => adjustPoints(figures, { id: newId(), ...body }),
  }),
  editRoute({
    method: "delete",
    path: "/leagues/{id}/adjustments/{adjustmentId}",
    summary: "Take back an adjustment",
    params: ById.extend({ adjustmentId: Id }),
    edit: ({ season, params }) => removeAdjustment(season, params.adjustmentId),
  }),
  editRoute({
    method: "put",
    path: "/leagues/{id}/weeks/{week}/roll-off",
    summary: "Record a roll-off",
    params: ByWeek,
    body: RollOffResult,
    edit: ({ figures, params, body }) => recordRollOff(figures, { week: params.week, ...body }),
  }),
];
