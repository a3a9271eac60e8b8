import { bowl } from "../../play/bowl.js";
import { scoreCard } from "../../play/score-card.js";
import { cardOf, lineOf, type Edit, type Sheet } from "../../play/sheet.js";
import type { Roll } from "../../protocol/sheets/requests.js";
import type { Changed } from "../../protocol/sheets/sheet.js";
import { Refusal } from "../../scoring/refusal.js";
import { allowLanes, allowSheet, forbid, type Actor } from "../platform/access/actor.js";
import { wrongKey } from "../platform/access/guards.js";
import { transact } from "../platform/commands/transaction.js";
import { reject } from "../platform/http/rejection.js";
import type { Call } from "../platform/http/route.js";
import { changedJson } from "../sheets/answer.js";
import { broadcastRoll, topicsOf } from "../sheets/broadcast.js";
import { lockSheet } from "../sheets/load.js";
import { changeOnce, type RequestId } from "../sheets/repeats.js";
import { saveBall, saveSettlingBall } from "../sheets/save-ball.js";
import { applyEdit, saveSheet } from "../sheets/save.js";
import { unknownLane } from "./occupancy.js";

type RollCall = Call<{ n: number }, unknown, Roll>;

/** The path of a ball: judged, saved, and only then shown. */
export function roll(call: RollCall): Promise<Changed | Buffer> {
  const { house, params } = call;
  const queue = house.sheets.onLane(params.n)?.id ?? `lane ${params.n}`;
  return changeOnce(call, (request) => house.sheets.inTurn(queue, async () => changedJson(await save(call, request))));
}

/** One statement if what this server remembers is still the latest, and otherwise a transaction. */
async function save(call: RollCall, request: RequestId | undefined): Promise<Sheet> {
  const { house, actor, params } = call;
  const before = house.sheets.onLane(params.n);
  const edit = before && judgeFromMemory(call, before);
  if (!edit) return underLock(call, request);

  const finish = (sheet: Sheet | undefined): Promise<Sheet> =>
    sheet ? announce(call, sheet, edit) : underLock(call, request);
  if (!settlesGame(edit)) return finish(await saveBall(house, actor, edit, request));
  // Games that end together wait here, and not each on a connection that other lanes need.
  return house.sheets.inTurn(before.match!.leagueId, async () =>
    finish(await saveSettlingBall(house, actor, before, edit, request)),
  );
}

/** Memory may be behind, so only the database can refuse a ball. */
function judgeFromMemory(call: RollCall, sheet: Sheet): Edit | undefined {
  try {
    return judge(call, sheet);
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

async function underLock(call: RollCall, request: RequestId | undefined): Promise<Sheet> {
  const { house, actor, params } = call;
  if (await house.keys.isRevoked(actor)) wrongKey();
  const { sheet, edit } = await transact(house, actor, async (work) => {
    const { sheetId } = (await work.db.lane.findUnique({ where: { number: params.n } })) ?? unknownLane(params.n);
    const before = sheetId ? await lockSheet(work, sheetId) : undefined;
    if (!before || before.closed || !before.lanes.includes(params.n)) idleLane(actor, params.n);
    const edit = judge(call, before);
    return { edit, sheet: await (settlesGame(edit) ? applyEdit : saveSheet)(work, before, edit, request) };
  });
  return announce(call, sheet, edit);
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

async function announce({ house, params, arrivedAt }: RollCall, sheet: Sheet, edit: Edit): Promise<Sheet> {
  house.sheets.remember(sheet);
  broadcastRoll(house.live, sheet, params.n, edit.entry);
  house.metrics.balls.inc();
  house.metrics.ballToBroadcast.observe((performance.now() - arrivedAt) / 1000);
  // A roll carries one game, and the end of a new bowler's game moves their handicap too.
  if (sheet.lines.some((line, index) => line !== edit.sheet.lines[index]))
    await house.live.refresh(topicsOf(sheet), true);
  return sheet;
}
