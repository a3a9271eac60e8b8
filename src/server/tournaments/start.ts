// Putting a squad's games, a stage's matches or a roll-off on the lanes.
import { z } from "zod";
import { say, type Sentence } from "../../league/history/sentence.js";
import { counted } from "../../league/results/words.js";
import type { Sheet } from "../../play/sheet.js";
import { statusOf } from "../../play/turn.js";
import { SquadStarted } from "../../protocol/tournaments/views.js";
import { Refusal } from "../../scoring/refusal.js";
import { recordSheet } from "../../tournament/lanes/from-sheet.js";
import { lanesOf, pairsOf } from "../../tournament/lanes/squads.js";
import { sheetsDue } from "../../tournament/lanes/to-sheet.js";
import type { Results } from "../../tournament/results/results.js";
import { squadOf, stageOf, type Squad } from "../../tournament/tournament.js";
import { clearLanes, closeOnLanes, lockLanes, lockToCheck } from "../lanes/occupancy.js";
import { openSheet } from "../lanes/placing.js";
import { allowTournament, forbid, type Actor } from "../platform/access/actor.js";
import { runCommand, type Work } from "../platform/commands/command.js";
import { newId } from "../platform/database/database.js";
import { reject } from "../platform/http/rejection.js";
import type { CallOf } from "../platform/http/route.js";
import { lockSheet, readSheet } from "../sheets/load.js";
import { sheetView } from "../sheets/view.js";
import { lockTournament, readTournament } from "./store/load.js";
import { checkUnlocked, saveTournament } from "./store/save.js";

const Logged = SquadStarted.pick({ waiting: true }).extend({ sheetIds: z.array(z.string()) });

/** A console moves its own squad on, and never begins one. */
function allowStart(actor: Actor, results: Results, squad: Squad): void {
  if (actor.role === "counter") return;
  if (actor.role !== "lane") return allowTournament(actor, results.tournament.id);
  const { rows } = results.stage(stageOf(results.tournament, squad.eventId, squad.stage));
  const hasBegun = rows.some(
    ({ entry, hasBowled }) => hasBowled && (entry.starts[squad.stage]?.squadId ?? squad.id) === squad.id,
  );
  if (!hasBegun || !lanesOf(squad).some((lane) => actor.lanes.includes(lane)))
    forbid("Only the director or the desk can start that squad.");
}

export function startSquad(call: CallOf<"POST /tournaments/{id}/squads/{squadId}/start">): Promise<SquadStarted> {
  const { house, actor, params } = call;
  if (actor.role === "director") allowTournament(actor, params.id);
  return runCommand(call, {
    // Lanes are locked before the tournament, so a first look says which.
    async prepare() {
      const results = await readTournament(house, params.id);
      const squad = squadOf(results.tournament, params.squadId);
      allowStart(actor, results, squad);
      return lanesOf(squad);
    },
    async run(work, lanes) {
      const checkFree = await lockToCheck(work, lanes);
      const results = await lockTournament(work, params.id);
      checkUnlocked(results.tournament);
      const squad = squadOf(results.tournament, params.squadId);
      if (lanesOf(squad).join() !== lanes.join())
        reject(409, "schedule_changed", "The squad changed just now. Look at it, and start again.");
      const { sheets, waiting } = await findLanes(sheetsDue(results, squad, newId), squad, checkFree);
      if (sheets.length === 0) {
        reject(
          409,
          "nothing_to_start",
          waiting[0]?.reason ??
            "There is nothing to start: all are on the lanes or have finished, or nobody has a lane yet.",
        );
      }
      await closeLeftBehind(work, lanes, sheets);
      const opened = await putOnLanes(
        work,
        params.id,
        sheets,
        say`started ${counted(sheets.length, "pair")} of ${squad.name}`,
      );
      const details = { waiting, sheetIds: opened.map(({ id }) => id) };
      return {
        result: { sheets: opened.map(sheetView), waiting },
        receipt: { subject: "tournament", id: params.id, details },
      };
    },
    async repeat({ details }) {
      const { sheetIds, waiting } = Logged.parse(details);
      return { sheets: await Promise.all(sheetIds.map(async (id) => sheetView(await readSheet(house, id)))), waiting };
    },
  });
}

/** A match takes any free pair of the squad's if its own is not. Other games wait for theirs. */
async function findLanes(
  due: Sheet[],
  squad: Squad,
  checkFree: (lanes: number[]) => Promise<void>,
): Promise<{ sheets: Sheet[]; waiting: SquadStarted["waiting"] }> {
  const reasons = new Map<number, string>();
  for (const pair of pairsOf(squad)) {
    await checkFree(pair).catch((error: Error) =>
      error instanceof Refusal ? reasons.set(pair[0]!, error.message) : Promise.reject(error),
    );
  }
  const found = { sheets: [] as Sheet[], waiting: [] as SquadStarted["waiting"] };
  for (const sheet of due) {
    const lanes = [sheet.lanes, ...(sheet.match ? pairsOf(squad) : [])].find((pair) => !reasons.has(pair[0]!));
    if (lanes) {
      found.sheets.push({ ...sheet, lanes });
      reasons.set(lanes[0]!, "Every pair of the squad has a match.");
    } else {
      found.waiting.push({ lanes: sheet.lanes, reason: reasons.get(sheet.lanes[0]!)! });
    }
  }
  return found;
}

/** Nobody may be on two sheets, so the finished ones that these bowlers are leaving are closed. */
async function closeLeftBehind(work: Work, lanes: number[], coming: Sheet[]): Promise<void> {
  const moving = new Set(coming.flatMap(({ lines }) => lines.map(({ id }) => id)));
  const rows = await work.db.lane.findMany({ where: { number: { in: lanes } } });
  for (const id of new Set(rows.flatMap(({ sheetId }) => sheetId ?? []))) {
    const sheet = await lockSheet(work, id);
    if (statusOf(sheet) === "finished" && sheet.lines.some((line) => moving.has(line.id)))
      await closeOnLanes(work, sheet);
  }
}

async function putOnLanes(work: Work, id: string, sheets: Sheet[], summary: Sentence): Promise<Sheet[]> {
  await clearLanes(
    work,
    await lockLanes(
      work,
      sheets.flatMap(({ lanes }) => lanes),
    ),
  );
  const before = await lockTournament(work, id);
  await saveTournament(work, before, sheets.reduce(recordSheet, before.tournament), { summary, isFinal: true });
  const opened: Sheet[] = [];
  for (const sheet of sheets) opened.push(await openSheet(work, sheet));
  return opened;
}
