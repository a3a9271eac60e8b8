import { eventOf, stageOf } from "../../../tournament/tournament.js";
import { highScores } from "../../centre/high-scores.js";
import { allowTournament, isDirectorOf } from "../../platform/access/actor.js";
import { giveWay } from "../../platform/background/pace.js";
import type { Handlers } from "../../platform/http/route.js";
import { typedHighGames } from "../high-games.js";
import { sheetsOfTournament } from "../live.js";
import { enterPayments } from "../payments.js";
import { readTournament } from "../store/load.js";
import { boardOf } from "../views/board.js";
import { payoutView, standingsView } from "../views/standings.js";

export const tournamentResultHandlers = {
  "GET /tournaments/{id}/events/{event}/standings": async ({ house, actor, params, query, response }) => {
    const results = await readTournament(house, params.id);
    response.vary("Authorization");
    await giveWay();
    return standingsView(
      results,
      eventOf(results.tournament, params.event),
      query.stage,
      isDirectorOf(actor, params.id),
    );
  },
  "GET /tournaments/{id}/events/{event}/board": async ({ house, params, query }) => {
    const results = await readTournament(house, params.id);
    const sheets = await sheetsOfTournament(house, params.id);
    const event = eventOf(results.tournament, params.event);
    await giveWay();
    return boardOf(
      results,
      query.stage ? stageOf(results.tournament, event.id, query.stage) : results.stageNow(event),
      sheets,
      query,
    );
  },
  "GET /tournaments/{id}/events/{event}/payout": async ({ house, actor, params }) => {
    allowTournament(actor, params.id);
    const results = await readTournament(house, params.id);
    return payoutView(house.db, results, eventOf(results.tournament, params.event));
  },
  "POST /tournaments/{id}/payments": enterPayments,
  "GET /centre/high-scores": async ({ house }) => highScores(house, await typedHighGames(house)),
} satisfies Partial<Handlers>;
