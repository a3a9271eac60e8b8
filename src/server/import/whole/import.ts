// Making a league from the workbook of a whole one.
import { say } from "../../../league/history/sentence.js";
import type { ImportReport } from "../../../protocol/files/import.js";
import { ONLY_BY_DELETING } from "../../leagues/edits/create-and-delete.js";
import { saveDetails } from "../../leagues/private-details.js";
import { Revision } from "../../leagues/revision.js";
import { saveNewSeason } from "../../leagues/save.js";
import { runCommand } from "../../platform/commands/command.js";
import { newId } from "../../platform/database/database.js";
import type { CallOf } from "../../platform/http/route.js";
import { askOfSameGames, directoryOf } from "../centre.js";
import { readGrids } from "../read/file.js";
import { refuseFile, wholeFile } from "../read/findings.js";
import { Intake } from "../read/intake.js";
import { checkAgreed, NOTHING_CHECKED, receiptOf, rejectFile, reportIn, reportOf } from "../report.js";
import { readWholeLeague } from "./season.js";
import { isWholeLeague } from "./tabs.js";

const NOT_WHOLE =
  "This is not the workbook of a whole league. Set the league up first, and import this on its Files tab.";

export function importLeague(call: CallOf<"POST /leagues/import">): Promise<ImportReport> {
  const { house, query, upload } = call;
  const { dryRun } = query;
  const intake = new Intake(query, query.ask ? "all" : "near names");
  return runCommand(call, {
    dryRun,
    async prepare() {
      const grids = await readGrids(upload);
      if (!isWholeLeague(grids)) refuseFile(wholeFile, NOT_WHOLE);
      const directory = await directoryOf(house.db, { members: [], teams: [], weeks: [], matches: [] });
      const draft = await readWholeLeague(grids, directory, intake, newId);
      const season = { ...draft.season, id: newId() };
      await askOfSameGames(house.db, undefined, season, intake);
      const report = reportOf(draft, NOTHING_CHECKED, dryRun);
      if (!dryRun) checkAgreed(report, query);
      const revision = new Revision(undefined, season, dryRun);
      if (!dryRun) await revision.workOut();
      return {
        revision,
        details: draft.details,
        fullNames: draft.fullNames,
        report: dryRun ? report : { ...report, leagueId: season.id },
      };
    },
    async run(work, { revision, details, fullNames, report }) {
      const { id, name } = revision.after.season;
      if (!dryRun) {
        await saveNewSeason(work, revision, {
          summary: say`brought ${name} in from a workbook`,
          undoing: ONLY_BY_DELETING,
        });
        await saveDetails(work.db, details);
        for (const [id, fullName] of fullNames) await work.db.bowler.updateMany({ where: { id }, data: { fullName } });
      }
      return { result: report, receipt: receiptOf(id, report) };
    },
    repeat: reportIn,
  }).catch((error) => rejectFile(error, intake));
}
