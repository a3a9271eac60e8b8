import { changeCalendar, moveNight } from "../../../league/schedule/plan.js";
import { drawSchedule, positionPairings, setPairings } from "../../../league/schedule/schedule.js";
import { ById, Empty } from "../../../protocol/fields.js";
import { Started } from "../../../protocol/leagues/league.js";
import { ByWeek, Calendar, FromWeek, MatchEdit, StartMatch, WeekEdit } from "../../../protocol/leagues/requests.js";
import { newId } from "../../platform/database/database.js";
import { route } from "../../platform/http/route.js";
import { editMatch } from "../edits/matches.js";
import { effectiveWeek } from "../edits/roster.js";
import { startMatch, startWeek } from "../night/start.js";
import { editRoute } from "./editing.js";

export const scheduleRoutes = [
  editRoute({
    method: "patch",
    path: "/leagues/{id}/calendar",
    summary: "Change a season's dates, length, holidays or position rounds",
    params: ById,
    body: Calendar,
    edit: ({ season, body }) => changeCalendar(season, body, newId),
  }),
  editRoute({
    method: "post",
    path: "/leagues/{id}/schedule",
    summary: "Draw the round robin again from a week on",
    params: ById,
    body: FromWeek,
    edit: ({ figures, season, body }) => drawSchedule(season, effectiveWeek(figures, body.fromWeek), newId),
  }),
  editRoute({
    method: "patch",
    path: "/leagues/{id}/weeks/{week}",
    summary: "Move one night, or set its pairings by hand",
    params: ByWeek,
    body: WeekEdit,
    edit: ({ season, params: { week }, body: { date, matches } }) => {
      const moved = date ? moveNight(season, week, date) : season;
      return matches ? setPairings(moved, week, matches, newId) : moved;
    },
  }),
  editRoute({
    method: "post",
    path: "/leagues/{id}/weeks/{week}/position-round",
    summary: "Pair a week's teams by the standings",
    params: ByWeek,
    body: Empty,
    edit: ({ figures, season, params: { week } }) => setPairings(season, week, positionPairings(figures, week), newId),
  }),
  editRoute({
    method: "patch",
    path: "/matches/{id}",
    summary: "Postpone a match, or give it another date or pair",
    params: ById,
    body: MatchEdit,
    edit: ({ figures, params, body }) => editMatch(figures, params.id, body),
  }),
  route({
    method: "post",
    path: "/leagues/{id}/weeks/{week}/start",
    summary: "Put a week's matches on their lanes",
    access: ["secretary"],
    params: ByWeek,
    body: Empty,
    answer: Started,
    status: 201,
    repeatable: true,
    handle: (call) => startWeek(call, call.params.id, call.params.week),
  }),
  route({
    method: "post",
    path: "/matches/{id}/start",
    summary: "Put one match on the lanes",
    access: ["secretary"],
    params: ById,
    body: StartMatch,
    answer: Started,
    status: 201,
    repeatable: true,
    handle: (call) => startMatch(call, call.params.id, call.body),
  }),
];
