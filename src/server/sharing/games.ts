// The games of a sheet or of a match, in one shape whether they were bowled here or typed.
import { isEmptySlot } from "../../competition/score.js";
import { disciplineIn } from "../../league/season/occasions.js";
import { isSameLine } from "../../league/sheets/from-sheet.js";
import { scoreCard } from "../../play/score-card.js";
import { blankCard } from "../../play/sheet.js";
import type { MatchGame, MatchLine } from "../../protocol/leagues/match.js";
import type { GamesQuery, SharedGame } from "../../protocol/sharing/game.js";
import type { Game } from "../../protocol/sheets/game.js";
import type { Line, Sheet } from "../../protocol/sheets/sheet.js";
import { keptRecordOf } from "../bowlers/bowlers.js";
import { bowlingDays } from "../centre/centre.js";
import { readLeague } from "../leagues/store/seasons.js";
import type { House } from "../platform/house.js";
import { reject } from "../platform/http/rejection.js";
import { readSheet, sheetsAt } from "../sheets/load.js";
import { sheetView } from "../sheets/view.js";

/** One line's games, and every id by which it can be asked for. */
interface Series {
  ids: (string | null)[];
  games: SharedGame[];
}

type Scored = Pick<SharedGame, "status" | "incomplete" | "score" | "sheetId">;

/** Absent and vacant scores are left out, since nobody bowled them. */
export async function readGames(house: House, { on, who }: GamesQuery): Promise<SharedGame[]> {
  const all = await seriesOn(house, on);
  if (who === undefined) return all.flatMap(({ games }) => games);
  // A link outlives a merge of its bowler's record.
  const id = (await keptRecordOf(house.db, who))?.id ?? who;
  return all.filter(({ ids }) => ids.includes(id)).flatMap(({ games }) => games);
}

async function seriesOn(house: House, on: string): Promise<Series[]> {
  const sheet = await house.db.sheet.findUnique({ where: { id: on }, select: { openedAt: true } });
  if (sheet) return seriesOnSheet(sheetView(await readSheet(house, on)), (await bowlingDays(house.db))(sheet.openedAt));
  const match = await house.db.match.findFirst({ where: { id: on }, select: { leagueId: true } });
  if (match) return seriesInMatch(house, match.leagueId, on);
  return reject(404, "unknown_game", "There is no such sheet or match.");
}

const hasBalls = ({ frames }: Game): boolean => frames.some(({ balls }) => balls.some(({ free }) => !free));

const wasBowled = (game: Game): boolean => game.kind === "typed" || (game.kind !== "out" && hasBalls(game));

const teamOf = ({ match }: Sheet, { side }: Line): { teamId: string; team: string } | undefined =>
  match?.sides[(side ?? 1) - 1];

function asOnSheet(sheet: Sheet, score: Game): Scored {
  const unfinished = sheet.status === "open" ? "in-play" : "stopped";
  const incomplete = score.relief !== undefined || score.frames.some(({ credited }) => credited);
  return { status: score.complete ? "finished" : unfinished, incomplete, score, sheetId: sheet.id };
}

function seriesOnSheet(sheet: Sheet, date: string): Series[] {
  const { id: on, discipline, matchId, match: terms, tournament: billing } = sheet;
  const tournament = billing && {
    id: billing.id,
    name: billing.name,
    occasion: billing.occasion,
    eventId: billing.eventId,
    stage: billing.stage,
  };
  return sheet.lines.map((line) => {
    const match =
      terms && matchId
        ? {
            id: matchId,
            leagueId: terms.leagueId,
            league: terms.league,
            week: terms.week,
            occasion: terms.occasion,
            team: teamOf(sheet, line)?.team,
          }
        : null;
    const about = { on, who: line.id, name: line.name, date, discipline, match, tournament };
    return {
      ids: [line.id, line.bowlerId, ...(line.baker ?? []).map(({ bowlerId }) => bowlerId)],
      games: line.games.flatMap((score, index) =>
        wasBowled(score) ? { ...about, number: index + 1, ...asOnSheet(sheet, score) } : [],
      ),
    };
  });
}

/** The league has the last word on a total. Frames come from the match's sheets, which include its pre-bowls. */
async function seriesInMatch(house: House, leagueId: string, on: string): Promise<Series[]> {
  const figures = await readLeague(house, leagueId);
  const { week, occasion, sides, sheetId, date } = figures.match(on);
  const discipline = disciplineIn(figures.season, week);
  const versions = await house.db.sheet.findMany({
    where: { contestId: on },
    select: { id: true, version: true },
    orderBy: { openedAt: "desc" },
  });
  const loaded = await sheetsAt(house, versions);
  const sheets = versions.flatMap(({ id }) => (loaded.has(id) ? sheetView(loaded.get(id)!) : []));

  function asInLeague({ total, kind }: MatchGame): Scored {
    const score = scoreCard(discipline, { ...blankCard("typed"), score: total });
    return { status: "finished", incomplete: kind === "incomplete", score, sheetId: null };
  }

  function gameOf(cards: Scored[], game: MatchGame | null): Scored | undefined {
    if (!game) return cards.find((card) => card.sheetId === sheetId && card.status !== "finished");
    if (isEmptySlot(game.kind)) return undefined;
    const bowled = cards.find(({ status, score }) => status === "finished" && score.total === game.total);
    return game.onLanes && bowled ? bowled : asInLeague(game);
  }

  return sides.flatMap(({ teamId, team, lines }) =>
    lines.map((line) => {
      const who = line.bowlerId ?? `${teamId}.${line.slot}`;
      const match = { id: on, leagueId, league: figures.season.name, week, occasion, team };
      const about = { on, who, name: line.name, discipline, match };
      return {
        ids: [who, ...(line.crew ?? []).map(({ bowlerId }) => bowlerId)],
        games: line.games.flatMap((game, index) => {
          const found = gameOf(cardsOf(sheets, teamId, line, index), game);
          return found ? { ...about, number: index + 1, date: game?.date ?? date, ...found } : [];
        }),
      };
    }),
  );
}

/** What each sheet has of one game of a league's line. */
function cardsOf(sheets: Sheet[], teamId: string, line: MatchLine, index: number): Scored[] {
  return sheets.flatMap((sheet) => {
    const own = sheet.lines
      .filter((one) => teamOf(sheet, one)?.teamId === teamId)
      .find(({ bowlerId, slot = 0 }) => isSameLine({ bowlerId, slot }, line));
    const score = own?.games[index];
    return score && hasBalls(score) ? asOnSheet(sheet, score) : [];
  });
}
