// Importing an event's entries, or a stage's scores.
import { say, type Sentence } from "../../../league/history/sentence.js";
import { counted } from "../../../league/results/words.js";
import type { ImportReport } from "../../../protocol/files/import.js";
import { refuse } from "../../../scoring/refusal.js";
import { EntryRefusal } from "../../../tournament/refusal.js";
import type { Results } from "../../../tournament/results/results.js";
import { personOf, stageOf, type StageOf } from "../../../tournament/tournament.js";
import { occasionOf } from "../../../tournament/words.js";
import { allowTournament } from "../../platform/access/actor.js";
import { runCommand, type Done, type Work } from "../../platform/commands/command.js";
import { newId } from "../../platform/database/database.js";
import { reject } from "../../platform/http/rejection.js";
import type { CallOf } from "../../platform/http/route.js";
import { changeTournament } from "../../tournaments/editing.js";
import { lockTournament, readTournament } from "../../tournaments/store/load.js";
import { Changes } from "../merge/changes.js";
import { readGrids } from "../read/file.js";
import { refuseFile, wholeFile } from "../read/findings.js";
import { Intake } from "../read/intake.js";
import { checkAgreed, NOTHING_CHECKED, receiptOf, rejectFile, reportIn, reportOf } from "../report.js";
import { fileEntriesOf } from "./entries.js";
import { directoryOfEvent, readLines, type Line } from "./lines.js";
import { mergeEntries } from "./merge.js";

type ImportCall = CallOf<"POST /tournaments/{id}/events/{event}/import/scores">;

interface ReadFile {
  asRead: Results;
  lines: Line[];
}

async function readFile({ house, params, query, upload }: ImportCall, intake: Intake): Promise<ReadFile> {
  const asRead = await readTournament(house, params.id);
  const at = stageOf(asRead.tournament, params.event, query.stage);
  if (at.number > asRead.stageNow(at.event).number)
    refuse("not_in_stage", `${occasionOf(at)} has no field yet. Confirm the cut before it first.`);
  const grids = await readGrids(upload);
  const directory = await directoryOfEvent(house.db, asRead, at.event);
  return { asRead, lines: await readLines(grids, asRead, at, directory, intake) };
}

const bowlersIn = ({ tournament }: Results): Set<string> =>
  new Set(
    Object.values(tournament.entries).flatMap(({ bowlers }) => bowlers.map(({ id }) => personOf(tournament, id).id)),
  );

/** Two imports at once would otherwise each add their new bowlers. */
function checkAsRead(now: Results, asRead: Results, at: StageOf): void {
  if (now === asRead) return;
  const known = bowlersIn(asRead);
  const { entrySize, baker } = stageOf(asRead.tournament, at.event.id, at.number).event;
  if (entrySize !== at.event.entrySize || baker !== at.event.baker || [...bowlersIn(now)].some((id) => !known.has(id)))
    reject(409, "tournament_changed", "The entries changed while the file was being read. Send the file again.");
}

function summaryOf({ added, changed }: Changes, at: StageOf): Sentence {
  const counts = [
    [added.bowlers, "bowler", "entered"],
    [added.games, "game", "added"],
    [changed.games, "game", "changed"],
    [changed.bowlers, "detail", "changed"],
  ] as const;
  const deeds = counts.flatMap(([count, what, done]) => (count > 0 ? `${counted(count, what)} ${done}` : []));
  return say`imported a file into ${occasionOf(at)}: ${deeds.join(", ")}`;
}

async function saveFile(
  work: Work,
  { params, query }: ImportCall,
  { asRead, lines }: ReadFile,
  intake: Intake,
): Promise<Done<ImportReport>> {
  const results = await lockTournament(work, params.id);
  const at = stageOf(results.tournament, params.event, query.stage);
  checkAsRead(results, asRead, at);
  const entries = new Map(
    fileEntriesOf(lines, results, at, intake).map((entry) => [entry.known?.id ?? newId(), entry]),
  );
  const draft = { changes: new Changes(), findings: intake.findings, intake };
  try {
    const tournament = mergeEntries({ ...draft, results, at }, entries);
    const report = reportOf(draft, NOTHING_CHECKED, query.dryRun);
    if (!query.dryRun) checkAgreed(report, query);
    await changeTournament(work, params.id, () => ({ tournament, summary: summaryOf(draft.changes, at) }));
    return { result: report, receipt: receiptOf(params.id, report, "tournament") };
  } catch (error) {
    if (!(error instanceof EntryRefusal)) throw error;
    return refuseFile(entries.get(error.entryId)?.lines[0]!.row.place() ?? wholeFile, error.message);
  }
}

/** Imports a file whole or not at all, or with `dryRun` says what that would do. */
export function importEntries(call: ImportCall): Promise<ImportReport> {
  const { actor, params, query } = call;
  allowTournament(actor, params.id);
  const intake = new Intake(query, query.ask ? "all" : "near names");
  return runCommand(call, {
    dryRun: query.dryRun,
    prepare: () => readFile(call, intake),
    run: (work, file) => saveFile(work, call, file, intake),
    repeat: reportIn,
  }).catch((error) => rejectFile(error, intake));
}
