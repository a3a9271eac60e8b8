// The changes to a sheet that also take lanes: opening, moving and closing it.
import { moveSheet, openPlay } from "../../play/open-and-close.js";
import type { Sheet } from "../../play/sheet.js";
import type { Changed } from "../../protocol/sheets/sheet.js";
import { allowLanes, allowSheet } from "../platform/access/actor.js";
import type { Work } from "../platform/commands/command.js";
import { newId } from "../platform/database/database.js";
import type { CallOf } from "../platform/http/route.js";
import { changeSheet, checkNotClosed, runSheetCommand, type SheetCall } from "../sheets/edit.js";
import { lockSheet } from "../sheets/load.js";
import { newcomersOf } from "../sheets/people.js";
import { saveSheet } from "../sheets/save.js";
import { clearLanes, closeOnLanes, leaveLanes, lockLanes, takeLanes } from "./occupancy.js";

/** Saves a new sheet and puts it on its lanes, which `clearLanes` must have cleared. */
export async function openSheet(work: Work, sheet: Sheet): Promise<Sheet> {
  const saved = await saveSheet(work, null, { sheet, entry: { kind: "open", after: sheet.lanes.join("-") } });
  await takeLanes(work, saved);
  return saved;
}

export function startOpenPlay(call: CallOf<"POST /sheets">): Promise<Changed> {
  const { actor, body } = call;
  allowLanes(actor, body.lanes);
  return runSheetCommand(call, async (work) => {
    await clearLanes(work, await lockLanes(work, body.lanes));
    return openSheet(work, openPlay({ ...body, id: newId(), bowlers: await newcomersOf(work, body.bowlers) }));
  });
}

/** A console may send its sheet to any free lane, and not only its own: a pinsetter has just broken under it. */
export function move(call: SheetCall, numbers: number[]): Promise<Changed> {
  return changeSheet(call, async (work) => {
    const lanes = await lockLanes(work, numbers, call.params.id);
    const sheet = await lockSheet(work, call.params.id);
    allowSheet(work.actor, sheet);
    checkNotClosed(sheet);
    await clearLanes(work, lanes, sheet.id);
    // Closing a sheet that was in the way may have revised this one.
    const before = await lockSheet(work, sheet.id);
    const moved = await saveSheet(work, before, moveSheet(before, numbers));
    await leaveLanes(work, moved);
    await takeLanes(work, moved);
    return moved;
  });
}

export function close(call: SheetCall): Promise<Changed> {
  return changeSheet(call, async (work) => {
    await lockLanes(work, [], call.params.id);
    const sheet = await lockSheet(work, call.params.id);
    allowSheet(work.actor, sheet);
    checkNotClosed(sheet);
    return closeOnLanes(work, sheet);
  });
}
