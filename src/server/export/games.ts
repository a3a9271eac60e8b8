import type { GameFilter } from "../../protocol/bowlers/game-filter.js";
import { disciplines } from "../../scoring/discipline.js";
import { ratesOf } from "../../scoring/statistics.js";
import { chooseGames, wholeSeries, type OwnGame } from "../../statistics/games.js";
import { framesOf, racksIn } from "../../statistics/racks.js";
import { pinsOf } from "../../statistics/totals.js";
import { giveWay } from "../platform/background/pace.js";
import type { House } from "../platform/house.js";
import { checkFilter, leagueIdOf, leagueNamesOf, withGames } from "../records/games.js";
import { sheetOfRecords, type Fields, type Spreadsheet } from "./spreadsheet.js";

const USUAL = ["date", "discipline", "league", "week", "game", "score", "series"];

/** A row for each game, oldest first. A series is given beside its last game. */
export async function gamesSheet(house: House, bowlerId: string, filter: GameFilter): Promise<Spreadsheet> {
  await checkFilter(house.db, filter);
  return withGames(house, bowlerId, async (all) => {
    const games = chooseGames(all, filter);
    const names = await leagueNamesOf(house.db, games);
    const series = new Map(wholeSeries(games).map((whole) => [whole.at(-1), pinsOf(whole)]));
    const records: Fields[] = [];
    for (const game of games) {
      records.push({
        date: game.date,
        discipline: disciplines[game.discipline].title,
        league: names.get(leagueIdOf(game)),
        week: game.league?.week,
        tournament: game.tournament?.name,
        event: game.tournament?.occasion,
        game: game.game,
        score: game.total,
        series: series.get(game),
        "started on": game.startedOn,
        ...ballsOf(game),
      });
      await giveWay();
    }
    return sheetOfRecords("Games", USUAL, records);
  });
}

/** The frames share one cell, since a spreadsheet would read a frame such as 7-2 by itself as a date. */
function ballsOf(game: OwnGame): Fields {
  if (!game.balls) return { strikes: null, spares: null, frames: null };
  const { strikes, spares } = ratesOf(disciplines[game.discipline], racksIn(game));
  const frames = framesOf(game).map(({ deliveries }) => deliveries.map(({ shown }) => shown.mark).join(" "));
  return { strikes: strikes.made, spares: spares.made, frames: frames.join(" | ") };
}
