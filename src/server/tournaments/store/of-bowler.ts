// Only some tournaments fit in memory, so a bowler's record reads just the rows that it needs.
import type { Tournament } from "../../../tournament/tournament.js";
import { recordsOf } from "../../bowlers/bowlers.js";
import type { Reader } from "../../platform/database/database.js";
import { assemble } from "./load.js";

/** The ids of the tournaments that a bowler has entered, under any record that is now theirs. */
export async function tournamentIdsOf(db: Reader, bowlerId: string): Promise<string[]> {
  const where = { bowlerIds: { hasSome: await recordsOf(db, [bowlerId]) } };
  const rows = await db.tournamentPart.groupBy({ by: ["tournamentId"], where, orderBy: { tournamentId: "asc" } });
  return rows.map(({ tournamentId }) => tournamentId);
}

/** A tournament with no entries but the bowler's own, unless it has just been deleted. */
export async function partOfTournament(db: Reader, id: string, bowlerId: string): Promise<Tournament | undefined> {
  const own = { bowlerIds: { hasSome: await recordsOf(db, [bowlerId]) } };
  const parts = await db.tournamentPart.findMany({
    where: { tournamentId: id, OR: [{ kind: { not: "entries" } }, own] },
  });
  return parts.length > 0 ? assemble(db, { id, version: 0 }, parts) : undefined;
}
