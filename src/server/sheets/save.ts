import { gameChanges, type FinishedGame } from "../../competition/games.js";
import { scoreCard } from "../../play/score-card.js";
import type { Edit, Entry, Sheet } from "../../play/sheet.js";
import { withStep } from "../../play/steps.js";
import { tellOfGames } from "../games/events.js";
import type { Work } from "../platform/commands/command.js";
import type { Db } from "../platform/database/database.js";
import { topicsOf } from "./broadcast.js";
import { sheetCacheOf } from "./cache.js";
import { lockSheet, sheetsSavedBy } from "./load.js";
import { keeperOf } from "./owners.js";
import { gameRowOf, sheetRowOf } from "./stored.js";

/** Saves an edit of a locked sheet, or a new sheet, as its next version. */
export async function saveSheet(work: Work, before: Sheet | null, edit: Edit): Promise<Sheet> {
  const { db, actor } = work;
  const edited = before ? withStep(before, edit) : edit.sheet;
  const sheet = { ...edited, version: (before?.version ?? 0) + 1 };
  if (before) await updateRows(db, before, sheet);
  else await createRows(db, sheet);
  await db.change.createMany({
    data: { ...edit.entry, sheetId: sheet.id, version: sheet.version, keyId: actor.id, by: actor.name },
  });

  sheetsSavedBy(work).set(sheet.id, sheet);
  work.afterCommit.push(() => sheetCacheOf(work.house).remember(sheet));
  // A ball is broadcast as a roll instead.
  if (edit.entry.kind !== "roll") {
    for (const topic of [...topicsOf(sheet), ...topicsOf(before ?? sheet)]) work.topics.add(topic);
  }
  // An owner tells of its own games, since it also has those that were typed.
  if (before && !sheet.owner) {
    await tellOfGames(work, { owner: null, changes: gameChanges(finishedGamesOn(before), finishedGamesOn(sheet)) });
  }
  return sheet;
}

async function createRows(db: Db, sheet: Sheet): Promise<void> {
  await db.sheet.createMany({ data: sheetRowOf(sheet) });
  const games = sheet.lines.flatMap((line) => line.cards.map((_, index) => gameRowOf(sheet, line, index + 1)));
  await db.game.createMany({ data: games });
}

async function updateRows(db: Db, before: Sheet, sheet: Sheet): Promise<void> {
  await db.sheet.updateMany({ where: { id: sheet.id }, data: sheetRowOf(sheet) });
  if (sheet.games < before.games) {
    // A bowler who was removed keeps the games that they bowled.
    const lineId = { in: sheet.lines.map(({ id }) => id) };
    await db.game.deleteMany({ where: { sheetId: sheet.id, lineId, number: { gt: sheet.games } } });
  }
  for (const line of sheet.lines) {
    const old = before.lines.find(({ id }) => id === line.id);
    for (const [index, card] of line.cards.entries()) {
      if (old?.bowlerId === line.bowlerId && old.cards[index] === card) continue;
      const row = gameRowOf(sheet, line, index + 1);
      const where = { sheetId_lineId_number: { sheetId: sheet.id, lineId: line.id, number: row.number } };
      await db.game.upsert({ where, create: row, update: row, select: { number: true } });
    }
  }
}

function finishedGamesOn(sheet: Sheet): FinishedGame[] {
  return sheet.lines.flatMap(({ id: line, bowlerId, cards }) =>
    cards.flatMap((card, index) => {
      const { total, complete } = scoreCard(sheet.discipline, card);
      if (card.kind !== "bowled" || !complete) return [];
      return { contestId: sheet.id, line, bowlerId, game: index + 1, kind: card.kind, total, onLanes: true };
    }),
  );
}

/** Saves an edit of a locked sheet, once its owner has settled it. */
export async function applyEdit(work: Work, before: Sheet, edit: Edit): Promise<Sheet> {
  const { owner } = before;
  const sheet = owner ? await keeperOf(work, owner).settle(work, before, edit) : edit.sheet;
  return saveSheet(work, before, { ...edit, sheet });
}

/** For a change that comes from outside a sheet, such as new handicaps. Saves nothing if `revise` returns the same sheet. */
export async function reviseSheet(
  work: Work,
  id: string,
  entry: Entry,
  revise: (sheet: Sheet) => Sheet,
): Promise<Sheet> {
  const before = await lockSheet(work, id);
  const sheet = revise(before);
  return sheet === before ? before : saveSheet(work, before, { sheet, entry });
}
