import type { Edit, Sheet } from "../../play/sheet.js";
import { isOfPlay, stepAt, undoStep } from "../../play/steps.js";
import { undo } from "../../play/undo.js";
import { versionOfChange } from "../../protocol/sheets/change-id.js";
import type { Undo } from "../../protocol/sheets/requests.js";
import { forbid, type Actor } from "../platform/access/actor.js";

/** Takes back a ball or a step. A phone can undo only what it could have done. */
export function undoOn(sheet: Sheet, actor: Actor, { change, step }: Undo): Edit {
  const at = versionOfChange(sheet.id, change);
  if (!step) return undo(sheet, at);
  if (actor.role === "sheet" && !isOfPlay(stepAt(sheet, at))) {
    forbid("A phone cannot change the bowlers or the games. Undo that on the lane's console.");
  }
  return undoStep(sheet, at);
}
