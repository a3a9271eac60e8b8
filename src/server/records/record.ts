import { gamesTypedFor } from "../../league/results/games.js";
import { scoreCard } from "../../play/score-card.js";
import { blankCard, type Card } from "../../play/sheet.js";
import type { BowlerRecord, GameSearch, PastGame, Statistics } from "../../protocol/bowlers/bowler.js";
import { DisciplineName } from "../../protocol/fields.js";
import { disciplines } from "../../scoring/discipline.js";
import { rackStatistics } from "../../scoring/statistics.js";
import { readBowler } from "../bowlers/bowlers.js";
import { centreCalendar } from "../centre/centre.js";
import { readLeaguesOfBowler } from "../leagues/store/seasons.js";
import type { House } from "../platform/house.js";
import { StoredCard } from "../sheets/stored-json.js";

type Played = Omit<PastGame, "score"> & { card: Card; total: number };

/** A bowler's whole games, from the lanes and from typed recaps, oldest first. */
async function gamesPlayed(house: House, bowlerId: string): Promise<Played[]> {
  const games = [...(await bowledGames(house, bowlerId)), ...(await typedGames(house, bowlerId))];
  return games.sort((a, b) => a.date.localeCompare(b.date));
}

async function bowledGames({ db }: House, bowlerId: string): Promise<Played[]> {
  const dateOf = await centreCalendar(db);
  const rows = await db.game.findMany({
    where: { bowlerId, whole: true },
    include: { sheet: { select: { ownerKind: true, ownerId: true, openedAt: true, discipline: true } } },
    orderBy: [{ sheet: { openedAt: "asc" } }, { number: "asc" }],
  });
  return rows.map(({ sheetId, sheet, number, card, total }) => ({
    sheetId,
    leagueId: sheet.ownerKind === "league" ? sheet.ownerId : null,
    discipline: DisciplineName.parse(sheet.discipline),
    date: dateOf(sheet.openedAt),
    game: number,
    card: StoredCard.parse(card),
    total,
  }));
}

/** The league games that were typed as totals, and so are on no sheet. */
async function typedGames(house: House, bowlerId: string): Promise<Played[]> {
  const leagues = await readLeaguesOfBowler(house, bowlerId);
  return leagues.flatMap(({ season }) =>
    gamesTypedFor(season, bowlerId).map((game) => {
      const card = { ...blankCard("typed"), score: game.total };
      return { ...game, sheetId: null, leagueId: season.id, discipline: season.discipline, card };
    }),
  );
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

function statisticsOf(discipline: Played["discipline"], games: Played[]): Statistics {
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
