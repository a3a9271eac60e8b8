import { setImmediate as nextTurn } from "node:timers/promises";
import { lineOf, type Edit, type Sheet } from "../../play/sheet.js";
import { requestIdOf, sealed } from "../platform/commands/request-id.js";
import type { House } from "../platform/house.js";
import type { Call } from "../platform/http/route.js";
import { onePer } from "../platform/one-per.js";
import { sheetCacheOf } from "./cache.js";
import { gameRowOf } from "./stored.js";

/** Balls that arrive together share one statement, and so one sync of the disk. A lone ball waits for nobody. */
const ballWriterOf = onePer(({ database }: House) => {
  let batch: { balls: object[]; saved: Promise<boolean[]> } | undefined;

  async function write(balls: object[]): Promise<boolean[]> {
    await nextTurn();
    batch = undefined;
    const [{ saved }] = await database.prisma.$queryRaw<
      [{ saved: boolean[] }]
    >`SELECT save_balls(${JSON.stringify(balls)}::text::jsonb) AS saved`;
    return saved;
  }

  return async (ball: object): Promise<boolean> => {
    const balls = batch?.balls ?? [];
    batch ??= { balls, saved: write(balls) };
    const place = balls.push(ball) - 1;
    return (await batch.saved)[place]!;
  };
});

/**
 * Saves an ordinary ball in one statement, with no lock held between round trips. It saves and returns nothing if the
 * sheet has moved on from what this server remembers, the key has stopped, or the request's id has been used.
 */
export async function saveBall(call: Call, edit: Edit): Promise<Sheet | undefined> {
  const { house, actor } = call;
  const request = requestIdOf(call);
  const { line, game, frame, after: mark } = edit.entry;
  const sheet = { ...edit.sheet, version: edit.sheet.version + 1 };
  const saved = await ballWriterOf(house)({
    ...gameRowOf(sheet, lineOf(sheet, line!), game!),
    version: sheet.version,
    frame,
    mark,
    keyId: actor.id,
    keyHash: actor.hash,
    by: actor.name,
    requestKey: request?.key,
    requestHash: request?.hash,
    sealedKey: request && sealed(request).key,
  });
  if (!saved) return undefined;
  sheetCacheOf(house).remember(sheet);
  return sheet;
}
