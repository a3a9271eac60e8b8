// What a new name, an erasure and a merge do to the sheets that name a bowler.
import type { Work } from "../platform/commands/command.js";
import { asJson, type Db } from "../platform/database/database.js";
import type { Sheet as SheetRow } from "../platform/database/generated/client.js";
import { lockVersioned } from "../platform/database/locks.js";
import { loadSheets, lockSheet, ON_LANES } from "./load.js";
import { saveSheet } from "./save.js";
import { StoredCard, StoredSetup } from "./stored-json.js";
import { withPeople, withRelief, type PersonChange } from "./stored.js";

/** Names are stored with the bowler, so the sheets on the lanes need only a new version for their displays to redraw. */
export async function renameOnSheets(work: Work, bowlerId: string): Promise<void> {
  await redraw(work, await lockOnLanes(work, bowlerId), "bowler-renamed");
}

/** Also removes what the bowler's lines were called on single sheets, now and in the history. */
export async function eraseOnSheets(work: Work, bowlerId: string): Promise<void> {
  const { db } = work;
  const onLanes = await lockOnLanes(work, bowlerId);
  for (const { id, setup: stored } of await lockAllRows(db, bowlerId)) {
    const setup = StoredSetup.parse(stored);
    if (!setup.lines.some((line) => line.bowlerId === bowlerId && line.alias !== undefined)) continue;
    const lines = setup.lines.map((line) => (line.bowlerId === bowlerId ? { ...line, alias: undefined } : line));
    await db.sheet.updateMany({ where: { id }, data: { setup: asJson({ ...setup, lines }) } });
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
  await redraw(work, onLanes, "bowler-renamed");
}

export async function mergeOnSheets(work: Work, fromId: string, intoId: string): Promise<void> {
  const { db } = work;
  const merged: PersonChange = (person) => (person.bowlerId === fromId ? { ...person, bowlerId: intoId } : person);
  const onLanes = await lockOnLanes(work, fromId);
  const rows = await lockAllRows(db, fromId);
  for (const row of rows) {
    const setup = asJson(withPeople(StoredSetup.parse(row.setup), merged));
    const bowlerIds = [...new Set(row.bowlerIds.map((id) => (id === fromId ? intoId : id)))];
    await db.sheet.updateMany({ where: { id: row.id }, data: { setup, bowlerIds } });
  }
  await db.game.updateMany({ where: { bowlerId: fromId }, data: { bowlerId: intoId } });
  const relieved = await db.game.findMany({
    where: { sheetId: { in: rows.map(({ id }) => id) }, card: { path: ["relief", "bowlerId"], equals: fromId } },
  });
  for (const { sheetId, lineId, number, card } of relieved) {
    const data = { card: asJson(withRelief(StoredCard.parse(card), merged)) };
    await db.game.updateMany({ where: { sheetId, lineId, number }, data });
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
