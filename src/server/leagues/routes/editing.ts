import { effectsOf } from "../../../league/results/effects.js";
import type { Figures } from "../../../league/results/figures.js";
import type { Season } from "../../../league/season/season.js";
import { ChangedLeague, ChangedMatch } from "../../../protocol/leagues/league.js";
import { DryRun } from "../../../protocol/leagues/requests.js";
import type { Db } from "../../platform/database/database.js";
import { route, type Route } from "../../platform/http/route.js";
import { changeLeague, type ChangeOptions } from "../edits/change.js";
import { leagueOfMatch } from "../edits/matches.js";
import { withLiveScores } from "../live/progress.js";
import { leagueView } from "./views.js";

interface EditRoute<Params, Body> extends Pick<
  Route<Params, unknown, Body>,
  "method" | "path" | "summary" | "params" | "body" | "status"
> {
  options?(body: Body): ChangeOptions;
  edit(given: { figures: Figures; season: Season; params: Params; body: Body; db: Db }): Season | Promise<Season>;
}

/** A secretary's change to a league, or under /matches to one match. It answers with that, and with the effects. */
export function editRoute<Params extends { id: string }, Body>({
  options,
  edit,
  ...declared
}: EditRoute<Params, Body>): Route {
  const ofMatch = declared.path.startsWith("/matches/");
  return route({
    ...declared,
    access: ["secretary"],
    query: DryRun,
    answer: ofMatch ? ChangedMatch : ChangedLeague,
    handle: async ({ house, actor, params, query: { dryRun }, body, response }) => {
      const leagueId = ofMatch ? await leagueOfMatch(house.db, params.id) : params.id;
      const { before, after } = await changeLeague(
        house,
        actor,
        leagueId,
        { dryRun, ...options?.(body) },
        (figures, db) => edit({ figures, season: figures.season, params, body, db }),
      );
      if (dryRun) response.status(200);
      const effects = effectsOf(before, after);
      if (!ofMatch) return { ...leagueView(after), effects };
      const match = after.match(params.id);
      return { ...(dryRun ? match : (await withLiveScores(house, after, [match]))[0]), effects };
    },
  });
}
