import { withOverrides } from "../../../league/results/effects.js";
import { matchOf } from "../../../league/results/figures.js";
import { withMatch } from "../../../league/season/entry.js";
import { adjustPoints, recordRollOff, removeAdjustment } from "../../../league/season/rulings.js";
import { withoutSignatures } from "../../../league/season/signatures.js";
import { newId } from "../../platform/database/database.js";
import type { Handlers } from "../../platform/http/route.js";
import { editSide } from "../edits/matches.js";
import { enterOneScore, noteOfOneScore, setLineup, sign } from "../edits/recap.js";
import { enterScores } from "../edits/scores.js";
import { checkOnlyScores } from "../night/match-keys.js";
import { editLeague, editMatch } from "./editing.js";

export const scoreHandlers = {
  "PUT /matches/{id}/sides/{side}/scores": (call) => {
    const { id: matchId, side } = call.params;
    if (call.actor.role === "match") checkOnlyScores(call.body);
    const { replace, keepLaterHandicaps, ...scores } = call.body;
    const typed = { sides: [{ matchId, side, ...scores }], replace, keepLaterHandicaps };
    return editMatch(call, (figures, db) => enterScores(db, figures, matchOf(figures.season, matchId).week, typed), {
      replace,
    });
  },
  "PUT /matches/{id}/sides/{side}/lineup": (call) =>
    editMatch(call, (figures, db) => setLineup(db, figures, call.params, call.body)),
  "PUT /matches/{id}/sides/{side}/games/{g}/slots/{slot}": (call) =>
    editMatch(call, (figures, db) => enterOneScore(db, figures, call.params, call.body), {
      note: (before, edited) => noteOfOneScore(call.params, call.actor.id, before, edited),
    }),
  "POST /matches/{id}/sign": (call) => editMatch(call, (figures) => sign(figures, call.params.id, call.body)),
  "POST /matches/{id}/reopen": (call) =>
    editMatch(call, ({ season }) => withMatch(season, withoutSignatures(matchOf(season, call.params.id)))),
  "PUT /leagues/{id}/weeks/{week}/scores": (call) =>
    editLeague(call, (figures, db) => enterScores(db, figures, call.params.week, call.body), {
      replace: call.body.replace,
    }),
  "PATCH /matches/{id}/sides/{side}": (call) =>
    editMatch(call, (figures) => editSide(figures, call.params.id, call.params.side, call.body)),

  "PUT /leagues/{id}/weeks/{week}/overrides/{bowlerId}": (call) => {
    const { week, bowlerId } = call.params;
    return editLeague(call, ({ season }) => withOverrides(season, [{ week, bowlerId, ...call.body }]));
  },
  "POST /leagues/{id}/adjustments": (call) =>
    editLeague(call, (figures) => adjustPoints(figures, { id: newId(), ...call.body })),
  "DELETE /leagues/{id}/adjustments/{adjustmentId}": (call) =>
    editLeague(call, ({ season }) => removeAdjustment(season, call.params.adjustmentId)),
  "PUT /leagues/{id}/weeks/{week}/roll-off": (call) =>
    editLeague(call, (figures) => recordRollOff(figures, { week: call.params.week, ...call.body })),
} satisfies Partial<Handlers>;
