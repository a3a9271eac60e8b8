// Where a ball belongs, by what is on its lane.
import { versionOfChange } from "../../protocol/sheets/change-id.js";
import type { Expectation } from "../../protocol/sheets/requests.js";
import type { Up } from "../../protocol/sheets/sheet.js";
import type { LaneSheet, Scored } from "./lane-client.js";
import type { Sighting } from "./queue.js";

export const upOn = (sheet: LaneSheet, lane: number): Up | undefined => sheet.up.find((up) => up.lane === lane);

function dueOn(sheet: LaneSheet, lane: number): string | undefined {
  const up = upOn(sheet, lane);
  return up && [up.line, up.game, up.frame, up.ball].join(" ");
}

/** `now` is by the server's clock. */
export function sightingOf(sheet: LaneSheet | null, lane: number, now: number): Sighting {
  if (!sheet) return { sheetId: null, version: 0 };
  const { id: sheetId, version, practiceUntil } = sheet;
  const due = dueOn(sheet, lane);
  return { sheetId, version, ...(due && { due }), ...(isPractice(sheet, now) && { practiceUntil }) };
}

/** The answer to a second try shows the sheet as it is now, in which somebody else may have had a hand. */
export function leftBy({ change, sheet }: Scored, lane: number): Sighting {
  const version = versionOfChange(sheet.id, change);
  return { sheetId: sheet.id, version, due: dueOn(sheet, lane) };
}

/** Ties a ball to the turn that is due now, so that no retry can land on a later one. */
export function expectationOf(sheet: LaneSheet | null, lane: number): Expectation {
  if (!sheet) return { sheetId: "none" };
  const { line, game, frame, ball } = upOn(sheet, lane) ?? {};
  return { sheetId: sheet.id, line, game, frame, ball };
}

/** Why a ball that was held must not be scored now, if it must not. */
export function whyTooLate(
  seen: Sighting,
  sheet: LaneSheet | null,
  lane: number,
  lastScored?: Sighting,
): string | undefined {
  if ((sheet?.id ?? null) !== seen.sheetId) return "The lane's sheet changed while this ball was held.";
  if (!sheet) return undefined;
  const known = lastScored?.sheetId === sheet.id && lastScored.version > seen.version ? lastScored : seen;
  const latest = sheet.last.find((ball) => ball.lane === lane);
  if (latest && versionOfChange(sheet.id, latest.change) > known.version) {
    return "Somebody entered a ball on the lane while this one was held, so it might count twice.";
  }
  // A correction or a skip moves the turn on too, and leaves no ball to show for it.
  if (known.due && known.due !== dueOn(sheet, lane)) {
    return "The lane moved on while this ball was held, so it might go to the wrong bowler.";
  }
  return undefined;
}

/** The server knows only when a ball arrives, which may be after practice. `at` is by the server's clock. */
export function isPractice({ practiceUntil }: { practiceUntil?: string }, at: number): boolean {
  return practiceUntil !== undefined && at < Date.parse(practiceUntil);
}

export function awaitsOtherLane(sheet: LaneSheet, lane: number): boolean {
  return sheet.status === "open" && sheet.lanes.length > 1 && !upOn(sheet, lane);
}
