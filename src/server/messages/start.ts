import { onGames } from "../games/events.js";
import { runListenersOf } from "../games/strikes.js";
import { seasonListenersOf } from "../leagues/events.js";
import type { House } from "../platform/house.js";
import { senderOf } from "../platform/outbox/sender.js";
import { nightChanged, tellOfNights } from "./called-off.js";
import { deliver } from "./deliver.js";
import { gameFinished, longRun, tellFollowers, tellOfRun } from "./followed.js";
import { kindsOf } from "./message.js";
import { ourResult, tellResults } from "./results.js";
import { standingSheet } from "./standings.js";

export function startMessages(house: House): void {
  kindsOf(house).push(gameFinished, longRun, ourResult, nightChanged, standingSheet);
  onGames(house, tellFollowers);
  runListenersOf(house).push(tellOfRun);
  seasonListenersOf(house).push(tellResults, tellOfNights);
  senderOf(house).start((letter) => deliver(house, letter));
}
