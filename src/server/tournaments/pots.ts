// What a tournament must know of its squads' pots.
import type { Squad } from "../../tournament/tournament.js";
import type { Reader } from "../platform/database/database.js";
import { reject } from "../platform/http/rejection.js";

/** The `ownerId` of a squad's pots. */
export const potOwnerOf = (tournamentId: string, squadId: string): string => `${tournamentId}.${squadId}`;

/** Nobody could be paid from the pots of a squad that is gone. */
export async function checkNoPotsLeave(db: Reader, tournamentId: string, squads: Squad[]): Promise<void> {
  for (const { id, name } of squads) {
    if ((await db.pot.count({ where: { ownerId: potOwnerOf(tournamentId, id), sold: true } })) > 0)
      reject(409, "has_money", `The pots of ${name} hold money. Call them off and refund them first.`);
  }
}
