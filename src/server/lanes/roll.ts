// The path of a ball: judged, saved, and only then shown.
import { bowl } from "../../play/bowl.js";
import { strikesRunning } from "../../play/cue.js";
import { checkPracticeIsOver } from "../../play/practice.js";
import { scoreCard } from "../../play/score-card.js";
import { cardOf, lineOf, type Edit, type Sheet } from "../../play/sheet.js";
import type { Changed } from "../../protocol/sheets/sheet.js";
import { Refusal } from "../../scoring/refusal.js";
import { LONG_RUN, runListenersOf, type StrikeRun } from "../games/strikes.js";
import { allowLanes, allowSheet, forbid, type Actor } from "../platform/access/actor.js";
import { wrongKey } from "../platform/access/guards.js";
import type { Work } from "../platform/commands/command.js";
import { reject } from "../platform/http/rejection.js";
import type { CallOf } from "../platform/http/route.js";
import { broadcastRoll, topicsOf } from "../sheets/broadcast.js";
import { sheetCacheOf } from "../sheets/cache.js";
import { runSheetCommand } from "../sheets/edit.js";
import { lockSheet } from "../sheets/load.js";
import { ownerTopic } from "../sheets/owners.js";
import { saveBall } from "../sheets/save-ball.js";
import { applyEdit, saveSheet } from "../sheets/save.js";
import { changed } from "../sheets/view.js";
import { unknownLane } from "./occupancy.js";

type RollCall = CallOf<"POST /lanes/{n}/rolls">;

export function roll(call: RollCall): Promise<Changed> {
  const { house, params } = call;
  const sheet = sheetCacheOf(house).onLane(params.n);
  const turn = sheet ? `sheet:${sheet.id}` : `lane:${params.n}`;
  return house.turns.acquire(turn, async () => (await inOneStatement(call)) ?? inATransaction(call));
}

/** The shortcut, for an ordinary ball on a sheet that is still as this server remembers it. */
async function inOneStatement(call: RollCall): Promise<Changed | undefined> {
  const edit = judgeFromMemory(call);
  if (!edit || endsGame(edit) || longRunOf(edit)) return undefined;
  const sheet = await saveBall(call, edit);
  if (!sheet) return undefined;
  await announce(call, sheet, edit);
  return changed(sheet);
}

/** Memory may be behind, so only the database can refuse a ball. */
function judgeFromMemory(call: RollCall): Edit | undefined {
  const sheet = sheetCacheOf(call.house).onLane(call.params.n);
  try {
    return sheet && judge(call, sheet);
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

async function inATransaction(call: RollCall): Promise<Changed> {
  const { house, actor, params } = call;
  if (await house.keys.isRevoked(actor)) wrongKey();
  const run = (): Promise<Changed> => runSheetCommand(call, (work) => bowlUnderLock(work, call));
  // Games that end together wait here for their owner, and not each on a connection that other lanes need.
  const owner = sheetCacheOf(house).onLane(params.n)?.owner;
  return owner ? house.turns.acquire(ownerTopic(owner), run) : run();
}

async function bowlUnderLock(work: Work, call: RollCall): Promise<Sheet> {
  const lane = call.params.n;
  const { sheetId } = (await work.db.lane.findUnique({ where: { number: lane } })) ?? unknownLane(lane);
  const before = sheetId ? await lockSheet(work, sheetId) : undefined;
  if (!before || before.closed || !before.lanes.includes(lane)) idleLane(call.actor, lane);
  const edit = judge(call, before);
  const sheet = endsGame(edit) ? await applyEdit(work, before, edit) : await saveSheet(work, before, edit);
  const run = longRunOf(edit);
  if (run) for (const listener of runListenersOf(work.house)) await listener(work, run);
  work.afterCommit.push(() => announce(call, sheet, edit));
  return sheet;
}

function judge({ actor, params, body }: RollCall, sheet: Sheet): Edit {
  allowSheet(actor, sheet);
  checkPracticeIsOver(sheet, Date.now());
  const { expect, ...ball } = body;
  return bowl(sheet, params.n, ball, expect);
}

function endsGame({ sheet, entry }: Edit): boolean {
  const card = cardOf(lineOf(sheet, entry.line!), entry.game!);
  return scoreCard(sheet.discipline, card).complete;
}

/** The run of a known bowler that this ball has made long. */
function longRunOf({ sheet, entry }: Edit): StrikeRun | undefined {
  const place = { line: entry.line!, game: entry.game!, frame: entry.frame! };
  const line = lineOf(sheet, place.line);
  if (!line.bowlerId || line.baker || place.frame < LONG_RUN) return undefined;
  const card = cardOf(line, place.game);
  const isLong = !card.relief && strikesRunning(sheet.discipline, card, place.frame) === LONG_RUN;
  return isLong ? { bowlerId: line.bowlerId, sheetId: sheet.id, ...place } : undefined;
}

function idleLane(actor: Actor, lane: number): never {
  if (["sheet", "secretary", "director"].includes(actor.role)) forbid(`This key has no sheet on lane ${lane}.`);
  allowLanes(actor, [lane]);
  return reject(409, "nobody_up", `Nobody is bowling on lane ${lane}. Start a game there first.`);
}

async function announce({ house, params, arrivedAt }: RollCall, sheet: Sheet, edit: Edit): Promise<void> {
  broadcastRoll(house.live, sheet, params.n, edit.entry);
  house.metrics.balls.inc();
  house.metrics.ballToBroadcast.observe((performance.now() - arrivedAt) / 1000);
  // A roll carries one game, and the end of a new bowler's game moves their handicap too.
  const ownerChangedLines = sheet.lines.some((line, index) => line !== edit.sheet.lines[index]);
  if (ownerChangedLines) await house.live.refresh(topicsOf(sheet), true);
}
