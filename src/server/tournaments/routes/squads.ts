import { say } from "../../../league/history/sentence.js";
import { shuffled } from "../../../pots/draw/lot.js";
import { refuse } from "../../../scoring/refusal.js";
import { entriesIn, lanesOf, withLanesGiven } from "../../../tournament/lanes/squads.js";
import {
  hasScoresIn,
  squadOf,
  stageOf,
  withEntries,
  without,
  type Entry,
  type Squad,
  type Tournament,
} from "../../../tournament/tournament.js";
import { newId } from "../../platform/database/database.js";
import type { Handlers } from "../../platform/http/route.js";
import { lot } from "../../platform/lot.js";
import { makeCodes } from "../codes.js";
import { editTournament } from "../editing.js";
import { startSquad } from "../start.js";
import { readTournament } from "../store/load.js";
import { squadSheet } from "../views/entries.js";

const withSquad = (tournament: Tournament, squad: Squad): Tournament => ({
  ...tournament,
  squads: { ...tournament.squads, [squad.id]: squad },
});

export const squadHandlers = {
  "POST /tournaments/{id}/squads": (call) =>
    editTournament(call, ({ tournament }) => {
      stageOf(tournament, call.body.eventId, call.body.stage);
      const squad = { ...call.body, id: newId(), date: call.body.date ?? tournament.setup.date };
      return { tournament: withSquad(tournament, squad), summary: say`added the squad ${squad.name}` };
    }),
  "GET /tournaments/{id}/squads/{squadId}": async ({ house, params }) => {
    const results = await readTournament(house, params.id);
    return squadSheet(results, squadOf(results.tournament, params.squadId));
  },
  "PUT /tournaments/{id}/squads/{squadId}": (call) =>
    editTournament(call, (results) => {
      const { tournament } = results;
      const was = squadOf(tournament, call.params.squadId);
      const squad = { ...was, ...call.body, date: call.body.date ?? was.date };
      // Those whose lanes are no longer in the run wait for new ones.
      const stranded = entriesIn(results, was).filter(
        ({ starts }) => !lanesOf(squad).includes(starts[was.stage]!.lane ?? squad.firstLane),
      );
      const unplaced = stranded.map((entry): Entry => ({
        ...entry,
        starts: { ...entry.starts, [was.stage]: { squadId: was.id, lane: null } },
      }));
      return {
        tournament: withEntries(withSquad(tournament, squad), unplaced),
        summary: say`changed the squad ${squad.name}`,
      };
    }),
  "DELETE /tournaments/{id}/squads/{squadId}": (call) =>
    editTournament(call, (results) => {
      const squad = squadOf(results.tournament, call.params.squadId);
      const { id, name, stage } = squad;
      const entries = entriesIn(results, squad);
      if (entries.some((entry) => hasScoresIn(entry, stage)))
        refuse("stage_in_use", `${name} has scores, so it stays.`);
      const freed = withEntries(
        results.tournament,
        entries.map((entry) => ({ ...entry, starts: without(entry.starts, String(stage)) })),
      );
      return { tournament: { ...freed, squads: without(freed.squads, id) }, summary: say`removed the squad ${name}` };
    }),
  "POST /tournaments/{id}/squads/{squadId}/lanes": (call) =>
    editTournament(call, (results) => {
      const { by, afresh } = call.body;
      const squad = squadOf(results.tournament, call.params.squadId);
      const arrange = (entries: Entry[]): Entry[] => (by === "lot" ? shuffled(entries, lot) : entries);
      return {
        tournament: withLanesGiven(results, squad, arrange, afresh),
        summary: say`gave out the lanes of ${squad.name}${by === "lot" ? " by lot" : ""}`,
      };
    }),
  "POST /tournaments/{id}/squads/{squadId}/start": startSquad,
  "POST /tournaments/{id}/squads/{squadId}/codes": makeCodes,
} satisfies Partial<Handlers>;
