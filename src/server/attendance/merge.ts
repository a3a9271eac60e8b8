import type { Db } from "../platform/database/database.js";

/** Where both records have had their say on one night, the kept one's stands. */
export async function mergeAbsences(db: Db, fromId: string, intoId: string): Promise<void> {
  const rows = await db.absence.findMany({ where: { bowlerId: fromId } });
  await db.absence.createMany({ data: rows.map((row) => ({ ...row, bowlerId: intoId })), skipDuplicates: true });
  await db.absence.deleteMany({ where: { bowlerId: fromId } });
  await db.absence.updateMany({ where: { substituteId: fromId }, data: { substituteId: intoId } });
}
