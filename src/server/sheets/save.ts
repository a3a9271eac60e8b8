import { bowlerIdsOf, peopleOn, type Edit, type Entry, type Sheet } from "../../play/sheet.js";
import type { Actor } from "../platform/access/actor.js";
import type { Work } from "../platform/commands/transaction.js";
import { Prisma } from "../platform/database/generated/client.js";
import { runSteps, type Step } from "../platform/database/steps.js";
import { topicsOf } from "./broadcast.js";
import { lockSheet } from "./load.js";
import type { RequestId } from "./repeats.js";
import { gameRowOf, setupOf } from "./stored.js";

/** The sheet as its next version, and the steps that save it. */
export function sheetSteps(
  actor: Actor,
  before: Sheet | null,
  edit: Edit,
  request?: RequestId,
): { sheet: Sheet; steps: Step[] } {
  const sheet = { ...edit.sheet, version: (before?.version ?? 0) + 1 };
  const { id, version, discipline, lanes, closed, match } = sheet;
  const games = sheet.lines.flatMap((line) => {
    const old = before?.lines.find((other) => other.id === line.id);
    const isSaved = (number: number): boolean =>
      old?.bowlerId === line.bowlerId && old.cards[number - 1] === line.cards[number - 1];
    return line.cards.flatMap((_, index) => (isSaved(index + 1) ? [] : [gameRowOf(sheet, line, index + 1)]));
  });
  const { kind, line, game, frame, before: was, after } = edit.entry;

  const steps = [
    Prisma.sql`
      INSERT INTO "Sheet" (id, version, discipline, lanes, closed, "matchId", "leagueId", "bowlerIds", setup)
      VALUES (${id}, ${version}, ${discipline}, ${lanes}::int[], ${closed}, ${match?.matchId}, ${match?.leagueId},
        ${bowlerIdsOf(peopleOn(sheet))}::text[], ${JSON.stringify(setupOf(sheet))}::text::jsonb)
      ON CONFLICT (id) DO UPDATE SET version = excluded.version, lanes = excluded.lanes, closed = excluded.closed,
        "bowlerIds" = excluded."bowlerIds", setup = excluded.setup`,
    Prisma.sql`
      INSERT INTO "Game" ("sheetId", "lineId", number, "bowlerId", card, total, whole)
      SELECT ${id}, "lineId", number, "bowlerId", card, total, whole
      FROM jsonb_populate_recordset(null::"Game", ${JSON.stringify(games)}::text::jsonb)
      ON CONFLICT ("sheetId", "lineId", number) DO UPDATE
        SET "bowlerId" = excluded."bowlerId", card = excluded.card, total = excluded.total, whole = excluded.whole`,
    Prisma.sql`
      INSERT INTO "Change" ("sheetId", version, "keyId", by, "requestKey", "requestHash", kind, line, game, frame, before, after)
      VALUES (${id}, ${version}, ${actor.id}, ${actor.name}, ${request?.key}, ${request?.hash},
        ${kind}, ${line}, ${game}, ${frame}, ${was}, ${after})`,
  ];
  return { sheet, steps };
}

/** Saves an edit of a locked sheet, or a new sheet, as its next version. */
export async function saveSheet(work: Work, before: Sheet | null, edit: Edit, request?: RequestId): Promise<Sheet> {
  const { sheet, steps } = sheetSteps(work.actor, before, edit, request);
  await runSteps(work.db, steps);
  work.saved.set(sheet.id, sheet);
  // A ball is broadcast as a roll instead.
  if (edit.entry.kind !== "roll")
    for (const topic of [...topicsOf(sheet), ...(before ? topicsOf(before) : [])]) work.topics.add(topic);
  return sheet;
}

/** Saves an edit of a locked sheet, and settles its match. */
export async function applyEdit(work: Work, before: Sheet, edit: Edit, request?: RequestId): Promise<Sheet> {
  const sheet = before.match ? await work.house.leagues.settle(work, edit.sheet) : edit.sheet;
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
