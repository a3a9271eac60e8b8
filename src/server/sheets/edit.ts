import type { Edit, Sheet } from "../../play/sheet.js";
import { changeId } from "../../protocol/sheets/change-id.js";
import type { Changed } from "../../protocol/sheets/sheet.js";
import { allowSheet } from "../platform/access/actor.js";
import { runCommand, type Work } from "../platform/commands/command.js";
import { reject } from "../platform/http/rejection.js";
import type { Call } from "../platform/http/route.js";
import { lockSheet, readSheet } from "./load.js";
import { keeperOf } from "./owners.js";
import { applyEdit } from "./save.js";
import { changed, sheetView } from "./view.js";

export type SheetCall = Call<{ id: string }>;

/** A command that makes one sheet's next version. A repeat gets the original change, and the sheet as it is now. */
export function runSheetCommand(call: Call, change: (work: Work) => Promise<Sheet>): Promise<Changed> {
  const { dryRun } = (call.query ?? {}) as { dryRun?: boolean };
  return runCommand<Changed>(call, {
    dryRun,
    async run(work) {
      const sheet = await change(work);
      const effects = dryRun && sheet.owner ? keeperOf(work, sheet.owner).effectsOf(work) : undefined;
      return {
        result: { ...changed(sheet), effects },
        receipt: { subject: "sheet", id: sheet.id, version: sheet.version },
      };
    },
    async repeat({ id, version }) {
      return { change: changeId(id, version!), sheet: sheetView(await readSheet(call.house, id)) };
    },
  });
}

/** Changes the sheet in a route's path, in its turn. */
export function changeSheet(call: SheetCall, change: (work: Work) => Promise<Sheet>): Promise<Changed> {
  return call.house.turns.acquire(`sheet:${call.params.id}`, () => runSheetCommand(call, change));
}

/** Applies one of the functions of `src/play` to a sheet. */
export function editSheet(
  call: SheetCall,
  edit: (sheet: Sheet, work: Work) => Edit | Promise<Edit>,
  { evenIfClosed = false } = {},
): Promise<Changed> {
  return changeSheet(call, async (work) => {
    const sheet = await lockSheet(work, call.params.id);
    allowSheet(work.actor, sheet);
    if (!evenIfClosed) checkNotClosed(sheet);
    return applyEdit(work, sheet, await edit(sheet, work));
  });
}

export function checkNotClosed(sheet: Sheet): void {
  if (sheet.closed) {
    reject(409, "sheet_closed", "That sheet is closed. Its frames can still be corrected, but nothing else.");
  }
}
