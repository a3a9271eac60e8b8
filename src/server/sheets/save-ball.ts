// Saving a ball in one statement, with no lock held between round trips. Each function returns nothing, and saves
// nothing, if the database has moved on from what this server remembers or the key has been revoked.
import { setImmediate as nextTurn } from "node:timers/promises";
import { lineOf, type Edit, type Sheet } from "../../play/sheet.js";
import type { Actor } from "../platform/access/actor.js";
import type { Db } from "../platform/database/database.js";
import { hasMovedOn } from "../platform/database/errors.js";
import { Prisma } from "../platform/database/generated/client.js";
import { runSteps } from "../platform/database/steps.js";
import type { House } from "../platform/house.js";
import type { RequestId } from "./repeats.js";
import { sheetSteps } from "./save.js";
import { gameRowOf } from "./stored.js";

export type BallWriter = (ball: object) => Promise<boolean>;

/** Balls that arrive together share one statement, and so one sync of the disk. A lone ball waits for nobody. */
export function ballWriter(db: Db): BallWriter {
  let batch: { balls: object[]; saved: Promise<boolean[]> } | undefined;

  async function write(balls: object[]): Promise<boolean[]> {
    await nextTurn();
    batch = undefined;
    const [{ saved }] = await db.$queryRaw<
      [{ saved: boolean[] }]
    >`SELECT save_balls(${JSON.stringify(balls)}::text::jsonb) AS saved`;
    return saved;
  }

  return async (ball) => {
    const balls = batch?.balls ?? [];
    batch ??= { balls, saved: write(balls) };
    const place = balls.push(ball) - 1;
    return (await batch.saved)[place]!;
  };
}

export async function saveBall(
  { writeBall }: House,
  actor: Actor,
  edit: Edit,
  request?: RequestId,
): Promise<Sheet | undefined> {
  const { line, game, frame, after: mark } = edit.entry;
  const sheet = { ...edit.sheet, version: edit.sheet.version + 1 };
  const saved = await writeBall({
    ...gameRowOf(sheet, lineOf(sheet, line!), game!),
    sheetId: sheet.id,
    version: sheet.version,
    frame,
    mark,
    keyId: actor.id,
    by: actor.name,
    requestKey: request?.key,
    requestHash: request?.hash,
  });
  return saved ? sheet : undefined;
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
