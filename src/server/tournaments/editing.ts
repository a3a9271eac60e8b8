// A director's change to a tournament. It answers with the tournament as it leaves it.
import { listed, say, type Sentence } from "../../league/history/sentence.js";
import type { Tournament as View } from "../../protocol/tournaments/views.js";
import { checkTournament } from "../../tournament/edits/check.js";
import { Results } from "../../tournament/results/results.js";
import type { Entry, Tournament } from "../../tournament/tournament.js";
import { allowTournament, isDirectorOf } from "../platform/access/actor.js";
import { runCommand, type Work } from "../platform/commands/command.js";
import type { Call } from "../platform/http/route.js";
import { lockTournament, readTournament } from "./store/load.js";
import { checkUnlocked, saveTournament, type Note } from "./store/save.js";
import { tournamentView } from "./views/tournament.js";

export interface Edited extends Note {
  tournament: Tournament;
  summary: Sentence;
}

export type TournamentEdit = (results: Results, work: Work) => Edited | Promise<Edited>;

/** The one way to change a tournament from outside its sheets, be it one score or a whole file. */
export async function changeTournament(work: Work, id: string, edit: TournamentEdit): Promise<Results> {
  const before = await lockTournament(work, id);
  const { tournament, ...note } = await edit(before, work);
  if (tournament === before.tournament) return before;
  // A lock is the first thing to hear of.
  if (tournament.setup.locked) checkUnlocked(before.tournament);
  checkTournament(new Results(tournament), before.tournament);
  return saveTournament(work, before, tournament, note);
}

/** For a route that has checked a key other than the director's itself. */
export async function runEdit(call: Call<{ id: string }>, edit: TournamentEdit): Promise<View> {
  const { house, actor, params, query } = call;
  const results = await runCommand(call, {
    dryRun: (query as { dryRun?: boolean } | undefined)?.dryRun,
    prepare: () => readTournament(house, params.id),
    run: async (work) => ({
      result: await changeTournament(work, params.id, edit),
      receipt: { subject: "tournament", id: params.id },
    }),
    repeat: () => readTournament(house, params.id),
  });
  return tournamentView(results, isDirectorOf(actor, params.id));
}

export function editTournament(call: Call<{ id: string }>, edit: TournamentEdit): Promise<View> {
  allowTournament(call.actor, call.params.id);
  return runEdit(call, edit);
}

/** An entry in a sentence of the history, which holds no bowler's name. */
export const entryInWords = ({ name, bowlers }: Entry): Sentence =>
  name === null
    ? listed(
        bowlers.map(({ id }) => [{ bowlerId: id }]),
        " / ",
        Infinity,
      )
    : say`${name}`;

export const entriesInWords = (entries: Entry[]): Sentence => listed(entries.map(entryInWords), ", ", 4);
