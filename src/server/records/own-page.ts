// What a bowler's own page has stored, when their record is merged or erased.
import { mergeAbsences } from "../attendance/merge.js";
import { recordsOf } from "../bowlers/bowlers.js";
import { forgetSubscriptions, mergeSubscriptions } from "../messages/forget.js";
import type { Db } from "../platform/database/database.js";
import { ERASED_NAME } from "../../protocol/bowlers/names.js";

async function revokeKeysOf(db: Db, ids: string[]): Promise<void> {
  await db.key.updateMany({ where: { bowlerId: { in: ids }, revokedAt: null }, data: { revokedAt: new Date() } });
}

/** The merge may be a mistake, so the dropped record's keys must not open the kept one. */
export async function mergeOwnPage(db: Db, fromId: string, intoId: string): Promise<void> {
  await revokeKeysOf(db, [fromId]);
  await mergeSubscriptions(db, fromId, intoId);
  await mergeAbsences(db, fromId, intoId);
}

export async function eraseOwnPage(db: Db, id: string): Promise<void> {
  const ids = await recordsOf(db, [id]);
  await revokeKeysOf(db, ids);
  await db.key.updateMany({ where: { bowlerId: { in: ids } }, data: { name: ERASED_NAME } });
  await forgetSubscriptions(db, ids);
  await db.absence.deleteMany({ where: { bowlerId: { in: ids } } });
}
