// Which sheet is on which lane. A lane's version is its offset plus its sheet's version, and must only ever rise.
import { closeSheet } from "../../play/open-and-close.js";
import type { Sheet } from "../../play/sheet.js";
import { statusOf } from "../../play/turn.js";
import type { Work } from "../platform/commands/command.js";
import type { Reader } from "../platform/database/database.js";
import type { Lane } from "../platform/database/generated/client.js";
import { lockLaneRows } from "../platform/database/locks.js";
import { reject } from "../platform/http/rejection.js";
import { lockSheet } from "../sheets/load.js";
import { applyEdit } from "../sheets/save.js";

export function unknownLane(number: number | string): never {
  return reject(404, "unknown_lane", `There is no lane ${number}. The desk sets the number of lanes.`);
}

export async function checkLanesExist(db: Reader, numbers: number[]): Promise<void> {
  pick(await db.lane.findMany({ where: { number: { in: numbers } } }), numbers);
}

function pick(lanes: Lane[], numbers: number[]): Lane[] {
  return numbers.map((number) => lanes.find((lane) => lane.number === number) ?? unknownLane(number));
}

/** Locks these lanes, the other half of any pair among them, and those of `sheetId`. Gives the ones that were named. */
export async function lockLanes({ db }: Work, numbers: number[], sheetId?: string): Promise<Lane[]> {
  return pick(await lockLaneRows(db, numbers, sheetId), numbers);
}

/** Readies locked lanes for a sheet that is coming to them, and closes any finished sheet that is in the way. */
export async function clearLanes(work: Work, lanes: Lane[], comingId?: string): Promise<void> {
  checkInService(lanes);
  await closeFinished(
    work,
    lanes.filter(({ sheetId }) => sheetId !== comingId),
  );
}

/** Locks those of these lanes that exist. It answers with a check, which refuses whatever `clearLanes` would. */
export async function lockToCheck(work: Work, numbers: number[]): Promise<(wanted: number[]) => Promise<void>> {
  const locked = await lockLaneRows(work.db, numbers);
  return async (wanted) => {
    const lanes = pick(locked, wanted);
    checkInService(lanes);
    for (const lane of lanes) await finishedSheetOn(work, lane);
  };
}

function checkInService(lanes: Lane[]): void {
  const broken = lanes.find(({ inService }) => !inService);
  if (broken) reject(409, "out_of_service", `Lane ${broken.number} is out of service.`);
}

/** Refuses while a game is in play on the lane. */
async function finishedSheetOn(work: Work, { number, sheetId }: Lane): Promise<Sheet | undefined> {
  const sheet = sheetId ? await lockSheet(work, sheetId) : undefined;
  if (!sheet || sheet.closed) return undefined;
  if (statusOf(sheet) === "open")
    reject(409, "lane_busy", `A game is in play on lane ${number}. Move or close it first.`);
  return sheet;
}

/** Empties locked lanes. Refuses while a game is in play on one. */
export async function closeFinished(work: Work, lanes: Lane[]): Promise<void> {
  for (const lane of lanes) {
    const sheet = await finishedSheetOn(work, lane);
    if (sheet) await closeOnLanes(work, sheet);
  }
}

/** Takes a sheet off whatever lanes it is still on. Refuses while a game is in play there. */
export async function closeIfFinished(work: Work, sheetId: string): Promise<void> {
  await lockLanes(work, [], sheetId);
  await closeFinished(work, await work.db.lane.findMany({ where: { sheetId } }));
}

/** Closes a locked sheet and takes it off its lanes. */
export async function closeOnLanes(work: Work, sheet: Sheet): Promise<Sheet> {
  const closed = await applyEdit(work, sheet, closeSheet(sheet));
  await work.db.sheet.updateMany({ where: { id: sheet.id }, data: { closedAt: new Date() } });
  await leaveLanes(work, closed);
  return closed;
}

/** A message was for the party that is leaving. A call stays, since the mechanic is still needed. */
export async function leaveLanes({ db }: Work, sheet: Sheet): Promise<void> {
  await db.lane.updateMany({
    where: { sheetId: sheet.id },
    data: { sheetId: null, message: null, versionOffset: { increment: sheet.version } },
  });
}

/** Puts a saved sheet on its lanes, which must be locked and clear. */
export async function takeLanes({ db }: Work, sheet: Sheet): Promise<void> {
  await db.lane.updateMany({
    where: { number: { in: sheet.lanes } },
    data: { sheetId: sheet.id, versionOffset: { increment: 1 - sheet.version } },
  });
}
