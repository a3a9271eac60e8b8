import type { Edit, Sheet } from "../../play/sheet.js";
import type { Changed } from "../../protocol/sheets/sheet.js";
import { allowSheet } from "../platform/access/actor.js";
import { transact, type Work } from "../platform/commands/transaction.js";
import { reject } from "../platform/http/rejection.js";
import type { Call } from "../platform/http/route.js";
import { lockSheet } from "./load.js";
import { changeOnce, type RequestId } from "./repeats.js";
import { applyEdit } from "./save.js";
import { changed } from "./view.js";

export type SheetCall = Call<{ id: string }>;

/** Runs a change to the sheet in a route's path: once, in its turn, and in a transaction. */
export function changeSheet(
  call: SheetCall,
  change: (work: Work, request?: RequestId) => Promise<Sheet>,
): Promise<Changed> {
  const { house, actor, params } = call;
  return changeOnce(call, (request) =>
    house.sheets.inTurn(params.id, async () => changed(await transact(house, actor, (work) => change(work, request)))),
  );
}

/** Applies one of the functions of `src/play` to a sheet. */
export function editSheet(
  call: SheetCall,
  edit: (sheet: Sheet, work: Work) => Edit | Promise<Edit>,
  { evenIfClosed = false } = {},
): Promise<Changed> {
  return changeSheet(call, async (work, request) => {
    const sheet = await lockSheet(work, call.params.id);
    allowSheet(work.actor, sheet);
    if (!evenIfClosed) checkNotClosed(sheet);
    return applyEdit(work, sheet, await edit(sheet, work), request);
  });
}

export function checkNotClosed(sheet: Sheet): void {
  if (sheet.closed)
    reject(409, "sheet_closed", "That sheet is closed. Its frames can still be corrected, but nothing else.");
}
