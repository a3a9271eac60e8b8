// Where a ball belongs, by what is on its lane.
import { versionOfChange } from "../../protocol/sheets/change-id.js";
import type { Expectation } from "../../protocol/sheets/requests.js";
import type { Up } from "../../protocol/sheets/sheet.js";
import type { LaneSheet } from "./lane-client.js";
import type { Sighting } from "./queue.js";

export const upOn = (sheet: LaneSheet, lane: number): Up | undefined => sheet.up.find((up) => up.lane === lane);

/** `now` is by the server's clock. */
export function sightingOf(sheet: LaneSheet | null, now: number): Sighting {
  if (!sheet) return { sheetId: null, version: 0 };
  const { id: sheetId, version, practiceUntil } = sheet;
  return isPractice(sheet, now) ? { sheetId, version, practiceUntil } : { sheetId, version };
}

/** Ties a ball to the turn that is due now, so that no retry can land on a later one. */
export function expectationOf(sheet: LaneSheet | null, lane: number): Expectation {
  if (!sheet) return { sheetId: "none" };
  const { line, game, frame, ball } = upOn(sheet, lane) ?? {};
  return { sheetId: sheet.id, line, game, frame, ball };
}

/** Why a ball that was held must not be scored now, if it must not. `lastScored` is the bridge's own latest ball. */
export function whyTooLate(seen: Sighting, sheet: LaneSheet | null, lane: number, lastScored = ""): string | undefined {
  if ((sheet?.id ?? null) !== seen.sheetId) return "The lane's sheet changed while this ball was held.";
  const latest = sheet?.last.find((ball) => ball.lane === lane);
  if (!sheet || !latest) return undefined;
  const known = Math.max(seen.version, versionOfChange(sheet.id, lastScored) || 0);
  if (versionOfChange(sheet.id, latest.change) <= known) return undefined;
  return "Somebody entered a ball on the lane while this one was held, so it might count twice.";
}

/** The server knows only when a ball arrives, which may be after practice. `at` is by the server's clock. */
export function isPractice({ practiceUntil }: { practiceUntil?: string }, at: number): boolean {
  return practiceUntil !== undefined && at < Date.parse(practiceUntil);
}

export function awaitsOtherLane(sheet: LaneSheet, lane: number): boolean {
  return sheet.status === "open" && sheet.lanes.length > 1 && !upOn(sheet, lane);
}
