// What is told of a followed bowler's games in a tournament.
import type { FinishedGame } from "../../competition/games.js";
import { scoreCard } from "../../play/score-card.js";
import { cardOf, lineOf } from "../../play/sheet.js";
import { gamePath } from "../../protocol/sharing/paths.js";
import {
  dateOfStage,
  gameNumbersOf,
  scoreKey,
  stageOf,
  type Entry,
  type Tournament,
} from "../../tournament/tournament.js";
import { occasionOf } from "../../tournament/words.js";
import type { House } from "../platform/house.js";
import { readSheet } from "../sheets/load.js";
import { readTournament } from "../tournaments/store/load.js";

type InStage = Pick<FinishedGame, "contestId" | "line">;

export interface Scores {
  /** Game by game. Null unless it was bowled whole. */
  totals: (number | null)[];
  where: string;
  path: string;
}

function seatOf(
  { entries }: Tournament,
  { contestId, line }: InStage,
): { entry: Entry | undefined; stage: number; seat: number } {
  const [entryId, seat] = line.split(".");
  return { entry: entries[entryId!], stage: Number(contestId.split(".")[1]), seat: Number(seat) };
}

export function dateInTournament(tournament: Tournament, game: InStage): string {
  const { entry, stage } = seatOf(tournament, game);
  return dateOfStage(tournament, entry!, stage);
}

/** The path leads to the frames of game `latest`, or for a typed total to the standings. */
export async function scoresInTournament(
  house: House,
  id: string,
  finished: InStage,
  latest: number,
): Promise<Scores | undefined> {
  const { tournament } = await readTournament(house, id);
  const { entry, stage, seat } = seatOf(tournament, finished);
  if (!entry) return undefined;
  const totals: Scores["totals"] = [];
  let path = `/tournaments/${id}?event=${entry.eventId}&stage=${stage}`;
  for (const game of gameNumbersOf(entry, stage, seat)) {
    const { pins, sheetId } = entry.scores[scoreKey(stage, game, seat)]!;
    totals[game - 1] = pins;
    if (!sheetId) continue;
    const sheet = await readSheet(house, sheetId);
    const number = game - (sheet.billing!.firstGames[entry.id] ?? 1) + 1;
    if (!scoreCard(sheet.discipline, cardOf(lineOf(sheet, finished.line), number)).complete) totals[game - 1] = null;
    if (game === latest) path = gamePath({ on: sheetId, who: finished.line, number });
  }
  return { totals, path, where: `${tournament.setup.name}, ${occasionOf(stageOf(tournament, entry.eventId, stage))}` };
}
