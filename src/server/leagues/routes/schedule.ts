import { changeCalendar, moveNight } from "../../../league/schedule/plan.js";
import { drawSchedule, positionPairings, setPairings } from "../../../league/schedule/schedule.js";
import { newId } from "../../platform/database/database.js";
import type { Handlers } from "../../platform/http/route.js";
import { rescheduleMatch } from "../edits/matches.js";
import { effectiveWeek } from "../edits/roster.js";
import { startMatch, startWeek } from "../night/start.js";
import { editLeague, editMatch } from "./editing.js";

export const scheduleHandlers = {
  "PATCH /leagues/{id}/calendar": (call) => editLeague(call, ({ season }) => changeCalendar(season, call.body, newId)),
  "POST /leagues/{id}/schedule": (call) =>
    editLeague(call, (figures) => drawSchedule(figures.season, effectiveWeek(figures, call.body.fromWeek), newId)),
  "PATCH /leagues/{id}/weeks/{week}": (call) => {
    const { week } = call.params;
    const { date, matches } = call.body;
    return editLeague(call, ({ season }) => {
      const moved = date ? moveNight(season, week, date) : season;
      return matches ? setPairings(moved, week, matches, newId) : moved;
    });
  },
  "POST /leagues/{id}/weeks/{week}/position-round": (call) => {
    const { week } = call.params;
    return editLeague(call, (figures) => setPairings(figures.season, week, positionPairings(figures, week), newId));
  },
  "PATCH /matches/{id}": (call) => editMatch(call, (figures) => rescheduleMatch(figures, call.params.id, call.body)),

  "POST /leagues/{id}/weeks/{week}/start": (call) => startWeek(call, call.params.id, call.params.week),
  "POST /matches/{id}/start": (call) => startMatch(call, call.params.id, call.body),
} satisfies Partial<Handlers>;
