import { withOutlook } from "../../../league/outlook/outlook.js";
import type { Figures } from "../../../league/results/figures.js";
import type { MatchResult, Standings } from "../../../league/results/results.js";
import { resolveRules } from "../../../league/season/resolve-rules.js";
import { bowlerWorking, matchWorking } from "../../../league/working/working.js";
import { changeId } from "../../../protocol/sheets/change-id.js";
import type { House } from "../../platform/house.js";
import { reject } from "../../platform/http/rejection.js";
import type { CallOf, Encoded, Handlers } from "../../platform/http/route.js";
import { liveMatches, matchNow, overlaid, sheetsBehind } from "../live/progress.js";
import { readRecap } from "../live/recap.js";
import { leaguesOfBowler, matchesTonight, nextOnLane } from "../night/next.js";
import { leagueOfMatch } from "../store/load.js";
import { readLeague } from "../store/seasons.js";
import { leagueView, listLeagues, scheduleView } from "../views.js";
import { sharedAnswer, sharedView } from "./shared-answers.js";

export const leagueReadHandlers = {
  "GET /leagues": ({ house }) => listLeagues(house.db),
  "GET /league-defaults": ({ query }) => resolveRules({}, query),
  "GET /leagues/{id}": (call) => sharedView(call, (figures) => leagueView(figures, call.query.week)),
  "GET /leagues/{id}/schedule": (call) => sharedView(call, scheduleView),
  "GET /leagues/{id}/standings": readStandings,
  "GET /leagues/{id}/matches": readMatches,
  "GET /leagues/{id}/bowlers/{bowlerId}/working": async ({ house, params, query }) =>
    bowlerWorking(await readLeague(house, params.id), params.bowlerId, query.week) ??
    reject(404, "unknown_bowler", "That bowler is not in this league."),

  "GET /matches/{id}": async ({ house, params }) =>
    matchNow(house, await readLeagueOfMatch(house, params.id), params.id),
  "GET /matches/{id}/recap": ({ house, params }) => readRecap(house, params.id),
  "GET /matches/{id}/working": async ({ house, params }) =>
    matchWorking(await readLeagueOfMatch(house, params.id), params.id),

  "GET /centre/tonight": ({ house }) => matchesTonight(house),
  "GET /lanes/{n}/next": ({ house, params }) => nextOnLane(house, params.n),
  "GET /bowlers/{id}/leagues": ({ house, params }) => leaguesOfBowler(house, params.id),
} satisfies Partial<Handlers>;

async function readLeagueOfMatch(house: House, matchId: string): Promise<Figures> {
  return readLeague(house, await leagueOfMatch(house.db, matchId));
}

async function readStandings(call: CallOf<"GET /leagues/{id}/standings">): Promise<Encoded<Standings>> {
  const figures = await readLeague(call.house, call.params.id);
  const { week = figures.latestWeek } = call.query;
  const sheets = await sheetsBehind(call.house, figures, figures.matches(week));
  if (sheets.length === 0) return sharedAnswer(call, figures, () => withOutlook(figures, figures.standings(week), []));
  const latestBalls = sheets.map(({ id, version }) => changeId(id, version)).sort();
  return sharedAnswer(
    call,
    figures,
    () => withOutlook(figures, figures.standingsWith(week, liveMatches(figures, sheets)), sheets),
    latestBalls.join(),
  );
}

async function readMatches(call: CallOf<"GET /leagues/{id}/matches">): Promise<MatchResult[] | Encoded<MatchResult[]>> {
  const { week, teamId } = call.query;
  const figures = await readLeague(call.house, call.params.id);
  const matches = week === undefined ? figures.allMatches() : figures.matches(week);
  const asked = matches.filter(({ sides }) => teamId === undefined || sides.some((side) => side.teamId === teamId));
  const sheets = await sheetsBehind(call.house, figures, asked);
  if (sheets.length === 0) return sharedAnswer(call, figures, () => asked);
  return overlaid(figures, asked, liveMatches(figures, sheets));
}
