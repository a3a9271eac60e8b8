import type { Absence } from "../../league/attendance/places.js";
import { dayOf } from "../leagues/store/load.js";
import type { Reader } from "../platform/database/database.js";

/** A night may be put off well after its date, and its substitutes must still be found. */
export const KEPT_DAYS = 90;

export interface StoredAbsence extends Absence {
  takings: number;
}

/** Who is out on `from` or later. */
export async function loadAbsences(db: Reader, leagueId: string, from: string): Promise<StoredAbsence[]> {
  const rows = await db.absence.findMany({
    where: { leagueId, out: true, date: { gte: new Date(from) } },
    orderBy: [{ date: "asc" }, { bowlerId: "asc" }],
  });
  return rows.map(({ bowlerId, date, substituteId, takings }) => ({
    bowlerId,
    date: dayOf(date),
    substituteId,
    takings,
  }));
}

export async function isOutOn(db: Reader, leagueId: string, date: string, bowlerId: string): Promise<boolean> {
  return (await db.absence.count({ where: { leagueId, date: new Date(date), bowlerId, out: true } })) > 0;
}
