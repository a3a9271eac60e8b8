// Joins what the leagues and tournaments have of a bowler's games with what the sheets have.
import { kindOfMatch } from "../league/season/occasions.js";
import type { Card, Line, Owner, Sheet } from "../play/sheet.js";
import { seasonOfDate, type GameBeside, type OwnGame } from "./games.js";
import { sidesOfFrames } from "./lanes.js";
import type { LeagueGame, PartOfSeason } from "./league-games.js";
import type { TournamentGame } from "./tournament-games.js";

/** Outside a league, a line's first three games are its series. */
const OPEN_SERIES = 3;

export interface SheetOfGame extends Pick<Sheet, "id" | "discipline" | "lanes" | "pattern"> {
  owner: Owner | null;
  /** The week, in a match. */
  round: number | null;
  date: string;
  /** In a tournament, the game of its stage that each entry's first card is, where that is not game 1. */
  firstGames?: Record<string, number> | undefined;
}

/** A whole game, as a sheet has it. */
export interface SheetGame {
  sheet: SheetOfGame;
  line: Pick<Line, "id" | "side">;
  game: number;
  total: number;
  card: Card;
  beside: GameBeside[];
}

export interface PlayedGame extends OwnGame {
  /** Null when only the total is known. */
  sheet: SheetOfGame | null;
}

/** What a league says of one bowler. `funWeeks` enter no average. */
export interface LeagueOfBowler {
  id: string;
  games: LeagueGame[];
  funWeeks: number[];
}

export const funWeeksOf = (season: PartOfSeason): number[] =>
  season.matches.filter((match) => kindOfMatch(season, match) === "fun").map(({ week }) => week);

/**
 * A league has the last word on its games, and its sheets only add the balls and the day that they were bowled.
 * A fun night's sheet, or that of a deleted league, counts as open play does.
 * `onSheets` come in the order that they were bowled.
 */
export function joinGames(leagues: LeagueOfBowler[], onSheets: SheetGame[], inTournaments: PlayedGame[]): PlayedGame[] {
  const unclaimed = new Set(leagues.flatMap(({ games }) => games));
  const played: PlayedGame[] = [];
  for (const bowled of onSheets) {
    const { owner, round } = bowled.sheet;
    const league = leagues.find(({ id }) => id === owner?.id);
    const counted = league?.games.find((game) => unclaimed.has(game) && isSameGame(game, bowled));
    if (counted) {
      unclaimed.delete(counted);
      played.push({ ...counted, ...knownFromSheet(bowled), date: bowled.sheet.date });
    } else if (!league || league.funWeeks.includes(round ?? 0)) {
      played.push(outsideLeagues(bowled));
    }
  }
  for (const game of unclaimed) played.push({ ...game, sheet: null });
  return inOrderBowled([...played, ...inTournaments]);
}

/** A game whose sheet does not have it whole was cut short, and is left out. */
export function withSheets(games: TournamentGame[], onSheets: SheetGame[]): PlayedGame[] {
  return games.flatMap(({ onSheet, ...counted }) => {
    if (!onSheet) return { ...counted, sheet: null };
    const [entryId] = onSheet.lineId.split(".");
    const bowled = onSheets.find(
      ({ sheet, line, game }) =>
        sheet.id === onSheet.sheetId &&
        line.id === onSheet.lineId &&
        game + (sheet.firstGames?.[entryId!] ?? 1) - 1 === counted.game,
    );
    return bowled ? { ...counted, ...knownFromSheet(bowled) } : [];
  });
}

/** A pre-bowl follows its team to another match of the same week. */
function isSameGame({ onLanes, contestId, league, game, total }: LeagueGame, bowled: SheetGame): boolean {
  const isItsMatch = bowled.sheet.owner?.contestId === contestId || bowled.sheet.round === league.week;
  return onLanes && isItsMatch && bowled.game === game && bowled.total === total;
}

function knownFromSheet({ sheet, line, game, card }: SheetGame): Pick<PlayedGame, "sheet" | "startedOn" | "balls"> {
  const lanes = sidesOfFrames(sheet, line.side, game);
  return { sheet, startedOn: lanes?.[0] ?? null, balls: { card, lanes } };
}

function outsideLeagues(bowled: SheetGame): PlayedGame {
  const { sheet, line, game, total, beside } = bowled;
  return {
    discipline: sheet.discipline,
    date: sheet.date,
    season: seasonOfDate(sheet.date),
    contestId: `${sheet.id} ${line.id}`,
    game,
    total,
    league: null,
    seriesOf: game <= OPEN_SERIES ? OPEN_SERIES : null,
    beside,
    ...knownFromSheet(bowled),
  };
}

/** The games of one contest stay together, though some are typed and some are not. */
function inOrderBowled(games: PlayedGame[]): PlayedGame[] {
  const contests = [...new Set(games.map(({ contestId }) => contestId))];
  const order = new Map(contests.map((id, index) => [id, index]));
  const byContest = (a: PlayedGame, b: PlayedGame): number => order.get(a.contestId)! - order.get(b.contestId)!;
  return games.toSorted((a, b) => a.date.localeCompare(b.date) || byContest(a, b) || a.game - b.game);
}
