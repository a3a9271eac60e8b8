// Somebody whom I follow has finished a game, or has a long run of strikes.
import type { FinishedGame } from "../../competition/games.js";
import type { Figures } from "../../league/results/figures.js";
import type { GameResult } from "../../league/results/results.js";
import { listInWords } from "../../league/results/words.js";
import { addDays } from "../../league/schedule/calendar.js";
import { strikesRunning } from "../../play/cue.js";
import { scoreCard } from "../../play/score-card.js";
import { cardOf, lineOf } from "../../play/sheet.js";
import { gamePath } from "../../protocol/sharing/paths.js";
import { readBowler } from "../bowlers/bowlers.js";
import { bowlingDayNow } from "../centre/centre.js";
import type { GamesEvent, GamesListener } from "../games/events.js";
import { LONG_RUN, type StrikeRun } from "../games/strikes.js";
import { lockLeague, readLeague } from "../leagues/store/seasons.js";
import type { Work } from "../platform/commands/command.js";
import type { House } from "../platform/house.js";
import { post } from "../platform/outbox/outbox.js";
import { readSheet } from "../sheets/load.js";
import { lockTournament } from "../tournaments/store/load.js";
import { dateInTournament, scoresInTournament, type Scores } from "./followed-in-tournament.js";
import { HOUR_MS, lanesInWords, type Kind } from "./message.js";
import { lettersTo, readersOf } from "./subscriptions.js";

/** Scores that are typed or imported later than this are no news. */
export const NEWS_DAYS = 7;

interface Finished {
  bowlerId: string;
  /** Null outside a league. */
  leagueId: string | null;
  tournamentId?: string;
  contestId: string;
  line: string;
  /** Several where a whole series was typed at once. */
  games: number[];
}

export const tellFollowers: GamesListener = async (work, { owner, changes }) => {
  const games = changes.flatMap(({ change, game }) =>
    change === "finished" && game.bowlerId && game.kind === "bowled" ? game : [],
  );
  if (games.length === 0) return;
  const readers = await readersOf(work, "game", {
    follows: { hasSome: [...new Set(games.map(({ bowlerId }) => bowlerId!))] },
  });
  if (readers.length === 0) return;

  const followed = new Set(readers.flatMap(({ follows }) => follows));
  const since = addDays(await bowlingDayNow(work.db), -NEWS_DAYS);
  const news = new Map<string, Finished>();
  for (const one of games.filter(({ bowlerId }) => followed.has(bowlerId!))) {
    if (owner && (await dateOf(work, owner, one)) < since) continue;
    const { bowlerId, contestId, line, game } = one;
    const finished = news.get(`${contestId} ${line}`) ?? {
      bowlerId: bowlerId!,
      leagueId: owner?.kind === "league" ? owner.id : null,
      ...(owner?.kind === "tournament" && { tournamentId: owner.id }),
      contestId,
      line,
      games: [],
    };
    news.set(`${contestId} ${line}`, { ...finished, games: [...finished.games, game] });
  }
  const followersOf = (id: string): typeof readers => readers.filter(({ follows }) => follows.includes(id));
  await post(
    work,
    [...news.values()].flatMap((finished) => lettersTo(followersOf(finished.bowlerId), gameFinished, finished)),
  );
};

async function dateOf(work: Work, { kind, id }: NonNullable<GamesEvent["owner"]>, game: FinishedGame): Promise<string> {
  if (kind === "tournament") return dateInTournament((await lockTournament(work, id)).tournament, game);
  return gamesInMatch(await lockLeague(work, id), game.contestId, game.line)[game.game - 1]!.date;
}

function gamesInMatch(figures: Figures, matchId: string, bowlerId: string): (GameResult | null)[] {
  const lines = figures.match(matchId).sides.flatMap((side) => side.lines);
  return lines.find((line) => line.bowlerId === bowlerId)?.games ?? [];
}

/** The scores that a line has bowled, game by game, and where. */
async function scoresOf(house: House, finished: Finished): Promise<Scores | undefined> {
  const { leagueId, tournamentId, contestId, line } = finished;
  const latest = Math.max(...finished.games);
  if (tournamentId) return scoresInTournament(house, tournamentId, finished, latest);
  const path = gamePath({ on: contestId, who: line, number: latest });
  if (leagueId) {
    const figures = await readLeague(house, leagueId);
    const totals = gamesInMatch(figures, contestId, line).map((game) => (game?.kind === "bowled" ? game.total : null));
    const { week } = figures.match(contestId);
    return { totals, path, where: `${figures.season.name}, week ${week}` };
  }
  const sheet = await readSheet(house, contestId);
  const scores = lineOf(sheet, line).cards.map((card) => scoreCard(sheet.discipline, card));
  const totals = scores.map(({ complete, kind, total }) => (complete && !kind ? total : null));
  return { totals, path, where: `Open play on ${lanesInWords(sheet.lanes)}` };
}

export const gameFinished: Kind<Finished> = {
  name: "game",
  subject: "game",
  lifeMs: 6 * HOUR_MS,
  async write(house, finished) {
    const { name } = await readBowler(house.db, finished.bowlerId);
    const scores = await scoresOf(house, finished);
    if (!scores) return undefined;
    const { totals, where, path } = scores;
    const told = finished.games.flatMap((game) => totals[game - 1] ?? []);
    if (told.length === 0) return undefined;
    const all = totals.filter((total) => total !== null);
    const series = all.length > 1 ? ` ${all.join(" + ")} = ${all.reduce((sum, total) => sum + total)}.` : "";
    const which = finished.games.length === 1 ? `, game ${finished.games[0]}` : "";
    return {
      title: `${name} bowled ${listInWords(told)}`,
      lines: [`${where}${which}.${series}`],
      path,
      action: "See the scores",
    };
  },
};

export async function tellOfRun(work: Work, run: StrikeRun): Promise<void> {
  const readers = await readersOf(work, "strikes", { follows: { has: run.bowlerId } });
  await post(work, lettersTo(readers, longRun, run));
}

export const longRun: Kind<StrikeRun> = {
  name: "strikes",
  subject: "strikes",
  lifeMs: HOUR_MS / 6,
  async write(house, { bowlerId, sheetId, line, game, frame }) {
    const { name } = await readBowler(house.db, bowlerId);
    const sheet = await readSheet(house, sheetId);
    const card = cardOf(lineOf(sheet, line), game);
    const isOver = scoreCard(sheet.discipline, card).complete;
    if (strikesRunning(sheet.discipline, card, frame) < LONG_RUN) return undefined;
    const title = `${name} ${isOver ? "had" : "has"} ${LONG_RUN} strikes running`;
    return {
      title,
      lines: [`Game ${game}, on ${lanesInWords(sheet.lanes)}.`],
      path: `/follow?bowler=${bowlerId}`,
      action: "Watch",
    };
  },
};
