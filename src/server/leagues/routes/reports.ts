import { playOffsOf } from "../../../league/play-offs/play-offs.js";
import { finalReport } from "../../../league/reports/final.js";
import { highsOf } from "../../../league/reports/highs.js";
import { honoursOf } from "../../../league/reports/honours.js";
import { placesByWeek } from "../../../league/reports/places.js";
import { plainRules } from "../../../league/reports/plain-rules.js";
import { listBreaches } from "../../../league/results/eligibility.js";
import { allowLeague } from "../../platform/access/actor.js";
import type { Handlers } from "../../platform/http/route.js";
import { finalAverages } from "../private-details.js";
import { sharedView } from "./shared-answers.js";

export const reportHandlers = {
  "GET /leagues/{id}/highs": (call) =>
    sharedView(call, (figures) => highsOf(figures, call.query.week ?? figures.latestWeek, call.query.count)),
  "GET /leagues/{id}/places": (call) => sharedView(call, placesByWeek),
  "GET /leagues/{id}/report": (call) => sharedView(call, finalReport),
  "GET /leagues/{id}/rules": (call) => sharedView(call, ({ season }) => plainRules(season)),
  "GET /leagues/{id}/play-offs": (call) => sharedView(call, playOffsOf),
  "GET /leagues/{id}/honours": (call) => sharedView(call, (figures) => honoursOf(figures, call.query.week)),
  "GET /leagues/{id}/eligibility": (call) => {
    allowLeague(call.actor, call.params.id);
    return sharedView(call, listBreaches);
  },
  "GET /leagues/{id}/final-averages": finalAverages,
} satisfies Partial<Handlers>;
