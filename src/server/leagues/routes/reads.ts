import { z } from "zod";
import { finalReport, highsOf, placesByWeek } from "../../../league/results/awards.js";
import { bowlerWorking, matchWorking } from "../../../league/results/working.js";
import { resolveRules } from "../../../league/season/rules.js";
import { ById, Id, Ordinal } from "../../../protocol/fields.js";
import { League, LeagueSummary, ScheduleWeek } from "../../../protocol/leagues/league.js";
import { BowlerLeague, BowlerWorking, Match, MatchWorking, NextMatch } from "../../../protocol/leagues/match.js";
import { HighsQuery, MatchQuery, WeekQuery } from "../../../protocol/leagues/requests.js";
import { DefaultsQuery, Rules } from "../../../protocol/leagues/rules.js";
import { FinalReport, Highs, Places, Standings } from "../../../protocol/leagues/standings.js";
import { reject } from "../../platform/http/rejection.js";
import { route } from "../../platform/http/route.js";
import { leagueOfMatch } from "../edits/matches.js";
import { liveMatches, sheetsBehind, withLiveScores } from "../live/progress.js";
import { leaguesOfBowler, nextOnLane } from "../night/next.js";
import { sendShared, sharedView } from "./shared-answers.js";
import { leagueView, listLeagues, scheduleView } from "./views.js";

export const leagueReadRoutes = [
  route({
    method: "get",
    path: "/leagues",
    summary: "List the leagues",
    access: "public",
    answer: z.array(LeagueSummary),
    handle: ({ house }) => listLeagues(house.db),
  }),
  route({
    method: "get",
    path: "/league-defaults",
    summary: "Read the rules that a league gets when it names none",
    access: "public",
    query: DefaultsQuery,
    answer: Rules,
    handle: ({ query }) => resolveRules({}, query),
  }),
  sharedView(
    { path: "/leagues/{id}", summary: "Read a league's settings and rosters", query: WeekQuery, answer: League },
    (figures, { week }) => leagueView(figures, week),
  ),
  route({
    method: "get",
    path: "/leagues/{id}/standings",
    summary: "Read a week's standings",
    access: "public",
    params: ById,
    query: WeekQuery,
    answer: Standings,
    handle: async ({ house, params, query, response }) => {
      const figures = await house.seasons.read(params.id);
      const { week = figures.latestWeek } = query;
      const sheets = await sheetsBehind(house, figures, figures.matches(week));
      const balls = sheets.map(({ id, version }) => `${id}.${version}`).sort();
      sendShared(response, figures, `standings ${week} ${balls.join()}`, () =>
        sheets.length === 0 ? figures.standings(week) : figures.standingsWith(week, liveMatches(figures, sheets)),
      );
    },
  }),
  sharedView(
    { path: "/leagues/{id}/schedule", summary: "Read the schedule", answer: z.array(ScheduleWeek) },
    scheduleView,
  ),
  sharedView(
    { path: "/leagues/{id}/highs", summary: "List the high games and series", query: HighsQuery, answer: Highs },
    (figures, { week, count }) => highsOf(figures, week ?? figures.latestWeek, count),
  ),
  sharedView({ path: "/leagues/{id}/places", summary: "List the places week by week", answer: Places }, placesByWeek),
  sharedView({ path: "/leagues/{id}/report", summary: "Read the final report", answer: FinalReport }, (figures) =>
    finalReport(figures),
  ),
  route({
    method: "get",
    path: "/leagues/{id}/matches",
    summary: "List matches with their scores",
    access: "public",
    params: ById,
    query: MatchQuery,
    answer: z.array(Match),
    handle: async ({ house, params, query: { week, teamId }, response }) => {
      const figures = await house.seasons.read(params.id);
      const matches = week === undefined ? figures.allMatches() : figures.matches(week);
      const asked = matches.filter(({ sides }) => teamId === undefined || sides.some((side) => side.teamId === teamId));
      const live = await withLiveScores(house, figures, asked);
      return live === asked ? sendShared(response, figures, `matches ${week} ${teamId}`, () => asked) : live;
    },
  }),
  route({
    method: "get",
    path: "/leagues/{id}/bowlers/{bowlerId}/working",
    summary: "Show the sums behind a bowler's average and handicap",
    access: "public",
    params: ById.extend({ bowlerId: Id }),
    query: WeekQuery,
    answer: BowlerWorking,
    handle: async ({ house, params, query }) =>
      bowlerWorking(await house.seasons.read(params.id), params.bowlerId, query.week) ??
      reject(404, "unknown_bowler", "That bowler is not in this league."),
  }),
  route({
    method: "get",
    path: "/matches/{id}",
    summary: "Read a match",
    access: "public",
    params: ById,
    answer: Match,
    handle: async ({ house, params }) => {
      const figures = await house.seasons.read(await leagueOfMatch(house.db, params.id));
      return (await withLiveScores(house, figures, [figures.match(params.id)]))[0];
    },
  }),
  route({
    method: "get",
    path: "/matches/{id}/working",
    summary: "Show the sums behind a match's averages, handicaps and points",
    access: "public",
    params: ById,
    answer: MatchWorking,
    handle: async ({ house, params }) =>
      matchWorking(await house.seasons.read(await leagueOfMatch(house.db, params.id)), params.id),
  }),
  route({
    method: "get",
    path: "/lanes/{n}/next",
    summary: "Read the next league match on a lane",
    access: "public",
    params: z.object({ n: Ordinal }),
    answer: NextMatch.nullable(),
    handle: ({ house, params }) => nextOnLane(house, params.n),
  }),
  route({
    method: "get",
    path: "/bowlers/{id}/leagues",
    summary: "List a bowler's leagues, each with their next match",
    access: "public",
    params: ById,
    answer: z.array(BowlerLeague),
    handle: ({ house, params }) => leaguesOfBowler(house, params.id),
  }),
];
