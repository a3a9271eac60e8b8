// The changes that also take lanes: opening, moving and closing a sheet.
import { moveSheet, openPlay } from "../../play/open-and-close.js";
import type { Sheet } from "../../play/sheet.js";
import type { OpenSheet } from "../../protocol/sheets/requests.js";
import type { Changed } from "../../protocol/sheets/sheet.js";
import { allowLanes, allowSheet } from "../platform/access/actor.js";
import { transact, type Work } from "../platform/commands/transaction.js";
import { newId } from "../platform/database/database.js";
import type { Call } from "../platform/http/route.js";
import { changeSheet, checkNotClosed, type SheetCall } from "../sheets/edit.js";
import { lockSheet } from "../sheets/load.js";
import { newcomersOf } from "../sheets/people.js";
import { changeOnce, type RequestId } from "../sheets/repeats.js";
import { saveSheet } from "../sheets/save.js";
import { changed } from "../sheets/view.js";
import { clearLanes, closeOnLanes, leaveLanes, lockLanes, takeLanes } from "./occupancy.js";

/** Saves new sheets and puts them on their lanes, which `clearLanes` must have cleared. The first carries the request's id. */
export async function openSheets(work: Work, sheets: Sheet[], request?: RequestId): Promise<Sheet[]> {
  const opened: Sheet[] = [];
  for (const sheet of sheets) {
    const entry = { kind: "open", after: sheet.lanes.join("-") };
    const saved = await saveSheet(work, null, { sheet, entry }, opened.length === 0 ? request : undefined);
    await takeLanes(work, saved);
    opened.push(saved);
  }
  return opened;
}

export function startOpenPlay(call: Call<unknown, unknown, OpenSheet>): Promise<Changed> {
  const { house, actor, body } = call;
  allowLanes(actor, body.lanes);
  return changeOnce(call, (request) =>
    transact(house, actor, async (work) => {
      await clearLanes(work, body.lanes);
      const sheet = openPlay({ ...body, id: newId(), bowlers: await newcomersOf(work, body.bowlers) });
      return changed((await openSheets(work, [sheet], request))[0]!);
    }),
  );
}

/** A console may send its sheet to any free lane, and not only its own: a pinsetter has just broken under it. */
export function move(call: SheetCall, lanes: number[]): Promise<Changed> {
  return changeSheet(call, async (work, request) => {
    await lockLanes(work, lanes, call.params.id);
    const sheet = await lockSheet(work, call.params.id);
    allowSheet(work.actor, sheet);
    checkNotClosed(sheet);
    await clearLanes(work, lanes, sheet.id);
    // Closing a sheet that was in the way may have revised this one.
    const before = await lockSheet(work, sheet.id);
    const moved = await saveSheet(work, before, moveSheet(before, lanes), request);
    await leaveLanes(work, moved);
    await takeLanes(work, moved);
    return moved;
  });
}

export function close(call: SheetCall): Promise<Changed> {
  return changeSheet(call, async (work, request) => {
    await lockLanes(work, [], call.params.id);
    const sheet = await lockSheet(work, call.params.id);
    allowSheet(work.actor, sheet);
    checkNotClosed(sheet);
    return closeOnLanes(work, sheet, request);
  });
}
