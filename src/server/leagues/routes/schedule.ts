import { pairDeciders } from "../../../league/play-offs/pairing.js";
import { weekOf } from "../../../league/results/figures.js";
import { warningsOfPairing, warningsOfRedraw } from "../../../league/results/warnings.js";
import { changeCalendar, moveNight } from "../../../league/schedule/plan.js";
import { warningsOfPrinted, withPrinted } from "../../../league/schedule/printed.js";
import { drawSchedule, positionPairings, setPairings } from "../../../league/schedule/schedule.js";
import { newId } from "../../platform/database/database.js";
import type { Handlers } from "../../platform/http/route.js";
import type { LeagueEdit } from "../edits/change.js";
import { rescheduleMatch } from "../edits/matches.js";
import { effectiveWeek } from "../edits/roster.js";
import { checkUnchanged } from "../edits/unchanged.js";
import { startPreBowl } from "../night/pre-bowl.js";
import { startMatch, startWeek } from "../night/start.js";
import { leagueView } from "../views.js";
import { editLeague, editMatch } from "./editing.js";

export const scheduleHandlers = {
  "PATCH /leagues/{id}/calendar": (call) => {
    const change: LeagueEdit = (figures) => {
      checkUnchanged(call.body.was, leagueView(figures));
      return changeCalendar(figures.season, call.body, newId);
    };
    return editLeague(call, change, { warn: (after, before) => warningsOfRedraw(before, after) });
  },
  "PUT /leagues/{id}/schedule": (call) =>
    editLeague(call, ({ season }) => withPrinted(season, call.body.text, newId), {
      warn: (_, before) => warningsOfPrinted(before.season, call.body.text),
    }),
  "POST /leagues/{id}/weeks/{week}/play-off": (call) => {
    const { week } = call.params;
    const pair: LeagueEdit = (figures) => pairDeciders(figures, week, call.body, newId);
    return editLeague(call, pair, { warn: (after) => warningsOfPairing(after, week) });
  },
  "POST /leagues/{id}/schedule": (call) =>
    editLeague(call, (figures) => drawSchedule(figures.season, effectiveWeek(figures, call.body.fromWeek), newId)),
  "PATCH /leagues/{id}/weeks/{week}": (call) => {
    const { week } = call.params;
    const { date, matches, was } = call.body;
    return editLeague(call, ({ season, lookup }) => {
      const pairings = lookup.matches(week).map((match) => {
        return { lanes: match.lanes, teamIds: lookup.sides(match).map(({ teamId }) => teamId) };
      });
      checkUnchanged(was, { date: weekOf(season, week).date, matches: pairings });
      const moved = date ? moveNight(season, week, date) : season;
      return matches ? setPairings(moved, week, matches, newId) : moved;
    });
  },
  "POST /leagues/{id}/weeks/{week}/position-round": (call) => {
    const { week } = call.params;
    const pair: LeagueEdit = (figures) => setPairings(figures.season, week, positionPairings(figures, week), newId);
    return editLeague(call, pair, { warn: (after) => warningsOfPairing(after, week) });
  },
  "PATCH /matches/{id}": (call) => editMatch(call, (figures) => rescheduleMatch(figures, call.params.id, call.body)),

  "POST /leagues/{id}/weeks/{week}/start": (call) => startWeek(call, call.params.id, call.params.week, call.body.date),
  "POST /matches/{id}/start": (call) => startMatch(call, call.params.id, call.body),
  "POST /matches/{id}/pre-bowl": startPreBowl,
} satisfies Partial<Handlers>;
