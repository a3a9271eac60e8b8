import { kindUndone } from "../../play/steps.js";
import type { Edit, Sheet } from "../../play/sheet.js";
import { refuse } from "../../scoring/refusal.js";
import { checkTournament } from "../../tournament/edits/check.js";
import { recordSheet, withTerms } from "../../tournament/lanes/from-sheet.js";
import { Results } from "../../tournament/results/results.js";
import { NO_EFFECTS } from "../leagues/store/history.js";
import type { Work } from "../platform/commands/command.js";
import type { SheetOwner } from "../sheets/owners.js";
import { announceTournament } from "./live.js";
import { lockTournament } from "./store/load.js";
import { checkUnlocked, saveTournament } from "./store/save.js";

/** A tournament, as its sheets see it. */
export const tournamentAsOwner: SheetOwner = { lock: lockTournament, settle, effectsOf: () => NO_EFFECTS };

/** Who bowls and how many games are the director's to say. */
function checkAllowed(was: Sheet, { sheet, entry }: Edit): void {
  const isReseated =
    sheet.lines.length !== was.lines.length ||
    sheet.lines.some((line) => was.lines.find(({ id }) => id === line.id)?.bowlerId !== line.bowlerId);
  if (isReseated || entry.kind === "substitute")
    refuse("directors_business", "In a tournament, the director says who bowls.");
  if (sheet.games !== was.games) refuse("directors_business", "The tournament sets the number of games.");
  if (entry.kind === "credit" || (entry.kind === "attendance" && entry.after !== "bowled" && entry.after !== "out")) {
    refuse("directors_business", "A tournament has no absent scores. A missed frame scores 0.");
  }
}

async function settle(work: Work, was: Sheet, edit: Edit): Promise<Sheet> {
  const before = await lockTournament(work, was.owner!.id);
  const { sheet, entry } = edit;
  checkAllowed(was, edit);
  // Saving refuses only what changes the tournament, and a ball in mid-game does not.
  if (entry.kind === "undo" || kindUndone(entry.kind)) checkUnlocked(before.tournament);
  const recorded = recordSheet(before.tournament, sheet);
  // While a sheet was closed, the cut that its bowlers came through may have been made again.
  if (was.closed) checkTournament(new Results(recorded), before.tournament);
  const after = await saveTournament(work, before, recorded, { sheetId: sheet.id });
  // Its board shows the games in play too.
  announceTournament(work, was.owner!.id);
  return withTerms(after.tournament, sheet);
}
