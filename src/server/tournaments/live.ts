// A tournament's displays. Lanes hear every ball, and its boards are sent at most twice a second.
import type { Sheet } from "../../play/sheet.js";
import type { TournamentView } from "../../protocol/tournaments/views.js";
import { giveWay } from "../platform/background/pace.js";
import type { Work } from "../platform/commands/command.js";
import type { Versioned } from "../platform/database/locks.js";
import type { House } from "../platform/house.js";
import { throttled } from "../platform/live/throttled.js";
import type { Stamp, TopicSource } from "../platform/live/topic.js";
import { onePer } from "../platform/one-per.js";
import { sheetsAt, sheetsOnLanes } from "../sheets/load.js";
import { readTournament } from "./store/load.js";
import { boardOf } from "./views/board.js";

const GAP_MS = 500;
/** A page that wants more of a board, or one bowler's row, reads it by its route. */
const ROWS_SENT = 60;

export async function sheetsOfTournament(house: House, id: string): Promise<Sheet[]> {
  return [...(await sheetsAt(house, await sheetsOnLanes(house.db, [id]))).values()];
}

/** No roll is sent on this topic, so its sheets are not named as those that a roll moves on. */
const stampOf = (version: number, sheets: Versioned[]): Stamp => ({
  version,
  ...Object.fromEntries(sheets.map((sheet) => [sheet.id, sheet.version])),
});

export function tournamentTopic(house: House): TopicSource<TournamentView> {
  return {
    async read(id) {
      const results = await readTournament(house, id);
      const sheets = await sheetsOfTournament(house, id);
      const { setup, version } = results.tournament;
      const boards = [];
      for (const event of setup.events) {
        await giveWay();
        boards.push(boardOf(results, results.stageNow(event), sheets, { offset: 0, limit: ROWS_SENT }));
      }
      return { view: { name: setup.name, version, boards }, stamp: stampOf(version, sheets) };
    },
    async stamps(ids) {
      const rows = await house.db.tournament.findMany({
        where: { id: { in: ids } },
        select: { id: true, version: true },
      });
      const sheets = await sheetsOnLanes(house.db, ids);
      return new Map(
        rows.map(({ id, version }) => [
          id,
          stampOf(
            version,
            sheets.filter(({ ownerId }) => ownerId === id),
          ),
        ]),
      );
    },
  };
}

const toAllServers = onePer((house: House) => throttled(house, GAP_MS, (topic) => house.live.refresh([topic])));

export function announceTournament({ house, afterCommit }: Work, id: string): void {
  afterCommit.push(() => toAllServers(house)(`tournament:${id}`));
}

/** Every server hears of each ball by itself. */
export function sendBoardsOfBalls(house: House): void {
  const send = throttled(house, GAP_MS, (topic) => house.live.refreshHere([topic]));
  house.live.onRoll(({ ownerTopic: topic }) => {
    if (topic?.startsWith("tournament:") && house.live.isWatched(topic)) send(topic);
  });
}
