// What an import says of itself, and what keeps it from being saved.
import { counted } from "../../league/results/words.js";
import { ImportReport, type FileRemark, type ImportQuery } from "../../protocol/files/import.js";
import { Refusal } from "../../scoring/refusal.js";
import type { Receipt } from "../platform/commands/log.js";
import { reject } from "../platform/http/rejection.js";
import type { Checked } from "./check/check.js";
import type { Draft } from "./merge/draft.js";
import { FileRefusal, wholeFile } from "./read/findings.js";
import type { Intake } from "./read/intake.js";

export const NOTHING_CHECKED: Checked = { checked: [], differences: [] };

export function reportOf(
  { changes, intake, findings }: Pick<Draft, "changes" | "intake" | "findings">,
  { checked, differences }: Checked,
  dryRun: boolean,
): ImportReport {
  const { added, changed, listed, removals, replacesBowled } = changes;
  const message = `This file removes ${counted(removals.length, "game")} that the league has. ${removals[0]?.message}`;
  const removal: FileRemark[] = removals.length > 0 ? [{ ...wholeFile, message, kind: "removal" }] : [];
  return {
    dryRun,
    added,
    changed,
    removed: { games: removals.length },
    changes: listed,
    replacesBowled,
    ...intake.understood,
    cells: { used: intake.cells - findings.cellsLeftOut, leftOut: findings.cellsLeftOut },
    checked,
    notes: [...removal, ...findings.notes, ...differences, ...findings.leftOutNotes],
  };
}

export function checkAgreed({ questions, replacesBowled }: ImportReport, { replace }: Partial<ImportQuery>): void {
  const [question] = questions;
  if (question) {
    const [code, advice] =
      question.kind === "name" ? ["name_in_question", "Mend the name, or answer"] : ["in_question", "Answer"];
    reject(422, code, `Row ${question.row}: ${question.text} ${advice} the question.`, { details: { questions } });
  }
  if (replacesBowled[0] && !replace) {
    const message = `${replacesBowled[0].message} That game was bowled on the lanes, so confirm that the file replaces it.`;
    reject(409, "would_replace_balls", message, { details: { replacesBowled } });
  }
}

const NO_REMARKS = {
  changes: [],
  replacesBowled: [],
  questions: [],
  answered: [],
  recognised: [],
  sheets: [],
  notes: [],
};

/** Only the counts are logged, since the rest names bowlers. */
export const receiptOf = (id: string, report: ImportReport, subject = "league"): Receipt => ({
  subject,
  id,
  details: { ...report, ...NO_REMARKS },
});

/** A receipt may be older than some of the counts. */
export const reportIn = ({ details }: Receipt): ImportReport =>
  ImportReport.parse({ removed: { games: 0 }, cells: { used: 0, leftOut: 0 }, checked: [], ...NO_REMARKS, ...details });

/** Turns a file's refusal into an answer that shows how far the reading came. */
export function rejectFile(error: unknown, intake: Intake): never {
  if (error instanceof FileRefusal) {
    reject(422, error.code, error.message, { details: { problems: error.problems, ...intake.understood } });
  }
  if (error instanceof Refusal && error.code === "file_too_large") reject(413, error.code, error.message);
  throw error;
}
