import { scoreCard } from "../../play/score-card.js";
import { blankCard } from "../../play/sheet.js";
import type { BowlerRecord, GameSearch, PastGame, Statistics } from "../../protocol/bowlers/bowler.js";
import { disciplines, type DisciplineName } from "../../scoring/discipline.js";
import { rackStatistics } from "../../scoring/statistics.js";
import { chooseGames, disciplinesOf, type OwnGame } from "../../statistics/games.js";
import { framesOf, withBalls } from "../../statistics/racks.js";
import { highest, totalsOf } from "../../statistics/totals.js";
import { readBowler } from "../bowlers/bowlers.js";
import { giveWay } from "../platform/background/pace.js";
import type { House } from "../platform/house.js";
import { checkFilter, judgeAhead, leagueIdOf, leagueNamesOf, withGames } from "./games.js";

export async function bowlerRecord(house: House, id: string): Promise<BowlerRecord> {
  const bowler = await readBowler(house.db, id);
  return withGames(house, id, async (games) => {
    const statistics: Statistics[] = [];
    for (const discipline of disciplinesOf(games)) {
      statistics.push(await statisticsOf(discipline, chooseGames(games, { discipline })));
    }
    return { ...bowler, statistics };
  });
}

export async function statisticsOf(discipline: DisciplineName, games: OwnGame[]): Promise<Statistics> {
  await judgeAhead(games);
  await giveWay();
  return {
    discipline,
    ...totalsOf(games),
    highGame: highest(games.map(({ total }) => total)),
    ...rackStatistics(disciplines[discipline], withBalls(games).map(framesOf)),
    scores: games.map(({ date, total }) => ({ date, total })),
  };
}

export async function pastGames(
  house: House,
  id: string,
  { offset, limit, ...filter }: GameSearch,
): Promise<PastGame[]> {
  await readBowler(house.db, id);
  await checkFilter(house.db, filter);
  const games = await withGames(house, id, async (all) =>
    chooseGames(all, filter)
      .toReversed()
      .slice(offset, offset + limit),
  );
  const names = await leagueNamesOf(house.db, games);
  return games.map((played) => {
    const { sheet, date, discipline, game, total, balls, tournament } = played;
    const leagueId = leagueIdOf(played);
    const score = scoreCard(discipline, balls?.card ?? { ...blankCard("typed"), score: total });
    return {
      sheetId: sheet?.id ?? null,
      leagueId,
      league: names.get(leagueId) ?? null,
      tournament,
      date,
      discipline,
      game,
      score,
    };
  });
}
