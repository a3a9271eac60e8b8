import { newId, type Db } from "../platform/database/database.js";

/** The amounts stay, or the books would no longer add up. What was typed beside them may say who it was. */
export async function eraseInLedgers(db: Db, bowlerIds: string[]): Promise<void> {
  const cleared = await db.ledgerEntry.updateManyAndReturn({
    where: {
      bowlerId: { in: bowlerIds },
      kind: { not: "setting" },
      OR: [{ note: { not: "" } }, { cheque: { not: null } }],
    },
    data: { note: "", cheque: null },
    select: { leagueId: true },
  });
  const where = { leagueId: { in: cleared.map(({ leagueId }) => leagueId) } };
  await db.treasury.updateMany({ where, data: { stamp: newId(), edition: newId() } });
}
