import { checkSeason } from "../../../league/season/check.js";
import type { Season } from "../../../league/season/season.js";
import type { League } from "../../../protocol/leagues/league.js";
import { runCommand } from "../../platform/commands/command.js";
import { reject } from "../../platform/http/rejection.js";
import type { Call } from "../../platform/http/route.js";
import { checkUnlocked, saveNewSeason } from "../save.js";
import { lockLeague, readLeague } from "../store/seasons.js";
import { leagueView } from "../views.js";

export async function createLeague(call: Call, plan: () => Promise<Season>): Promise<League> {
  const figures = await runCommand(call, {
    prepare: plan,
    async run(work, season) {
      checkSeason(season);
      return { result: await saveNewSeason(work, season), receipt: { subject: "league", id: season.id } };
    },
    repeat: ({ id }) => readLeague(call.house, id),
  });
  return leagueView(figures);
}

/** Its bowlers stay, and its secretaries' keys are revoked. */
export function deleteLeague(call: Call, id: string): Promise<void> {
  return runCommand(call, {
    async run(work) {
      const { season } = await lockLeague(work, id);
      checkUnlocked(season);
      if (season.matches.some((match) => match.sheetId !== null)) {
        const message = `${season.name} has been on the lanes, so it cannot be deleted. Lock it instead.`;
        reject(409, "league_has_sheets", message);
      }
      await work.db.key.updateMany({ where: { leagueId: id, revokedAt: null }, data: { revokedAt: new Date() } });
      await work.db.league.delete({ where: { id } });
      return { result: undefined, receipt: { subject: "league", id } };
    },
    repeat: () => undefined,
  });
}
