// The one event for a game that was finished, corrected or taken back, whether it was typed or bowled.
import type { GameChange } from "../../competition/games.js";
import type { Owner } from "../../play/sheet.js";
import type { Work } from "../platform/commands/command.js";
import type { House } from "../platform/house.js";
import { onePer } from "../platform/one-per.js";

export interface GamesEvent {
  /** Null in open play. */
  owner: Pick<Owner, "kind" | "id"> | null;
  changes: GameChange[];
}

/** It runs in the transaction that changed the games, so whatever it saves is saved with them or not at all. */
export type GamesListener = (work: Work, event: GamesEvent) => void | Promise<void>;

const listenersOf = onePer<House, GamesListener[]>(() => []);

export function onGames(house: House, listener: GamesListener): void {
  listenersOf(house).push(listener);
}

export async function tellOfGames(work: Work, event: GamesEvent): Promise<void> {
  if (event.changes.length === 0) return;
  for (const listener of listenersOf(work.house)) await listener(work, event);
}

export const countGames: GamesListener = ({ house, afterCommit }, { changes }) => {
  afterCommit.push(() => changes.forEach(({ change }) => house.metrics.games.inc({ change })));
};
