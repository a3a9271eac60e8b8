import { z } from "zod";
import type { Contracts } from "../contract.js";
import { ById, Id } from "../fields.js";
import { ByLane } from "../lanes/lane.js";
import { League, LeagueSummary, ScheduleWeek } from "./league.js";
import { BowlerLeague, BowlerWorking, Match, MatchWorking, NextMatch, TonightsMatch } from "./match.js";
import { PlayOffs } from "./play-offs.js";
import { Recap } from "./recap.js";
import { FinalAverage, Honour, ListedBreach } from "./reports.js";
import { HighsQuery, MatchQuery, WeekQuery } from "./requests.js";
import { DefaultsQuery, PlainRules, Rules } from "./rules.js";
import { FinalReport, Highs, Places, Standings } from "./standings.js";

export const leagueReadRoutes = {
  "GET /leagues": {
    summary: "List the leagues, running ones first",
    access: "public",
    answer: z.array(LeagueSummary),
  },
  "GET /league-defaults": {
    summary: "Read the rules that a league gets when it names none",
    access: "public",
    query: DefaultsQuery,
    answer: Rules,
  },
  "GET /leagues/{id}": {
    summary: "Read a league's settings and rosters",
    access: "public",
    params: ById,
    query: WeekQuery,
    answer: League,
  },
  "GET /leagues/{id}/standings": {
    summary: "Read a week's standings",
    access: "public",
    params: ById,
    query: WeekQuery,
    answer: Standings,
  },
  "GET /leagues/{id}/schedule": {
    summary: "Read the schedule",
    access: "public",
    params: ById,
    answer: z.array(ScheduleWeek),
  },
  "GET /leagues/{id}/highs": {
    summary: "List the high games, series and averages",
    access: "public",
    params: ById,
    query: HighsQuery,
    answer: Highs,
  },
  "GET /leagues/{id}/places": {
    summary: "List the places week by week",
    access: "public",
    params: ById,
    answer: Places,
  },
  "GET /leagues/{id}/report": {
    summary: "Read the final report",
    access: "public",
    params: ById,
    answer: FinalReport,
  },
  "GET /leagues/{id}/rules": {
    summary: "Read the rules in plain words",
    access: "public",
    params: ById,
    answer: PlainRules,
  },
  "GET /leagues/{id}/play-offs": {
    summary: "Read the ties for first place, the play-offs and the champion",
    access: "public",
    params: ById,
    answer: PlayOffs,
  },
  "GET /leagues/{id}/honours": {
    summary: "List the honour scores and awards earned, in one week or in all",
    access: "public",
    params: ById,
    query: WeekQuery,
    answer: z.array(Honour),
  },
  "GET /leagues/{id}/eligibility": {
    summary: "List the breaches of the rules on who may bowl, the latest first",
    access: ["secretary"],
    params: ById,
    answer: z.array(ListedBreach),
  },
  "GET /leagues/{id}/final-averages": {
    summary: "List every bowler's games, pins and average, with member numbers",
    access: ["secretary"],
    params: ById,
    answer: z.array(FinalAverage),
  },
  "GET /leagues/{id}/matches": {
    summary: "List matches with their scores",
    access: "public",
    params: ById,
    query: MatchQuery,
    answer: z.array(Match),
  },
  "GET /leagues/{id}/bowlers/{bowlerId}/working": {
    summary: "Show the sums behind a bowler's average and handicap",
    access: "public",
    params: ById.extend({ bowlerId: Id }),
    query: WeekQuery,
    answer: BowlerWorking,
  },
  "GET /matches/{id}": {
    summary: "Read a match",
    access: "public",
    params: ById,
    answer: Match,
  },
  "GET /matches/{id}/recap": {
    summary: "Read a match as its captains need it, with who is next in each slot and who can come in",
    access: "public",
    params: ById,
    answer: Recap,
  },
  "GET /matches/{id}/working": {
    summary: "Show the sums behind a match's averages, handicaps and points",
    access: "public",
    params: ById,
    answer: MatchWorking,
  },
  "GET /centre/tonight": {
    summary: "List today's league matches that are not finished, the earliest first",
    access: "public",
    answer: z.array(TonightsMatch),
  },
  "GET /lanes/{n}/next": {
    summary: "Read the next league match on a lane",
    access: "public",
    params: ByLane,
    answer: NextMatch.nullable(),
  },
  "GET /bowlers/{id}/leagues": {
    summary: "List a bowler's leagues, the soonest match first",
    access: "public",
    params: ById,
    answer: z.array(BowlerLeague),
  },
} as const satisfies Contracts;
