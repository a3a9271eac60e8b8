// What a new name, an erasure and a merge do to the sheets that name a bowler.
import { spentSteps } from "../../play/steps.js";
import type { Work } from "../platform/commands/command.js";
import { updateRows } from "../platform/database/bulk.js";
import { asJson, type Db, type Reader } from "../platform/database/database.js";
import type { Sheet as SheetRow } from "../platform/database/generated/client.js";
import { lockVersioned } from "../platform/database/locks.js";
import { loadSheets, lockSheet, ON_LANES } from "./load.js";
import { saveSheet } from "./save.js";
import { StoredCard, StoredSetup } from "./stored-json.js";
import { withPeople, withRelief, type PersonChange } from "./stored.js";

/** Names are stored with the bowler, so the sheets on the lanes need only a new version for their displays to redraw. */
export async function renameOnSheets(work: Work, bowlerId: string, whileLocked?: () => Promise<void>): Promise<void> {
  const onLanes = await lockOnLanes(work, bowlerId);
  await whileLocked?.();
  await redraw(work, onLanes, "bowler-renamed");
}

/** Removes what the bowler's lines were called on single sheets, now and in the history. */
export async function eraseAliases(db: Db, bowlerId: string): Promise<void> {
  for (const { id, setup: stored } of await lockAllRows(db, bowlerId)) {
    const setup = StoredSetup.parse(stored);
    const hasAlias = setup.lines.some((line) => line.bowlerId === bowlerId && line.alias !== undefined);
    if (!hasAlias && !setup.steps) continue;
    const lines = setup.lines.map((line) => (line.bowlerId === bowlerId ? { ...line, alias: undefined } : line));
    // A step may hold what a line was called before.
    const steps = spentSteps(setup.steps);
    await db.sheet.updateMany({ where: { id }, data: { setup: asJson({ ...setup, lines, steps }) } });
  }
  const games = await db.game.findMany({ where: { bowlerId }, select: { lineId: true }, distinct: "lineId" });
  await db.change.updateMany({
    where: {
      kind: "rename",
      sheet: { games: { some: { bowlerId } } },
      line: { in: games.map(({ lineId }) => lineId) },
    },
    data: { before: null, after: null },
  });
}

/** Gives one record's games on some sheets to another record. */
export interface Handover {
  fromId: string;
  intoId: string;
  /** Each with the lines that are to stay as they are. */
  sheets: { id: string; keptLines: string[] }[];
}

/** The sheets that name `bowlerId`, each with the lines on it that are `otherId`'s. */
export async function sheetsNaming(db: Reader, bowlerId: string, otherId: string): Promise<Handover["sheets"]> {
  const rows = await db.sheet.findMany({
    where: { bowlerIds: { has: bowlerId } },
    select: { id: true, games: { where: { bowlerId: otherId }, select: { lineId: true } } },
  });
  return rows.map(({ id, games }) => ({ id, keptLines: [...new Set(games.map(({ lineId }) => lineId))] }));
}

export async function handOverOnSheets(work: Work, { fromId, intoId, sheets }: Handover): Promise<void> {
  const { db } = work;
  const ids = new Set(sheets.map(({ id }) => id));
  const keptLines = sheets.flatMap((sheet) => sheet.keptLines);
  const handed: PersonChange = (person) => {
    const isKept = "id" in person && keptLines.includes(person.id as string);
    return person.bowlerId === fromId && !isKept ? { ...person, bowlerId: intoId } : person;
  };
  const onLanes = (await lockOnLanes(work, fromId)).filter((id) => ids.has(id));
  const rows = (await lockAllRows(db, fromId)).filter(({ id }) => ids.has(id));
  const handedOver = rows.map((row) => {
    const setup = withPeople(StoredSetup.parse(row.setup), handed);
    const stays = [...setup.lines, ...setup.removed].some(({ bowlerId }) => bowlerId === fromId);
    const bowlerIds = [...new Set([...row.bowlerIds.filter((id) => stays || id !== fromId), intoId])];
    // What a step would put back was for two people.
    return { id: row.id, setup: { ...setup, steps: spentSteps(setup.steps) }, bowlerIds };
  });
  await updateRows(db, "Sheet", handedOver);
  const sheetId = { in: [...ids] };
  await db.game.updateMany({
    where: { sheetId, bowlerId: fromId, lineId: { notIn: keptLines } },
    data: { bowlerId: intoId },
  });
  for (const { card, ...game } of await db.game.findMany({
    where: { sheetId, card: { path: ["relief", "bowlerId"], equals: fromId } },
  })) {
    const where = { sheetId: game.sheetId, lineId: game.lineId, number: game.number };
    await db.game.updateMany({ where, data: { card: asJson(withRelief(StoredCard.parse(card), handed)) } });
  }
  await redraw(work, onLanes, "bowlers-merged");
}

async function lockOnLanes(work: Work, bowlerId: string): Promise<string[]> {
  const rows = await work.db.sheet.findMany({
    where: { ...ON_LANES, bowlerIds: { has: bowlerId } },
    select: { id: true },
    orderBy: { id: "asc" },
  });
  for (const { id } of rows) await lockSheet(work, id);
  return rows.map(({ id }) => id);
}

/** Closed sheets too, since a correction to one would write its setup back as it was. */
async function lockAllRows(db: Db, bowlerId: string): Promise<SheetRow[]> {
  const named = await db.sheet.findMany({ where: { bowlerIds: { has: bowlerId } }, select: { id: true } });
  const ids = named.map(({ id }) => id);
  await lockVersioned(db, "Sheet", ids);
  return db.sheet.findMany({ where: { id: { in: ids } } });
}

async function redraw(work: Work, ids: string[], kind: string): Promise<void> {
  for (const sheet of await loadSheets(work.db, ids)) await saveSheet(work, sheet, { sheet, entry: { kind } });
}
