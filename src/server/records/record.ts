import { scoreCard } from "../../play/score-card.js";
import { blankCard, type Card } from "../../play/sheet.js";
import type { BowlerRecord, GameSearch, PastGame, Statistics } from "../../protocol/bowlers/bowler.js";
import { disciplines, type DisciplineName } from "../../scoring/discipline.js";
import { rackStatistics } from "../../scoring/statistics.js";
import { readBowler } from "../bowlers/bowlers.js";
import { centreCalendar } from "../centre/centre.js";
import type { House } from "../platform/house.js";

type Played = Omit<PastGame, "score"> & { card: Card; total: number };

/** A bowler's whole games, from the lanes and from typed recaps, oldest first. */
async function gamesPlayed({ db, leagues }: House, bowlerId: string): Promise<Played[]> {
  const dateOf = await centreCalendar(db);
  const rows = await db.$queryRaw<(Omit<Played, "date"> & { openedAt: Date })[]>`
    SELECT "sheetId", "leagueId", "openedAt", discipline, number AS game, card, total
    FROM "Game" JOIN "Sheet" s ON s.id = "sheetId"
    WHERE "bowlerId" = ${bowlerId} AND whole ORDER BY "openedAt", number`;
  const bowled = rows.map(({ openedAt, ...game }) => ({ ...game, date: dateOf(openedAt) }));
  const typed = (await leagues.typedGames(db, bowlerId)).map((game) => {
    return { ...game, sheetId: null, card: { ...blankCard("typed"), score: game.total } };
  });
  return [...bowled, ...typed].sort((a, b) => a.date.localeCompare(b.date));
}

export async function bowlerRecord(house: House, id: string): Promise<BowlerRecord> {
  const bowler = await readBowler(house.db, id);
  const games = await gamesPlayed(house, id);
  const statistics = [...new Set(games.map(({ discipline }) => discipline))].map((discipline) =>
    statisticsOf(
      discipline,
      games.filter((game) => game.discipline === discipline),
    ),
  );
  return { ...bowler, statistics: statistics.sort((a, b) => b.games - a.games) };
}

function statisticsOf(discipline: DisciplineName, games: Played[]): Statistics {
  const pins = games.reduce((sum, { total }) => sum + total, 0);
  const withBalls = games.filter(({ sheetId }) => sheetId).map(({ card }) => card.frames);
  return {
    discipline,
    games: games.length,
    pins,
    average: Math.floor(pins / games.length),
    highGame: games.reduce((high, { total }) => Math.max(high, total), 0),
    ...rackStatistics(disciplines[discipline], withBalls),
    scores: games.map(({ date, total }) => ({ date, total })),
  };
}

export async function pastGames(
  house: House,
  id: string,
  { discipline, offset, limit }: GameSearch,
): Promise<PastGame[]> {
  await readBowler(house.db, id);
  return (await gamesPlayed(house, id))
    .filter((game) => !discipline || game.discipline === discipline)
    .reverse()
    .slice(offset, offset + limit)
    .map(({ card, total, ...game }) => ({ ...game, score: scoreCard(game.discipline, card) }));
}
