// The presses of a lane that the server has not answered, which are kept through a reload.
import type { Roll } from "../../../protocol/sheets/requests.js";
import type { Press, SheetRequest } from "./presses.js";

export interface Pressed {
  /** The Idempotency-Key of its request. */
  id: string;
  press: Press;
}

export interface Waiting {
  id: string;
  /** The server tells ids apart by key, so every try must use the same one. */
  key?: string;
  request: SheetRequest;
  /** Such as "7 for Ann". */
  words: string;
  /** The words of the button or key that it came from. */
  pressed?: string;
  /** It may have reached the server, so it is too late to ask what it would change. */
  tried?: boolean;
  /** Pressed since. The console scores nothing, so it needs each answer before it can read the next press. */
  behind: Pressed[];
}

/** What the page of an earlier version left, as when a ball was waiting during the upgrade. */
type LoneBall = Pick<Waiting, "id" | "key" | "words"> & { roll: Roll };

const PREFIX = "pindeck.waiting.";

export function storeWaiting(lane: number, waiting: Waiting | undefined): void {
  if (waiting) localStorage.setItem(PREFIX + lane, JSON.stringify(waiting));
  else localStorage.removeItem(PREFIX + lane);
}

export function storedWaiting(): { lane: number; waiting: Waiting }[] {
  const slots = Object.keys(localStorage).filter((slot) => slot.startsWith(PREFIX));
  return slots.map((slot) => {
    const lane = Number(slot.slice(PREFIX.length));
    const stored: Waiting | LoneBall = JSON.parse(localStorage.getItem(slot)!);
    if (!("roll" in stored)) return { lane, waiting: stored };
    const { roll, ...rest } = stored;
    return { lane, waiting: { ...rest, request: { kind: "roll", body: roll }, behind: [] } };
  });
}
