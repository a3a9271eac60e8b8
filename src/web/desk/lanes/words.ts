import type { BridgeState } from "../../../protocol/centre/floor.js";
import type { TonightsMatch } from "../../../protocol/leagues/match.js";
import { counted } from "../../../protocol/sport.js";
import { instantText, TIME_OF_DAY, timeText } from "../../shared/sheet/reading.js";

/** The time of an instant of today. */
export const clockText = (instant: string): string => new Date(instant).toLocaleTimeString(undefined, TIME_OF_DAY);

export const elapsedText = (minutes: number): string =>
  minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;

export const bookingText = ({ league, time }: TonightsMatch): string =>
  `${time ? timeText(time) : "Today"} · ${league}`;

export function bridgeText({ lane, alive, seenAt, waiting }: BridgeState): string {
  const state = alive ? "is alive" : `has been silent since ${instantText(seenAt)}`;
  const held = waiting > 0 ? ` It ${alive ? "has" : "had"} ${counted(waiting, "ball")} to send.` : "";
  return `The bridge of lane ${lane} ${state}.${held}`;
}
