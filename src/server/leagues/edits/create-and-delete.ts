import { Figures } from "../../../league/results/figures.js";
import { checkSeason } from "../../../league/season/check.js";
import type { Season } from "../../../league/season/season.js";
import type { League } from "../../../protocol/leagues/league.js";
import type { Actor } from "../../platform/access/actor.js";
import { transact } from "../../platform/commands/transaction.js";
import type { House } from "../../platform/house.js";
import { reject } from "../../platform/http/rejection.js";
import { leagueView } from "../routes/views.js";
import { saveLeague } from "../store/save.js";
import { checkUnlocked, createBowlers } from "./change.js";

export function createLeague(house: House, actor: Actor, season: Season): Promise<League> {
  checkSeason(season);
  const figures = new Figures(season);
  return transact(house, actor, async (work) => {
    await createBowlers(work.db, season);
    await saveLeague(work.db, undefined, figures);
    return leagueView(house.seasons.hold(work, figures));
  });
}

/** Its bowlers stay, and its secretaries' keys are revoked. */
export function deleteLeague(house: House, actor: Actor, id: string): Promise<void> {
  return transact(house, actor, async (work) => {
    const { season } = await house.seasons.lock(work, id);
    checkUnlocked(season);
    if (season.matches.some((match) => match.sheetId !== null)) {
      reject(
        409,
        "league_has_sheets",
        `${season.name} has been on the lanes, so it cannot be deleted. Lock it instead.`,
      );
    }
    await work.db.key.updateMany({ where: { leagueId: id, revokedAt: null }, data: { revokedAt: new Date() } });
    await work.db.league.delete({ where: { id } });
  });
}
