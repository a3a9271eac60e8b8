import { bowl } from "../../play/bowl.js";
import { scoreCard } from "../../play/score-card.js";
import { cardOf, lineOf, type Edit, type Sheet } from "../../play/sheet.js";
import type { Roll } from "../../protocol/sheet-requests.js";
import type { Changed } from "../../protocol/sheet.js";
import { Refusal } from "../../scoring/refusal.js";
import { allowLanes, allowSheet, forbid, type Actor } from "../access/actor.js";
import { wrongKey } from "../access/guards.js";
import { reject } from "../http/rejection.js";
import type { Call } from "../http/route.js";
import { unknownLane } from "../lanes/occupancy.js";
import { transact } from "../transaction.js";
import { broadcastRoll, topicsOf } from "./broadcast.js";
import { lockSheet } from "./load.js";
import { changeOnce, type RequestId } from "./repeats.js";
import { applyEdit, saveBall, saveSheet } from "./save.js";
import { changed } from "./view.js";

type RollCall = Call<{ n: number }, unknown, Roll>;

/** The path of a ball: judged, saved, and only then shown. */
export function roll(call: RollCall): Promise<Changed> {
  const { house, params } = call;
  const queue = house.sheets.onLane(params.n)?.id ?? `lane ${params.n}`;
  return changeOnce(call, (request) =>
    house.sheets.inTurn(queue, async () =>
      changed((await fromMemory(call, request)) ?? (await underLock(call, request))),
    ),
  );
}

/** One statement, if the sheet in memory is still the latest and the ball settles nothing. */
async function fromMemory(call: RollCall, request: RequestId | undefined): Promise<Sheet | undefined> {
  const { house, actor, params } = call;
  const remembered = house.sheets.onLane(params.n);
  if (!remembered) return undefined;
  let edit: Edit;
  try {
    edit = judge(call, remembered);
  } catch (error) {
    // Memory may be behind, so only the database can refuse a ball.
    if (error instanceof Refusal) return undefined;
    throw error;
  }
  if (settlesGame(edit)) return undefined;

  const sheet = await saveBall(house.db, actor, edit, request);
  if (!sheet) return undefined;
  house.sheets.remember(sheet);
  announce(call, sheet, edit);
  return sheet;
}

async function underLock(call: RollCall, request: RequestId | undefined): Promise<Sheet> {
  const { house, actor, params } = call;
  if (await house.keys.isRevoked(actor)) wrongKey();
  const { sheet, figuresMoved } = await transact(house, actor, async (work) => {
    const { sheetId } = (await work.db.lane.findUnique({ where: { number: params.n } })) ?? unknownLane(params.n);
    const before = sheetId ? await lockSheet(work, sheetId) : undefined;
    if (!before || before.closed || !before.lanes.includes(params.n)) idleLane(actor, params.n);

    const edit = judge(call, before);
    const sheet = await (settlesGame(edit) ? applyEdit : saveSheet)(work, before, edit, request);
    work.afterCommit.unshift(() => announce(call, sheet, edit));
    return { sheet, figuresMoved: sheet.lines.some((line, index) => line !== edit.sheet.lines[index]) };
  });
  // A roll carries one game, and the end of a new bowler's game moves their handicap too.
  if (figuresMoved) await house.live.refresh(topicsOf(sheet), true);
  return sheet;
}

function judge({ actor, params, body }: RollCall, sheet: Sheet): Edit {
  allowSheet(actor, sheet);
  const { expect, ...ball } = body;
  return bowl(sheet, params.n, ball, expect);
}

function settlesGame({ sheet, entry }: Edit): boolean {
  return sheet.match !== null && scoreCard(sheet.discipline, cardOf(lineOf(sheet, entry.line!), entry.game!)).complete;
}

function idleLane(actor: Actor, lane: number): never {
  if (actor.role === "sheet" || actor.role === "secretary") forbid(`This key has no sheet on lane ${lane}.`);
  allowLanes(actor, [lane]);
  return reject(409, "nobody_up", `Nobody is bowling on lane ${lane}. Start a game there first.`);
}

function announce({ house, params, arrivedAt }: RollCall, sheet: Sheet, { entry }: Edit): void {
  broadcastRoll(house.live, sheet, params.n, entry);
  house.metrics.balls.inc();
  house.metrics.ballToBroadcast.observe((performance.now() - arrivedAt) / 1000);
}
