import { warningsOfDivisions, warningsOfLock } from "../../../league/results/warnings.js";
import { changeSettings, nextSeason } from "../../../league/schedule/plan.js";
import { newId } from "../../platform/database/database.js";
import type { Handlers } from "../../platform/http/route.js";
import type { LeagueEdit } from "../edits/change.js";
import { createLeague, deleteLeague } from "../edits/create-and-delete.js";
import { planSeason } from "../edits/roster.js";
import { checkUnchanged } from "../edits/unchanged.js";
import { readLeague } from "../store/seasons.js";
import { editLeague } from "./editing.js";

export const leagueHandlers = {
  "POST /leagues": (call) => createLeague(call, () => planSeason(call.house.db, call.body)),
  "POST /leagues/{id}/next-season": (call) =>
    createLeague(call, async () => nextSeason(await readLeague(call.house, call.params.id), call.body, newId)),
  "PATCH /leagues/{id}": (call) => {
    const { was, ...settings } = call.body;
    const edit: LeagueEdit = ({ season }) => {
      checkUnchanged(was, season);
      return changeSettings(season, settings);
    };
    return editLeague(call, edit, {
      warn: (after, before) => (settings.locked ? warningsOfLock(after) : warningsOfDivisions(before, after)),
    });
  },
  "DELETE /leagues/{id}": async (call) => {
    await deleteLeague(call, call.params.id);
    call.response.end();
  },
} satisfies Partial<Handlers>;
