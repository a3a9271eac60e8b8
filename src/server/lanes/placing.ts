// The changes to a sheet that also take lanes: opening, moving, closing and reopening it.
import type { Newcomer } from "../../play/lineup.js";
import { moveSheet, openPlay, reopenSheet } from "../../play/open-and-close.js";
import type { Sheet } from "../../play/sheet.js";
import { statusOf } from "../../play/turn.js";
import { FinishedSheets } from "../../protocol/lanes/lane.js";
import type { Changed } from "../../protocol/sheets/sheet.js";
import { allowLanes, allowSheet, forbid } from "../platform/access/actor.js";
import { runCommand, type Work } from "../platform/commands/command.js";
import { newId } from "../platform/database/database.js";
import type { CallOf } from "../platform/http/route.js";
import { changeSheet, checkNotClosed, runSheetCommand, type SheetCall } from "../sheets/edit.js";
import { lockSheet, readSheet } from "../sheets/load.js";
import { newcomersOf } from "../sheets/people.js";
import { applyEdit, saveSheet } from "../sheets/save.js";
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
    if (actor.role === "lane") await checkSelfService(work);
    await clearLanes(work, await lockLanes(work, body.lanes));
    const named = await newcomersOf(work, body.bowlers);
    const unnamed = Array.from({ length: body.unnamed }, (_, index): Newcomer => {
      return { id: newId(), name: `Bowler ${named.length + index + 1}`, bowlerId: null, unnamed: true };
    });
    return openSheet(work, openPlay({ ...body, id: newId(), bowlers: [...named, ...unnamed] }));
  });
}

async function checkSelfService({ db }: Work): Promise<void> {
  const { selfService } = await db.centre.findFirstOrThrow({ select: { selfService: true } });
  if (!selfService) forbid("In this centre the desk opens the lanes. Ask there.");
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

/** A sheet that has been closed or given another game since the desk saw it finished is left alone. */
export function closeAllFinished(call: CallOf<"POST /lanes/close-finished">): Promise<FinishedSheets> {
  return runCommand(call, {
    async run(work) {
      const rows = await work.db.lane.findMany({ where: { sheetId: { in: call.body.sheetIds } } });
      const numbers = rows.map(({ number }) => number);
      const onLanes = (await lockLanes(work, numbers)).map(({ sheetId }) => sheetId);
      const sheetIds: string[] = [];
      for (const id of call.body.sheetIds.filter((wanted) => onLanes.includes(wanted))) {
        const sheet = await lockSheet(work, id);
        allowSheet(work.actor, sheet);
        if (statusOf(sheet) !== "finished") continue;
        await closeOnLanes(work, sheet);
        sheetIds.push(id);
      }
      return { result: { sheetIds }, receipt: { subject: "centre", id: "1", details: { sheetIds } } };
    },
    repeat: ({ details }) => FinishedSheets.parse(details),
  });
}

export async function reopen(call: CallOf<"POST /sheets/{id}/reopen">): Promise<Changed> {
  const { house, params, body } = call;
  const numbers = body.lanes ?? (await readSheet(house, params.id)).lanes;
  return changeSheet(call, async (work) => {
    const lanes = await lockLanes(work, numbers);
    allowSheet(work.actor, await lockSheet(work, params.id));
    await clearLanes(work, lanes, params.id);
    // Closing a sheet that was in the way may have revised this one.
    const before = await lockSheet(work, params.id);
    const reopened = await applyEdit(work, before, reopenSheet(before, numbers));
    await takeLanes(work, reopened);
    return reopened;
  });
}
