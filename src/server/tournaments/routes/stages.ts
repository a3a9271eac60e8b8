import { say } from "../../../league/history/sentence.js";
import { refuse } from "../../../scoring/refusal.js";
import { withCut, withoutCut, withPairings, withRollOff } from "../../../tournament/edits/rulings.js";
import { recordSheet } from "../../../tournament/lanes/from-sheet.js";
import { rollOffSheet } from "../../../tournament/lanes/to-sheet.js";
import { lineId, rulingsOf, seatsOf, stageOf, type RollOff, type StageOf } from "../../../tournament/tournament.js";
import { occasionOf } from "../../../tournament/words.js";
import type { Tournament as View } from "../../../protocol/tournaments/views.js";
import { clearLanes, lockLanes } from "../../lanes/occupancy.js";
import { openSheet } from "../../lanes/placing.js";
import { allowTournament } from "../../platform/access/actor.js";
import { runCommand } from "../../platform/commands/command.js";
import { newId } from "../../platform/database/database.js";
import type { CallOf, Handlers } from "../../platform/http/route.js";
import { changeTournament, editTournament, entriesInWords } from "../editing.js";
import { readTournament } from "../store/load.js";
import { tournamentView } from "../views/tournament.js";

function typedScores({ event }: StageOf, entryIds: string[], given: number[][]): RollOff["scores"] {
  const seats = seatsOf(event);
  if (given.length !== entryIds.length || given.some(({ length }) => length !== seats.length)) {
    refuse(
      "bad_score",
      `Give ${seats.length === 1 ? "one score" : `${seats.length} scores`} for each entry of the roll-off.`,
    );
  }
  return Object.fromEntries(
    entryIds.flatMap((id, index) => seats.map((seat) => [lineId(id, seat), { pins: given[index]![seat]! }])),
  );
}

async function rollOff(call: CallOf<"POST /tournaments/{id}/events/{event}/stages/{n}/roll-offs">): Promise<View> {
  const { house, actor, params } = call;
  const { entryIds, frames, lanes, scores } = call.body;
  allowTournament(actor, params.id);
  const results = await runCommand(call, {
    async run(work) {
      const [id, sheetId] = [newId(), newId()];
      if (lanes) await clearLanes(work, await lockLanes(work, lanes));
      const result = await changeTournament(work, params.id, async (before) => {
        const at = stageOf(before.tournament, params.event, params.n);
        const held = { id, entryIds, frames, scores: scores ? typedScores(at, entryIds, scores) : {} };
        const tournament = withRollOff(before, at, held);
        const summary = say`held a roll-off between ${entriesInWords(entryIds.map((one) => tournament.entries[one]!))}`;
        if (!lanes) return { tournament, summary };
        const sheet = await openSheet(work, rollOffSheet(tournament, at, held, lanes, sheetId));
        return { tournament: recordSheet(tournament, sheet), summary, isFinal: true };
      });
      return { result, receipt: { subject: "tournament", id: params.id } };
    },
    repeat: () => readTournament(house, params.id),
  });
  return tournamentView(results, true);
}

export const stageHandlers = {
  "POST /tournaments/{id}/events/{event}/stages/{n}/cut": (call) =>
    editTournament(call, (results) => {
      const at = stageOf(results.tournament, call.params.event, call.params.n);
      const tournament = withCut(results, at, call.body);
      const { entryIds, reason } = rulingsOf(tournament, at).cut!;
      return {
        tournament,
        summary: say`confirmed the cut of ${occasionOf(at)} to ${entryIds.length}${reason ? `, by the director's choice: ${reason}` : ""}`,
      };
    }),
  "DELETE /tournaments/{id}/events/{event}/stages/{n}/cut": (call) =>
    editTournament(call, (results) => {
      const at = stageOf(results.tournament, call.params.event, call.params.n);
      return { tournament: withoutCut(results, at), summary: say`took back the cut of ${occasionOf(at)}` };
    }),
  "PUT /tournaments/{id}/events/{event}/stages/{n}/pairings": (call) =>
    editTournament(call, (results) => {
      const at = stageOf(results.tournament, call.params.event, call.params.n);
      return {
        tournament: withPairings(results, at, call.body.rounds),
        summary: say`set the pairings of ${occasionOf(at)}`,
      };
    }),
  "POST /tournaments/{id}/events/{event}/stages/{n}/roll-offs": rollOff,
} satisfies Partial<Handlers>;
