// Reads all of a bowler's games, from the rows that name them.
import { judgeCard } from "../../play/score-card.js";
import type { GameFilter } from "../../protocol/bowlers/game-filter.js";
import { DisciplineName } from "../../protocol/fields.js";
import type { OwnGame } from "../../statistics/games.js";
import { leagueGamesOf } from "../../statistics/league-games.js";
import {
  funWeeksOf,
  joinGames,
  withSheets,
  type LeagueOfBowler,
  type PlayedGame,
  type SheetGame,
} from "../../statistics/sheet-games.js";
import { tournamentGamesOf } from "../../statistics/tournament-games.js";
import { centreCalendar } from "../centre/centre.js";
import { leagueRowsOf, partOfSeason } from "../leagues/store/of-bowler.js";
import { unknownLeague } from "../leagues/store/seasons.js";
import { giveWay, inSlice } from "../platform/background/pace.js";
import type { Reader } from "../platform/database/database.js";
import type { Prisma } from "../platform/database/generated/client.js";
import type { House } from "../platform/house.js";
import { ownerOfRow } from "../sheets/stored.js";
import { StoredCard, StoredSetup } from "../sheets/stored-json.js";
import { partOfTournament, tournamentIdsOf } from "../tournaments/store/of-bowler.js";

const SHEETS_A_SLICE = 20;

/** Gives `use` the bowler's whole games, from the lanes and from typed totals, oldest first. */
export function withGames<T>(house: House, bowlerId: string, use: (games: PlayedGame[]) => Promise<T>): Promise<T> {
  // One bowler's at a time, or a crowd's would fill the memory.
  return house.turns.acquire("reading a record", async () => {
    const leagues = await leaguesOf(house.db, bowlerId);
    const onSheets = await gamesOnSheets(house.db, bowlerId);
    const inTournaments = await gamesInTournaments(house.db, bowlerId);
    return use(await inSlice(() => joinGames(leagues, onSheets, inTournaments)));
  });
}

export async function checkFilter(db: Reader, { league: id }: GameFilter): Promise<void> {
  if (id !== undefined && (await db.league.count({ where: { id } })) === 0) unknownLeague();
}

/** A card remembers how it was judged, so the sums that follow are quick. */
export async function judgeAhead(games: OwnGame[]): Promise<void> {
  for (const { discipline, balls } of games) {
    if (!balls) continue;
    judgeCard(discipline, balls.card);
    await giveWay();
  }
}

/** A fun night's game enters no average, but was still bowled in its league. */
export const leagueIdOf = ({ league, sheet }: PlayedGame): string | null =>
  league?.id ?? (sheet?.owner?.kind === "league" ? sheet.owner.id : null);

/** By id. A deleted league has none. */
export async function leagueNamesOf(db: Reader, games: PlayedGame[]): Promise<Map<string | null, string>> {
  const ids = new Set(games.flatMap((game) => leagueIdOf(game) ?? []));
  const leagues = await db.league.findMany({ where: { id: { in: [...ids] } }, select: { id: true, name: true } });
  return new Map(leagues.map(({ id, name }) => [id, name]));
}

async function leaguesOf(db: Reader, bowlerId: string): Promise<LeagueOfBowler[]> {
  const leagues: LeagueOfBowler[] = [];
  for (const row of await inSlice(() => leagueRowsOf(db, bowlerId))) {
    await inSlice(async () => {
      const season = await partOfSeason(db, row, bowlerId);
      leagues.push({ id: row.id, games: leagueGamesOf(season, bowlerId), funWeeks: funWeeksOf(season) });
    });
  }
  return leagues;
}

/** The tournament says who bowled on a line, so its games are found by their lines. */
async function gamesInTournaments(db: Reader, bowlerId: string): Promise<PlayedGame[]> {
  const dateOf = await centreCalendar(db);
  const played: PlayedGame[] = [];
  for (const id of await inSlice(() => tournamentIdsOf(db, bowlerId))) {
    await inSlice(async () => {
      const tournament = await partOfTournament(db, id, bowlerId);
      const games = tournament ? tournamentGamesOf(tournament, bowlerId) : [];
      const places = games.flatMap(({ onSheet }) => onSheet ?? []);
      const lines = { lineId: { in: places.map(({ lineId }) => lineId) } };
      const sheetIds = places.map(({ sheetId }) => sheetId);
      played.push(...withSheets(games, await gamesOn(db, sheetIds, lines, dateOf)));
    });
  }
  return played;
}

async function gamesOnSheets(db: Reader, bowlerId: string): Promise<SheetGame[]> {
  const dateOf = await centreCalendar(db);
  const all = await inSlice(() =>
    db.sheet.findMany({
      where: { games: { some: { bowlerId } } },
      select: { id: true, ownerKind: true },
      orderBy: { openedAt: "asc" },
    }),
  );
  const sheets = all.filter(({ ownerKind }) => ownerKind !== "tournament");
  const games: SheetGame[] = [];
  for (let start = 0; start < sheets.length; start += SHEETS_A_SLICE) {
    const ids = sheets.slice(start, start + SHEETS_A_SLICE).map(({ id }) => id);
    games.push(...(await inSlice(() => gamesOn(db, ids, { bowlerId }, dateOf))));
  }
  return games;
}

async function gamesOn(
  db: Reader,
  ids: string[],
  whose: Prisma.GameWhereInput,
  dateOf: (at: Date) => string,
): Promise<SheetGame[]> {
  const rows = await db.sheet.findMany({ where: { id: { in: ids } }, orderBy: { openedAt: "asc" } });
  const own = await db.game.findMany({ where: { sheetId: { in: ids }, ...whose, whole: true } });
  // In a match, the league says who else bowled.
  const openPlay = rows.filter(({ ownerKind }) => ownerKind === null).map(({ id }) => id);
  const others = await db.game.findMany({
    where: { sheetId: { in: openPlay }, NOT: whose, whole: true },
    omit: { card: true },
  });
  return rows.flatMap((row) => {
    const { pattern, lines, match, billing } = StoredSetup.parse(row.setup);
    const sheet = {
      id: row.id,
      discipline: DisciplineName.parse(row.discipline),
      lanes: row.lanes,
      pattern,
      owner: ownerOfRow(row),
      round: match?.round ?? null,
      date: dateOf(row.openedAt),
      firstGames: billing?.firstGames,
    };
    return own
      .filter(({ sheetId }) => sheetId === row.id)
      .map(({ lineId, number, total, card }) => ({
        sheet,
        line: { id: lineId, side: lines.find(({ id }) => id === lineId)?.side ?? 1 },
        game: number,
        total,
        card: StoredCard.parse(card),
        beside: others
          .filter((other) => other.sheetId === row.id && other.number === number)
          .flatMap(({ bowlerId: id, total }) => (id ? { bowlerId: id, total, teammate: false } : [])),
      }));
  });
}
