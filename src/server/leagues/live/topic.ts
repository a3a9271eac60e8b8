import { withOutlook } from "../../../league/outlook/outlook.js";
import { championOf } from "../../../league/play-offs/play-offs.js";
import type { LeagueView } from "../../../protocol/leagues/standings.js";
import type { Versioned } from "../../platform/database/locks.js";
import type { House } from "../../platform/house.js";
import { sheetPart, type Stamp, type TopicSource } from "../../platform/live/topic.js";
import { sheetsOnLanes } from "../../sheets/load.js";
import { readLeague } from "../store/seasons.js";
import { liveMatches, sheetsInPlay } from "./progress.js";

function stampOf(version: number, sheets: Versioned[]): Stamp {
  return { version, ...Object.fromEntries(sheets.map((sheet) => [sheetPart(sheet.id), sheet.version])) };
}

export function leagueTopic(house: House): TopicSource<LeagueView> {
  return {
    async read(id) {
      const figures = await readLeague(house, id);
      const sheets = await sheetsInPlay(house, id);
      const { latestWeek: week, season } = figures;
      const live = liveMatches(figures, sheets);
      const standings = withOutlook(figures, figures.standingsWith(week, live), sheets);
      const champion = championOf(figures) ?? undefined;
      const view = { name: season.name, standings, matches: figures.matchesWith(week, live), champion };
      return { view, stamp: stampOf(season.version, sheets) };
    },
    async stamps(ids) {
      const leagues = await house.db.league.findMany({
        where: { id: { in: ids } },
        select: { id: true, version: true },
      });
      const sheets = await sheetsOnLanes(house.db, ids);
      const sheetsOf = (id: string): Versioned[] => sheets.filter(({ ownerId }) => ownerId === id);
      return new Map(leagues.map(({ id, version }) => [id, stampOf(version, sheetsOf(id))]));
    },
  };
}
