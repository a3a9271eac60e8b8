import { bowlerIdsOf, lineOf, peopleOn, type Edit, type Entry, type Sheet } from "../../play/sheet.js";
import type { Actor } from "../access/actor.js";
import type { Db } from "../database/database.js";
import type { Work } from "../transaction.js";
import { topicsOf } from "./broadcast.js";
import { lockSheet } from "./load.js";
import type { RequestId } from "./repeats.js";
import { gameRowOf, setupOf } from "./stored.js";

/** Saves an edit of a locked sheet, or a new sheet, as its next version. */
export async function saveSheet(work: Work, before: Sheet | null, edit: Edit, request?: RequestId): Promise<Sheet> {
  const { db, actor } = work;
  const sheet = { ...edit.sheet, version: (before?.version ?? 0) + 1 };
  const { id, version, discipline, lanes, closed, match } = sheet;
  const games = sheet.lines.flatMap((line) => {
    const old = before?.lines.find((other) => other.id === line.id);
    const isSaved = (number: number): boolean =>
      old?.bowlerId === line.bowlerId && old.cards[number - 1] === line.cards[number - 1];
    return line.cards.flatMap((_, index) => (isSaved(index + 1) ? [] : [gameRowOf(sheet, line, index + 1)]));
  });
  const { kind, line, game, frame, before: was, after } = edit.entry;

  await db.$executeRaw`
    WITH sheet AS (
      INSERT INTO "Sheet" (id, version, discipline, lanes, closed, "matchId", "leagueId", "bowlerIds", setup)
      VALUES (${id}, ${version}, ${discipline}, ${lanes}::int[], ${closed}, ${match?.matchId}, ${match?.leagueId},
        ${bowlerIdsOf(peopleOn(sheet))}::text[], ${JSON.stringify(setupOf(sheet))}::text::jsonb)
      ON CONFLICT (id) DO UPDATE SET version = excluded.version, lanes = excluded.lanes, closed = excluded.closed,
        "bowlerIds" = excluded."bowlerIds", setup = excluded.setup
    ), games AS (
      INSERT INTO "Game" ("sheetId", "lineId", number, "bowlerId", card, total, whole)
      SELECT ${id}, "lineId", number, "bowlerId", card, total, whole
      FROM jsonb_populate_recordset(null::"Game", ${JSON.stringify(games)}::text::jsonb)
      ON CONFLICT ("sheetId", "lineId", number) DO UPDATE
        SET "bowlerId" = excluded."bowlerId", card = excluded.card, total = excluded.total, whole = excluded.whole
    )
    INSERT INTO "Change" ("sheetId", version, "keyId", by, "requestKey", "requestHash", kind, line, game, frame, before, after)
    VALUES (${id}, ${version}, ${actor.id}, ${actor.name}, ${request?.key}, ${request?.hash},
      ${kind}, ${line}, ${game}, ${frame}, ${was}, ${after})`;

  work.saved.set(id, sheet);
  // A ball is broadcast as a roll, and a new view then goes only to a topic that the roll left behind.
  if (kind !== "roll")
    for (const topic of [...topicsOf(sheet), ...(before ? topicsOf(before) : [])]) work.topics.add(topic);
  return sheet;
}

/** Saves an edit of a locked sheet, and settles its match. */
export async function applyEdit(work: Work, before: Sheet, edit: Edit, request?: RequestId): Promise<Sheet> {
  const sheet = before.match ? await work.house.leagues.settle(work, edit.sheet, before) : edit.sheet;
  return saveSheet(work, before, { sheet, entry: edit.entry }, request);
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

/**
 * Saves an ordinary ball in one statement, with no lock held between round trips. Returns nothing, and saves nothing,
 * if the sheet has moved on or the key has been revoked.
 */
export async function saveBall(db: Db, actor: Actor, edit: Edit, request?: RequestId): Promise<Sheet | undefined> {
  const { sheet, entry } = edit;
  const { lineId, number, card, total, whole } = gameRowOf(sheet, lineOf(sheet, entry.line!), entry.game!);
  const saved = await db.$executeRaw`
    WITH sheet AS (
      UPDATE "Sheet" SET version = version + 1
      WHERE id = ${sheet.id} AND version = ${sheet.version}
        AND NOT EXISTS (SELECT FROM "Key" WHERE id = ${actor.id} AND "revokedAt" IS NOT NULL)
      RETURNING id, version
    ), game AS (
      UPDATE "Game" SET card = ${JSON.stringify(card)}::text::jsonb, total = ${total}, whole = ${whole}
      WHERE "sheetId" = (SELECT id FROM sheet) AND "lineId" = ${lineId} AND number = ${number}
    )
    INSERT INTO "Change" ("sheetId", version, "keyId", by, "requestKey", "requestHash", kind, line, game, frame, after)
    SELECT id, version, ${actor.id}, ${actor.name}, ${request?.key}, ${request?.hash},
      'roll', ${lineId}, ${number}, ${entry.frame}, ${entry.after}
    FROM sheet`;
  return saved === 1 ? { ...sheet, version: sheet.version + 1 } : undefined;
}
