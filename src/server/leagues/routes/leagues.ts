import { changeSettings, nextSeason } from "../../../league/schedule/plan.js";
import { ById } from "../../../protocol/fields.js";
import { League } from "../../../protocol/leagues/league.js";
import { LeagueSettings, NewLeague, NextSeason } from "../../../protocol/leagues/requests.js";
import { newId } from "../../platform/database/database.js";
import { route } from "../../platform/http/route.js";
import { createLeague, deleteLeague } from "../edits/create-and-delete.js";
import { planSeason } from "../edits/roster.js";
import { editRoute } from "./editing.js";
import { leagueReadRoutes } from "./reads.js";
import { rosterRoutes } from "./roster.js";
import { scheduleRoutes } from "./schedule.js";
import { scoreRoutes } from "./scores.js";

export const leagueRoutes = [
  route({
    method: "post",
    path: "/leagues",
    summary: "Set up a league",
    access: [],
    body: NewLeague,
    answer: League,
    status: 201,
    handle: async ({ house, actor, body }) => createLeague(house, actor, await planSeason(house.db, body)),
  }),
  route({
    method: "post",
    path: "/leagues/{id}/next-season",
    summary: "Start a new season from this one",
    access: [],
    params: ById,
    body: NextSeason,
    answer: League,
    status: 201,
    handle: async ({ house, actor, params, body }) =>
      createLeague(house, actor, nextSeason(await house.seasons.read(params.id), body, newId)),
  }),
  editRoute({
    method: "patch",
    path: "/leagues/{id}",
    summary: "Change a league's name, time or rules, or lock its season",
    params: ById,
    body: LeagueSettings,
    edit: ({ season, body }) => changeSettings(season, body),
  }),
  route({
    method: "delete",
    path: "/leagues/{id}",
    summary: "Delete a league that has never been on the lanes",
    access: [],
    params: ById,
    status: 204,
    handle: async ({ house, actor, params, response }) => {
      await deleteLeague(house, actor, params.id);
      response.end();
    },
  }),
  ...leagueReadRoutes,
  ...rosterRoutes,
  ...scheduleRoutes,
  ...scoreRoutes,
];
