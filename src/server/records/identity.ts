// Renaming, erasing and merging: the changes to a bowler that reach every sheet that they are on.
import type { Bowler } from "../../protocol/bowlers/bowler.js";
import { searchNameOf } from "../../protocol/bowlers/search-name.js";
import { refuse } from "../../scoring/refusal.js";
import { unknownBowler } from "../bowlers/bowlers.js";
import type { Actor } from "../platform/access/actor.js";
import { transact, type Work } from "../platform/commands/transaction.js";
import type { House } from "../platform/house.js";
import { loadSheets, lockSheet } from "../sheets/load.js";
import { saveSheet } from "../sheets/save.js";

const ERASED_NAME = "Former bowler";

export function renameBowler(house: House, actor: Actor, id: string, name: string): Promise<Bowler> {
  return transact(house, actor, async (work) => {
    await setName(work, id, name);
    await rewriteSheets(work, id, "bowler-renamed");
    return { id, name };
  });
}

/** Removes a name and keeps the scores, so that no team's result changes. */
export function eraseBowler(house: House, actor: Actor, id: string): Promise<Bowler> {
  return transact(house, actor, async (work) => {
    await setName(work, id, ERASED_NAME);
    await rewriteSheets(work, id, "bowler-renamed", async () => {
      // What their lines were called on single sheets, now and in the history.
      await work.db.$executeRaw`
        UPDATE "Change" c SET before = NULL, after = NULL FROM "Game" g
        WHERE g."bowlerId" = ${id} AND c."sheetId" = g."sheetId" AND c.line = g."lineId" AND c.kind = 'rename'`;
      await work.db.$executeRaw`
        UPDATE "Sheet" SET setup = jsonb_set(setup, '{lines}', (
          SELECT jsonb_agg(CASE WHEN line->>'bowlerId' = ${id} THEN line - 'alias' ELSE line END ORDER BY place)
          FROM jsonb_array_elements(setup->'lines') WITH ORDINALITY AS lines (line, place)))
        WHERE ${id} = ANY("bowlerIds")`;
    });
    return { id, name: ERASED_NAME };
  });
}

/** Gives all of one record's games to another record of the same person, and deletes the first. */
export function mergeBowlers(house: House, actor: Actor, fromId: string, intoId: string): Promise<Bowler> {
  if (fromId === intoId) refuse("same_bowler", "Choose two different records to merge.");
  return transact(house, actor, async (work) => {
    const { db } = work;
    const both = await db.$queryRaw<
      Bowler[]
    >`SELECT id, name FROM "Bowler" WHERE id IN (${fromId}, ${intoId}) ORDER BY id FOR UPDATE`;
    if (both.length < 2) unknownBowler();
    if (await db.sheet.findFirst({ where: { closed: false, bowlerIds: { hasEvery: [fromId, intoId] } } })) {
      refuse("bowling_together", "Both records are on one sheet now. Close it before merging them.");
    }

    await house.leagues.bowlersMerged(work, fromId, intoId);
    // An id is random and quoted, so it can be replaced as text wherever it stands in the JSON.
    const [from, into] = [fromId, intoId].map((id) => `"bowlerId": "${id}"`);
    await rewriteSheets(work, fromId, "bowlers-merged", async () => {
      await db.$executeRaw`
        UPDATE "Game" SET card = replace(card::text, ${from}, ${into})::jsonb,
          "bowlerId" = CASE WHEN "bowlerId" = ${fromId} THEN ${intoId} ELSE "bowlerId" END
        WHERE "sheetId" IN (SELECT id FROM "Sheet" WHERE ${fromId} = ANY("bowlerIds"))`;
      await db.$executeRaw`
        UPDATE "Sheet" SET setup = replace(setup::text, ${from}, ${into})::jsonb,
          "bowlerIds" = array_replace("bowlerIds", ${fromId}, ${intoId})
        WHERE ${fromId} = ANY("bowlerIds")`;
    });
    await db.bowler.delete({ where: { id: fromId } });
    return both.find(({ id }) => id === intoId)!;
  });
}

async function setName(work: Work, id: string, name: string): Promise<void> {
  const { count } = await work.db.bowler.updateMany({ where: { id }, data: { name, searchName: searchNameOf(name) } });
  if (count === 0) unknownBowler();
  work.topics.add(`bowler:${id}`);
  await work.house.leagues.bowlerRenamed(work, id);
}

/** Runs `rewrite` on the stored sheets, and gives those still on lanes a new version, so that displays redraw. */
async function rewriteSheets(work: Work, bowlerId: string, kind: string, rewrite?: () => Promise<void>): Promise<void> {
  const onLanes = await work.db.sheet.findMany({
    where: { closed: false, bowlerIds: { has: bowlerId } },
    select: { id: true },
    orderBy: { id: "asc" },
  });
  const ids = onLanes.map(({ id }) => id);
  for (const id of ids) await lockSheet(work, id);
  await rewrite?.();
  for (const sheet of await loadSheets(work.db, ids)) await saveSheet(work, sheet, { sheet, entry: { kind } });
}
