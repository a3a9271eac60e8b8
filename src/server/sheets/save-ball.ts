// Saving a ball in one statement, with no lock held between round trips. Each function returns nothing, and saves
// nothing, if the database has moved on from what this server remembers or the key has been revoked.
import { lineOf, type Edit, type Sheet } from "../../play/sheet.js";
import type { Actor } from "../access/actor.js";
import { hasMovedOn } from "../database/errors.js";
import { Prisma } from "../database/generated/client.js";
import { runSteps } from "../database/steps.js";
import type { House } from "../house.js";
import type { RequestId } from "./repeats.js";
import { sheetSteps } from "./save.js";
import { gameRowOf } from "./stored.js";

export async function saveBall(
  { db }: House,
  actor: Actor,
  { sheet, entry }: Edit,
  request?: RequestId,
): Promise<Sheet | undefined> {
  const { lineId, number, card, total, whole } = gameRowOf(sheet, lineOf(sheet, entry.line!), entry.game!);
  const [{ saved }] = await db.$queryRaw<[{ saved: boolean }]>`
    SELECT save_ball(${sheet.id}, ${sheet.version}, ${actor.id}, ${actor.name}, ${request?.key}, ${request?.hash},
      ${lineId}, ${number}, ${entry.frame}, ${entry.after}, ${JSON.stringify(card)}, ${total}, ${whole}) AS saved`;
  return saved ? { ...sheet, version: sheet.version + 1 } : undefined;
}

/** A ball that ends a league game, saved with the standings that it changes. */
export async function saveSettlingBall(
  { db, leagues }: House,
  actor: Actor,
  before: Sheet,
  edit: Edit,
  request?: RequestId,
): Promise<Sheet | undefined> {
  const settlement = leagues.planSettlement(edit.sheet);
  if (!settlement) return undefined;
  const { sheet, steps } = sheetSteps(actor, before, { ...edit, sheet: settlement.sheet }, request);
  const guard = Prisma.sql`hold_match(${before.match!.leagueId}, ${settlement.leagueVersion}, ${before.id}, ${before.version}, ${actor.id})`;
  try {
    await runSteps(db, [...settlement.steps, ...steps], guard);
  } catch (error) {
    if (hasMovedOn(error)) return undefined;
    throw error;
  }
  settlement.committed();
  return sheet;
}
