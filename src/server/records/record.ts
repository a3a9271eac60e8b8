import { scoreCard } from "../../play/score-card.js";
import { blankCard, type Card } from "../../play/sheet.js";
import type { BowlerRecord, GameSearch, PastGame, Statistics } from "../../protocol/bowlers/bowler.js";
import { DisciplineName } from "../../protocol/fields.js";
import { disciplines } from "../../scoring/discipline.js";
import { rackStatistics } from "../../scoring/statistics.js";
import { readBowler } from "../bowlers/bowlers.js";
import { centreCalendar } from "../centre/centre.js";
import { typedGamesOf } from "../leagues/store/of-bowler.js";
import { giveWay, inSlice } from "../platform/background/pace.js";
import type { House } from "../platform/house.js";
import { StoredCard } from "../sheets/stored-json.js";

const SHEETS_A_SLICE = 40;

type Played = Omit<PastGame, "score" | "league"> & { card: Card; total: number };

/** A bowler's whole games, from the lanes and from typed recaps, oldest first. */
function gamesPlayed(house: House, bowlerId: string): Promise<Played[]> {
  // One bowler's at a time, or a crowd's would fill the memory.
  return house.turns.acquire("reading a record", async () => {
    const games = [...(await bowledGames(house, bowlerId)), ...(await typedGames(house, bowlerId))];
    return games.sort((a, b) => a.date.localeCompare(b.date));
  });
}

async function bowledGames({ db }: House, bowlerId: string): Promise<Played[]> {
  const dateOf = await centreCalendar(db);
  const sheets = await inSlice(() =>
    db.sheet.findMany({
      where: { games: { some: { bowlerId } } },
      select: { id: true, ownerKind: true, ownerId: true, openedAt: true, discipline: true },
      orderBy: { openedAt: "asc" },
    }),
  );
  const played: Played[] = [];
  for (let start = 0; start < sheets.length; start += SHEETS_A_SLICE) {
    const some = sheets.slice(start, start + SHEETS_A_SLICE);
    const where = { bowlerId, whole: true, sheetId: { in: some.map(({ id }) => id) } };
    await inSlice(async () => {
      const games = await db.game.findMany({ where, orderBy: { number: "asc" } });
      for (const { id, ownerKind, ownerId, openedAt, discipline } of some) {
        const sheet = {
          sheetId: id,
          leagueId: ownerKind === "league" ? ownerId : null,
          discipline: DisciplineName.parse(discipline),
          date: dateOf(openedAt),
        };
        for (const { number, card, total } of games.filter(({ sheetId }) => sheetId === id)) {
          played.push({ ...sheet, game: number, card: StoredCard.parse(card), total });
        }
      }
    });
  }
  return played;
}

async function typedGames({ db }: House, bowlerId: string): Promise<Played[]> {
  const games = await typedGamesOf(db, bowlerId);
  return games.map((game) => ({ ...game, sheetId: null, card: { ...blankCard("typed"), score: game.total } }));
}

export async function bowlerRecord(house: House, id: string): Promise<BowlerRecord> {
  const bowler = await readBowler(house.db, id);
  const games = await gamesPlayed(house, id);
  await giveWay();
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
  const games = (await gamesPlayed(house, id))
    .filter((game) => !discipline || game.discipline === discipline)
    .reverse()
    .slice(offset, offset + limit);
  const leagues = await house.db.league.findMany({
    where: { id: { in: games.flatMap(({ leagueId }) => leagueId ?? []) } },
    select: { id: true, name: true },
  });
  return games.map(({ card, total, ...game }) => ({
    ...game,
    league: leagues.find((league) => league.id === game.leagueId)?.name ?? null,
    score: scoreCard(game.discipline, card),
  }));
}
