import { substitute } from "../../play/attendance.js";
import type { Edit, Sheet } from "../../play/sheet.js";
import type { Substitute } from "../../protocol/sheets/requests.js";
import type { Work } from "../platform/commands/command.js";
import { newId } from "../platform/database/database.js";
import { knownOrNewBowler } from "./people.js";

/** Brings in a substitute. A newcomer joins the sheet's owner in the same change, with their average. */
export async function bringIn(work: Work, sheet: Sheet, lineId: string, asked: Substitute): Promise<Edit> {
  const { game, onward, enteringAverage: average } = asked;
  const person = await knownOrNewBowler(work, asked);
  const edit = substitute(sheet, lineId, { id: newId(), ...person }, game, onward);
  const isNewcomer = asked.bowlerId === undefined || average !== undefined;
  return isNewcomer ? { ...edit, enrols: { bowlerId: person.bowlerId!, name: person.name, average } } : edit;
}
